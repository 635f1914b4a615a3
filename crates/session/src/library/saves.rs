//! Games in progress: finding them, going on with them, and rescuing them.

use gridplay_coach::Coach;
use gridplay_core::Standing;

use super::keeper::Keeper;
use super::paths::{self, Held};
use super::{Deletion, Library, Notice, OpenError};
use crate::{Header, MAX_RECORD_BYTES, RecordError, Session, StorageError, UnixTime};

/// Names a game in progress until another of its kind is begun or resumed, or saving catches up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveId(Place);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    File(String),
    Memory(u64),
}

/// A game in progress, as a list shows it.
#[derive(Clone, Debug)]
pub struct Saved<G> {
    /// What to ask for, to go on with it.
    pub id: SaveId,
    /// How it began.
    pub header: Header,
    /// The game as it was left.
    pub game: G,
    /// How it stands.
    pub standing: Standing,
    /// Whether the player has had help.
    pub assisted: bool,
}

impl SaveId {
    fn of(keeper: &Keeper) -> Self {
        Self(keeper.source().map_or(Place::Memory(keeper.id), |path| Place::File(path.into())))
    }

    fn names(&self, keeper: &Keeper) -> bool {
        match &self.0 {
            Place::File(path) => keeper.source() == Some(path),
            Place::Memory(id) => keeper.id == *id,
        }
    }
}

impl Library {
    /// The games of one kind that are in progress: the running one, and then those set aside, the
    /// latest first. Each is replayed, so keep the list for as long as it is shown.
    ///
    /// A file that cannot be used gives a notice, and a game that ended in a kill is filed.
    pub fn saves<G: Coach>(&mut self, now: UnixTime) -> Vec<Saved<G>> {
        self.catch_up();
        self.ids(G::NAME).into_iter().filter_map(|id| self.look(id, now)).collect()
    }

    /// The first of [`saves`](Self::saves) and the number of the others, which are not read.
    pub fn latest_save<G: Coach>(&mut self, now: UnixTime) -> Option<(Saved<G>, usize)> {
        self.catch_up();
        let mut ids = self.ids(G::NAME).into_iter();
        let latest = ids.find_map(|id| self.look(id, now))?;
        Some((latest, ids.len()))
    }

    /// Goes on with a game, which becomes the running one of its kind.
    pub fn resume<G: Coach>(&mut self, id: &SaveId) -> Result<Session<G>, OpenError> {
        let kept = self.keepers.iter().position(|keeper| id.names(keeper));
        let (session, mut keeper) = match (kept, &id.0) {
            (Some(index), _) => {
                (Session::load(self.keepers[index].text().as_bytes())?, self.keepers.remove(index))
            }
            (None, Place::File(path)) => self.load_in_progress(path)?,
            (None, Place::Memory(_)) => return Err(OpenError::Gone),
        };
        keeper.resume(&session);
        self.keepers.push(keeper);
        self.catch_up();
        Ok(session)
    }

    /// Goes on with the first of [`saves`](Self::saves), if there is one. If it is open in
    /// another window, a notice says so.
    pub fn resume_latest<G: Coach>(&mut self, now: UnixTime) -> Option<Session<G>> {
        let (latest, _) = self.latest_save::<G>(now)?;
        self.resume(&latest.id).ok()
    }

    /// Deletes a game in progress. It counts in no statistic.
    pub fn discard(&mut self, id: &SaveId, now: UnixTime) -> Result<Deletion, OpenError> {
        self.keepers.retain(|keeper| !id.names(keeper));
        match &id.0 {
            Place::File(path) => {
                // A claim takes space too, and deleting is the way to get some.
                let _held = match Held::new(&*self.storage, path.clone()) {
                    Err(StorageError::Full) => None,
                    held => Some(held?),
                };
                Ok(self.trash([path.clone()], now)?)
            }
            Place::Memory(_) => Ok(Deletion::default()),
        }
    }

    fn ids(&mut self, game: &str) -> Vec<SaveId> {
        let aside = paths::aside(&*self.storage, game).unwrap_or_else(|error| {
            self.mention(paths::ASIDE, Notice::Unreadable { path: paths::ASIDE.into(), error });
            Vec::new()
        });
        let files = [paths::running(game)].into_iter().chain(aside);
        let files = files.map(|path| SaveId(Place::File(path)));
        let kept = self.keepers.iter().rev().filter(|keeper| keeper.game() == game);
        let mut ids: Vec<_> = kept.map(SaveId::of).collect();
        ids.extend(files.filter(|id| !self.keepers.iter().any(|keeper| id.names(keeper))));
        ids
    }

