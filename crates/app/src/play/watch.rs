//! Watching the coach play.

use std::collections::VecDeque;

use gridplay_core::{Game, Millis};
use gridplay_session::Command;

use super::{Scene, Table};

/// The time between two actions of one move, such as the turn and the drop of a piece.
pub const KEY_TIME: Millis = 60;
/// Actions that are closer together than a frame are done at once.
const FRAME: Millis = 8;

/// How fast the coach or a replay plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(1)
    }
}

impl Speed {
    const FACTORS: [f32; 7] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 100.0];

    pub fn factor(self) -> f32 {
        Self::FACTORS[self.0]
    }

    /// The next faster, and after the fastest, the slowest.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % Self::FACTORS.len())
    }

    pub fn label(self) -> String {
        format!("{}×", self.factor())
    }

    pub fn shorten(self, time: Millis) -> Millis {
        (time as f32 / self.factor()) as Millis
    }
}

/// The coach at the controls.
pub struct Watch<A> {
    pub speed: Speed,
    /// The rest of the move that is being made.
    pub actions: VecDeque<A>,
    /// When the next action is due, or the next move is to be asked for.
    pub due: Millis,
    /// The game's clock runs only between moves, and as far at any speed. A game that moves by
    /// itself gets no more than one step there, so that no plan goes stale.
    pub clock_limit: Millis,
}

impl<A> Watch<A> {
    pub fn new() -> Self {
        Self { speed: Speed::default(), actions: VecDeque::new(), due: 0, clock_limit: 0 }
    }

    pub fn needs_advice(&self, now: Millis) -> bool {
        self.actions.is_empty() && now >= self.due
    }

    /// Makes the actions that are due.
    pub fn play<S: Scene<Game: Game<Action = A>>>(&mut self, table: &mut Table<S>, now: Millis) {
        while now >= self.due {
            table.session.advance_to(self.clock_limit);
            let Some(action) = self.actions.pop_front() else { return };
            let before = table.session.standing().moves;
            if !table.run(Command::Act(action)) {
                self.actions.clear();
            }
            let moved = self.actions.is_empty() || table.session.standing().moves != before;
            let wait = self.speed.shorten(if moved { S::ABOUT.move_time } else { KEY_TIME });
            self.due = now + if wait < FRAME { 0 } else { wait };
            if moved {
                let rest = table.session.now() + S::ABOUT.move_time;
                self.clock_limit =
                    table.session.game().next_change().map_or(rest, |step| step.min(rest));
            }
        }
    }
}
