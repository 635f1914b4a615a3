//! A player's games, scores, progress and settings as one file, and the merging of such a file.
//!
//! This crate must not know the screen, disks, clocks or any particular game. It works on a
//! [`Storage`](gridplay_session::Storage), so the windows, the page and the command line share it.
//!
//! A [`Backup`] makes the file and a [`Restore`] merges it in. Each is a [`Task`], which goes in
//! short steps so that a window can draw between them.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod archive;
mod backup;
mod entry;
mod error;
mod limits;
mod restore;
mod task;

pub use archive::{BACKUP_ENDING, backup_file_name, is_backup};
pub use backup::{Backup, Packed};
pub use entry::{MAX_SETTINGS_BYTES, SETTINGS_PATH};
pub use error::BackupError;
pub use limits::MAX_BACKUP_BYTES;
pub use restore::{Restore, Restored};
pub use task::Task;
