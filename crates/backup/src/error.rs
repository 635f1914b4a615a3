//! Why a backup cannot be made or restored.

use gridplay_session::StorageError;

/// Why a backup cannot be made or restored. Only a fault of the storage can come after a restore
/// has begun to write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BackupError {
    #[error("there is nothing to back up yet")]
    Empty,
    #[error("this is not a Gridplay backup")]
    NotABackup,
    #[error("a newer Gridplay wrote this backup: its format is {found}, not {known}")]
    Newer { found: u32, known: u32 },
    #[error("the backup is damaged: {0}")]
    Damaged(String),
    #[error("{what} is too large; the limit is {limit}")]
    TooLarge { what: String, limit: String },
    #[error("the backup holds the path `{0}`, which is no place for Gridplay's data")]
    BadPath(String),
    #[error("{path}: {error}")]
    Storage { path: String, error: StorageError },
}

impl BackupError {
    /// For `map_err`: names the file that the storage failed on.
    pub(crate) fn at(path: &str) -> impl Fn(StorageError) -> Self {
        move |error| Self::Storage { path: path.into(), error }
    }

    pub(crate) fn file_too_large(path: &str, limit: usize) -> Self {
        Self::TooLarge { what: path.into(), limit: format!("{} MiB", limit >> 20) }
    }

    /// Makes a path from a stranger's file short and safe to print.
    pub(crate) fn bad_path(path: &[u8]) -> Self {
        const LONGEST: usize = 120;
        let path = String::from_utf8_lossy(path);
        Self::BadPath(path.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect())
    }
}
