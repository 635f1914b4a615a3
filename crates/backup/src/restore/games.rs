//! Merging the games. Each is added unless it is here already, at the same stage or a later one.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use gridplay_session::paths::{self, ClaimedPath, Numbering};
use gridplay_session::{
    Seen, SeenSeeds, Storage, StorageError, dealt_seed, fingerprint, without_last_waits,
};

use super::Restored;
use super::stored::{Board, Start, StoredGames, first_line_key, is_stage_of, read_record};
use crate::BackupError;
use crate::entry::{Entry, Kind};

#[derive(Default)]
pub struct Games {
    stored: StoredGames,
    /// Of the backup's games: their boards, and the key of each replay's first line by its path.
    incoming_boards: BTreeSet<Board>,
    incoming_replays: HashMap<String, u64>,
    /// The fingerprints of the moves of the backup's games in progress.
    incoming_saves: HashSet<u64>,
    /// By folder and game.
    numberings: HashMap<(&'static str, String), Numbering>,
}

/// Where a game from the backup was found, with all of its moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    Nowhere,
    Deleted,
    Kept,
}

impl Found {
    fn at(entry: &Entry) -> Self {
        if entry.kind == Kind::Deleted { Self::Deleted } else { Self::Kept }
    }
}

impl Games {
    /// Takes note of a game in the backup. Every one is noted before any is merged.
    pub fn note_incoming(&mut self, entry: &Entry, record: &str) {
        self.incoming_boards.extend(dealt_seed(record.as_bytes()));
        if entry.kind == Kind::Replay {
            self.incoming_replays.insert(entry.path.clone(), first_line_key(record));
        } else if entry.kind == Kind::Save {
            self.incoming_saves.insert(moves_key(record));
        }
    }

    pub fn incoming_boards(&self) -> impl Iterator<Item = &Board> {
        self.incoming_boards.iter()
    }

    /// Gives the stored files that must each be [surveyed](Self::survey) before any game is merged.
    pub fn begin_survey(&mut self, storage: &Rc<dyn Storage>) -> Result<Vec<Entry>, BackupError> {
        self.stored.read_results(storage);
        self.stored.list(&**storage)
    }

    pub fn survey(&mut self, storage: &dyn Storage, entry: &Entry) -> Result<usize, BackupError> {
        self.stored.read(storage, entry)
    }

    /// Whether an entry of this length need not even be unpacked. A replay's name has the fingerprint
    /// of its record, so one of that name which is no shorter has nothing to gain.
    pub fn has_no_use_for(&self, storage: &dyn Storage, entry: &Entry, length: usize) -> bool {
        let Some(&key) = self.incoming_replays.get(&entry.path) else { return false };
        !self.stored.has_save_with(key)
            && storage.read(&entry.path, length.saturating_sub(1)) == Err(StorageError::TooLarge)
    }

    pub fn merge(
        &mut self,
        storage: &dyn Storage,
        entry: &Entry,
        record: &str,
        seen: &mut SeenSeeds,
        restored: &mut Restored,
    ) -> Result<(), BackupError> {
        // A save that was damaged when it was last restored has been moved to the damaged ones since.
        if matches!(entry.kind, Kind::Damaged | Kind::Save) && self.stored.has_damaged(record) {
            return Ok(());
        }
        if entry.kind == Kind::Damaged {
            restored.discarded += 1;
            return self.add_numbered(storage, entry, paths::DAMAGED, record);
        }
        let found = self.find_among_saves(storage, entry, record, restored)?;
        if entry.kind == Kind::Replay {
            return self.merge_replay(storage, entry, record, restored);
        }
        if let Some(path) = entry.path_before_deletion() {
            if self.stored.replay(&path).is_none() {
                restored.discarded += usize::from(add(storage, entry, record)?);
            }
            return Ok(());
        }
        if found == Found::Kept {
            return Ok(());
        }
        let (finished, is_second_try) = self.find_among_finished(storage, record)?;
        match (found.max(finished), entry.kind) {
            (Found::Nowhere, Kind::Save) => {
                if is_second_try && let Some((game, seed)) = dealt_seed(record.as_bytes()) {
                    seen.add(&game, seed, Seen::InSeveralGames);
                    seen.write(storage).map_err(BackupError::at(paths::SEEN))?;
                }
                self.add_numbered(storage, entry, paths::ASIDE, record)?;
                restored.saves += 1;
            }
            (Found::Nowhere, _) => restored.discarded += usize::from(add(storage, entry, record)?),
            (Found::Deleted, Kind::Save) => restored.left_deleted += 1,
            _ => {}
        }
        Ok(())
    }

    /// A game in progress here goes on as assisted if the backup has another game on its board,
    /// just as if that had been played in another window.
    pub fn mark_boards_played_twice(&self, seen: &mut SeenSeeds) {
        let only_here = self.stored.saves().filter(|save| !save.is_in_backup);
        let in_progress = only_here.filter(|save| save.entry.kind == Kind::Save);
        for board in in_progress.filter_map(|save| save.board.as_ref()) {
            if self.incoming_boards.contains(board) {
                seen.add(&board.0, board.1, Seen::InSeveralGames);
            }
        }
    }

