//! The arguments that several commands share: which game, set up how, and how hard to think.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::SystemTime;

use clap::ValueEnum;
use gridplay_app::{Entry, GAMES, game_infos};
use gridplay_coach::Effort;
use gridplay_core::SetupError;
use gridplay_files::{AnySession, Argument};
use gridplay_session::{FlagError, Header, SetupFlags, UnixTime, fresh_seed};

use crate::import::{self, PageArg};
use crate::{Failure, Result};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct GameArgs {
    /// lines, blocks, mines or a share code
    pub game: String,
    #[command(flatten)]
    pub flags: SetupFlags,
}

/// A seed for a command that was given none.
pub fn random_seed() -> u64 {
    fresh_seed(RandomState::new().hash_one(()))
}

/// The date of a game that begins now.
pub fn unix_time() -> UnixTime {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

impl GameArgs {
    /// The game and how it begins.
    pub fn header(&self) -> Result<(&'static Entry, Header)> {
        let resolved = self.flags.resolve(game_infos(), &self.game, random_seed());
        let (info, mut setup, origin) = resolved.map_err(|error| match error {
            FlagError::Code(_) => Failure::input(error),
            _ => Failure::usage(error),
        })?;
        if let Some(path) = &self.flags.position {
            setup.position = import::position(path, info)?;
        }
        let started = unix_time();
        let entry = Entry::named(&GAMES, info.name).map_err(Failure::usage)?;
        Ok((entry, Header::with_origin(setup, origin, started)))
    }

    /// Starts the game, or goes on with a file that is named in its place.
    pub fn start_or_open(&self, page: &PageArg) -> Result<Box<dyn AnySession>> {
        let path = Path::new(&self.game);
        if matches!(import::argument(path), Argument::Name | Argument::Code) {
            page.refuse()?;
            let (entry, header) = self.header()?;
            entry.start(header).map_err(|error| self.failure(error))
        } else if self.flags.is_empty() {
            import::open(path)?.at_page(page).map(|opened| opened.session)
        } else {
            Err(Failure::usage(
                "a file fixes the setup; leave out --mode, --seed, --set and --position",
            ))
        }
    }

    /// Whether stdin is taken for the game or its position.
    pub fn reads_stdin(&self) -> bool {
        self.game == "-" || self.flags.position.as_ref().is_some_and(|path| path == "-")
    }

    /// Blames the position's file, or else the flags.
    pub fn failure(&self, error: SetupError) -> Failure {
        match (&error, &self.flags.position) {
            (SetupError::Position(_), Some(path)) => Failure::in_file(path, error),
            _ => Failure::usage(error),
        }
    }
}

/// How hard the coach thinks.
#[derive(Clone, Copy, ValueEnum)]
pub enum EffortArg {
    Quick,
    Normal,
    Deep,
}

impl From<EffortArg> for Effort {
    fn from(effort: EffortArg) -> Self {
        match effort {
            EffortArg::Quick => Self::Quick,
            EffortArg::Normal => Self::Normal,
            EffortArg::Deep => Self::Deep,
        }
    }
}
