//! The screens around the games. None of them knows any game but through the registry.

mod book;
mod daily;
mod help;
mod home;
mod list;
mod modes;
mod opener;
mod options;
mod replays;
mod scores;
mod shelf;
mod words;

pub use book::{Book, draw_page};
pub use help::Help;
pub use home::Home;
pub use modes::Modes;
pub use options::Options;
