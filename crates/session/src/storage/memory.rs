//! A storage that keeps nothing beyond this process, and fails on request.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::{Rc, Weak};

use super::{Claim, Storage, StorageError};

/// Files in memory. Clones share them, as two windows share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    files: BTreeMap<String, Vec<u8>>,
    /// How often each file and folder has been changed.
    revisions: BTreeMap<String, u64>,
    claims: BTreeMap<String, Weak<()>>,
    /// The changes that will still succeed, and the error of those after them.
    fault: Option<(usize, StorageError)>,
    /// The files that must be fetched before they can be read, and those that have been asked for.
    unloaded: BTreeSet<String>,
    loading: Vec<String>,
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

    /// Has each file that is now in `folder` give [`StorageError::Loading`], as in a browser.
    pub fn unload(&self, folder: &str) {
        let paths = self.paths().into_iter().filter(|path| path.starts_with(folder));
        self.0.borrow_mut().unloaded.extend(paths);
    }

    /// Lets the unloaded files that have been asked for be read.
    pub fn finish_loading(&self) {
        let shared = &mut *self.0.borrow_mut();
        for path in shared.loading.drain(..) {
            shared.unloaded.remove(&path);
        }
    }

    /// Puts any bytes in a file, as another program might.
    pub fn put(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().insert(path, bytes.into());
    }

    /// The path of every file, in order.
    pub fn paths(&self) -> Vec<String> {
        self.0.borrow().files.keys().cloned().collect()
    }
}

impl Shared {
    /// Counts a change toward the fault, and fails if that has come.
    fn begin_change(&mut self) -> Result<(), StorageError> {
        if let Some((changes, error)) = &mut self.fault {
            *changes = changes.checked_sub(1).ok_or_else(|| error.clone())?;
        }
        Ok(())
    }

    fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        self.revise(path);
        self.files.insert(path.into(), bytes);
    }

    fn take(&mut self, path: &str) -> Result<Vec<u8>, StorageError> {
        let bytes = self.files.remove(path).ok_or(StorageError::NotFound)?;
        self.revise(path);
        Ok(bytes)
    }

    fn revise(&mut self, path: &str) {
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        for changed in [path, folder] {
            *self.revisions.entry(changed.into()).or_default() += 1;
        }
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, StorageError> {
        let shared = &mut *self.0.borrow_mut();
        match shared.files.get(path) {
            None => Err(StorageError::NotFound),
            Some(bytes) if bytes.len() > limit => Err(StorageError::TooLarge),
            Some(_) if shared.unloaded.contains(path) => {
                shared.loading.push(path.into());
                Err(StorageError::Loading)
            }
            Some(bytes) => Ok(bytes.clone()),
        }
    }

    fn append(&self, path: &str, text: &str) -> Result<usize, StorageError> {
        let mut shared = self.0.borrow_mut();
        let begun = shared.begin_change();
        let written = match begun {
            Ok(()) => text.len(),
            Err(StorageError::Full) => text.len() / 2,
            Err(error) => return Err(error),
        };
        let mut bytes = shared.take(path).unwrap_or_default();
        bytes.extend(&text.as_bytes()[..written]);
        let length = bytes.len();
        shared.insert(path, bytes);
        begun.map(|()| length)
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        shared.begin_change()?;
        shared.insert(path, text.into());
        Ok(())
    }

    fn truncate(&self, path: &str, length: usize) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        shared.begin_change()?;
        let mut bytes = shared.take(path)?;
        bytes.truncate(length);
        shared.insert(path, bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        shared.begin_change()?;
        if shared.files.contains_key(to) {
            return Err(StorageError::Exists);
        }
        let bytes = shared.take(from)?;
        shared.insert(to, bytes);
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        match shared.begin_change() {
            // Removing a file takes no space.
            Ok(()) | Err(StorageError::Full) => shared.take(path).map(drop),
            Err(error) => Err(error),
        }
    }

    fn revision(&self, path: &str) -> u64 {
        self.0.borrow().revisions.get(path).copied().unwrap_or(0)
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
