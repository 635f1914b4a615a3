//! Finished games: reading the results, and opening and deleting replays.

use std::collections::HashSet;

use gridplay_coach::Coach;
use gridplay_core::Setup;

use super::keeper::Keeper;
use super::outcome::BadLine;
use super::paths::{self, Held};
use super::{Filter, Library, Notice, OpenError, Outcome, Results};
use crate::{MAX_RECORD_BYTES, Replay, StorageError, UnixTime};

/// The longest list of results, in bytes: about a million games.
const MAX_RESULTS_BYTES: usize = 256 << 20;
/// How long a deleted file is kept, in seconds, unless its space is needed.
const GRACE: UnixTime = 7 * 24 * 60 * 60;

/// Files that were deleted together, and the way back.
#[derive(Debug, Default)]
pub struct Deletion {
    /// Where each file was, and where it is now.
    moves: Vec<(String, String)>,
    /// How many are gone for good, since a full storage had no room to move them.
    removed: usize,
}

impl Deletion {
    /// How many files were deleted.
    pub fn count(&self) -> usize {
        self.moves.len() + self.removed
    }
}

impl Library {
    /// Reads the results, those of other windows too. Keep them for as long as they are shown.
    pub fn results(&mut self) -> Results {
        let path = || String::from(paths::RESULTS);
        let bytes = self.storage.read(paths::RESULTS, MAX_RESULTS_BYTES).unwrap_or_else(|error| {
            if error != StorageError::NotFound {
                self.mention(paths::RESULTS, Notice::Unreadable { path: path(), error });
            }
            Vec::new()
        });
        // A power cut may leave zeros, and an editor a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let (mut outcomes, mut damaged) = (Vec::new(), 0);
        for line in bytes.split(|byte| matches!(byte, b'\n' | 0)).filter(|line| !line.is_empty()) {
            match Outcome::from_line(line) {
                Ok(outcome) => outcomes.push(outcome),
                Err(BadLine::Torn) => {}
                Err(BadLine::Newer) => self.mention(paths::RESULTS, Notice::Newer { path: path() }),
                Err(BadLine::Damaged) => damaged += 1,
            }
        }
        if damaged > 0 {
            self.mention(paths::RESULTS, Notice::DamagedResults { lines: damaged });
        }
        outcomes.extend(self.unfiled().map(|(outcome, _)| outcome.clone()));
        Results::new(outcomes)
    }

    /// The games that pass the filter and still have a replay, the latest first.
    pub fn replays(&mut self, results: &Results, filter: &Filter) -> Vec<Outcome> {
        let names = self.storage.list(paths::REPLAYS).unwrap_or_else(|error| {
            self.mention(paths::REPLAYS, Notice::Unreadable { path: paths::REPLAYS.into(), error });
            Vec::new()
        });
        let unfiled = self.unfiled().map(|(outcome, _)| &outcome.replay);
        let names: HashSet<_> = names.iter().chain(unfiled).collect();
        results.current(filter).rev().filter(|one| names.contains(&one.replay)).cloned().collect()
    }

    /// The record of a finished game.
    pub fn record(&self, outcome: &Outcome) -> Result<Vec<u8>, OpenError> {
        match self.unfiled().filter(|(other, _)| other.replay == outcome.replay).last() {
            Some((_, text)) => Ok(text.into()),
            None => Ok(self.storage.read(&outcome.path(), MAX_RECORD_BYTES)?),
        }
    }

    /// The replay of a finished game.
    pub fn replay<G: Coach>(&self, outcome: &Outcome) -> Result<Replay<G>, OpenError> {
        Ok(Replay::load(&self.record(outcome)?)?)
    }

    /// The best unassisted game like `setup` that still has a replay, as a pace to play against.
    pub fn best_replay<G: Coach>(&self, results: &Results, setup: &Setup) -> Option<Replay<G>> {
        let best = results.best(&Filter::table::<G>(setup, false), setup.mode().goal);
        best.into_iter().find_map(|outcome| self.replay(outcome).ok())
    }

    /// Deletes replays, all or none. Their results stay.
    pub fn delete(&mut self, games: &[Outcome], now: UnixTime) -> Result<Deletion, StorageError> {
        self.trash(games.iter().map(Outcome::path), now)
    }

    /// Brings back what was deleted. A game in progress returns as one set aside.
    pub fn restore(&mut self, deletion: Deletion) -> Result<(), StorageError> {
        let storage = &*self.storage;
        let restore = |(home, trashed): &(String, String)| match paths::game_of_save(home) {
            Some(game) => storage.rename(trashed, &Held::vacant(storage, paths::ASIDE, game)?.path),
            None => storage.rename(trashed, home),
        };
        // One failure does not keep the other files from coming back.
        let failures: Vec<_> = deletion.moves.iter().filter_map(|one| restore(one).err()).collect();
        failures.into_iter().next().map_or(Ok(()), Err)
    }

    pub(super) fn trash(
        &mut self,
        paths: impl IntoIterator<Item = String>,
        now: UnixTime,
    ) -> Result<Deletion, StorageError> {
        self.remove_deleted(now.saturating_sub(GRACE))?;
        let mut deletion = Deletion::default();
        for path in paths {
            match self.move_to_trash(&path, now) {
                Ok(trashed) => deletion.moves.push((path, trashed)),
                Err(StorageError::NotFound) => {}
                Err(StorageError::Full) if self.storage.remove(&path).is_ok() => {
                    deletion.removed += 1;
                }
                Err(error) => return self.restore(deletion).and(Err(error)),
            }
        }
        Ok(deletion)
    }

    fn move_to_trash(&self, path: &str, now: UnixTime) -> Result<String, StorageError> {
        let name = path.rsplit('/').next().unwrap_or(path);
        // The same name can be deleted twice in a second.
        for time in now..=UnixTime::MAX {
            let trashed = format!("{}/{time}-{name}", paths::DELETED);
            match self.storage.rename(path, &trashed) {
                Err(StorageError::Exists) => {}
                other => return other.map(|()| trashed),
            }
        }
        Err(StorageError::Exists)
    }

    /// Removes for good what was deleted at or before a time.
    pub(super) fn remove_deleted(&self, latest: UnixTime) -> Result<(), StorageError> {
        for name in self.storage.list(paths::DELETED)? {
            let deleted = name.split_once('-').and_then(|(time, _)| time.parse().ok());
            if deleted.is_some_and(|time: UnixTime| time <= latest) {
                match self.storage.remove(&format!("{}/{name}", paths::DELETED)) {
                    Ok(()) | Err(StorageError::NotFound) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    fn unfiled(&self) -> impl Iterator<Item = (&Outcome, &str)> {
        self.keepers.iter().flat_map(Keeper::unfiled)
    }
}
