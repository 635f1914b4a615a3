//! The files that are a player's data. A backup takes these, and a restore refuses any other.

use gridplay_learn::Journal;
use gridplay_review::Summaries;
use gridplay_session::{
    DeletedGame, MAX_RECORD_BYTES, MAX_RESULTS_BYTES, MAX_SEEN_BYTES, Storage, StorageError, paths,
};

use crate::BackupError;

/// Where the settings are.
pub const SETTINGS_PATH: &str = "settings.toml";
/// The longest file of settings, in bytes.
pub const MAX_SETTINGS_BYTES: usize = 1 << 20;

/// The files that lie in no folder, each with its largest size.
const TOP_FILES: &[(&str, Kind, usize)] = &[
    (paths::SEEN, Kind::Seen, MAX_SEEN_BYTES),
    (paths::RESULTS, Kind::Results, MAX_RESULTS_BYTES),
    (Summaries::PATH, Kind::Notes, Summaries::MAX_BYTES),
    (SETTINGS_PATH, Kind::Settings, MAX_SETTINGS_BYTES),
];

const LONGEST_NAME: usize = 200;
/// The library counts on from the highest number in a folder, so there must be room above it.
const HIGHEST_NUMBER: u32 = 999_999_999;

/// What a file holds, in the order in which a restore writes them.
///
/// The seeds go first, so that no kill leaves a game whose board seems new. Results go before
/// replays, since a replay with no result is in no list, and so could not be deleted to make room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Seen,
    Save,
    Results,
    /// Any other list that only grows.
    Notes,
    Settings,
    Replay,
    Deleted,
    Damaged,
}

impl Kind {
    /// Whether such a file is the record of a game.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Save | Self::Replay | Self::Deleted | Self::Damaged)
    }
}

/// A file of a player's data.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub kind: Kind,
    /// The `N` of a name that is `GAME-N`, and otherwise 0.
    pub number: u32,
    pub path: String,
    pub max_bytes: usize,
}

impl Entry {
    /// The entry at a path, if Gridplay could have put a file there.
    pub fn at(path: &str) -> Option<Self> {
        let entry = |kind, number, max_bytes| Self { kind, number, path: path.into(), max_bytes };
        let Some((folder, name)) = path.rsplit_once('/') else {
            let &(_, kind, max_bytes) = TOP_FILES.iter().find(|(known, ..)| *known == path)?;
            return Some(entry(kind, 0, max_bytes));
        };
        if !is_plain(name) {
            return None;
        }
        if folder == Journal::FOLDER && name.ends_with(".jsonl") {
            return Some(entry(Kind::Notes, 0, Journal::MAX_BYTES));
        }
        let stem = name.strip_suffix(paths::RECORD_ENDING)?;
        let (kind, number) = match folder {
            paths::SAVES if !stem.contains(['-', '.']) => (Kind::Save, 0),
            paths::ASIDE => (Kind::Save, number_in(stem)?),
            paths::REPLAYS => (Kind::Replay, 0),
            // Bringing a game back gives it the name that follows the time.
            paths::DELETED if is_plain(name.split_once('-')?.1) => {
                DeletedGame::from_file_name(name)?;
                (Kind::Deleted, 0)
            }
            paths::DAMAGED => (Kind::Damaged, number_in(stem)?),
            _ => return None,
        };
        Some(entry(kind, number, MAX_RECORD_BYTES))
    }

    /// Every entry that a storage may have a file for, in the order of their kinds.
    pub fn all(storage: &dyn Storage) -> Result<Vec<Self>, BackupError> {
        let mut entries: Vec<_> =
            TOP_FILES.iter().filter_map(|(path, ..)| Self::at(path)).collect();
        for folder in paths::RECORD_FOLDERS.into_iter().chain([Journal::FOLDER]) {
            let names = storage.list(folder).map_err(BackupError::at(folder))?;
            entries.extend(names.iter().filter_map(|name| Self::at(&format!("{folder}/{name}"))));
        }
        entries.sort_unstable();
        Ok(entries)
    }

    /// The file's contents, unless it is not there.
    pub fn read(&self, storage: &dyn Storage) -> Result<Option<Vec<u8>>, BackupError> {
        match storage.read(&self.path, self.max_bytes) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(StorageError::NotFound) => Ok(None),
            Err(StorageError::TooLarge) => Err(self.too_large()),
            Err(error) => Err(BackupError::at(&self.path)(error)),
        }
    }

    pub fn too_large(&self) -> BackupError {
        BackupError::file_too_large(&self.path, self.max_bytes)
    }

    /// The game that a save is of, by its name.
    pub fn game(&self) -> &str {
        self.name().split(['-', '.']).next().unwrap_or_default()
    }

    /// The path that a deleted replay had. Any other entry has none.
    pub fn path_before_deletion(&self) -> Option<String> {
        if self.kind != Kind::Deleted {
            return None;
        }
        DeletedGame::from_file_name(self.name())?.path_as_replay()
    }

    fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

/// Whether a name means one ordinary file on every system, in any letter case.
fn is_plain(name: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    let first_part = name.split('.').next().unwrap_or_default();
    // Windows takes these for devices, whatever their ending.
    let is_device = matches!(first_part, "con" | "prn" | "aux" | "nul")
        || matches!(first_part.as_bytes(), [b'c', b'o', b'm', _] | [b'l', b'p', b't', _]);
    name.len() <= LONGEST_NAME
        && name.bytes().all(is_allowed)
        && !first_part.is_empty()
        && !is_device
}

/// The `N` of `GAME-N`.
fn number_in(stem: &str) -> Option<u32> {
    stem.split_once('-')?.1.parse().ok().filter(|&number| number <= HIGHEST_NUMBER)
}
