//! The names of the library's files.

use crate::{Claim, Storage, StorageError};

/// The list of results.
pub const RESULTS: &str = "results.jsonl";
/// The list of the seeds whose boards have been seen.
pub const SEEN: &str = "seen.jsonl";
/// The folder of finished games.
pub const REPLAYS: &str = "replays";
/// The folder of running games.
pub const SAVES: &str = "saves";
/// The folder of the games set aside.
pub const ASIDE: &str = "saves/aside";
/// The folder of damaged saves.
pub const DAMAGED: &str = "damaged";
/// The folder of deleted games.
pub const DELETED: &str = "deleted";
/// The end of each record's name.
pub const RECORD_ENDING: &str = ".gridplay";
/// Every folder that holds records, the games in progress first.
pub const RECORD_FOLDERS: [&str; 5] = [SAVES, ASIDE, REPLAYS, DELETED, DAMAGED];

/// A path that no other window will touch for as long as this value lives.
#[derive(Debug)]
pub struct ClaimedPath {
    /// The path.
    pub path: String,
    _claim: Claim,
}

impl ClaimedPath {
    /// Claims `path`, whether or not a file is there.
    pub fn new(storage: &dyn Storage, path: String) -> Result<Self, StorageError> {
        Ok(Self { _claim: storage.claim(&path)?, path })
    }

    /// Claims `path` if no file is there and no other window is about to put one there.
    pub fn if_vacant(storage: &dyn Storage, path: String) -> Result<Option<Self>, StorageError> {
        let claimed = match Self::new(storage, path) {
            Err(StorageError::Claimed) => return Ok(None),
            claimed => claimed?,
        };
        match storage.read(&claimed.path, 0) {
            Err(StorageError::NotFound) => Ok(Some(claimed)),
            Ok(_) | Err(StorageError::TooLarge) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Claims a path with no file, numbered above the game's other files in `folder`.
    pub fn vacant(storage: &dyn Storage, folder: &str, game: &str) -> Result<Self, StorageError> {
        Numbering::new(storage, folder, game)?.claim_next(storage)
    }

    /// Moves the file to a vacant path in `folder`, and gives that path.
    pub fn move_to(
        &self,
        storage: &dyn Storage,
        folder: &str,
        game: &str,
    ) -> Result<String, StorageError> {
        let vacant = Self::vacant(storage, folder, game)?;
        storage.rename(&self.path, &vacant.path)?;
        Ok(vacant.path)
    }
}

/// Finds any number of vacant paths for one game in one folder, which it lists only once.
pub struct Numbering {
    folder: String,
    game: String,
    highest: u64,
}

impl Numbering {
    /// Starts above the highest number that is in use.
    pub fn new(storage: &dyn Storage, folder: &str, game: &str) -> Result<Self, StorageError> {
        let highest = numbers(storage, folder, game)?.pop().unwrap_or(0).into();
        Ok(Self { folder: folder.into(), game: game.into(), highest })
    }

    /// Claims the next path that has no file.
    pub fn claim_next(&mut self, storage: &dyn Storage) -> Result<ClaimedPath, StorageError> {
        loop {
            self.highest += 1;
            let path = numbered(&self.folder, &self.game, self.highest);
            if let Some(claimed) = ClaimedPath::if_vacant(storage, path)? {
                return Ok(claimed);
            }
        }
    }
}

pub(super) fn running(game: &str) -> String {
    format!("{SAVES}/{game}{RECORD_ENDING}")
}

/// The game's files that were set aside, the latest first.
pub(super) fn aside(storage: &dyn Storage, game: &str) -> Result<Vec<String>, StorageError> {
    let numbers = numbers(storage, ASIDE, game)?.into_iter().rev();
    Ok(numbers.map(|number| numbered(ASIDE, game, number.into())).collect())
}

/// The path of a game's file with this number in `folder`.
pub fn numbered(folder: &str, game: &str, number: u64) -> String {
    format!("{folder}/{game}-{number}{RECORD_ENDING}")
}

/// The numbers of the game's files in `folder`, the lowest first.
fn numbers(storage: &dyn Storage, folder: &str, game: &str) -> Result<Vec<u32>, StorageError> {
    let number = |name: &String| {
        name.strip_prefix(game)?.strip_prefix('-')?.strip_suffix(RECORD_ENDING)?.parse().ok()
    };
    let mut numbers: Vec<u32> = storage.list(folder)?.iter().filter_map(number).collect();
    numbers.sort_unstable();
    Ok(numbers)
}
