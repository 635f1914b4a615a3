//! Merging a backup into a storage.
//!
//! A restore only makes files and adds to them, and it decides each write by what is there. So
//! a second one changes nothing, and one that was stopped at any point is completed by the next.

mod games;
mod lists;
mod report;
mod settings;
mod stored;

use std::rc::Rc;

use gridplay_session::{Seen, SeenSeeds, Storage, paths};

use crate::archive::{ArchiveReader, Place};
use crate::entry::{Entry, Kind};
use crate::task::Queue;
use crate::{BackupError, Task};
use games::Games;
pub use report::Restored;

/// How many bytes a browser may have yet to store before the next are handed to it.
const MOST_BACKLOG: usize = 4 << 20;

/// Merges a backup into a storage, which other windows may be using. All of the backup is checked
/// before any of it is written.
pub struct Restore {
    storage: Rc<dyn Storage>,
    archive: ArchiveReader,
    entries: Vec<(Entry, Place)>,
    stage: Stage,
    games: Games,
    seen: SeenSeeds,
    restored: Restored,
}

enum Stage {
    /// Unpacking each entry, which is named by its index, to see that it is whole.
    Checking(Queue<usize>),
    /// Reading which games are here already.
    Surveying(Queue<Entry>),
    Writing(Queue<usize>),
    /// Waiting until all that was written is safe.
    Settling,
}

impl Restore {
    /// Begins to merge a backup's `bytes` into `storage`. Its paths and sizes are checked at once.
    pub fn new(storage: Rc<dyn Storage>, bytes: Vec<u8>) -> Result<Self, BackupError> {
        let (archive, entries) = ArchiveReader::open(bytes)?;
        Ok(Self {
            storage,
            archive,
            stage: Stage::Checking(Queue::new(0..entries.len())),
            entries,
            games: Games::default(),
            seen: SeenSeeds::default(),
            restored: Restored::default(),
        })
    }

    fn check(&mut self, index: usize) -> Result<usize, BackupError> {
        let (entry, place) = &self.entries[index];
        let bytes = self.archive.unpack(&entry.path, *place)?;
        match entry.kind {
            Kind::Seen | Kind::Results | Kind::Notes => {
                lists::check_room(&*self.storage, entry, &bytes)?;
            }
            Kind::Settings => {}
            _ => self.games.note_incoming(entry, &String::from_utf8_lossy(&bytes)),
        }
        Ok(bytes.len())
    }

    /// Merges the lists of seeds. Release 1 kept none, so on either side the games stand in.
    fn write_seeds(&mut self) -> Result<(), BackupError> {
        self.seen.read_if_changed(&*self.storage);
        self.write_seen()?;
        for (entry, place) in self.entries.iter().filter(|(entry, _)| entry.kind == Kind::Seen) {
            lists::merge(&*self.storage, entry, &self.archive.unpack(&entry.path, *place)?)?;
        }
        self.seen.read_if_changed(&*self.storage);
        for (game, seed) in self.games.incoming_boards() {
            self.seen.add(game, *seed, Seen::InOneGame);
        }
        self.write_seen()
    }

    fn write(&mut self, index: usize) -> Result<usize, BackupError> {
        let (storage, restored) = (&*self.storage, &mut self.restored);
        let (entry, place) = &self.entries[index];
        let length = place.length() as usize;
        if entry.kind == Kind::Seen || self.games.has_no_use_for(storage, entry, length) {
            return Ok(0);
        }
        let bytes = self.archive.unpack(&entry.path, *place)?;
        match entry.kind {
            Kind::Results => restored.results += lists::merge(storage, entry, &bytes)?,
            Kind::Notes => restored.notes += lists::merge(storage, entry, &bytes)?,
            Kind::Settings => settings::merge(storage, entry, &bytes, restored)?,
            _ => {
                // Only a damaged record is not UTF-8, and it stays damaged at the same line.
                let record = String::from_utf8_lossy(&bytes);
                self.games.merge(storage, entry, &record, &mut self.seen, restored)?;
            }
        }
        Ok(bytes.len())
    }

    fn write_seen(&mut self) -> Result<(), BackupError> {
        self.seen.write(&*self.storage).map_err(BackupError::at(paths::SEEN))
    }

    fn backlog(&self) -> Result<usize, BackupError> {
        self.storage.backlog().map_err(BackupError::at(paths::REPLAYS))
    }

    /// Does a step of a stage, and gives the stage for the next step.
    fn advance(&mut self, stage: Stage) -> Result<Stage, BackupError> {
        Ok(match stage {
            Stage::Checking(queue) if queue.is_empty() => {
                Stage::Surveying(Queue::new(self.games.begin_survey(&self.storage)?))
            }
            Stage::Checking(mut queue) => {
                queue.step(|&index| self.check(index))?;
                Stage::Checking(queue)
            }
            Stage::Surveying(queue) if queue.is_empty() => {
                self.write_seeds()?;
                Stage::Writing(Queue::new(0..self.entries.len()))
            }
            Stage::Surveying(mut queue) => {
                queue.step(|entry| self.games.survey(&*self.storage, entry))?;
                Stage::Surveying(queue)
            }
            Stage::Writing(queue) if queue.is_empty() => {
                self.games.mark_boards_played_twice(&mut self.seen);
                self.write_seen()?;
                Stage::Settling
            }
            Stage::Writing(mut queue) => {
                if self.backlog()? <= MOST_BACKLOG {
                    queue.step(|&index| self.write(index))?;
                }
                Stage::Writing(queue)
            }
            Stage::Settling => Stage::Settling,
        })
    }
}

impl Task for Restore {
    type Output = Restored;

    fn step(&mut self) -> Result<Option<Restored>, BackupError> {
        let stage = std::mem::replace(&mut self.stage, Stage::Settling);
        self.stage = self.advance(stage)?;
        if matches!(self.stage, Stage::Settling) && self.backlog()? == 0 {
            return Ok(Some(self.restored));
        }
        Ok(None)
    }

    fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Checking(queue) => 0.3 * queue.progress(),
            Stage::Surveying(_) => 0.3,
            Stage::Writing(queue) => 0.3 + 0.7 * queue.progress(),
            Stage::Settling => 1.0,
        }
    }
}
