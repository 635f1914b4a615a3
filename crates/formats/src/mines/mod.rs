//! Minesweeper's files. Each replay format is read into one [`video::Video`], which
//! [`replay::replay`] then plays by the rules.

mod bytes;
mod minefield;
mod video;

pub mod avf;
pub mod evf;
pub mod mbf;
pub mod rawvf;
pub mod replay;
pub mod rmv;
pub mod transcript;
