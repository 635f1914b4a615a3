//! A scripted player for the whole app, with no window, disk or clock. The tests, the benchmark of
//! the screens and the README's pictures all use it.
//!
//! It must not know more of the app than a frontend does, but for finding widgets by their labels.

mod player;
mod rig;
pub mod tour;

pub use player::Player;
pub use rig::Rig;
