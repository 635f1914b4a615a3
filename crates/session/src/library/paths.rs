//! The names of the library's files.

use crate::{Claim, Storage, StorageError};

pub const RESULTS: &str = "results.jsonl";
pub const REPLAYS: &str = "replays";
pub const ASIDE: &str = "saves/aside";
pub const DAMAGED: &str = "damaged";
pub const DELETED: &str = "deleted";

/// A path that no other window will touch.
#[derive(Debug)]
pub struct Held {
    pub path: String,
    _claim: Claim,
}

impl Held {
    pub fn new(storage: &dyn Storage, path: String) -> Result<Self, StorageError> {
        Ok(Self { _claim: storage.claim(&path)?, path })
    }

    /// A path with no file, numbered above the game's other files in `folder`.
    pub fn vacant(storage: &dyn Storage, folder: &str, game: &str) -> Result<Self, StorageError> {
        let highest = || Ok::<_, StorageError>(numbers(storage, folder, game)?.pop().unwrap_or(0));
        for number in u64::from(highest()?) + 1.. {
            match Self::new(storage, numbered(folder, game, number)) {
                // Another window may have filled the place and let go of it since the first look.
                Ok(held) if u64::from(highest()?) < number => return Ok(held),
                Ok(_) | Err(StorageError::Claimed) => {}
                Err(error) => return Err(error),
            }
        }
        Err(StorageError::Exists)
    }

    /// Moves the file to a vacant path in `folder`.
    pub fn move_to(
        &self,
        storage: &dyn Storage,
        folder: &str,
        game: &str,
    ) -> Result<Self, StorageError> {
        let vacant = Self::vacant(storage, folder, game)?;
        storage.rename(&self.path, &vacant.path).map(|()| vacant)
    }
}

pub fn running(game: &str) -> String {
    format!("saves/{game}.gridplay")
}

/// The game's files that were set aside, the latest first.
pub fn aside(storage: &dyn Storage, game: &str) -> Result<Vec<String>, StorageError> {
    let numbers = numbers(storage, ASIDE, game)?.into_iter().rev();
    Ok(numbers.map(|number| numbered(ASIDE, game, number.into())).collect())
}

/// The name of the game whose save this is, if it is a save.
pub fn game_of_save(path: &str) -> Option<&str> {
    path.strip_prefix("saves/")?.rsplit('/').next()?.split(['-', '.']).next()
}

fn numbered(folder: &str, game: &str, number: u64) -> String {
    format!("{folder}/{game}-{number}.gridplay")
}

fn numbers(storage: &dyn Storage, folder: &str, game: &str) -> Result<Vec<u32>, StorageError> {
    let number = |name: &String| {
        name.strip_prefix(game)?.strip_prefix('-')?.strip_suffix(".gridplay")?.parse().ok()
    };
    let mut numbers: Vec<u32> = storage.list(folder)?.iter().filter_map(number).collect();
    numbers.sort_unstable();
    Ok(numbers)
}
