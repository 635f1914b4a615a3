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
        const {
            // File names and share codes are split at other characters.
            assert!(is_word(G::NAME, false), "a game's name has small ASCII letters only");
            let mut modes = G::MODES;
            while let [mode, rest @ ..] = modes {
                assert!(is_word(mode.name, true), "a mode's name has small letters and digits");
                modes = rest;
            }
        }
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

const fn is_word(name: &str, allows_digits: bool) -> bool {
    let mut letters = name.as_bytes();
    while let [letter, rest @ ..] = letters
        && (letter.is_ascii_lowercase() || allows_digits && letter.is_ascii_digit())
    {
        letters = rest;
    }
    letters.is_empty()
}
