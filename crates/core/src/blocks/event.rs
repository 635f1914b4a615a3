//! What happened, for animation, sound and reviews.

use serde::{Deserialize, Serialize};

use super::{Award, Fault, Piece, Spin, Tile, Turn};

/// Whose board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The player's.
    Player,
    /// The opponent's, in versus.
    Rival,
}

impl Side {
    /// The other side.
    pub const fn other(self) -> Self {
        match self {
            Self::Player => Self::Rival,
            Self::Rival => Self::Player,
        }
    }
}

/// Something that happened on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// On whose.
    pub side: Side,
    /// What.
    pub change: Change,
}

/// What can happen on a board. The changes that one lock brings come in the order listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// The piece moved a column.
    Shifted,
    /// A soft drop lowered it a row.
    Lowered,
    /// It turned.
    Turned(Turn),
    /// It went on hold.
    Held,
    /// A hard drop moved it, perhaps by no rows.
    HardDropped {
        /// Where it was.
        from: Piece,
        /// Where it landed.
        to: Piece,
    },
    /// It became part of the stack.
    Locked {
        /// Where, before any rows vanished.
        piece: Piece,
        /// Whether it was spun in.
        spin: Spin,
    },
    /// The player placed it with more presses than it needs.
    FinesseFault(Fault),
    /// Full rows vanished; the lowest is first.
    Cleared(Vec<ClearedRow>),
    /// A clear or a spin earned points.
    Scored(Award),
    /// The game reached this level.
    LevelUp(u32),
    /// This many rows of an attack were left after cancelling, and now wait on the other side.
    Sent(u32),
    /// This many rows of garbage rose from below.
    GarbageRose(u32),
    /// This side won a round. Unless that ends the match, the player's board has begun the next,
    /// and so has the rival's if it is on the same clock.
    RoundWon,
}

/// A full row, as it was just before it vanished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClearedRow {
    /// Its height above the floor.
    pub y: i8,
    /// Its cells, from the left.
    pub tiles: Vec<Tile>,
}
