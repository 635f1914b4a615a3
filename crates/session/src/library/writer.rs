//! Bringing one game's files up to date with its record.
//!
//! An ending is filed in three steps: the save is written up to the result, a line joins the
//! results, and the save becomes the replay, or is copied there if play has gone on. So after a
//! kill at any point, a save that stops at a result is filed again, and the repeated line is
//! ignored.

use std::collections::VecDeque;
use std::sync::Weak;

use gridplay_coach::Coach;

use super::id::SaveId;
use super::outcome::Outcome;
use super::paths::{self, ClaimedPath};
use super::save_file::SaveFile;
use crate::{
    MAX_RECORD_BYTES, Origin, RecordError, Session, Storage, StorageError, UnixTime, record,
};

/// A copy of a session's record, which outlives the session until all of it is stored.
#[derive(Debug)]
pub struct SaveWriter {
    session: Weak<()>,
    game: &'static str,
    record: String,
    is_over: bool,
    endings_seen: usize,
    unfiled: VecDeque<UnfiledEnding>,
    file: Option<SaveFile>,
    /// The save that the game came from, while a read-only storage allows no claim on it.
    unclaimed_path: Option<String>,
    /// Whether the game has yet to try to become the running one of its kind.
    wants_to_run: bool,
}

/// An ending whose replay is only in memory.
#[derive(Debug)]
struct UnfiledEnding {
    outcome: Outcome,
    /// The length of the record up to and with this ending.
    length: usize,
    is_in_results: bool,
}

impl SaveWriter {
    /// For a session that has no file yet.
    pub fn new<G: Coach>(session: &Session<G>) -> Self {
        Self {
            session: session.token(),
            game: G::NAME,
            record: String::new(),
            is_over: false,
            endings_seen: 0,
            unfiled: VecDeque::new(),
            file: None,
            unclaimed_path: None,
            // A room's game is over in minutes, and the player's own should still be on Home then.
            wants_to_run: session.header().origin != Origin::Room,
        }
    }

    /// For a session that was loaded from a save, whose earlier endings were filed in their time.
    pub fn of_loaded<G: Coach>(session: &Session<G>, now: UnixTime) -> Self {
        let is_over = session.standing().status.is_over();
        let endings_seen = session.endings().len().saturating_sub(is_over.into());
        let mut writer = Self { endings_seen, wants_to_run: false, ..Self::new(session) };
        writer.copy_from(session, now);
        writer
    }

    /// Goes on in the file that the session was loaded from, which holds `bytes`.
    pub fn use_file(&mut self, claimed: ClaimedPath, bytes: &[u8]) {
        self.file = Some(SaveFile::loaded(claimed, self.game, &self.record, bytes));
    }

    /// Goes on in the file at `path` once it can be claimed, unless it has changed by then.
    pub fn use_file_later(&mut self, path: &str) {
        self.unclaimed_path = Some(path.into());
    }

    /// Tries again for the claim that [`use_file_later`](Self::use_file_later) waits for.
    pub fn retry_claim(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let Some(path) = self.unclaimed_path.clone() else { return Ok(()) };
        let read = |file: ClaimedPath| Ok((storage.read(&file.path, MAX_RECORD_BYTES)?, file));
        match ClaimedPath::new(storage, path).and_then(read) {
            Ok((bytes, file)) if self.record.as_bytes().starts_with(&bytes) => {
                self.use_file(file, &bytes);
            }
            Ok(_) | Err(StorageError::Claimed | StorageError::NotFound) => {}
            Err(error) => return Err(error),
        }
        self.unclaimed_path = None;
        Ok(())
    }

    /// Follows a new session that was loaded from this writer's record.
    pub fn resume<G: Coach>(&mut self, session: &Session<G>) {
        self.session = session.token();
        self.endings_seen = session.endings().len();
        self.wants_to_run = true;
    }

    pub fn id(&self) -> SaveId {
        SaveId::of(self.game, self.record.as_bytes())
    }

