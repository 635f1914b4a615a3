//! A scripted player for the whole app, with no window, disk or clock. The tests, the benchmark of
//! the screens and the README's pictures all use it.
//!
//! It must not know more of the app than a frontend does. It finds things through the semantic tree.

pub mod history;
mod party;
mod player;
mod rig;
mod room_stops;
mod semantics;
pub mod tour;

pub use party::{Guest, Party};
pub use player::Player;
pub use rig::Rig;
pub use semantics::{Element, Semantics};
