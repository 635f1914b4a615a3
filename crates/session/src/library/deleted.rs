//! The folder of deleted games: what is in it, bringing it back, and emptying it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::paths::{self, ClaimedPath, Numbering};
use super::{Library, LibraryError, SaveId};
use crate::{Storage, StorageError, UnixTime};

/// How long a deleted game is kept, in seconds, unless its space is needed.
const KEPT_FOR: UnixTime = 7 * 24 * 60 * 60;

/// A deleted game that is still kept.
///
/// Its file is named `TIME-NAME`, by when it was deleted and what it was called. The name of a
/// save gains its fingerprint, since other saves have had that name and will have it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeletedGame {
    deleted_at: UnixTime,
    name: String,
}

impl DeletedGame {
    /// When it was deleted.
    pub fn deleted_at(&self) -> UnixTime {
        self.deleted_at
    }

    /// The name of its game.
    pub fn game(&self) -> &str {
        self.name.split(['-', '.']).next().unwrap_or_default()
    }

    /// Where its file is.
    pub fn path(&self) -> String {
        format!("{}/{}-{}", paths::DELETED, self.deleted_at, self.name)
    }

    /// Moves a replay into the folder, or a save with its id.
    pub(super) fn move_in(
        storage: &dyn Storage,
        path: &str,
        id: Option<&SaveId>,
        now: UnixTime,
    ) -> Result<Self, StorageError> {
        let mut name = path.rsplit('/').next().unwrap_or(path).to_owned();
        if let Some(id) = id {
            let stem = name.trim_end_matches(paths::RECORD_ENDING);
            name = format!("{stem}.{:016x}{}", id.fingerprint, paths::RECORD_ENDING);
        }
        let mut deleted = Self { deleted_at: now, name };
        loop {
            match storage.rename(path, &deleted.path()) {
                // A file that was opened twice gives two games that are alike in every way.
                Err(StorageError::Exists) => deleted.deleted_at += 1,
                moved => return moved.map(|()| deleted),
            }
        }
    }

    /// The path that it had, if it was a replay and not a game in progress.
    pub fn path_as_replay(&self) -> Option<String> {
        match self.path_as_save() {
            Some(_) => None,
            None => Some(format!("{}/{}", paths::REPLAYS, self.name)),
        }
    }

    /// The deleted game whose file has this name, if the name is that of one.
    pub fn from_file_name(file_name: &str) -> Option<Self> {
        let (time, name) = file_name.split_once('-')?;
        Some(Self { deleted_at: time.parse().ok()?, name: name.into() })
    }

    /// The path that it had, if it was a game in progress and not a replay.
    fn path_as_save(&self) -> Option<String> {
        let stem = self.name.split('.').next()?;
        match stem.split_once('-') {
            None => Some(paths::running(stem)),
            Some((game, number)) => Some(paths::numbered(paths::ASIDE, game, number.parse().ok()?)),
        }
    }
}

impl Library {
    /// The deleted games that can still be brought back, the latest first.
    pub fn deleted(&mut self) -> Vec<DeletedGame> {
        let names = self.list(paths::DELETED);
        let mut games: Vec<_> =
            names.iter().filter_map(|name| DeletedGame::from_file_name(name)).collect();
        games.sort_unstable_by(|one, other| other.cmp(one));
        games
    }

    /// The record of a deleted game.
    pub fn deleted_record(&self, game: &DeletedGame) -> Result<Vec<u8>, LibraryError> {
        self.past_record(&game.path())
    }

    /// Brings deleted games back, each to the place that it had. If another game has taken that
    /// place, it joins the games set aside. One failure does not keep the others from coming back.
    pub fn restore(&mut self, games: &[DeletedGame]) -> Result<(), LibraryError> {
        let mut numberings = HashMap::new();
        let mut restored = Ok(());
        for game in games {
            restored = restored.and(restore(&*self.storage, game, &mut numberings));
        }
        Ok(restored?)
    }

    pub(super) fn remove_expired(&mut self, now: UnixTime) {
        self.remove_deleted(now.saturating_sub(KEPT_FOR));
    }

    /// Removes for good what was deleted at or before a time, and says how many games that was.
    pub(super) fn remove_deleted(&mut self, latest: UnixTime) -> usize {
        let mut removed = 0;
        for game in self.deleted() {
            if game.deleted_at <= latest && self.storage.remove(&game.path()).is_ok() {
                removed += 1;
            }
        }
        removed
    }
}

fn restore<'a>(
    storage: &dyn Storage,
    game: &'a DeletedGame,
    numberings: &mut HashMap<&'a str, Numbering>,
) -> Result<(), StorageError> {
    let Some(old_path) = game.path_as_save() else {
        return storage.rename(&game.path(), &format!("{}/{}", paths::REPLAYS, game.name));
    };
    let place = match ClaimedPath::if_vacant(storage, old_path)? {
        Some(place) => place,
        None => match numberings.entry(game.game()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Numbering::new(storage, paths::ASIDE, game.game())?),
        }
        .claim_next(storage)?,
    };
    storage.rename(&game.path(), &place.path)
}
