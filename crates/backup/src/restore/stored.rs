//! Which games a storage has, and how to know one of them again.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use gridplay_session::{Date, Library, Origin, Storage, UnixTime, fingerprint, without_last_waits};
use serde::Deserialize;

use crate::BackupError;
use crate::entry::{Entry, Kind};

/// A game's name and a seed.
pub type Board = (String, u64);

/// What a record's first line says, whichever game it is of.
#[derive(Deserialize)]
pub struct Start {
    game: String,
    origin: Origin,
    started: UnixTime,
}

impl Start {
    pub fn of(record: &str) -> Option<Self> {
        serde_json::from_str(first_line(record)).ok()
    }
}

/// A game in progress, or one that was deleted while it was.
pub struct StoredSave {
    pub entry: Entry,
    pub board: Option<Board>,
    /// Whether the backup has this game at any stage.
    pub is_in_backup: bool,
}

/// The games as they were before the restore wrote any.
#[derive(Default)]
pub struct StoredGames {
    /// By the fingerprint of the first line.
    saves: HashMap<u64, Vec<StoredSave>>,
    /// Where each replay is now, by the path that it has while it is not deleted.
    replays: HashMap<String, Entry>,
    /// The replay of each result, by its game and the second at which that began.
    results: HashMap<(String, UnixTime), Vec<String>>,
    dailies: HashSet<(String, Date)>,
    /// The fingerprints of the damaged saves.
    damaged: HashSet<u64>,
}

impl StoredGames {
    /// Takes in all that names tell, and gives the entries that must be [read](Self::read) too.
    pub fn list(&mut self, storage: &dyn Storage) -> Result<Vec<Entry>, BackupError> {
        let mut unread = Vec::new();
        for entry in Entry::all(storage)? {
            if entry.kind == Kind::Replay {
                self.replays.insert(entry.path.clone(), entry);
            } else if let Some(path) = entry.path_before_deletion() {
                self.replays.entry(path).or_insert(entry);
            } else if entry.kind.is_record() {
                unread.push(entry);
            }
        }
        Ok(unread)
    }

    pub fn read_results(&mut self, storage: &Rc<dyn Storage>) {
        for outcome in Library::new(storage.clone()).results().all() {
            let replays = self.results.entry((outcome.game.clone(), outcome.started)).or_default();
            replays.push(outcome.path());
            if let Some(date) = outcome.origin.daily_date(outcome.started) {
                self.dailies.insert((outcome.game.clone(), date));
            }
        }
    }

    /// Takes in a save or a damaged file, and says how long it was.
    pub fn read(&mut self, storage: &dyn Storage, entry: &Entry) -> Result<usize, BackupError> {
        let Some(record) = read_record(storage, entry)? else { return Ok(0) };
        if entry.kind == Kind::Damaged {
            self.damaged.insert(fingerprint(record.as_bytes()));
        } else {
            let board = gridplay_session::dealt_seed(record.as_bytes());
            let save = StoredSave { entry: entry.clone(), board, is_in_backup: false };
            self.saves.entry(first_line_key(&record)).or_default().push(save);
        }
        Ok(record.len())
    }

    pub fn saves(&self) -> impl Iterator<Item = &StoredSave> {
        self.saves.values().flatten()
    }

    /// The saves whose first line has this [key](first_line_key).
    pub fn saves_with(&mut self, key: u64) -> &mut [StoredSave] {
        self.saves.get_mut(&key).map(Vec::as_mut_slice).unwrap_or_default()
    }

    pub fn has_save_with(&self, key: u64) -> bool {
        self.saves.contains_key(&key)
    }

    /// The replay that has this path, or had it until it was deleted.
    pub fn replay(&self, path: &str) -> Option<&Entry> {
        self.replays.get(path)
    }

    /// For each result of a game that began in the same second, its replay if that is still kept.
    pub fn finished_like(&self, start: &Start) -> impl Iterator<Item = Option<&Entry>> {
        let paths = self.results.get(&(start.game.clone(), start.started));
        paths.into_iter().flatten().map(|path| self.replay(path))
    }

    /// Whether this is the start of a daily game that has been finished here.
    pub fn has_finished_daily(&self, start: &Start) -> bool {
        let date = start.origin.daily_date(start.started);
        date.is_some_and(|date| self.dailies.contains(&(start.game.clone(), date)))
    }

    pub fn has_damaged(&self, record: &str) -> bool {
        self.damaged.contains(&fingerprint(record.as_bytes()))
    }
}

/// A record as a restore would have written it, unless it is gone.
pub fn read_record(storage: &dyn Storage, entry: &Entry) -> Result<Option<String>, BackupError> {
    Ok(entry.read(storage)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// A record only grows, so a later stage of a game begins with all the moves of an earlier one.
pub fn is_stage_of(earlier: &str, later: &str) -> bool {
    later.starts_with(without_last_waits(earlier))
}

/// The same for every stage of a game.
pub fn first_line_key(record: &str) -> u64 {
    fingerprint(first_line(record).as_bytes())
}

fn first_line(record: &str) -> &str {
    record.lines().next().unwrap_or_default().trim_start_matches('\u{feff}')
}
