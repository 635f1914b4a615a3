//! The rules of Gridplay's games, their text forms and their seeded randomness.
//!
//! Everything here is a pure function of a [`Setup`] and a list of timed actions. The crate must
//! not know about clocks, files, pixels or keys, and it uses no floats, so that a record plays the
//! same on every machine.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod column;
mod game;
mod goal_text;
mod grid;
mod pasted;
mod position;
mod rng;
mod room_rules;
mod setup;
mod text;

pub mod blocks;

pub mod lines;

pub mod mines;

pub use column::{Column, Formula};
pub use game::{Effect, Game, Millis, Standing, Status};
pub use goal_text::GoalText;
pub use grid::{Cell, Grid, Size};
pub use pasted::plain_text;
pub use position::{Position, PositionError};
pub use rng::Rng;
pub use room_rules::{Progress, RivalStep, RoomRules, VersusRules};
pub use setup::{Domain, Mode, Param, RankBy, Setup, SetupError, Value};
pub use text::{ParseError, Words, excerpt, numbered_lines};
