//! The data folder on a disk.

mod lock;
mod syncer;

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridplay_session::{Claim, Storage, StorageError};

use lock::LockFile;
use syncer::{Change, Syncer};

/// The platform's usual place for Gridplay's data, unless the user has no home folder.
pub fn default_data_dir() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("gridplay"))
}

/// Files in a folder. A change is handed to the system at once, so it survives a kill. A thread
/// then syncs it, so that it survives a power cut too, and the caller never waits for the disk.
#[derive(Debug)]
pub struct DiskStorage {
    dir: PathBuf,
    syncer: Syncer,
}

impl DiskStorage {
    /// The storage in `dir`, which is made when something is first written.
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self { dir: dir.into(), syncer: Syncer::start() }
    }

    /// Runs `make`, and again if it first needs the folder of `path`.
    fn in_folder<T>(&self, path: &Path, make: impl Fn() -> io::Result<T>) -> io::Result<T> {
        match (make(), path.parent()) {
            (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
                fs::create_dir_all(folder)?;
                for made in folder.ancestors().take_while(|made| made.starts_with(&self.dir)) {
                    self.syncer.note(Change::entry(made));
                }
                make()
            }
            (made, _) => made,
        }
    }
}

impl Storage for DiskStorage {
    fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, StorageError> {
        crate::read(&File::open(self.dir.join(path))?, limit)
    }

    fn append(&self, path: &str, text: &str) -> Result<usize, StorageError> {
        let path = self.dir.join(path);
        let open = || File::options().append(true).create(true).open(&path);
        let mut file = self.in_folder(&path, open)?;
        file.write_all(text.as_bytes())?;
        let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
        if length == text.len() {
            self.syncer.note(Change::entry(&path));
        }
        self.syncer.note(Change::Contents(path));
        Ok(length)
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), StorageError> {
        // A file that the user has linked into the folder stays linked.
        let path = self.dir.join(path);
        let path = path.canonicalize().unwrap_or(path);
        let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
        let written = self.in_folder(&draft, || fs::write(&draft, text));
        if let Err(error) = written.and_then(|()| fs::rename(&draft, &path)) {
            // There may be no draft, and the first error is the one that matters.
            let _ = fs::remove_file(draft);
            return Err(error.into());
        }
        self.syncer.note(Change::entry(&path));
        self.syncer.note(Change::Contents(path));
        Ok(())
    }

    fn truncate(&self, path: &str, length: usize) -> Result<(), StorageError> {
        let path = self.dir.join(path);
        File::options().write(true).open(&path)?.set_len(length as u64)?;
        self.syncer.note(Change::Contents(path));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let (from, to) = (self.dir.join(from), self.dir.join(to));
        if to.try_exists()? {
            return Err(StorageError::Exists);
        }
        self.in_folder(&to, || fs::rename(&from, &to))?;
        self.syncer.note(Change::entry(&from));
        self.syncer.note(Change::entry(&to));
        self.syncer.note(Change::Contents(to));
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StorageError> {
        let path = self.dir.join(path);
        fs::remove_file(&path)?;
        self.syncer.note(Change::entry(&path));
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let entries = match fs::read_dir(self.dir.join(folder)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries {
            let entry = entry?;
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                names.extend(entry.file_name().into_string());
            }
        }
        Ok(names)
    }

    fn revision(&self, path: &str) -> u64 {
        let Ok(about) = fs::metadata(self.dir.join(path)) else { return 0 };
        // The length tells two appends apart that the clock does not.
        BuildHasherDefault::<DefaultHasher>::new().hash_one((about.modified().ok(), about.len()))
    }

    fn claim(&self, path: &str) -> Result<Claim, StorageError> {
        let lock = self.dir.join("locks").join(path.replace('/', "-")).with_extension("lock");
        match self.in_folder(&lock, || LockFile::try_lock(&lock))? {
            Some(locked) => Ok(Claim::new(locked)),
            None => Err(StorageError::Claimed),
        }
    }
}
