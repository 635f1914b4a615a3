//! The Tetris Bot Protocol, with its `randomizer` extension: the messages, each a line of JSON, and
//! the game that both sides keep from them.

mod message;
mod placement;
mod situation;

pub use message::{FromBot, ToBot};
pub use placement::Move;
pub use situation::{Impossible, Situation};
