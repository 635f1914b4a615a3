//! A player's games in progress, replays and results.
//!
//! | Path | Holds |
//! |---|---|
//! | `saves/GAME.gridplay` | the running game |
//! | `saves/aside/GAME-N.gridplay` | games set aside, the latest with the highest N |
//! | `replays/`, `results.jsonl` | finished games, and a line for each |
//! | `damaged/`, `deleted/` | files that were taken out of use, unchanged |

mod finished;
mod keeper;
mod notice;
mod outcome;
mod paths;
mod results;
mod saves;

use std::rc::Rc;

use gridplay_coach::Coach;

pub use finished::Deletion;
use keeper::Keeper;
pub use notice::{Notice, OpenError};
pub use outcome::{Filter, Outcome};
pub use results::{Results, Statistics};
pub use saves::{SaveId, Saved};

use crate::{Session, Storage, StorageError, UnixTime};

/// Everything that is kept of a player's games. Other windows may share its storage.
///
/// What the storage refuses is held in memory, where it can be listed and opened like the rest,
/// until the storage takes it.
pub struct Library {
    storage: Rc<dyn Storage>,
    /// The games that are open or not yet written, the latest last.
    keepers: Vec<Keeper>,
    trouble: Option<StorageError>,
    tried_at: UnixTime,
    notices: Vec<Notice>,
    /// The files that the player has been told of, so that each is mentioned once.
    mentioned: Vec<String>,
}

impl Library {
    /// The library in `storage`. Nothing is read until it is asked for.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        let (keepers, notices, mentioned) = Default::default();
        Self { storage, keepers, trouble: None, tried_at: 0, notices, mentioned }
    }

    /// Stores whatever is new in a session. Call it in every frame, before drawing.
    ///
    /// A new game is first stored once the player has acted, and the running game of its kind is
    /// set aside then. When a game ends, it moves to the replays and its outcome is returned. If
    /// the end is undone, it is a game in progress again.
    pub fn save<G: Coach>(&mut self, session: &Session<G>, now: UnixTime) -> Option<Outcome> {
        if !session.is_begun() {
            return None;
        }
        let index = self.keepers.iter().position(|keeper| keeper.keeps(session));
        let index = index.unwrap_or_else(|| {
            self.keepers.push(Keeper::new(session));
            self.keepers.len() - 1
        });
        let outcome = self.keepers[index].follow(session, now);
        if self.trouble.is_none() || self.tried_at != now {
            self.tried_at = now;
            self.catch_up();
        }
        outcome
    }

    /// Writes all that is not yet written, and lets other windows have the games whose sessions
    /// are gone. Call it after leaving a game, at exit, and each second while there is
    /// [`trouble`](Self::trouble).
    pub fn catch_up(&mut self) {
        self.keepers.retain(Keeper::is_needed);
        let mut trouble = None;
        for index in 0..self.keepers.len() {
            trouble = self.write(index).err().or(trouble);
        }
        self.keepers.retain(Keeper::is_needed);
        if trouble == Some(StorageError::Full) {
            // A game in play matters more than a deleted one. The next try shows if this helped.
            self.remove_deleted(UnixTime::MAX).ok();
        }
        match (&self.trouble, &trouble) {
            (None, Some(error)) => self.notices.push(Notice::NotSaved(error.clone())),
            (Some(_), None) => self.notices.push(Notice::CaughtUp),
            _ => {}
        }
        self.trouble = trouble;
    }

    /// Why games are not being saved, for as long as they are not.
    pub fn trouble(&self) -> Option<&StorageError> {
        self.trouble.as_ref()
    }

    /// Takes what the player has yet to be told.
    pub fn notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn write(&mut self, index: usize) -> Result<(), StorageError> {
        let storage = &*self.storage;
        let (earlier, rest) = self.keepers.split_at_mut(index);
        let keeper = &mut rest[0];
        keeper.claim(storage)?;
        if keeper.wants_place() {
            let game = keeper.game();
            let mut rivals = earlier.iter_mut().filter(|other| other.game() == game);
            let vacated = rivals.try_for_each(|other| other.step_aside(storage));
            // Failing this, the game is as safe among those set aside.
            if vacated.and_then(|()| keeper.become_running(storage)) == Err(StorageError::Claimed) {
                self.notices.push(Notice::InUse { game });
            }
        }
        keeper.write(storage)
    }

    fn mention(&mut self, path: &str, notice: Notice) {
        if !self.mentioned.iter().any(|known| known == path) {
            self.mentioned.push(path.into());
            self.notices.push(notice);
        }
    }
}
