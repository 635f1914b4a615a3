//! Where files are kept: a folder on a disk, or a browser's storage.

mod memory;

use std::any::Any;
use std::fmt;
use std::io::{self, Read};

pub use memory::MemoryStorage;

/// A tree of files that other windows may use at the same time.
///
/// Paths are relative, with `/` between their parts. Folders come into being when a file is put
/// in them. Everything that is written is UTF-8.
pub trait Storage {
    /// A whole file, unless it is longer than `limit` bytes.
    ///
    /// A browser keeps replays out of memory, the deleted ones too. Reading one starts to fetch it,
    /// and gives [`StorageError::Loading`] until it has come. Other files never do.
    fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, StorageError>;

    /// Adds to the end of a file, which is made if need be, and gives its new length in bytes.
    /// The text outlives this process from the moment that the call returns, and the call never
    /// waits for a disk. After an error, the start of the text may be in the file.
    fn append(&self, path: &str, text: &str) -> Result<usize, StorageError>;

    /// Makes or replaces a file, wholly or not at all.
    fn replace(&self, path: &str, text: &str) -> Result<(), StorageError>;

    /// Cuts a file down to its first `length` bytes.
    fn truncate(&self, path: &str, length: usize) -> Result<(), StorageError>;

    /// Moves a file, unless there is one at `to` already.
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;

    /// Deletes a file.
    fn remove(&self, path: &str) -> Result<(), StorageError>;

    /// The names of the files directly in a folder, in any order. A missing folder has none.
    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    /// A number that changes when a file's contents do, or the names in a folder, whichever window
    /// changes them. It reads neither, so it is cheap enough for every frame.
    fn revision(&self, path: &str) -> u64;

    /// Reserves a path, whether or not a file is there, until the claim is dropped or this process
    /// ends. It bars nothing but other claims, this window's too, and never waits for one.
    fn claim(&self, path: &str) -> Result<Claim, StorageError>;

    /// About how many of the bytes that were written would still be lost with this process. Only a
    /// browser falls behind so, and only when it is given much at once.
    fn backlog(&self) -> Result<usize, StorageError> {
        Ok(0)
    }
}

/// Holds a path for one window for as long as it lives.
pub struct Claim {
    _guard: Box<dyn Any>,
}

impl Claim {
    /// A claim that is given up by dropping `guard`.
    pub fn new(guard: impl Any) -> Self {
        Self { _guard: Box::new(guard) }
    }
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Claim")
    }
}

/// Why a [`Storage`] could not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum StorageError {
    #[error("there is no such file")]
    NotFound,
    #[error("there is a file of that name already")]
    Exists,
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is still being fetched")]
    Loading,
    #[error("another window is using the file")]
    Claimed,
    #[error("there is no space left")]
    Full,
    #[error("permission was denied")]
    Denied,
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// Reads to the end, but gives up as soon as there are more than `limit` bytes.
pub fn read_at_most(source: impl Read, limit: usize) -> Result<Vec<u8>, StorageError> {
    let mut bytes = Vec::new();
    source.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(StorageError::TooLarge);
    }
    Ok(bytes)
}
