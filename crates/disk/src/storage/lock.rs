//! An empty file that one window at a time can lock, and that is there only while it is locked.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// The lock ends when this is dropped, or with the process.
pub struct LockFile {
    path: PathBuf,
    _locked: Handle,
}

impl LockFile {
    /// Gives nothing if another holds the lock.
    pub fn try_lock(path: &Path) -> io::Result<Option<Self>> {
        loop {
            let file = File::create(path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(error)) => return Err(error),
            }
            // The last holder may have removed the file since it was opened here. A lock on a file
            // that has lost its name keeps nobody out, so the next round makes a new one.
            let locked = Handle::from_file(file)?;
            match Handle::from_path(path) {
                Ok(named) if named == locked => {
                    return Ok(Some(Self { path: path.into(), _locked: locked }));
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // A file that stays, as after a kill, is used again by the next lock.
        fs::remove_file(&self.path).ok();
    }
}
