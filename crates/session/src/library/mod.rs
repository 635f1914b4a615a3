//! A player's games in progress, replays and results.
//!
//! | Path | Holds |
//! |---|---|
//! | `saves/GAME.gridplay` | the running game |
//! | `saves/aside/GAME-N.gridplay` | games set aside, the latest with the highest N |
//! | `replays/`, `results.jsonl` | finished games, and a line for each |
//! | `seen.jsonl` | the seeds whose boards the player has seen |
//! | `damaged/`, `deleted/` | files that were taken out of use, unchanged |

mod deleted;
mod deleting;
mod finished;
mod id;
mod notice;
mod outcome;
pub mod paths;
mod ranking;
mod results;
mod save_file;
mod saves;
mod seen;
mod session_set;
mod writer;

use std::cell::Cell;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use gridplay_coach::Coach;

pub use deleted::DeletedGame;
pub use deleting::{Deletion, StoredGame};
pub use finished::MAX_RESULTS_BYTES;
pub use id::SaveId;
pub use notice::{LibraryError, Notice};
pub use outcome::{Filter, Outcome};
pub use results::{Results, Statistics};
pub use saves::Saved;
pub use seen::{MAX_SEEN_BYTES, Seen, SeenSeeds};
use session_set::SessionSet;
use writer::SaveWriter;

use crate::{Session, Storage, StorageError, UnixTime};

/// Everything that is kept of a player's games. Other windows may share its storage.
///
/// What the storage refuses is held in memory, where it can be listed and opened like the rest,
/// until the storage takes it.
pub struct Library {
    storage: Rc<dyn Storage>,
    /// The games that are open or not yet written, the latest last.
    writers: Vec<SaveWriter>,
    seen: SeenSeeds,
    /// The sessions whose own boards are among those seen.
    sessions_seen: SessionSet,
    /// The sessions that are no longer saved, since the player has abandoned them.
    abandoned: SessionSet,
    write_error: Option<StorageError>,
    last_write_attempt: UnixTime,
    notices: Vec<Notice>,
    /// The files that the player has been told of, so that each is reported once.
    reported_paths: HashSet<String>,
    /// Whether a record was asked for that the storage had yet to fetch.
    has_waited: Cell<bool>,
}

/// A game that is only in memory, since the storage has refused it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedGame {
    /// The game's name.
    pub game: &'static str,
    /// A name for a file of it.
    pub file_name: String,
    /// Its whole record.
    pub record: String,
}

