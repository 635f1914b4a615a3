//! A file that a command makes, wholly or not at all.

use std::io;
use std::path::Path;

use crate::{Failure, Result};

const TAKEN: &str = "the file exists; give --force to replace it";

pub struct NewFile<'a> {
    path: &'a Path,
    may_replace: bool,
}

impl<'a> NewFile<'a> {
    /// Refuses a path that is taken. Writing checks again, but the work before it can take seconds.
    pub fn at(path: &'a Path, may_replace: bool) -> Result<Self> {
        if !may_replace && path.exists() {
            return Err(Failure::in_file(path, TAKEN));
        }
        Ok(Self { path, may_replace })
    }

    pub fn write(self, bytes: &[u8]) -> Result {
        self.persist(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Failure::in_file(self.path, TAKEN),
            _ => Failure::in_file(self.path, error),
        })
    }

    /// Writes a draft beside the file, and gives it the file's name only when it is all on the disk.
    fn persist(&self, bytes: &[u8]) -> io::Result<()> {
        let path = self.path;
        let draft = gridplay_disk::write_draft(path.parent().unwrap_or(path), bytes)?;
        if self.may_replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
        Ok(())
    }
}
