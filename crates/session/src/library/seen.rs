//! The list of the seeds whose boards the player has seen.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::paths;
use crate::fingerprint::fingerprint;
use crate::record::{self, to_json};
use crate::{MAX_RECORD_BYTES, Storage, StorageError};

/// The longest list, in bytes: a few million games.
pub const MAX_SEEN_BYTES: usize = 128 << 20;

/// How often the board of a seed has been seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Seen {
    #[default]
    Never,
    InOneGame,
    InSeveralGames,
}

/// One line of the list. It states a fact and adds to no count, so writing it twice does no harm.
#[derive(Serialize, Deserialize)]
struct SeenLine<'a> {
    game: &'a str,
    /// Text, as in a record's header.
    seed: &'a str,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    again: bool,
}

/// The list as it was last read, with this window's additions.
#[derive(Debug, Default)]
pub struct SeenSeeds {
    /// By the fingerprint of the game's name, and the seed.
    seeds: HashMap<(u64, u64), Seen>,
    read_revision: Option<u64>,
    read_length: usize,
    unwritten: String,
}

impl SeenSeeds {
    /// How often a seed has been seen, in any window.
    pub fn get(&mut self, storage: &dyn Storage, game: &str, seed: u64) -> Seen {
        self.read_if_changed(storage);
        self.seeds.get(&key(game, seed)).copied().unwrap_or_default()
    }

    /// Notes that a seed has been seen at least so often.
    pub fn add(&mut self, game: &str, seed: u64, seen: Seen) {
        if self.raise(game, seed, seen) {
            let again = seen == Seen::InSeveralGames;
            // As in the results, the line feed comes first, to close a line that was left torn.
            self.unwritten.push('\n');
            self.unwritten += &to_json(&SeenLine { game, seed: &seed.to_string(), again });
        }
    }

    /// Stores what has been added.
    pub fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        if !self.unwritten.is_empty() {
            storage.append(paths::SEEN, &self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// Says whether this was news.
    fn raise(&mut self, game: &str, seed: u64, seen: Seen) -> bool {
        let known = self.seeds.entry(key(game, seed)).or_default();
        let is_news = seen > *known;
        *known = seen.max(*known);
        is_news
    }

    /// Takes in what the stored list has gained. If there is none, the stored games make it.
    pub fn read_if_changed(&mut self, storage: &dyn Storage) {
        let revision = Some(storage.revision(paths::SEEN));
        if self.read_revision == revision {
            return;
        }
        self.read_revision = revision;
        match storage.read(paths::SEEN, MAX_SEEN_BYTES) {
            Ok(bytes) => {
                // The list only grows, so only its new end is parsed.
                self.parse(bytes.get(self.read_length..).unwrap_or(&bytes));
                self.read_length = bytes.len();
            }
            Err(StorageError::NotFound) => self.add_stored_games(storage),
            // Play goes on with what is known. The next write reports a storage that has failed.
            Err(_) => {}
        }
    }

    fn parse(&mut self, bytes: &[u8]) {
        for line in bytes.split(|byte| matches!(byte, b'\n' | 0)) {
            if let Ok(SeenLine { game, seed, again }) = serde_json::from_slice(line)
                && let Ok(seed) = seed.parse()
            {
                self.raise(game, seed, if again { Seen::InSeveralGames } else { Seen::InOneGame });
            }
        }
    }

    /// Starts the list from the records in a folder that has none, such as one from release 1.
    fn add_stored_games(&mut self, storage: &dyn Storage) {
        for folder in paths::RECORD_FOLDERS {
            for name in storage.list(folder).unwrap_or_default() {
                if let Ok(bytes) = storage.read(&format!("{folder}/{name}"), MAX_RECORD_BYTES)
                    && let Some((game, seed)) = record::dealt_seed(&bytes)
                {
                    self.add(&game, seed, Seen::InOneGame);
                }
            }
        }
    }
}

fn key(game: &str, seed: u64) -> (u64, u64) {
    (fingerprint(game.as_bytes()), seed)
}
