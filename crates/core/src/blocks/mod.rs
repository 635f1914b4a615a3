//! Blocks: falling tetrominoes.
//!
//! Unlike the other games' cells, a [`Point`] counts its rows upward from the floor. [`Blocks`] is
//! the game; it holds a [`Board`] for each side, and a board holds a [`Field`] and the [`Falling`]
//! piece. Everything that differs between the modern game and the retro one is data in [`Rules`].

mod action;
mod board;
mod event;
mod falling;
mod field;
mod finesse;
mod game;
mod handling;
mod modes;
mod piece;
mod queue;
mod remote;
mod room;
mod rules;
mod score;
mod start;

#[cfg(test)]
mod tests;

pub use action::{Action, Delivery, PieceControl, Refusal, RemoteStep};
pub use board::{Board, Tally};
pub use event::{Change, ClearedRow, Event, Side};
pub use falling::Falling;
pub use field::{Field, Tile};
pub use finesse::{Fault, Stroke, fewest_presses, shortest_strokes};
pub use game::{Blocks, Details};
pub use handling::{Handling, Repeater};
pub use modes::{ENDLESS, GARBAGE, LEVEL, STRENGTH, Target, Variant};
pub use piece::{Facing, Piece, PieceKind, Point, Turn};
pub use rules::{RuleSet, Rules};
pub use score::{Award, Spin, Streak};

/// Microseconds on the game's clock: at high levels a piece falls a row in under a millisecond.
pub type Micros = u64;
