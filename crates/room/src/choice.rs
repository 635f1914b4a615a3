//! The games that a room can play, and the one that it has chosen.

use gridplay_coach::Coach;
use gridplay_core::{Mode, Setup, SetupError};
use gridplay_parts::with_screens;
use gridplay_session::{GameInfo, Header, Origin, Session, UnixTime, read_code, share_code};

use crate::RoomSession;

/// The most players in a race.
pub const MOST_PLAYERS: usize = 8;

/// A game whose type is not known.
#[derive(Clone, Copy, Debug)]
pub struct RoomGame {
    /// Its name and all of its modes.
    pub info: GameInfo,
    races: &'static [&'static str],
    versus: Option<&'static str>,
    /// Rises whenever the same seed and actions would give another game.
    pub(crate) edition: u32,
    pin: fn(&mut Setup) -> Result<(), SetupError>,
    start: fn(Header) -> Result<Box<dyn RoomSession>, SetupError>,
}

/// How a mode is played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each player has their own copy of one game.
    Race,
    /// Two players attack each other.
    Versus,
}

/// A game and a setup that a room can play.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The game.
    pub game: RoomGame,
    /// With its seed, it gives every player the same game.
    pub setup: Setup,
    /// How it is played.
    pub format: Format,
}

/// Why a room cannot play a setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ChoiceError {
    #[error("{0} cannot be played in a room")]
    Game(&'static str),
    #[error("{mode} cannot be played in a room; the modes that can are {known}")]
    Mode { mode: &'static str, known: String },
    #[error("a room cannot start from a position")]
    Position,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl RoomGame {
    /// The game `G`.
    pub const fn of<G: Coach>() -> Self {
        let (races, versus): (&[&str], _) = match &G::ROOM {
            Some(rules) => match &rules.versus {
                Some(versus) => (rules.races, Some(versus.mode)),
                None => (rules.races, None),
            },
            None => (&[], None),
        };
        Self {
            info: GameInfo::of::<G>(),
            races,
            versus,
            edition: G::RULES_VERSION + G::DEAL_VERSION,
            pin: |setup| G::start(setup).map(|game| game.pin(setup)),
            start: |header| with_screens(|| Ok(Box::new(Session::<G>::unchecked(header)?) as _)),
        }
    }

    /// The modes that a room can play, in the game's own order.
    pub fn modes(&self) -> impl Iterator<Item = (&'static Mode, Format)> + use<> {
        let game = *self;
        self.info.modes.iter().filter_map(move |mode| Some((mode, game.format(mode)?)))
    }

    fn format(&self, mode: &Mode) -> Option<Format> {
        if self.versus == Some(mode.name) {
            Some(Format::Versus)
        } else if self.races.contains(&mode.name) {
            Some(Format::Race)
        } else {
            None
        }
    }
}

impl Format {
    /// The most players.
    pub fn most_players(self) -> usize {
        match self {
            Self::Race => MOST_PLAYERS,
            Self::Versus => 2,
        }
    }
}

impl Choice {
    /// Checks that a room can play a setup, and fixes whatever a first move would decide.
    pub fn new(game: RoomGame, mut setup: Setup) -> Result<Self, ChoiceError> {
        let Some(format) = game.format(setup.mode()) else {
            let known: Vec<_> = game.modes().map(|(mode, _)| mode.name).collect();
            if known.is_empty() {
                return Err(ChoiceError::Game(game.info.name));
            }
            return Err(ChoiceError::Mode { mode: setup.mode().name, known: known.join(", ") });
        };
        if setup.position.is_some() {
            return Err(ChoiceError::Position);
        }
        (game.pin)(&mut setup)?;
        Ok(Self { game, setup, format })
    }

    /// The choice that a share code stands for, if a room can play it.
    pub(crate) fn of_code(games: &[RoomGame], code: &str) -> Option<Self> {
        const LONGEST_CODE: usize = 100;
        if code.len() > LONGEST_CODE {
            return None;
        }
        let (info, setup) = read_code(games.iter().map(|game| &game.info), code).ok()?;
        let game = games.iter().find(|game| game.info.name == info.name)?;
        Self::new(*game, setup).ok()
    }

    /// The share code that gives this game to anyone.
    pub fn code(&self) -> String {
        share_code(&self.game.info, &self.setup).unwrap_or_default()
    }

    /// A player's game before its first line.
    pub(crate) fn start(&self, started: UnixTime) -> Option<Box<dyn RoomSession>> {
        let header = Header { origin: Origin::Room, ..Header::new(self.setup.clone(), started) };
        let mut session = (self.game.start)(header).ok()?;
        if self.format == Format::Versus {
            session.begin_versus();
        }
        Some(session)
    }
}
