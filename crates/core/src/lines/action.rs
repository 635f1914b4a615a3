//! What a player does, what comes of it, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Award, Ball, Clear, Colour, Coming};
use crate::{Cell, ParseError, Words};

/// A turn. Its text form is `move X,Y X,Y` or `use AWARD X,Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Takes a ball to an empty cell.
    Move {
        /// Where the ball stands.
        from: Cell,
        /// Where it goes.
        to: Cell,
    },
    /// Places a star or drops a bomb.
    Use {
        /// What is taken from the tray.
        award: Award,
        /// Where it is put.
        at: Cell,
    },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "move {from} {to}"),
            Self::Use { award, at } => write!(f, "use {} {at}", award.name()),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Words::new(text);
        let action = if words.eat("move") {
            Self::Move { from: words.cell()?, to: words.cell()? }
        } else if words.eat("use") {
            let awards = Award::ALL.map(|award| (award.name(), award));
            Self::Use { award: words.one_of(&awards, "star, super or bomb")?, at: words.cell()? }
        } else {
            return Err(ParseError::expected("move or use", words.word()));
        };
        words.finish(action)
    }
}

/// Something that happened. Applying a turn's events in order leads from its board to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A ball moved.
    Moved {
        /// What moved.
        ball: Ball,
        /// Every cell on its way, with both ends.
        path: Vec<Cell>,
    },
    /// A star from the tray was put on the board.
    Placed {
        /// A wild star or a super star.
        ball: Ball,
        /// Where.
        at: Cell,
    },
    /// A bomb went off.
    Bombed {
        /// The middle of the blast.
        at: Cell,
        /// What it removed.
        removed: Vec<(Cell, Ball)>,
    },
    /// As much of the batch as fits landed, in this order.
    Landed(Vec<Landing>),
    /// Lines left the board.
    Cleared {
        /// The lines, and what else left with them.
        clear: Clear,
        /// The points for all of it.
        points: u64,
    },
    /// The clear just before earned an award.
    Earned {
        /// Which.
        award: Award,
        /// Whether the tray had room for it.
        kept: bool,
    },
    /// There is a new batch, of which the player sees this.
    NewBatch(Vec<Coming>),
    /// No action is left.
    Lost,
}

/// One new ball's arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    /// Its place in the batch, from 0.
    pub slot: usize,
    /// Its colour.
    pub colour: Colour,
    /// Where it landed.
    pub at: Cell,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    #[error("there is no ball at {0}")]
    NoBall(Cell),
    #[error("{0} is not empty")]
    Occupied(Cell),
    #[error("there is no path from {from} to {to}")]
    NoPath { from: Cell, to: Cell },
    #[error("the tray holds no {}", .0.name())]
    NotHeld(Award),
    #[error("a bomb at {0} would remove nothing")]
    NothingToBomb(Cell),
}