    pub fn game(&self) -> &'static str {
        self.game
    }

    pub fn record(&self) -> &str {
        &self.record
    }

    /// The save that holds some or all of this game.
    pub fn path(&self) -> Option<&str> {
        self.file.as_ref().map(SaveFile::path).or(self.unclaimed_path.as_deref())
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn is_for<G: Coach>(&self, session: &Session<G>) -> bool {
        self.session.ptr_eq(&session.token())
    }

    pub fn is_needed(&self) -> bool {
        self.session.strong_count() > 0 || !self.is_stored()
    }

    pub fn is_stored(&self) -> bool {
        let is_up_to_date = match &self.file {
            Some(file) => !self.is_over && file.holds(&self.record),
            None => self.is_over,
        };
        is_up_to_date && self.unfiled.is_empty()
    }

    pub fn wants_to_run(&self) -> bool {
        self.wants_to_run && !(self.is_over && self.is_stored())
    }

    /// The endings that are only in memory, each with its replay.
    pub fn unfiled(&self) -> impl Iterator<Item = (&Outcome, &str)> {
        self.unfiled.iter().map(|ending| (&ending.outcome, &self.record[..ending.length]))
    }

    /// Copies what is new in the session, and gives the outcome if it has just come to an end.
    pub fn copy_from<G: Coach>(&mut self, session: &Session<G>, now: UnixTime) -> Option<Outcome> {
        self.record.push_str(&session.record()[self.record.len()..]);
        self.is_over = session.standing().status.is_over();
        let mut latest = None;
        for (index, ending) in session.endings().iter().enumerate().skip(self.endings_seen) {
            let outcome = Outcome::new(session, index, now);
            latest = Some(outcome.clone());
            let length = ending.length;
            self.unfiled.push_back(UnfiledEnding { outcome, length, is_in_results: false });
        }
        self.endings_seen = session.endings().len();
        if self.is_over { latest } else { None }
    }

    /// Moves to the running game's path, and sets aside the game that is there.
    pub fn become_running(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let moved = if self.is_running() { Ok(()) } else { self.displace_running(storage) };
        // A fault of the storage may pass, and is worth another try.
        self.wants_to_run =
            !matches!(moved, Ok(()) | Err(StorageError::Claimed | StorageError::Exists));
        moved
    }

    /// Gives up the running game's path, if it has it.
    pub fn set_aside(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        self.wants_to_run = false;
        if self.is_running() {
            self.move_to(storage, ClaimedPath::vacant(storage, paths::ASIDE, self.game)?)?;
        }
        Ok(())
    }

    /// Files each ending, and then writes the rest of the record if the game goes on.
    pub fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        while !self.unfiled.is_empty() {
            self.file_first_ending(storage)?;
        }
        if !self.is_over {
            return self.write_save(storage, self.record.len());
        }
        if let Some(file) = &self.file {
            match storage.remove(file.path()) {
                Ok(()) | Err(StorageError::NotFound) => self.file = None,
                Err(error) => return Err(error),
            }
        }
        // If the end is undone, this is the running game again.
        self.wants_to_run = true;
        Ok(())
    }

    fn file_first_ending(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let length = self.unfiled[0].length;
        self.write_save(storage, length)?;
        let ending = &mut self.unfiled[0];
        if !ending.is_in_results {
            storage.append(paths::RESULTS, &ending.outcome.to_line())?;
            ending.is_in_results = true;
        }
        let replay = ending.outcome.path();
        // Moving is safer than copying: the save is on the disk by now, and a copy may not be yet.
        if length == self.record.len()
            && let Some(file) = &self.file
            && storage.rename(file.path(), &replay).is_ok()
        {
            self.file = None;
        } else {
            storage.replace(&replay, &self.record[..length])?;
        }
        self.unfiled.pop_front();
        Ok(())
    }

    fn write_save(&mut self, storage: &dyn Storage, length: usize) -> Result<(), StorageError> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(SaveFile::aside(storage, self.game)?),
        };
        file.write(storage, &self.record[..length])
    }

    fn displace_running(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let running = ClaimedPath::new(storage, paths::running(self.game))?;
        match storage.read(&running.path, MAX_RECORD_BYTES) {
            Err(StorageError::NotFound) => {}
            // A newer version expects to find its game where it left it.
            Ok(bytes) if matches!(record::game_name(&bytes), Err(RecordError::Newer { .. })) => {
                return Err(StorageError::Exists);
            }
            _ => {
                running.move_to(storage, paths::ASIDE, self.game)?;
            }
        }
        self.move_to(storage, running)
    }

    fn move_to(&mut self, storage: &dyn Storage, to: ClaimedPath) -> Result<(), StorageError> {
        match &mut self.file {
            Some(file) => file.move_to(storage, to)?,
            None => self.file = Some(SaveFile::new(to, self.game)),
        }
        Ok(())
    }

    fn is_running(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.path() == paths::running(self.game))
    }
}
