//! What is known of a game before its first action.

use gridplay_core::{Rng, Setup};
use serde::{Deserialize, Serialize};

use crate::{Date, Ghost, UnixTime};

/// How a game began. It is the first line of the game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// Decides the game.
    pub setup: Setup,
    /// Where the setup came from.
    pub origin: Origin,
    /// When it began.
    pub started: UnixTime,
    /// The game that it races, if it is a challenge.
    pub ghost: Option<Ghost>,
}

/// Where a game came from, which decides whether it is ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A button or a flag.
    New,
    /// The daily game of the UTC date on which it began.
    Daily,
    /// The daily game of this earlier date.
    PastDaily(Date),
    /// A share code, which may be of a game that the player has seen.
    Shared,
    /// A board that the player has seen before.
    Again,
    /// A moment in a replay.
    TakenOver,
    /// A file.
    Imported,
    /// A room, where the host chose the board.
    Room,
}

impl Origin {
    /// Whether it is the daily game of any date.
    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::PastDaily(_))
    }

    /// The date whose daily game it is, if it is one and began at `started`.
    pub fn daily_date(self, started: UnixTime) -> Option<Date> {
        match self {
            Self::Daily => Some(Date::of(started)),
            Self::PastDaily(date) => Some(date),
            _ => None,
        }
    }
}

impl Header {
    /// An ordinary new game.
    pub fn new(setup: Setup, started: UnixTime) -> Self {
        Self { setup, origin: Origin::New, started, ghost: None }
    }

    /// A game that came from somewhere else.
    pub fn with_origin(setup: Setup, origin: Origin, started: UnixTime) -> Self {
        Self { origin, ..Self::new(setup, started) }
    }

    /// The date whose daily game this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        self.origin.daily_date(self.started)
    }

    /// The ghost that the game races, if a friend sent it.
    pub fn sent_ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|ghost| ghost.sent)
    }

    /// The seed that deals the board, unless a position gives it.
    pub fn dealt_seed(&self) -> Option<u64> {
        if self.setup.position.is_some() { None } else { Some(self.setup.seed) }
    }

    /// Whether the game may enter the scores and statistics.
    pub fn is_ranked(&self) -> bool {
        self.setup.position.is_none() && (self.origin == Origin::New || self.origin.is_daily())
    }
}

/// A seed made from any bits, small enough to keep its share code short.
pub fn fresh_seed(entropy: u64) -> u64 {
    const BITS: u32 = 30;
    Rng::new(entropy).next_u64() >> (u64::BITS - BITS)
}
