//! The data folder, and reading and writing whole files, for the windows and the command line alike.
//!
//! This crate must not know what a file holds.

mod storage;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use gridplay_session::{StorageError, read_at_most};
use tempfile::NamedTempFile;

pub use storage::{DiskStorage, default_data_dir};

/// All of a file, unless it is longer than `limit` bytes. Then it is refused without being read.
pub fn read(file: &File, limit: usize) -> Result<Vec<u8>, StorageError> {
    if file.metadata()?.len() > limit as u64 {
        return Err(StorageError::TooLarge);
    }
    // A pipe or a device has no length to go by.
    read_at_most(file, limit)
}

/// Puts `bytes` on the disk under a temporary name in `folder`. The caller gives the draft its real
/// name with `persist`, so that no file is ever seen half written. A dropped draft is deleted.
pub fn write_draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // A temporary file would be private; this one gets the permissions of any new file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_read_back_up_to_the_limit_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let draft = write_draft(folder.path(), b"four").unwrap();
        assert_eq!(read(&draft.reopen().unwrap(), 4), Ok(b"four".to_vec()));
        assert_eq!(read(&draft.reopen().unwrap(), 3), Err(StorageError::TooLarge));
        drop(draft);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
