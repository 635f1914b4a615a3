//! A storage that keeps nothing beyond this process, and fails on request.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use super::{Claim, Storage, StorageError};

/// Files in memory. Clones share them, as two windows share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    files: BTreeMap<String, Vec<u8>>,
    claims: BTreeMap<String, Weak<()>>,
    /// The changes that will still succeed, and the error of those after them.
    fault: Option<(usize, StorageError)>,
}

impl MemoryStorage {
    /// Lets `changes` more changes through, and then fails each with `error`. An append that
    /// fails as [`StorageError::Full`] leaves half of its text behind, as it may on a disk.
    /// [`StorageError::Denied`] bars claims too, as a read-only folder does.
    pub fn fail_after(&self, changes: usize, error: StorageError) {
        self.0.borrow_mut().fault = Some((changes, error));
    }

    /// Ends the failures.
    pub fn mend(&self) {
        self.0.borrow_mut().fault = None;
    }

    /// Puts any bytes in a file, as another program might.
    pub fn put(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(path.into(), bytes.into());
    }

    /// The path of every file, in order.
    pub fn paths(&self) -> Vec<String> {
        self.0.borrow().files.keys().cloned().collect()
    }
}

impl Shared {
    fn files_to_change(&mut self) -> Result<&mut BTreeMap<String, Vec<u8>>, StorageError> {
        if let Some((changes, error)) = &mut self.fault {
            *changes = changes.checked_sub(1).ok_or_else(|| error.clone())?;
        }
        Ok(&mut self.files)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, StorageError> {
        let shared = self.0.borrow();
        let bytes = shared.files.get(path).ok_or(StorageError::NotFound)?;
        (bytes.len() <= limit).then(|| bytes.clone()).ok_or(StorageError::TooLarge)
    }

    fn append(&self, path: &str, text: &str) -> Result<usize, StorageError> {
        let mut shared = self.0.borrow_mut();
        let result = shared.files_to_change().map(drop);
        let written = match result {
            Ok(()) => text.len(),
            Err(StorageError::Full) => text.len() / 2,
            Err(error) => return Err(error),
        };
        let file = shared.files.entry(path.into()).or_default();
        file.extend(&text.as_bytes()[..written]);
        result.map(|()| file.len())
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().files_to_change()?.insert(path.into(), text.into());
        Ok(())
    }

    fn truncate(&self, path: &str, length: usize) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        shared.files_to_change()?.get_mut(path).ok_or(StorageError::NotFound)?.truncate(length);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        let files = shared.files_to_change()?;
        if files.contains_key(to) {
            return Err(StorageError::Exists);
        }
        let bytes = files.remove(from).ok_or(StorageError::NotFound)?;
        files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        match shared.files_to_change() {
            // Removing a file takes no space.
            Ok(_) | Err(StorageError::Full) => {}
            Err(error) => return Err(error),
        }
        shared.files.remove(path).map(drop).ok_or(StorageError::NotFound)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let shared = self.0.borrow();
        let names =
            shared.files.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        Ok(names.filter(|name| !name.contains('/')).map(String::from).collect())
    }

    fn claim(&self, path: &str) -> Result<Claim, StorageError> {
        let mut shared = self.0.borrow_mut();
        if let Some((0, StorageError::Denied)) = shared.fault {
            return Err(StorageError::Denied);
        }
        let holder = shared.claims.entry(path.into()).or_default();
        if holder.strong_count() > 0 {
            return Err(StorageError::Claimed);
        }
        let guard = Rc::new(());
        *holder = Rc::downgrade(&guard);
        Ok(Claim::new(guard))
    }
}