impl Library {
    /// The library in `storage`. Nothing is read until it is asked for.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            writers: Vec::new(),
            seen: SeenSeeds::default(),
            sessions_seen: SessionSet::default(),
            abandoned: SessionSet::default(),
            write_error: None,
            last_write_attempt: 0,
            notices: Vec::new(),
            reported_paths: HashSet::new(),
            has_waited: Cell::new(false),
        }
    }

    /// Stores whatever is new in a session, and marks it if it can no longer count. Call it in
    /// every frame, before drawing.
    ///
    /// A new game is first stored once the player has acted, and the running game of its kind is
    /// set aside then. When a game ends, it moves to the replays and its outcome is returned. If
    /// the end is undone, it is a game in progress again.
    pub fn save<G: Coach>(&mut self, session: &mut Session<G>, now: UnixTime) -> Option<Outcome> {
        if self.abandoned.contains(session) {
            return None;
        }
        self.apply_ranking_rule(session);
        let mut outcome = None;
        if session.is_begun() {
            outcome = self.writer_for(session).copy_from(session, now);
        }
        // A storage that has failed is tried once a second, and not in every frame.
        if self.write_error.is_none() || self.last_write_attempt != now {
            self.last_write_attempt = now;
            self.catch_up();
        }
        outcome
    }

    /// Writes all that is not yet written, and lets other windows have the games whose sessions
    /// are gone. Call it after leaving a game, at exit, and each second while there is a
    /// [`write_error`](Self::write_error).
    pub fn catch_up(&mut self) {
        let mut error = self.write_all().err();
        if error == Some(StorageError::Full) && self.remove_deleted(UnixTime::MAX) > 0 {
            // A game in play matters more than a deleted one.
            self.notices.push(Notice::DeletedGamesRemoved);
            error = self.write_all().err();
        }
        match (&self.write_error, &error) {
            (None, Some(error)) => self.notices.push(Notice::NotSaved(error.clone())),
            (Some(_), None) => self.notices.push(Notice::CaughtUp),
            _ => {}
        }
        self.write_error = error;
    }

    /// Why games are not being saved, for as long as they are not.
    pub fn write_error(&self) -> Option<&StorageError> {
        self.write_error.as_ref()
    }

    /// Whether there are any [`unsaved`](Self::unsaved) games.
    pub fn has_unsaved(&self) -> bool {
        self.writers.iter().any(|writer| !writer.is_stored())
    }

    /// The games that would be lost, wholly or in part, if the program ended now.
    pub fn unsaved(&self) -> impl Iterator<Item = UnsavedGame> {
        self.writers.iter().filter(|writer| !writer.is_stored()).map(|writer| {
            let id = writer.id();
            let file_name = format!("{}-{:016x}{}", id.game, id.fingerprint, paths::RECORD_ENDING);
            UnsavedGame { game: writer.game(), file_name, record: writer.record().into() }
        })
    }

    /// A number that changes when any window changes what the lists of these games show. It costs
    /// the same with any number of games.
    pub fn revision<'a>(&self, games: impl IntoIterator<Item = &'a str>) -> u64 {
        let mut hasher = DefaultHasher::new();
        for path in [paths::SAVES, paths::ASIDE, paths::REPLAYS, paths::DELETED] {
            self.storage.revision(path).hash(&mut hasher);
        }
        self.storage.revision(paths::SEEN).hash(&mut hasher);
        self.results_revision().hash(&mut hasher);
        for game in games {
            self.storage.revision(&paths::running(game)).hash(&mut hasher);
        }
        self.writers.len().hash(&mut hasher);
        hasher.finish()
    }

    /// Takes what the player has yet to be told.
    pub fn notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn writer_for<G: Coach>(&mut self, session: &Session<G>) -> &mut SaveWriter {
        let known = self.writers.iter().position(|writer| writer.is_for(session));
        let index = known.unwrap_or(self.writers.len());
        if known.is_none() {
            self.writers.push(SaveWriter::new(session));
        }
        &mut self.writers[index]
    }

    /// One game's failure does not keep the others from being written.
    fn write_all(&mut self) -> Result<(), StorageError> {
        self.writers.retain(SaveWriter::is_needed);
        // The seeds go first, so that no kill leaves a stored game whose board seems new.
        let mut written = self.seen.write(&*self.storage);
        for index in 0..self.writers.len() {
            written = self.write(index).and(written);
        }
        self.writers.retain(SaveWriter::is_needed);
        written
    }

    fn write(&mut self, index: usize) -> Result<(), StorageError> {
        let storage = &*self.storage;
        let (earlier, rest) = self.writers.split_at_mut(index);
        let writer = &mut rest[0];
        writer.retry_claim(storage)?;
        if writer.wants_to_run() {
            let game = writer.game();
            let mut same_kind = earlier.iter_mut().filter(|other| other.game() == game);
            let vacated = same_kind.try_for_each(|other| other.set_aside(storage));
            // Failing this, the game is as safe among those set aside.
            if vacated.and_then(|()| writer.become_running(storage)) == Err(StorageError::Claimed) {
                self.notices.push(Notice::InUse { game });
            }
        }
        writer.write(storage)
    }

    fn report_once(&mut self, path: &str, notice: Notice) {
        if self.reported_paths.insert(path.into()) {
            self.notices.push(notice);
        }
    }

    fn report_unreadable(&mut self, path: &str, error: StorageError) {
        self.report_once(path, Notice::Unreadable { path: path.into(), error });
    }

    /// The names in a folder. One that cannot be read gives a notice, and has none.
    fn list(&mut self, folder: &str) -> Vec<String> {
        self.storage.list(folder).unwrap_or_else(|error| {
            self.report_unreadable(folder, error);
            Vec::new()
        })
    }
}
