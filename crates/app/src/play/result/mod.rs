//! The card at the end of a game: how it compares with the player's others, and what to do next.

mod buttons;
mod comparison;
mod draw;
mod next_step;
mod tiles;
mod words;

use gridplay_core::Millis;
use gridplay_scenes::Scene;
use gridplay_session::{Answer, Outcome, Session};
use gridplay_ui::{Scroll, Ui};

use crate::context::{Context, DailyResultText};
use crate::live_game::LiveGame;
use comparison::Comparison;
use next_step::Coaching;

/// The board's own animation plays first, and a key that was meant for the game presses nothing.
const DELAY: Millis = 700;

pub struct ResultCard<S: Scene> {
    /// When it appears, until it has.
    due: Option<Millis>,
    comparison: Comparison,
    coaching: Coaching<S>,
    /// The par and the text to copy, if the game was a daily.
    pub daily: Option<DailyResultText>,
    scroll: Scroll,
}

impl<S: Scene> ResultCard<S> {
    /// The card of a game that has just ended, whose outcome is among the context's results.
    pub fn new(
        game: &LiveGame<S>,
        outcome: Option<&Outcome>,
        now: Millis,
        context: &mut Context,
    ) -> Self {
        Self {
            due: Some(now + DELAY),
            comparison: Comparison::new::<S>(&game.session, outcome, context),
            coaching: Coaching::new(&game.session, context),
            daily: None,
            scroll: Scroll::default(),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.due.is_none()
    }

    /// Whether the game did better than a best that the player already had.
    pub fn beats_best(&self) -> bool {
        self.comparison.is_new_best && self.comparison.other_best.is_some()
    }

    /// Goes on with the review, and makes the card appear when its time has come, with the focus on
    /// its first button.
    pub fn update(&mut self, ui: &mut Ui, context: &mut Context, session: &Session<S::Game>) {
        self.coaching.update(session, context);
        if let Some(entry) = context.entry::<S>() {
            let (header, standing) = (session.header(), session.standing());
            self.daily =
                context.daily_result(entry, header, standing, session.is_assisted(), ui.language);
        }
        if self.due.take_if(|due| *due <= ui.now).is_some() {
            ui.widgets.reset_focus();
        }
    }

    pub fn wake_when_due(&self, ui: &mut Ui) {
        if let Some(due) = self.due {
            ui.wake_at(due);
        }
    }

    pub fn receive(&mut self, answer: &Answer) {
        self.coaching.receive(answer);
    }
}
