//! What the player must be told about their files.

use super::id::SaveId;
use crate::{RecordError, StorageError};

/// Something that happened in the library. Paths are relative to the storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Play goes on, but it is not being saved.
    NotSaved(StorageError),
    /// All that was not saved now is.
    CaughtUp,
    /// The deleted games were removed for good, since saving needed their space.
    DeletedGamesRemoved,
    /// The game in play is now assisted, since its board has been seen in another game.
    SeenElsewhere,
    /// Another window has the running game of this kind. Any other is kept among those set aside.
    InUse {
        /// The game's name.
        game: &'static str,
    },
    /// A save was damaged, and is kept unchanged.
    Damaged {
        /// Where the file is now.
        path: String,
        /// What is wrong with it.
        error: RecordError,
        /// Its valid part, which can be resumed, if it has one.
        rest: Option<SaveId>,
    },
    /// A newer version wrote this file, or a part of it, which is left alone.
    Newer {
        /// The file.
        path: String,
    },
    /// A file or folder could not be read, and is left alone.
    Unreadable {
        /// Which.
        path: String,
        /// Why.
        error: StorageError,
    },
    /// Some lines of the results are damaged, and are left out of the scores.
    DamagedResults {
        /// How many.
        lines: usize,
    },
}

/// Why a save or a replay cannot be opened, deleted or brought back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LibraryError {
    #[error("the game is open in another window")]
    InUse,
    #[error("the game has changed, or is no longer there")]
    Gone,
    #[error("the game is still being fetched")]
    Loading,
    #[error(transparent)]
    Storage(StorageError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl From<StorageError> for LibraryError {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Claimed => Self::InUse,
            StorageError::NotFound => Self::Gone,
            StorageError::Loading => Self::Loading,
            StorageError::TooLarge => Self::Record(RecordError::TooLarge),
            other => Self::Storage(other),
        }
    }
}
