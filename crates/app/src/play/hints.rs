//! The coach's help during a game: hints, the overlay, and the coach playing.

use gridplay_coach::{Advice, Coach, Effort};
use gridplay_core::Millis;
use gridplay_parts::with_coach;
use gridplay_scenes::{CoachMarks, Nudge, Scene};
use gridplay_session::Command;
use gridplay_ui::TextOptions;

use super::autoplay::Autoplay;
use super::commands::AssistRequest;
use crate::live_game::LiveGame;

/// How much of this move's hint the player has asked for. Each press of Hint goes a step further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    NotAsked,
    /// Where to look. A game whose hints have no such step shows the move at once.
    Nudge,
    Move,
    /// The move is to be made, as soon as there is advice that fits the board.
    Play,
}

/// What the coach has said of this move.
pub enum KnownAdvice<G: Coach> {
    NotYet,
    NothingToDo,
    Fresh(Advice<G>),
    /// The board has changed within the move, as by a shift of the piece. The advice can still be
    /// shown, but its actions no longer lead there.
    Outdated(Advice<G>),
}

pub struct Hints<S: Scene> {
    pub step: HintStep,
    pub advice: KnownAdvice<S::Game>,
    /// A request that waits for a second press, since it will mark the game as assisted.
    pub unconfirmed: Option<AssistRequest>,
    pub autoplay: Option<Autoplay<S>>,
    pub shows_overlay: bool,
    /// Kept until the next comes, so that the overlay does not blink.
    overlay: Option<<S::Game as Coach>::Insight>,
    /// The number of moves made when `step` and `advice` were last true.
    moves: u64,
    /// A game that moves by itself stands still from a hint until the player acts.
    holds_clock: bool,
}

impl<S: Scene> Hints<S> {
    pub fn new(game: &LiveGame<S>) -> Self {
        Self {
            step: HintStep::NotAsked,
            advice: KnownAdvice::NotYet,
            unconfirmed: None,
            autoplay: None,
            shows_overlay: false,
            overlay: None,
            moves: game.session.standing().moves,
            holds_clock: false,
        }
    }

    /// Whether the coach's panel has something to say.
    pub fn is_speaking(&self) -> bool {
        self.step != HintStep::NotAsked || self.unconfirmed.is_some() || self.autoplay.is_some()
    }

    /// How far the game's clock may run.
    pub fn clock_limit(&self) -> Millis {
        match &self.autoplay {
            Some(autoplay) => autoplay.clock_limit,
            None if self.holds_clock => 0,
            None => Millis::MAX,
        }
    }

    /// When the coach next acts, if it is playing and is not waiting for advice.
    pub fn next_action(&self, now: Millis) -> Option<Millis> {
        let autoplay = self.autoplay.as_ref()?;
        if autoplay.needs_advice(now) { None } else { Some(autoplay.due) }
    }

    pub fn shown_advice(&self) -> Option<&Advice<S::Game>> {
        match &self.advice {
            KnownAdvice::Fresh(advice) | KnownAdvice::Outdated(advice) => Some(advice),
            KnownAdvice::NotYet | KnownAdvice::NothingToDo => None,
        }
    }

    /// Where to look, while that is all that the player has asked for.
    pub fn nudge(&self, options: TextOptions<'_>) -> Option<Nudge> {
        if self.step != HintStep::Nudge {
            return None;
        }
        let advice = self.shown_advice()?;
        with_coach(|| S::explain(advice, options)).nudge
    }

