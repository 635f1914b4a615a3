//! Backing up and restoring a player's data.

mod clearing;
mod screen;
mod sentences;
pub mod words;

pub use clearing::warn_of_clearing;
pub use screen::BackupScreen;
