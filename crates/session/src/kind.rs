//! A game as a value, for the registry.

use gridplay_coach::Coach;
use gridplay_core::{Mode, SetupError, excerpt};

use crate::{Answer, AnySession, Header, Job, RecordError, Session, record};

type Erased<E> = Result<Box<dyn AnySession>, E>;

/// One of the games, with its type erased.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// The name on the command line and in records.
    pub name: &'static str,
    /// The ways to play it. The first is the default.
    pub modes: &'static [Mode],
    /// Changes whenever a seed would give another game, since both of its terms only ever rise.
    pub(crate) edition: u64,
    pub(crate) work: fn(&Job) -> Answer,
    start: fn(Header) -> Erased<SetupError>,
    load: fn(&[u8]) -> Erased<RecordError>,
}

/// A name that is not a game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {found}; the games are {known}")]
pub struct UnknownGame {
    found: String,
    known: String,
}

impl Kind {
    /// The kind of `G`.
    pub const fn of<G: Coach>() -> Self {
        Self {
            name: G::NAME,
            modes: G::MODES,
            edition: G::RULES_VERSION as u64 + G::DEAL_VERSION as u64,
            work: Job::work::<G>,
            start: |header| Ok(Box::new(Session::<G>::new(header)?)),
            load: |bytes| Ok(Box::new(Session::<G>::load(bytes)?)),
        }
    }

    /// The one of `kinds` that has this name, in any letter case.
    pub fn named<'a>(
        kinds: impl IntoIterator<Item = &'a Self>,
        name: &str,
    ) -> Result<&'a Self, UnknownGame> {
        let mut known = Vec::new();
        let mut kinds = kinds.into_iter().inspect(|kind| known.push(kind.name));
        let found = kinds.find(|kind| kind.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| UnknownGame { found: excerpt(name), known: known.join(", ") })
    }

    /// The one of `kinds` that a record is of, by its first line alone.
    pub fn of_record<'a>(
        kinds: impl IntoIterator<Item = &'a Self>,
        bytes: &[u8],
    ) -> Result<&'a Self, RecordError> {
        Ok(Self::named(kinds, &record::game_name(bytes)?)?)
    }

    /// Starts a game, as [`Session::new`] does.
    pub fn start(&self, header: Header) -> Result<Box<dyn AnySession>, SetupError> {
        (self.start)(header)
    }

    /// Opens a record, as [`Session::load`] does.
    pub fn load(&self, bytes: &[u8]) -> Result<Box<dyn AnySession>, RecordError> {
        (self.load)(bytes)
    }
}
