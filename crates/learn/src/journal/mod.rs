//! All that is stored of a player's learning: for each game, a list of notes that only grows.

mod learner;
mod mistakes;
mod note;
mod rating;

use std::collections::{HashSet, VecDeque};

use gridplay_core::Rng;
use gridplay_session::{Storage, StorageError, UnixTime};
use serde::{Deserialize, Serialize};

pub use learner::Learner;
pub use mistakes::{Mistake, MistakeKind, Mistakes, Recall};
pub use note::Note;
pub use rating::Rating;

const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
struct Line {
    gridplay: u32,
    /// Tells a line that was written twice, after an error, from a second result just like it.
    id: String,
    at: UnixTime,
    #[serde(flatten)]
    note: Note,
}

/// One game's list of notes, and what they add up to. Other windows may add to it at any time.
#[derive(Debug)]
pub struct Journal {
    path: String,
    learner: Learner,
    /// The file's revision and length when it was last known to hold just what `learner` does.
    known: Option<(u64, usize)>,
    /// Lines that `learner` has and the storage has refused so far, the oldest first.
    unsaved: VecDeque<Line>,
    error: Option<StorageError>,
    ids: Rng,
}

impl Journal {
    /// The folder that holds each game's list.
    pub const FOLDER: &str = "learn";
    /// The longest list, in bytes: about half a million puzzles.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The journal of a game. Nothing is read before [`refresh`](Self::refresh).
    pub fn new(game: &str, entropy: u64) -> Self {
        Self {
            path: format!("{}/{game}.jsonl", Self::FOLDER),
            learner: Learner::default(),
            known: None,
            unsaved: VecDeque::new(),
            error: None,
            ids: Rng::new(entropy),
        }
    }

    /// What the notes add up to.
    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    /// Why the list could not be read or written, for as long as that lasts.
    pub fn error(&self) -> Option<&StorageError> {
        self.error.as_ref()
    }

    /// Whether some notes are only in memory.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Reads the list, if it has changed. A line that is torn, damaged or from a newer version is
    /// passed over, and stays in the file.
    pub fn refresh(&mut self, storage: &dyn Storage) {
        let revision = storage.revision(&self.path);
        if self.known.is_some_and(|(known, _)| known == revision) {
            return;
        }
        let bytes = match storage.read(&self.path, Self::MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(StorageError::NotFound) => Vec::new(),
            Err(error) => {
                self.error = Some(error);
                return;
            }
        };
        if !self.has_unsaved() {
            self.error = None;
        }
        self.known = Some((revision, bytes.len()));
        let stored: Vec<_> = String::from_utf8_lossy(&bytes).lines().filter_map(parse).collect();
        let mut ids = HashSet::new();
        let mut lines: Vec<_> =
            stored.iter().chain(&self.unsaved).filter(|line| ids.insert(&line.id)).collect();
        // A restore adds another device's notes at the end of the list, however old they are.
        lines.sort_by_key(|line| line.at);
        self.learner = Learner::default();
        for line in lines {
            self.learner.take(line.at, &line.note);
        }
    }

    /// Adds a note. It counts at once, and is stored now or by a later [`save`](Self::save).
    pub fn add(&mut self, storage: &dyn Storage, at: UnixTime, note: Note) {
        self.refresh(storage);
        self.learner.take(at, &note);
        // The length keeps ids apart even if two runs of the program had the same entropy.
        let length = self.known.map_or(0, |(_, length)| length);
        let id = format!("{:016x}", self.ids.next_u64() ^ length as u64);
        self.unsaved.push_back(Line { gridplay: FORMAT, id, at, note });
        self.save(storage);
    }

    /// Stores the notes that are only in memory, as far as the storage takes them.
    pub fn save(&mut self, storage: &dyn Storage) {
        while let Some(line) = self.unsaved.front() {
            // The line feed comes first, to close a line that any window has left torn. Thus a
            // single append is always right, and the list needs no lock.
            let text = format!("\n{}", serde_json::to_string(line).expect("a note is plain data"));
            match storage.append(&self.path, &text) {
                Ok(length) => {
                    self.known = match self.known {
                        Some((_, before)) if before + text.len() == length => {
                            Some((storage.revision(&self.path), length))
                        }
                        _ => None,
                    };
                    self.unsaved.pop_front();
                    self.error = None;
                }
                Err(error) => {
                    self.error = Some(error);
                    return;
                }
            }
        }
    }
}

fn parse(text: &str) -> Option<Line> {
    // A power cut may leave zeros, and an editor a byte-order mark.
    let line: Line = serde_json::from_str(text.trim_matches(['\0', '\u{feff}'])).ok()?;
    if line.gridplay == FORMAT { Some(line) } else { None }
}
