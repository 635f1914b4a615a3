//! How a player is doing, as several screens show it: medals, figures, trends and themes.

mod evidence;
pub mod medals;
pub mod numbers;
pub mod race_bar;
mod tile;
pub mod trend;
pub mod words;

pub use evidence::evidence;
pub use tile::Tile;
