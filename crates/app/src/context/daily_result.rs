//! What is said of a finished daily: its par, and the text that a player copies.

use gridplay_core::Standing;
use gridplay_daily::{Daily, Par};
use gridplay_session::{Date, Header, Origin};
use gridplay_ui::language::{clock, grouped};
use gridplay_ui::{Language, Ui};

use super::{Context, Entry, figure, words};

const SQUARES: usize = 5;
const GREEN_SQUARE: &str = "\u{1f7e9}";
const WHITE_SQUARE: &str = "\u{2b1c}";

/// A finished daily, in words.
pub struct DailyResultText {
    /// Such as `par 170`. There is none until its job has answered, and some dailies have none.
    pub par: Option<String>,
    pub is_par_met: bool,
    /// The date and the result, with nothing of the board, the moves or the seed.
    pub to_copy: String,
    /// The result alone, for a text that has several.
    pub line: String,
}

impl Context {
    /// A daily's par in words, such as `par 170`, once it is known.
    pub fn par_text(&mut self, entry: &Entry, daily: &Daily, language: Language) -> Option<String> {
        let figure = match self.pars.get(entry, daily, &mut self.requests)? {
            Par::Score(score) => grouped(score),
            Par::Time(time) => clock(time, 0),
        };
        Some(words::PAR.with(language, &[&figure]))
    }

    /// The words for a finished game, if it was a daily. Call it whenever they are drawn.
    pub fn daily_result(
        &mut self,
        entry: &Entry,
        header: &Header,
        standing: Standing,
        is_assisted: bool,
        language: Language,
    ) -> Option<DailyResultText> {
        let daily = entry.game.daily(header.daily_date()?).ok()?;
        let (mut par, mut percent) = (None, None);
        if daily.has_rules_of(&header.setup) {
            par = self.par_text(entry, &daily, language);
            let known = self.pars.get(entry, &daily, &mut self.requests);
            percent = known.map(|par| par.percent_reached(standing));
        }
        let title = entry.about.title.of(language);
        let mut parts = vec![format!("{title} {}", figure(&header.setup, standing, language))];
        parts.extend(par.clone());
        if is_assisted {
            parts.push(words::ASSISTED.of(language).to_lowercase());
        }
        if header.origin != Origin::Daily {
            parts.push(words::PLAYED_LATE.of(language).to_lowercase());
        }
        let line = percent.map(squares).unwrap_or_default() + &parts.join(" · ");
        let to_copy = self.dated_text(daily.date, std::slice::from_ref(&line));
        Some(DailyResultText { par, is_par_met: percent == Some(100), to_copy, line })
    }

    /// Some lines under the name and a date. On the web the page's address follows.
    pub fn dated_text(&self, date: Date, lines: &[String]) -> String {
        let mut text = format!("Gridplay {date}\n{}", lines.join("\n"));
        if let Some(prefix) = &self.link_prefix {
            text += &format!("\n{}", prefix.trim_end_matches('#'));
        }
        text
    }

    pub fn copy_result(&mut self, ui: &Ui, text: String) {
        self.send_out(ui, text, words::RESULT_COPIED);
    }
}

/// A bar that is full only for a result that meets its par.
fn squares(percent_of_par: u64) -> String {
    let green = percent_of_par as usize * SQUARES / 100;
    format!("{}{} ", GREEN_SQUARE.repeat(green), WHITE_SQUARE.repeat(SQUARES - green))
}
