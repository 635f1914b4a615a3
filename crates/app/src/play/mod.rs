//! Playing a game, written once: the clock, undo, the coach, the menu and the result card. Each
//! game adds only a [`Scene`].

mod about;
mod countdown;
mod hand;
mod menu;
mod orders;
mod pace;
mod result;
mod sandbox;
mod scene;
mod screen;
mod speech;
mod table;
mod toolbar;
mod tutor;
mod watch;
pub(crate) mod words;

pub use about::{About, Tool};
pub use hand::{Cues, Hand};
pub(crate) use sandbox::Sandbox;
pub use scene::{BoardInput, Scene, Sight, Slots, Topic};
pub(crate) use screen::Play;
pub use speech::Speech;
use table::Table;
pub(crate) use watch::{KEY_TIME, Speed};
