//! The coach at the table: hints, the overlay, Watch, and the panel that speaks for them.

use gridplay_coach::{Advice, Coach, Effort};
use gridplay_core::{Game, Millis};
use gridplay_render::{Rect, Role};
use gridplay_session::Command;

use super::watch::Watch;
use super::{Scene, Sight, Speech, Table, words};
use crate::settings::{general, keys};
use crate::ui::{Button, Face, Ui};

/// What the player can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Overlay,
    Watch,
    /// Not the coach's doing, but help all the same.
    Undo,
}

/// How much of the advice for this move the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Nothing,
    /// Where to look, in a game that has such a step.
    Nudge,
    Whole,
    Played,
}

pub struct Tutor<S: Scene> {
    stage: Stage,
    /// The answer for this move, which may be that there is nothing to do.
    advice: Option<Option<Advice<S::Game>>>,
    /// The length of the record then. Once it has grown, the advice's actions no longer fit.
    advised_at: usize,
    moves: u64,
    /// A wish that waits for a second press, since it will mark the game as assisted.
    warned: Option<Wish>,
    /// A game that moves by itself stands still from a hint until the player acts.
    holds_clock: bool,
    shows_overlay: bool,
    /// Kept until the next comes, so that the overlay does not blink.
    insight: Option<<S::Game as Coach>::Insight>,
    watch: Option<Watch<<S::Game as Game>::Action>>,
    watched: Speech,
}

impl<S: Scene> Tutor<S> {
    pub fn new() -> Self {
        Self {
            stage: Stage::Nothing,
            advice: None,
            advised_at: 0,
            moves: 0,
            warned: None,
            holds_clock: false,
            shows_overlay: false,
            insight: None,
            watch: None,
            watched: Speech::default(),
        }
    }

    pub fn shows_overlay(&self) -> bool {
        self.shows_overlay
    }

    pub fn has_speech(&self) -> bool {
        self.stage != Stage::Nothing || self.warned.is_some() || self.watch.is_some()
    }

    /// How far the game's clock may run.
    pub fn clock_limit(&self, now: Millis) -> Millis {
        match &self.watch {
            Some(watch) if watch.actions.is_empty() && now < watch.due => watch.clock_limit,
            Some(_) => 0,
            None if self.holds_clock => 0,
            None => Millis::MAX,
        }
    }

    /// When Watch next acts, unless it is waiting for the coach.
    pub fn next_due(&self, now: Millis) -> Option<Millis> {
        self.watch.as_ref().filter(|watch| !watch.needs_advice(now)).map(|watch| watch.due)
    }

    pub fn ask(&mut self, wish: Wish, table: &mut Table<S>, ui: &Ui) {
        self.holds_clock = table.session.game().next_change().is_some();
        let warns = table.is_unspoilt() && ui.settings.is_on(&general::WARN_OF_ASSIST);
        if self.warned.take() != Some(wish) && warns {
            self.warned = Some(wish);
            return;
        }
        match wish {
            Wish::Undo => {
                self.yield_to_player();
                table.run(Command::Undo);
            }
            Wish::Overlay => {
                (self.shows_overlay, self.insight) =
                    (!self.shows_overlay, self.current().map(|advice| advice.insight.clone()))
            }
            Wish::Watch if self.watch.is_some() => self.watch = None,
            Wish::Watch => {
                (self.watch, self.stage, self.advice) = (Some(Watch::new()), Stage::Nothing, None)
            }
            Wish::Hint => {
                self.watch = None;
                self.stage = match self.stage {
                    Stage::Nothing => Stage::Nudge,
                    _ if self.nudge(ui).is_some() => Stage::Whole,
                    _ if self.advice.is_some() => Stage::Played,
                    waiting => waiting,
                };
            }
        }
    }

    /// The player has taken the controls.
    pub fn yield_to_player(&mut self) {
        (self.holds_clock, self.warned, self.watch) = (false, None, None);
    }

    /// Puts away what is shown, and says whether anything was.
    pub fn dismiss(&mut self) -> bool {
        let had_speech = self.has_speech();
        self.yield_to_player();
        self.stage = Stage::Nothing;
        had_speech
    }

    /// Another position is on the board.
    pub fn forget(&mut self) {
        (self.stage, self.advice, self.holds_clock) = (Stage::Nothing, None, false);
    }

