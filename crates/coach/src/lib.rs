//! Hints, odds, bots, reviews and deals for Gridplay's games.
//!
//! When it advises, the coach must not know anything that the player cannot see: it gets a
//! [`Coach::View`], which holds no mines, generator or unseen queue. It knows no clock or thread
//! either. Its effort is counted in nodes, so the same view always gets the same answer.

mod advice;
mod coach;
mod vector;

pub mod blocks;

pub mod lines;

pub mod mines;

pub use advice::{Advice, Effort, Grade, Verdict};
pub use coach::{Coach, Delayed, Message, Played};
pub use vector::vectorised;
