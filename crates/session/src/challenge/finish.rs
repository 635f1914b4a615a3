//! Where a racer stands, and who has won.

use std::cmp::Ordering;

use gridplay_core::{Game, RankBy, Standing, Status};
use serde::{Deserialize, Serialize};

/// Times are shown to a hundredth of a second, so nobody wins by less.
const SHOWN_MILLIS: u64 = 10;

/// What moves a ghost on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RaceClock {
    /// The game's time, in milliseconds.
    Time,
    /// The player's moves, in a game that gives time to think.
    Moves,
}

impl RaceClock {
    /// The clock of the game that begins as `start`.
    pub fn of(rank_by: RankBy, start: &impl Game) -> Self {
        if rank_by == RankBy::Time || start.next_change().is_some() {
            Self::Time
        } else {
            Self::Moves
        }
    }
}

/// How a game ended, or how it would be judged if it ended now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    /// Whether the mode's goal was reached.
    pub won: bool,
    /// How long it took, on the [`RaceClock`].
    pub length: u64,
    /// The points, or against the clock, the steps toward the goal.
    pub progress: u64,
}

impl Finish {
    /// Reads a game.
    pub fn of(rank_by: RankBy, clock: RaceClock, game: &impl Game, standing: Standing) -> Self {
        let progress = match game.progress() {
            Some(steps) if rank_by == RankBy::Time => steps as u64,
            _ => standing.score,
        };
        let length = match clock {
            RaceClock::Time => standing.time_ms,
            RaceClock::Moves => standing.moves,
        };
        Self { won: standing.status == Status::Won, length, progress }
    }

    /// The score or the time, unless it is a race against the clock that was not completed.
    pub fn result(self, rank_by: RankBy) -> Option<u64> {
        match rank_by {
            RankBy::Time if self.won => Some(self.length),
            RankBy::Time => None,
            RankBy::Score | RankBy::Practice => Some(self.progress),
        }
    }

    /// The better finish is the greater. Of two that did not reach the goal, that is the one that
    /// came further.
    pub fn compare(self, other: Self, rank_by: RankBy) -> Ordering {
        match (rank_by, self.won, other.won) {
            (RankBy::Time, true, true) => {
                (other.length / SHOWN_MILLIS).cmp(&(self.length / SHOWN_MILLIS))
            }
            (RankBy::Time, mine, theirs) if mine != theirs => mine.cmp(&theirs),
            _ => self.progress.cmp(&other.progress),
        }
    }
}
