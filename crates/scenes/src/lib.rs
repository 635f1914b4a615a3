//! Each game as the player sees and handles it: input, animation, drawing and words.
//!
//! This crate must not know any screen, nor windows, disks or clocks. A game joins by implementing
//! [`Scene`]. The play screen, the replay screen and exported pictures all draw the same scene.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod board;
mod icon;
mod playback;
mod scene;
mod speed;

pub mod common_words;
pub mod games;
pub mod review_words;

pub use board::{BoardGrid, label_moves, marks};
pub use icon::{full_bleed_icon, icon};
pub use playback::{KEY_TIME, Playback};
pub use scene::*;
pub use speed::Speed;