    /// What to draw over the board.
    pub fn marks(&self, options: TextOptions<'_>) -> CoachMarks<'_, S::Game> {
        CoachMarks {
            advice: if self.step == HintStep::NotAsked { None } else { self.shown_advice() },
            is_nudge: self.nudge(options).is_some(),
            overlay: if self.shows_overlay { self.overlay.as_ref() } else { None },
            ..CoachMarks::default()
        }
    }

    /// Starts a hint.
    pub fn start_hint(&mut self, game: &LiveGame<S>) {
        self.autoplay = None;
        self.holds_clock = game.moves_by_itself();
        if self.step == HintStep::NotAsked {
            self.step = HintStep::Nudge;
        }
    }

    /// Starts a hint, or takes it one step further.
    pub fn continue_hint(&mut self, game: &LiveGame<S>, options: TextOptions<'_>) {
        if self.nudge(options).is_some() {
            self.step = HintStep::Move;
        } else if self.step != HintStep::NotAsked && !matches!(self.advice, KnownAdvice::NotYet) {
            self.step = HintStep::Play;
        }
        self.start_hint(game);
    }

    pub fn toggle_overlay(&mut self) {
        self.shows_overlay = !self.shows_overlay;
        self.overlay = self.shown_advice().map(|advice| advice.insight.clone());
    }

    pub fn toggle_autoplay(&mut self) {
        self.forget_hint();
        self.autoplay = if self.autoplay.is_some() { None } else { Some(Autoplay::new()) };
    }

    /// The player has taken the controls.
    pub fn yield_to_player(&mut self) {
        self.holds_clock = false;
        self.unconfirmed = None;
        self.autoplay = None;
    }

    /// Puts away what is shown, and says whether anything was.
    pub fn dismiss(&mut self) -> bool {
        let was_speaking = self.is_speaking();
        self.yield_to_player();
        self.step = HintStep::NotAsked;
        was_speaking
    }

    /// Another position is on the board, so the hint no longer applies.
    pub fn forget_hint(&mut self) {
        self.step = HintStep::NotAsked;
        self.advice = KnownAdvice::NotYet;
        self.holds_clock = false;
    }

    /// Something has happened on the board since the advice was given.
    pub fn board_changed(&mut self) {
        self.advice = match std::mem::replace(&mut self.advice, KnownAdvice::NotYet) {
            KnownAdvice::Fresh(advice) => KnownAdvice::Outdated(advice),
            other => other,
        };
    }

    pub fn receive(&mut self, advice: Option<Advice<S::Game>>) {
        self.overlay = advice.as_ref().map(|advice| advice.insight.clone());
        match (&mut self.autoplay, advice) {
            (Some(autoplay), Some(advice)) if !advice.actions.is_empty() => autoplay.follow(advice),
            (_, advice) => {
                self.autoplay = None;
                self.advice = advice.map_or(KnownAdvice::NothingToDo, KnownAdvice::Fresh);
            }
        }
    }

    /// Plays what is to be played, and asks for the advice that is wanted.
    pub fn update(&mut self, game: &mut LiveGame<S>, now: Millis) {
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.play(game, now);
        }
        if self.step == HintStep::Play {
            self.play_hint(game);
        }
        let moves = game.session.standing().moves;
        if moves != self.moves {
            self.moves = moves;
            self.forget_hint();
        }
        if game.is_over() {
            self.dismiss();
        } else if self.needs_advice(now)
            && !game.session.awaits_advice()
            && !game.session.awaits_deal()
        {
            game.session.ask_advice(Effort::Normal);
        }
    }

    fn needs_advice(&self, now: Millis) -> bool {
        if let Some(autoplay) = &self.autoplay {
            return autoplay.needs_advice(now);
        }
        let is_wanted = self.step != HintStep::NotAsked || self.shows_overlay;
        is_wanted && matches!(self.advice, KnownAdvice::NotYet)
    }

    fn play_hint(&mut self, game: &mut LiveGame<S>) {
        match std::mem::replace(&mut self.advice, KnownAdvice::NotYet) {
            KnownAdvice::Fresh(advice) => {
                for action in advice.actions {
                    game.run(Command::Act(action));
                }
                self.forget_hint();
            }
            KnownAdvice::NothingToDo => self.forget_hint(),
            // New advice is asked for, and played when it comes.
            KnownAdvice::NotYet | KnownAdvice::Outdated(_) => {}
        }
    }
}
