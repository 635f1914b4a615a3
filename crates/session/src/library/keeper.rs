//! Bringing one game's files up to date with its record.
//!
//! An ending is filed in three steps: the save is written up to the result, a line joins the
//! results, and the save becomes the replay, or is copied there if play has gone on. So after a
//! kill at any point, a save that stops at a result is filed again, and the repeated line is
//! ignored.

use std::collections::VecDeque;
use std::sync::Weak;

use gridplay_coach::Coach;

use super::Outcome;
use super::paths::{self, Held};
use crate::job::unique_id;
use crate::{MAX_RECORD_BYTES, RecordError, Session, Storage, StorageError, UnixTime, record};

/// A copy of a session's record, which outlives the session until all of it is stored.
#[derive(Debug)]
pub struct Keeper {
    pub id: u64,
    session: Weak<()>,
    game: &'static str,
    text: String,
    is_over: bool,
    endings_seen: usize,
    /// The endings that are not yet filed, each with the length of its replay.
    unfiled: VecDeque<(usize, Outcome)>,
    /// Whether the first of those has its line in the results already.
    is_listed: bool,
    file: Option<Held>,
    /// The save that the game came from, while the storage allows no claim on it.
    unclaimed: Option<String>,
    /// How much of the text is in the file, or in a replay if there is no file.
    stored: usize,
    tail: Tail,
    wants_place: bool,
}

/// What follows the stored text in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tail {
    Clean,
    /// The start of a line whose writing failed.
    Torn,
    /// The file is missing, or something else has changed it.
    Unknown,
}

impl Keeper {
    /// For a session that has no file yet.
    pub fn new<G: Coach>(session: &Session<G>) -> Self {
        Self {
            id: unique_id(),
            session: session.token(),
            game: G::NAME,
            text: String::new(),
            is_over: false,
            endings_seen: 0,
            unfiled: VecDeque::new(),
            is_listed: false,
            file: None,
            unclaimed: None,
            stored: 0,
            tail: Tail::Unknown,
            wants_place: true,
        }
    }

    /// For a session that was loaded from a save, whose earlier endings were filed in their time.
    pub fn of_loaded<G: Coach>(session: &Session<G>, now: UnixTime) -> Self {
        let is_over = session.standing().status.is_over();
        let endings_seen = session.endings().len().saturating_sub(is_over.into());
        let mut keeper = Self { endings_seen, wants_place: false, ..Self::new(session) };
        keeper.follow(session, now);
        keeper
    }

    /// Goes on in the file that the session was loaded from, which holds `bytes`.
    pub fn adopt(&mut self, file: Held, bytes: &[u8]) {
        self.stored = self.text.bytes().zip(bytes).take_while(|(ours, its)| ours == *its).count();
        self.tail = if self.stored == bytes.len() { Tail::Clean } else { Tail::Torn };
        self.file = Some(file);
    }

    /// Goes on in the file at `path` once it can be claimed, unless it has changed by then.
    pub fn adopt_later(&mut self, path: &str) {
        self.unclaimed = Some(path.into());
    }

    /// Tries again for the claim that [`adopt_later`](Self::adopt_later) waits for.
    pub fn claim(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let Some(path) = self.unclaimed.clone() else { return Ok(()) };
        let read = |file: Held| Ok((storage.read(&file.path, MAX_RECORD_BYTES)?, file));
        match Held::new(storage, path).and_then(read) {
            Ok((bytes, file)) if self.text.as_bytes().starts_with(&bytes) => {
                self.adopt(file, &bytes);
            }
            Ok(_) | Err(StorageError::Claimed | StorageError::NotFound) => {}
            Err(error) => return Err(error),
        }
        self.unclaimed = None;
        Ok(())
    }

    /// Hands the game to a session that was loaded from this keeper's text.
    pub fn resume<G: Coach>(&mut self, session: &Session<G>) {
        (self.session, self.endings_seen) = (session.token(), session.endings().len());
        self.wants_place = true;
    }

