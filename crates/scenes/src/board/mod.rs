//! What the boards of all games share.

mod cursor;
mod grid;
mod labels;

pub mod marks;

pub use cursor::Cursor;
pub use grid::BoardGrid;
pub use labels::{describe_moves, describe_path, label_moves};
