//! Making a backup.

use std::collections::HashSet;
use std::rc::Rc;

use gridplay_session::{Storage, UnixTime, UnsavedGame, paths};

use crate::archive::ArchiveWriter;
use crate::entry::{Entry, Kind};
use crate::task::Queue;
use crate::{BackupError, Task};

/// Packs a player's data into one file. It changes nothing, and other windows may play meanwhile.
pub struct Backup {
    storage: Rc<dyn Storage>,
    /// Taken at the end.
    archive: Option<ArchiveWriter>,
    queue: Queue<Entry>,
    stage: Stage,
    /// The paths that have been packed.
    packed: HashSet<String>,
    games: usize,
    /// The records of the games that were only in memory. Each replaces its save's earlier stage.
    unsaved: Vec<String>,
}

enum Stage {
    Games,
    /// The games that another window has moved meanwhile, and then the lists. Since these come
    /// last, they have the result of every replay.
    Rest,
}

/// A finished backup.
#[derive(Debug)]
pub struct Packed {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// How many replays and games in progress it holds.
    pub games: usize,
}

impl Backup {
    /// A backup of all that is in `storage`, whose files are dated `now`.
    pub fn new(storage: Rc<dyn Storage>, now: UnixTime) -> Result<Self, BackupError> {
        let games = Entry::all(&*storage)?.into_iter().filter(|entry| entry.kind.is_record());
        Ok(Self {
            queue: Queue::new(games),
            storage,
            archive: Some(ArchiveWriter::new(now)),
            stage: Stage::Games,
            packed: HashSet::new(),
            games: 0,
            unsaved: Vec::new(),
        })
    }

    /// Adds the games that the storage has refused, as games that were set aside.
    pub fn with_unsaved(
        mut self,
        games: impl Iterator<Item = UnsavedGame>,
    ) -> Result<Self, BackupError> {
        let stored = Entry::all(&*self.storage)?;
        let highest = stored.iter().map(|entry| u64::from(entry.number)).max().unwrap_or(0);
        for (game, number) in games.zip(highest + 1..) {
            let entry = Entry::at(&paths::numbered(paths::ASIDE, game.game, number));
            let Some((entry, archive)) = entry.zip(self.archive.as_mut()) else { continue };
            archive.add(&entry, game.record.as_bytes())?;
            self.packed.insert(entry.path);
            self.games += 1;
            self.unsaved.push(game.record);
        }
        Ok(self)
    }
}

impl Task for Backup {
    type Output = Packed;

    fn step(&mut self) -> Result<Option<Packed>, BackupError> {
        let Some(mut archive) = self.archive.take() else { return Err(BackupError::Empty) };
        self.queue.step(|entry| {
            let Some(bytes) = entry.read(&*self.storage)? else { return Ok(0) };
            self.packed.insert(entry.path.clone());
            let is_outgrown = |later: &String| later.as_bytes().starts_with(&bytes);
            if entry.kind == Kind::Save && self.unsaved.iter().any(is_outgrown) {
                return Ok(bytes.len());
            }
            archive.add(entry, &bytes)?;
            self.games += usize::from(matches!(entry.kind, Kind::Save | Kind::Replay));
            Ok(bytes.len())
        })?;
        match self.stage {
            _ if !self.queue.is_empty() => {}
            Stage::Games => {
                let mut rest = Entry::all(&*self.storage)?;
                rest.retain(|entry| !self.packed.contains(&entry.path));
                rest.sort_by_key(|entry| !entry.kind.is_record());
                self.queue = Queue::new(rest);
                self.stage = Stage::Rest;
            }
            Stage::Rest if self.packed.is_empty() => return Err(BackupError::Empty),
            Stage::Rest => return Ok(Some(Packed { bytes: archive.finish()?, games: self.games })),
        }
        self.archive = Some(archive);
        Ok(None)
    }

    fn progress(&self) -> f32 {
        match self.stage {
            Stage::Games => 0.9 * self.queue.progress(),
            Stage::Rest => 0.9 + 0.1 * self.queue.progress(),
        }
    }
}