    pub fn game(&self) -> &'static str {
        self.game
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn path(&self) -> Option<&str> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// The save that this game stands for in a list.
    pub fn source(&self) -> Option<&str> {
        self.path().or(self.unclaimed.as_deref())
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn keeps<G: Coach>(&self, session: &Session<G>) -> bool {
        self.session.ptr_eq(&session.token())
    }

    pub fn is_needed(&self) -> bool {
        self.session.strong_count() > 0 || !self.is_stored()
    }

    /// Whether the game has yet to try for the running game's place.
    pub fn wants_place(&self) -> bool {
        self.wants_place && !(self.is_over && self.is_stored())
    }

    /// The endings that are only in memory, each with its replay.
    pub fn unfiled(&self) -> impl Iterator<Item = (&Outcome, &str)> {
        self.unfiled.iter().map(|(length, outcome)| (outcome, &self.text[..*length]))
    }

    /// Copies what is new in the session, and gives the outcome if it has come to an end.
    pub fn follow<G: Coach>(&mut self, session: &Session<G>, now: UnixTime) -> Option<Outcome> {
        self.text.push_str(&session.record()[self.text.len()..]);
        self.is_over = session.standing().status.is_over();
        let new = self.endings_seen..session.endings().len();
        self.endings_seen = new.end;
        let mut latest = None;
        for index in new {
            let outcome = Outcome::new(session, index, now);
            self.unfiled.push_back((session.endings()[index].length, outcome.clone()));
            latest = Some(outcome);
        }
        latest.filter(|_| self.is_over)
    }

    /// Moves to the running game's path, and sets aside the game that is there.
    pub fn become_running(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let moved = if self.is_running() { Ok(()) } else { self.displace_running(storage) };
        // A fault of the storage may pass, and is worth another try.
        self.wants_place =
            !matches!(moved, Ok(()) | Err(StorageError::Claimed | StorageError::Exists));
        moved
    }

    fn displace_running(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        let running = Held::new(storage, paths::running(self.game))?;
        match storage.read(&running.path, MAX_RECORD_BYTES) {
            Err(StorageError::NotFound) => {}
            // A newer version expects to find its game where it left it.
            Ok(bytes) if matches!(record::game_name(&bytes), Err(RecordError::Newer { .. })) => {
                return Err(StorageError::Exists);
            }
            _ => drop(running.move_to(storage, paths::ASIDE, self.game)?),
        }
        self.relocate(storage, running)
    }

    /// Gives up the running game's path, if it has it.
    pub fn step_aside(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        self.wants_place = false;
        match self.is_running() {
            true => self.relocate(storage, Held::vacant(storage, paths::ASIDE, self.game)?),
            false => Ok(()),
        }
    }

    pub fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        while let Some((length, outcome)) = self.unfiled.front().cloned() {
            self.write_to(storage, length)?;
            if !self.is_listed {
                storage.append(paths::RESULTS, &outcome.to_line())?;
                self.is_listed = true;
            }
            // The save is on the disk by now, where a copy could be lost to a power cut.
            let finished = self.path().filter(|_| length == self.text.len() && self.is_over);
            if finished.is_none_or(|save| storage.rename(save, &outcome.path()).is_err()) {
                storage.replace(&outcome.path(), &self.text[..length])?;
            }
            self.unfiled.pop_front();
            self.is_listed = false;
        }
        if !self.is_over {
            return self.write_to(storage, self.text.len());
        }
        match self.path().map(|path| storage.remove(path)) {
            None | Some(Ok(()) | Err(StorageError::NotFound)) => {}
            Some(Err(error)) => return Err(error),
        }
        (self.file, self.stored, self.tail) = (None, self.text.len(), Tail::Unknown);
        self.wants_place = true;
        Ok(())
    }

    fn write_to(&mut self, storage: &dyn Storage, length: usize) -> Result<(), StorageError> {
        if length <= self.stored {
            return Ok(());
        }
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(Held::vacant(storage, paths::ASIDE, self.game)?),
        };
        if self.tail == Tail::Torn {
            self.tail = match storage.truncate(&file.path, self.stored) {
                Err(StorageError::NotFound) => Tail::Unknown,
                other => other.map(|()| Tail::Clean)?,
            };
        }
        if self.tail == Tail::Clean {
            self.tail = Tail::Torn;
            if storage.append(&file.path, &self.text[self.stored..length])? != length {
                self.tail = Tail::Unknown;
            }
        }
        if self.tail == Tail::Unknown {
            storage.replace(&file.path, &self.text[..length])?;
        }
        (self.stored, self.tail) = (length, Tail::Clean);
        Ok(())
    }

    fn relocate(&mut self, storage: &dyn Storage, to: Held) -> Result<(), StorageError> {
        match self.path().map(|path| storage.rename(path, &to.path)) {
            Some(Ok(())) => {}
            None | Some(Err(StorageError::NotFound)) => {
                (self.stored, self.tail) = (0, Tail::Unknown);
            }
            Some(Err(error)) => return Err(error),
        }
        self.file = Some(to);
        Ok(())
    }

    fn is_running(&self) -> bool {
        self.path() == Some(&paths::running(self.game))
    }

    fn is_stored(&self) -> bool {
        let lingers = self.is_over && self.file.is_some();
        self.stored == self.text.len() && self.unfiled.is_empty() && !lingers
    }
}
