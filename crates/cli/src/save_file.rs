//! The file that `play --save` writes.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use gridplay_session::{Kind, MAX_RECORD_BYTES, RecordError};

use crate::{Failure, Result, games, input};

/// A file that follows a growing record. A record that is there already stays until there is a
/// move to put in its place, and any other file is refused.
pub struct SaveFile {
    path: PathBuf,
    file: Option<File>,
    /// How much of the record is in the file.
    written: usize,
    /// The record's length when the file was last up to date, or before the first move.
    seen: usize,
}

impl SaveFile {
    pub fn new(path: PathBuf, record: &str) -> Result<Self> {
        if path == *"-" {
            return Err(Failure::usage("--save needs a file, since stdout is for the state"));
        }
        let old = if path.is_file() { input::read(&path, MAX_RECORD_BYTES)? } else { Vec::new() };
        match Kind::of_record(games::kinds(), &old) {
            Err(error @ RecordError::Newer { .. }) => return Err(Failure::in_file(&path, error)),
            Err(_) if !old.is_empty() => {
                return Err(Failure::in_file(&path, "this is no record, so it is not overwritten"));
            }
            _ => {}
        }
        // A game that goes on in its own file is not written again, so a kill cannot cost it.
        let written = record.bytes().zip(old).take_while(|(ours, its)| ours == its).count();
        Ok(Self { path, file: None, written, seen: record.len() })
    }

    /// Writes what the record has gained.
    pub fn update(&mut self, record: &str) -> Result {
        if record.len() == self.seen { Ok(()) } else { self.write(record) }
    }

    /// Writes the whole record, even with no move in it.
    pub fn finish(mut self, record: &str) -> Result {
        self.write(record)
    }

    fn write(&mut self, record: &str) -> Result {
        let written = self.append(&record.as_bytes()[self.written..]);
        (self.written, self.seen) = (record.len(), record.len());
        written.map_err(|error| Failure::in_file(&self.path, error))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = match self.file.take() {
            Some(file) => file,
            None => self.open()?,
        };
        self.file.insert(file).write_all(bytes)
    }

    fn open(&self) -> io::Result<File> {
        let mut file = File::options().write(true).create(true).truncate(false).open(&self.path)?;
        // A pipe or a device has no length to set.
        if file.metadata()?.is_file() {
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::Error::other("another game is being saved in this file"));
            }
            file.set_len(self.written as u64)?;
            file.seek(SeekFrom::End(0))?;
        }
        Ok(file)
    }
}