    /// Looks for a game among the saves. One that is an earlier stage of it gains the later moves.
    /// If those end the game, the library files it when it next reads it.
    fn find_among_saves(
        &mut self,
        storage: &dyn Storage,
        incoming: &Entry,
        record: &str,
        restored: &mut Restored,
    ) -> Result<Found, BackupError> {
        let mut found = Found::Nowhere;
        for save in self.stored.saves_with(first_line_key(record)) {
            let Some(stored) = read_record(storage, &save.entry)? else { continue };
            if is_stage_of(record, &stored) {
                save.is_in_backup = true;
                found = found.max(Found::at(&save.entry));
            } else if is_stage_of(&stored, record) {
                save.is_in_backup = true;
                // A backup that has both stages has two games, as from opening one file twice.
                let is_own_game = self.incoming_saves.contains(&moves_key(&stored));
                if save.entry.kind == Kind::Save && incoming.kind != Kind::Deleted && !is_own_game {
                    match ClaimedPath::new(storage, save.entry.path.clone()) {
                        Ok(_claimed) if extend(storage, &save.entry, record)? => {
                            restored.advanced += 1;
                        }
                        Ok(_) | Err(StorageError::Claimed) => restored.left_open += 1,
                        Err(error) => return Err(BackupError::at(&save.entry.path)(error)),
                    }
                    found = Found::Kept;
                }
            }
        }
        Ok(found)
    }

    /// Looks for a game in progress among the replays. Also says whether its board has a result.
    fn find_among_finished(
        &self,
        storage: &dyn Storage,
        record: &str,
    ) -> Result<(Found, bool), BackupError> {
        let Some(start) = Start::of(record) else { return Ok((Found::Nowhere, false)) };
        let mut has_result = self.stored.has_finished_daily(&start);
        for replay in self.stored.finished_like(&start) {
            let Some(entry) = replay else {
                has_result = true;
                continue;
            };
            let stored = read_record(storage, entry)?.unwrap_or_default();
            if is_stage_of(record, &stored) {
                return Ok((Found::at(entry), true));
            }
            has_result |= first_line_key(&stored) == first_line_key(record);
        }
        Ok((Found::Nowhere, has_result))
    }

    fn merge_replay(
        &self,
        storage: &dyn Storage,
        entry: &Entry,
        record: &str,
        restored: &mut Restored,
    ) -> Result<(), BackupError> {
        match self.stored.replay(&entry.path).map(Found::at) {
            None => restored.replays += usize::from(add(storage, entry, record)?),
            Some(Found::Deleted) => restored.left_deleted += 1,
            Some(_) => restored.replays += usize::from(extend(storage, entry, record)?),
        }
        Ok(())
    }

    /// Puts a record at its own path, or if that is taken, at the next number in `folder`.
    fn add_numbered(
        &mut self,
        storage: &dyn Storage,
        entry: &Entry,
        folder: &'static str,
        record: &str,
    ) -> Result<(), BackupError> {
        let mut write = || {
            let place = match ClaimedPath::if_vacant(storage, entry.path.clone())? {
                Some(place) => place,
                None => match self.numberings.entry((folder, entry.game().into())) {
                    Occupied(known) => known.into_mut(),
                    Vacant(new) => new.insert(Numbering::new(storage, folder, entry.game())?),
                }
                .claim_next(storage)?,
            };
            storage.replace(&place.path, record)
        };
        write().map_err(BackupError::at(&entry.path))
    }
}

/// Puts a record at its own path unless a file is there, and says whether it did.
fn add(storage: &dyn Storage, entry: &Entry, record: &str) -> Result<bool, BackupError> {
    let added = match storage.read(&entry.path, 0) {
        Err(StorageError::NotFound) => storage.replace(&entry.path, record).map(|()| true),
        Ok(_) | Err(StorageError::TooLarge) => Ok(false),
        Err(error) => Err(error),
    };
    added.map_err(BackupError::at(&entry.path))
}

/// Adds the rest of a record to a file that holds an earlier stage, and says whether it did.
fn extend(storage: &dyn Storage, entry: &Entry, record: &str) -> Result<bool, BackupError> {
    let Some(stored) = entry.read(storage)? else { return Ok(false) };
    let Ok(stored) = str::from_utf8(&stored) else { return Ok(false) };
    let written = match record.strip_prefix(stored) {
        Some("") => return Ok(false),
        Some(rest) => storage.append(&entry.path, rest).map(drop),
        None if is_stage_of(stored, record) => storage.replace(&entry.path, record),
        None => return Ok(false),
    };
    written.map(|()| true).map_err(BackupError::at(&entry.path))
}

fn moves_key(record: &str) -> u64 {
    fingerprint(without_last_waits(record).as_bytes())
}
