//! The two panels at the top: puzzles, and the player's mistakes.

use std::collections::BTreeSet;

use gridplay_learn::{Learner, Mistake};
use gridplay_render::{Rect, Role};
use gridplay_scenes::Scene;
use gridplay_session::UnixTime;
use gridplay_ui::language::grouped;
use gridplay_ui::{Button, Style, Ui};

use crate::context::Activity;
use crate::learn::series::signed;
use crate::learn::words;

const WEEK: UnixTime = 7 * 24 * 60 * 60;
/// How many puzzles the plot of the rating covers.
const PLOTTED: usize = 40;

pub fn puzzles(ui: &mut Ui, rect: Rect, learner: &Learner, now: UnixTime) -> Option<Activity> {
    let (language, rating) = (ui.language, learner.rating());
    let mut inside = ui.panel(rect);
    let mut row = inside.take_bottom(ui.button_height(), ui.px(10));
    let plot = inside.cut_right(if rating.puzzles() > 0 { inside.w * 3 / 10 } else { 0 });
    ui.label(inside.cut_top(ui.px(20)), words::PUZZLE_RATING, Style::CAPTION);
    let width = ui.label(inside, grouped(rating.points().max(0) as u64), Style::BODY.sized(36));
    inside.cut_left(width + ui.px(10));
    if rating.puzzles() == 0 {
        ui.paragraph_centred(inside, words::UNRATED, Style::QUIET);
    } else {
        let (gain, tone) = signed(rating.gain_since(now.saturating_sub(WEEK)));
        let text = words::THIS_WEEK.with(language, &[&gain]);
        ui.paragraph_centred(inside, text, Style::QUIET.colored(tone));
        draw_course(ui, plot.inset(ui.px(5)), &rating.course(PLOTTED));
    }
    let solve = Button::new(words::SOLVE).primary(true).default(true);
    let solves = ui.button(row.take_left(row.w / 2, ui.px(8)), solve);
    let rush = match learner.best_rush() {
        0 => words::RUSH.of(language).into(),
        best => words::RUSH_BEST.with(language, &[&best]),
    };
    if ui.button(row, Button::new(rush).id("rush")) {
        Some(Activity::Rush)
    } else if solves {
        Some(Activity::Puzzles(None))
    } else {
        None
    }
}

fn draw_course(ui: &mut Ui, rect: Rect, ratings: &[i32]) {
    /// A flat course should look flat, and not fill the height.
    const LEAST_SPAN: i32 = 60;
    let (Some(&low), Some(&high)) = (ratings.iter().min(), ratings.iter().max()) else { return };
    let span = (high - low).max(LEAST_SPAN) as f32;
    let heights: Vec<_> = ratings.iter().map(|rating| (rating - low) as f32 / span).collect();
    let tone = if ratings.last() >= ratings.first() { Role::Good } else { Role::Quiet };
    ui.curve(rect, &heights, tone);
}

pub struct MistakesPanel<'a, S: Scene> {
    pub due: Vec<&'a Mistake>,
    /// The date on which the next of the others comes back.
    pub next_due: Option<String>,
    pub is_studying: bool,
    pub picture: Option<&'a S::Game>,
}

impl<S: Scene> MistakesPanel<'_, S> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Activity> {
        let language = ui.language;
        let mut inside = ui.panel(rect);
        if let Some(game) = self.picture {
            let well = inside.take_right(inside.h, ui.px(12));
            ui.recess(well);
            ui.group("picture", well, |ui| S::picture(ui, well.inset(ui.px(5)), Some(game)));
        }
        let mut row = inside.take_bottom(ui.button_height(), ui.px(2));
        let games: BTreeSet<_> = self.due.iter().map(|mistake| mistake.played).collect();
        let title = match self.due.len() {
            0 => words::NONE_DUE.of(language).into(),
            count => words::DUE.with(language, &[&count]),
        };
        let note = match &self.next_due {
            _ if self.is_studying => words::STUDYING.of(language).into(),
            _ if !games.is_empty() => words::FROM_GAMES.with(language, &[&games.len()]),
            Some(date) => words::NEXT_DUE.with(language, &[date]),
            None => words::HOW_MISTAKES_COME.of(language).into(),
        };
        ui.label(inside.cut_top(ui.px(20)), words::YOUR_MISTAKES, Style::CAPTION);
        ui.label(inside.cut_top(ui.px(28)), title, Style::HEADING);
        if self.due.is_empty() {
            ui.paragraph(inside.union(row), note, Style::QUIET);
            return None;
        }
        ui.label(inside, note, Style::QUIET.may_be_cut());
        let is_pressed = ui.button(row.cut_left(ui.px(224)), Button::new(words::RETRY));
        if is_pressed { Some(Activity::Mistakes) } else { None }
    }
}
