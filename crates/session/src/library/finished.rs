//! Finished games: reading the results, and opening replays.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridplay_coach::Coach;
use gridplay_core::Setup;

use super::outcome::BadLine;
use super::writer::SaveWriter;
use super::{Filter, Library, LibraryError, Notice, Outcome, Results, paths};
use crate::{MAX_RECORD_BYTES, Replay, StorageError};

/// The longest list of results, in bytes: about a million games.
pub const MAX_RESULTS_BYTES: usize = 256 << 20;

impl Library {
    /// Reads the results, those of other windows too. Keep them for as long as they are shown.
    pub fn results(&mut self) -> Results {
        let bytes = self.storage.read(paths::RESULTS, MAX_RESULTS_BYTES).unwrap_or_else(|error| {
            if error != StorageError::NotFound {
                self.report_unreadable(paths::RESULTS, error);
            }
            Vec::new()
        });
        // A power cut may leave zeros, and an editor a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let mut outcomes = Vec::new();
        let mut damaged = 0;
        for line in bytes.split(|byte| matches!(byte, b'\n' | 0)).filter(|line| !line.is_empty()) {
            match Outcome::from_line(line) {
                Ok(outcome) => outcomes.push(outcome),
                Err(BadLine::Torn) => {}
                Err(BadLine::Newer) => {
                    self.report_once(paths::RESULTS, Notice::Newer { path: paths::RESULTS.into() });
                }
                Err(BadLine::Damaged) => damaged += 1,
            }
        }
        if damaged > 0 {
            self.report_once(paths::RESULTS, Notice::DamagedResults { lines: damaged });
        }
        outcomes.extend(self.unfiled().map(|(outcome, _)| outcome.clone()));
        Results::new(outcomes)
    }

    /// A number that changes when the [`results`](Self::results) do, and costs little to find.
    pub fn results_revision(&self) -> u64 {
        let parts = (self.storage.revision(paths::RESULTS), self.unfiled().count());
        BuildHasherDefault::<DefaultHasher>::new().hash_one(parts)
    }

    /// The games that pass the filter and still have a replay, the latest first.
    pub fn replays(&mut self, results: &Results, filter: &Filter) -> Vec<Outcome> {
        let names = self.list(paths::REPLAYS);
        let unfiled = self.unfiled().map(|(outcome, _)| &outcome.replay);
        let names: HashSet<_> = names.iter().chain(unfiled).collect();
        results.current(filter).rev().filter(|one| names.contains(&one.replay)).cloned().collect()
    }

    /// The record of a finished game.
    pub fn record(&self, outcome: &Outcome) -> Result<Vec<u8>, LibraryError> {
        match self.unfiled().filter(|(other, _)| other.replay == outcome.replay).last() {
            Some((_, text)) => Ok(text.into()),
            None => self.past_record(&outcome.path()),
        }
    }

    /// The replay of a finished game.
    pub fn replay<G: Coach>(&self, outcome: &Outcome) -> Result<Replay<G>, LibraryError> {
        Ok(Replay::load(&self.record(outcome)?)?)
    }

    /// The best unassisted game like `setup` that still has a replay, as a pace to play against.
    pub fn best_replay<G: Coach>(&self, results: &Results, setup: &Setup) -> Option<Replay<G>> {
        let best = results.best(&Filter::table::<G>(setup, false), setup.mode().rank_by);
        self.first_replay(best)
    }

    /// The replay of the first of these games that has one. While that is being fetched, no later
    /// one takes its place.
    pub fn first_replay<'a, G: Coach>(
        &self,
        outcomes: impl IntoIterator<Item = &'a Outcome>,
    ) -> Option<Replay<G>> {
        for outcome in outcomes {
            match self.replay(outcome) {
                Ok(replay) => return Some(replay),
                Err(LibraryError::Loading) => break,
                Err(_) => {}
            }
        }
        None
    }

    /// Whether any record has been [`Loading`](LibraryError::Loading) since this was last asked.
    /// Then what was worked out without it is worth working out again.
    pub fn take_has_waited(&self) -> bool {
        self.has_waited.take()
    }

    /// Reads a replay or a deleted game.
    pub(super) fn past_record(&self, path: &str) -> Result<Vec<u8>, LibraryError> {
        let record = self.storage.read(path, MAX_RECORD_BYTES);
        if record == Err(StorageError::Loading) {
            self.has_waited.set(true);
        }
        Ok(record?)
    }

    /// The endings that are only in memory, each with its replay.
    pub(super) fn unfiled(&self) -> impl Iterator<Item = (&Outcome, &str)> {
        self.writers.iter().flat_map(SaveWriter::unfiled)
    }
}
