//! Each game's scene, and what the scenes share.

pub mod blocks;
mod cursor;
mod lattice;
pub mod lines;
pub mod marks;
pub mod mines;

pub use lattice::Lattice;