    /// Reads a game without claiming it, so that another window's games are listed too.
    fn look<G: Coach>(&mut self, id: SaveId, now: UnixTime) -> Option<Saved<G>> {
        let session = match (self.keepers.iter().find(|keeper| id.names(keeper)), &id.0) {
            (Some(keeper), _) if keeper.is_over() => return None,
            (Some(keeper), _) => Session::<G>::load(keeper.text().as_bytes()).ok()?,
            (None, Place::Memory(_)) => return None,
            (None, Place::File(path)) => match self.load(path) {
                Ok((session, _)) if !session.standing().status.is_over() => session,
                Err(OpenError::Gone) => return None,
                _ => return self.tend::<G>(path, now).and_then(|rest| self.look(rest, now)),
            },
        };
        let (header, game) = (session.header().clone(), session.game().clone());
        Some(Saved {
            id,
            header,
            game,
            standing: session.standing(),
            assisted: session.is_assisted(),
        })
    }

    /// Deals with a save that is no game in progress, and gives any part of it that is one.
    fn tend<G: Coach>(&mut self, path: &str, now: UnixTime) -> Option<SaveId> {
        let held = match Held::new(&*self.storage, path.into()) {
            Err(StorageError::Claimed) => return None,
            held => held.ok(),
        };
        let bytes = match self.storage.read(path, MAX_RECORD_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => {
                self.mention(path, Notice::Unreadable { path: path.into(), error });
                return None;
            }
        };
        match Session::<G>::load(&bytes) {
            Ok(session) => {
                let mut keeper = Keeper::of_loaded(&session, now);
                keeper.adopt(held?, &bytes);
                self.keepers.push(keeper);
            }
            Err(RecordError::Newer { .. }) => {
                self.mention(path, Notice::Newer { path: path.into() });
            }
            Err(_) if self.mentioned.iter().any(|known| known == path) => {}
            Err(error) => return self.rescue::<G>(path, held, &bytes, error, now),
        }
        self.catch_up();
        None
    }

    fn rescue<G: Coach>(
        &mut self,
        path: &str,
        held: Option<Held>,
        bytes: &[u8],
        error: RecordError,
        now: UnixTime,
    ) -> Option<SaveId> {
        let moved =
            held.and_then(|held| held.move_to(&*self.storage, paths::DAMAGED, G::NAME).ok());
        let path = moved.map_or_else(|| path.into(), |moved| moved.path);
        let session = error.valid_part(bytes).and_then(|valid| Session::<G>::load(valid).ok());
        let session = session.filter(Session::is_begun);
        self.keepers.extend(session.iter().map(|session| Keeper::of_loaded(session, now)));
        self.catch_up();
        let keeper = session.and_then(|session| self.keepers.iter().find(|k| k.keeps(&session)));
        let rest = keeper.filter(|keeper| !keeper.is_over()).map(SaveId::of);
        self.mention(&path.clone(), Notice::Damaged { path, error, rest: rest.clone() });
        rest
    }

    fn load<G: Coach>(&self, path: &str) -> Result<(Session<G>, Vec<u8>), OpenError> {
        let bytes = self.storage.read(path, MAX_RECORD_BYTES)?;
        Ok((Session::load(&bytes)?, bytes))
    }

    fn load_in_progress<G: Coach>(
        &mut self,
        path: &str,
    ) -> Result<(Session<G>, Keeper), OpenError> {
        let held = Held::new(&*self.storage, path.into());
        if let Err(StorageError::Claimed) = held {
            self.notices.push(Notice::InUse { game: G::NAME });
            return Err(OpenError::InUse);
        }
        let (session, bytes) = self.load::<G>(path)?;
        if session.standing().status.is_over() {
            return Err(OpenError::Gone);
        }
        let mut keeper = Keeper::of_loaded(&session, session.header().started);
        match held {
            Ok(held) => keeper.adopt(held, &bytes),
            Err(_) => keeper.adopt_later(path),
        }
        Ok((session, keeper))
    }
}
