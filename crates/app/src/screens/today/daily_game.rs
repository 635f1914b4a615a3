//! One game's daily of one date, and how far the player has come with it.

use gridplay_core::{Setup, Standing};
use gridplay_daily::Daily;
use gridplay_render::{Rect, Role};
use gridplay_session::{Date, Header, Origin};
use gridplay_ui::{Button, Language, Phrase, Style, Ui, icons};

use super::words;
use crate::context::{Context, DailyResultText, Entry, SaveSummary, figure, words as common_words};
use crate::screens::words as screen_words;

pub struct DailyGame {
    pub entry: &'static Entry,
    pub daily: Daily,
    pub state: DailyState,
}

pub enum DailyState {
    NotPlayed,
    Begun(SaveSummary),
    Finished(FirstTry),
    /// Its board was seen in a game that is gone, or that was never the daily.
    Seen,
}

pub struct FirstTry {
    /// Its setup has the mode and options, but not the seed.
    header: Header,
    standing: Standing,
    is_assisted: bool,
}

impl DailyGame {
    /// Each game's daily of a date.
    pub fn read_all(date: Date, context: &mut Context) -> Vec<Self> {
        let games = context.games;
        let read = |entry: &'static Entry| {
            let daily = entry.game.daily(date).ok()?;
            Some(Self { entry, state: DailyState::read(entry, &daily, context), daily })
        };
        games.iter().filter_map(read).collect()
    }

    pub fn open(&self, ui: &Ui, context: &mut Context) {
        let mut header = self.daily.header(context.unix_time);
        match &self.state {
            DailyState::Begun(save) => return context.resume(ui, self.entry, &save.id),
            DailyState::NotPlayed => {}
            DailyState::Finished(_) | DailyState::Seen => header.origin = Origin::Again,
        }
        context.play(ui, self.entry, header, false);
    }

    /// What the button that opens it shows.
    pub fn action(&self) -> Phrase {
        match self.state {
            DailyState::NotPlayed => screen_words::PLAY,
            DailyState::Begun(_) => screen_words::CONTINUE,
            DailyState::Finished(_) | DailyState::Seen => common_words::PLAY_AGAIN,
        }
    }

    /// That button's name, which tells it from the other games' buttons.
    pub fn action_name(&self) -> Phrase {
        match self.state {
            DailyState::NotPlayed => words::PLAY_DAILY,
            DailyState::Begun(_) => words::CONTINUE_DAILY,
            DailyState::Finished(_) | DailyState::Seen => words::REPLAY_DAILY,
        }
    }

    /// Makes `rect` a button whose name has the game's title in it. Gives whether it was pressed,
    /// and whether it is hovered.
    pub fn named_area(
        &self,
        ui: &mut Ui,
        rect: Rect,
        name: Phrase,
        is_default: bool,
    ) -> (bool, bool) {
        let name = name.with(ui.language, &[&self.entry.about.title.of(ui.language)]);
        let button = Button::new(name).id(self.entry.info.name).default(is_default);
        ui.custom_button(rect, ui.px(10), button)
    }

    /// Its mode and options in a few words. A game that was begun keeps its own.
    pub fn description(&self, language: Language) -> String {
        let (about, setup) = (self.entry.about, self.setup());
        if setup.mode().name == "custom" {
            (about.setup_details)(setup, language).join(" · ")
        } else {
            about.describe(setup, language)
        }
    }

    /// How it stands, without the par.
    pub fn status(&self, language: Language) -> String {
        match &self.state {
            DailyState::NotPlayed => words::NOT_PLAYED.of(language).into(),
            DailyState::Begun(save) => figure(self.setup(), save.preview.standing, language),
            DailyState::Finished(first) => figure(self.setup(), first.standing, language),
            DailyState::Seen => words::ALREADY_SEEN.of(language).into(),
        }
    }

    /// The words for its result, if it is finished.
    pub fn result(&self, context: &mut Context, language: Language) -> Option<DailyResultText> {
        let DailyState::Finished(first) = &self.state else { return None };
        context.daily_result(self.entry, &first.header, first.standing, first.is_assisted, language)
    }

    /// Its par in words, once that is known, unless it was played by other rules.
    pub fn par(&self, context: &mut Context, language: Language) -> Option<String> {
        if !self.daily.has_rules_of(self.setup()) {
            return None;
        }
        context.par_text(self.entry, &self.daily, language)
    }

    /// What sets a finished game apart from one that was played alone, on its day.
    pub fn notes(&self) -> Vec<Phrase> {
        let mut notes = Vec::new();
        if let DailyState::Finished(first) = &self.state {
            if first.is_assisted {
                notes.push(common_words::ASSISTED);
            }
            if first.header.origin != Origin::Daily {
                notes.push(common_words::PLAYED_LATE);
            }
        }
        notes
    }

    fn setup(&self) -> &Setup {
        match &self.state {
            DailyState::Begun(save) => &save.preview.header.setup,
            DailyState::Finished(first) => &first.header.setup,
            DailyState::NotPlayed | DailyState::Seen => &self.daily.setup,
        }
    }
}

impl DailyState {
    fn read(entry: &Entry, daily: &Daily, context: &mut Context) -> Self {
        let (game, seed) = (entry.info.name, daily.setup.seed);
        if let Some(outcome) = context.calendar.result(daily.date, game)
            && let Some(setup) = outcome.setup(entry.info.modes)
        {
            let header = Header::with_origin(setup, outcome.origin, outcome.started);
            let (standing, is_assisted) = (outcome.standing, outcome.assisted);
            return Self::Finished(FirstTry { header, standing, is_assisted });
        }
        // The first frame waits for no long list.
        if !context.can_read_results || !context.library.has_seen(game, seed) {
            return Self::NotPlayed;
        }
        let saves = entry.game.saves_of_seed(&mut context.library, seed, context.unix_time);
        let is_daily = |save: &SaveSummary| save.preview.header.daily_date() == Some(daily.date);
        saves.into_iter().find(is_daily).map_or(Self::Seen, Self::Begun)
    }
}

/// A result after a tick. It is green if it meets the par.
pub fn show_result(ui: &mut Ui, mut rect: Rect, text: String, is_par_met: bool, size: i32) {
    let tick = rect.take_left(ui.px(size + 3), ui.px(6));
    draw_tick(ui, tick.centred(tick.w, tick.w), Role::Good);
    let colour = if is_par_met { Role::Good } else { Role::Text };
    ui.label(rect, text, Style::BODY.sized(size).colored(colour).may_be_cut());
}

pub fn draw_tick(ui: &mut Ui, disc: Rect, colour: Role) {
    ui.pill(disc, colour);
    ui.shape(disc.scaled(0.7), &icons::CHECK, Role::Background);
}

/// Paints the face of a button that [`DailyGame::named_area`] made.
pub fn draw_button_face(ui: &mut Ui, rect: Rect, label: Phrase, is_hovered: bool) {
    ui.surface(rect, ui.px(10), if is_hovered { Role::Hover } else { Role::Cell });
    ui.undescribed(|ui| ui.label(rect.inset_by(ui.px(6), 0), label, Style::BODY.centred()));
}
