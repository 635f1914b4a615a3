//! Mines: clear a field without opening a mine.
//!
//! The rules never choose where the mines go. A game starts with none, and refuses its first
//! opening until an [`Action::Lay`] has placed them, so a record holds its whole layout and stays
//! valid whatever becomes of the dealer.

mod action;
mod clicks;
mod columns;
mod figures;
mod game;
mod layout;
mod look;
mod modes;
mod mouse;
mod position;
mod room;
mod tally;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Refusal};
pub use clicks::{ClickKind, Clicks};
pub use figures::Details;
pub use game::Mines;
pub use layout::Layout;
pub use look::Look;
pub use modes::{DEAL, Deal, HEIGHT, LOGIC, Logic, MINES, RULES, Rules, WIDTH};
pub use mouse::{Button, Click, Controls, Gesture, Mouse};