    pub fn receive(&mut self, advice: Option<Advice<S::Game>>, table: &Table<S>, ui: &Ui) {
        self.insight = advice.as_ref().map(|advice| advice.insight.clone());
        self.advised_at = table.session.record().len();
        match (&mut self.watch, advice) {
            (Some(watch), Some(advice)) if !advice.actions.is_empty() => {
                self.watched = S::explain(&advice, ui);
                watch.actions = advice.actions.into();
            }
            (_, advice) => (self.advice, self.watch) = (Some(advice), None),
        }
    }

    /// Plays what is to be played, and asks for the advice that is wanted.
    pub fn keep_up(&mut self, table: &mut Table<S>, now: Millis) {
        if let Some(watch) = &mut self.watch {
            watch.play(table, now);
        }
        if self.stage == Stage::Played {
            self.play_hint(table);
        }
        let moves = table.session.standing().moves;
        if std::mem::replace(&mut self.moves, moves) != moves {
            self.forget();
        }
        if table.is_over() {
            self.dismiss();
            return;
        }
        let is_wanted = match &self.watch {
            Some(watch) => watch.needs_advice(now),
            None => self.advice.is_none() && (self.stage != Stage::Nothing || self.shows_overlay),
        };
        if is_wanted && !table.session.awaits_advice() && !table.session.awaits_chore() {
            table.session.ask_advice(Effort::Normal);
        }
    }

    /// Adds what the board should show.
    pub fn show_on<'a>(&'a self, sight: &mut Sight<'a, S::Game>, ui: &Ui) {
        sight.advice = self.current().filter(|_| self.stage != Stage::Nothing);
        sight.is_nudge = self.nudge(ui).is_some();
        sight.overlay = self.insight.as_ref().filter(|_| self.shows_overlay);
    }

    /// Shows the panel. `idle` is what it says when nothing has been asked.
    pub fn panel(&mut self, ui: &mut Ui, rect: Rect, table: &mut Table<S>, idle: String) {
        let language = ui.language;
        let caption = (words::COACH.of(language), Role::Quiet);
        let accept = |label| Button::new(label).key(&keys::ACCEPT);
        if let Some(wish) = self.warned {
            let title = if wish == Wish::Undo { words::UNDO_TITLE } else { words::ASSIST_TITLE };
            let [go] = Speech::new(language, title, words::ASSIST).show(ui, rect, caption);
            if ui.button(go, accept(words::GO_AHEAD)) {
                self.ask(wish, table, ui);
            }
        } else if let Some(watch) = &mut self.watch {
            let [speed, stop] = self.watched.show(ui, rect, caption);
            if ui.button(speed, Button::new(watch.speed.label()).key(&keys::ACCEPT)) {
                watch.speed = watch.speed.next();
            }
            if ui.button(stop, Button::new(words::STOP).key(&keys::WATCH)) {
                self.yield_to_player();
            }
        } else if self.stage == Stage::Nothing {
            let [watch] = Speech::new(language, "", idle).show(ui, rect, caption);
            let button = Button::new(words::WATCH).key(&keys::WATCH).enabled(!table.is_over());
            if ui.button(watch, button.face(if ui.is_narrow() { Face::Label } else { Face::Full }))
            {
                self.ask(Wish::Watch, table, ui);
            }
        } else if let Some(advice) = self.current() {
            let (speech, label) = match self.nudge(ui) {
                Some(nudge) => (nudge, words::SHOW_WHY),
                None => (S::explain(advice, ui), words::PLAY_IT),
            };
            let [next] = speech.show(ui, rect, caption);
            if ui.button(next, accept(label)) {
                self.ask(Wish::Hint, table, ui);
            }
        } else {
            let text = if self.advice.is_some() { words::NO_ADVICE } else { words::THINKING };
            let [] = Speech::new(language, "", text).show(ui, rect, caption);
        }
    }

    fn current(&self) -> Option<&Advice<S::Game>> {
        self.advice.as_ref()?.as_ref()
    }

    fn nudge(&self, ui: &Ui) -> Option<Speech> {
        S::nudge(self.current().filter(|_| self.stage == Stage::Nudge)?, ui.language)
    }

    fn play_hint(&mut self, table: &mut Table<S>) {
        let Some(advice) = self.advice.take() else { return };
        if self.advised_at == table.session.record().len() {
            for action in advice.into_iter().flat_map(|advice| advice.actions) {
                table.run(Command::Act(action));
            }
            self.forget();
        }
    }
}
