//! A game in play, for the windows and the command line alike: undo, records, replays, scores and
//! jobs for the coach, each written once for every game.
//!
//! The crate must not know the screen, disks, clocks or any particular game. Times and dates are
//! passed in, and files are reached through a [`Storage`].

mod job;
mod storage;

pub use job::{Answer, Job};
pub use storage::{Claim, MemoryStorage, Storage, StorageError};
