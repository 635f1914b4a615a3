//! What every game is. Undo, records, scores and the command line are written once over this.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Column, Mode, ParseError, Position, RoomRules, Setup, SetupError};

/// Milliseconds on a game's own clock, which stands still while the game is paused.
pub type Millis = u64;

/// The rules and the state of one game. Undo keeps clones, so cloning should be cheap.
pub trait Game: Clone + Debug + PartialEq + 'static {
    /// The name on the command line and in records: small ASCII letters only.
    const NAME: &'static str;
    /// Raised when the same setup and actions would give another game.
    const RULES_VERSION: u32;
    /// The first is the default. Share codes count on the order, so new modes go last.
    const MODES: &'static [Mode];
    /// What this game adds to a table of games.
    const COLUMNS: &'static [Column] = &[];
    /// How friends play it together, if they can.
    const ROOM: Option<RoomRules<Self>> = None;

    /// Something that a player does. Its text form is what records and scripts hold.
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err = ParseError>;
    /// Something that happened, for animation and sound.
    type Event: Clone + Debug;
    /// Why an action is not allowed.
    type Refusal: Error;
    /// The figures that this game adds to a printed state.
    type Details: Serialize;

    /// Starts a game.
    fn start(setup: &Setup) -> Result<Self, SetupError>;

    /// Applies an action at the current time. A refusal changes nothing.
    fn apply(
        &mut self,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<Effect, Self::Refusal>;

    /// Moves the clock forward. Many small steps give the same game as one large one, and the
    /// work is bounded however large the step is.
    fn advance_to(&mut self, now: Millis, events: &mut Vec<Self::Event>) -> Effect;

    /// When time alone will next change the board, if ever.
    fn next_change(&self) -> Option<Millis> {
        None
    }

    /// Whether moves can be taken back in this mode.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Whether the player has a rival, whose actions are recorded beside the player's.
    fn is_match(&self) -> bool {
        false
    }

    /// Adds to this game's setup whatever else another player needs to get the same game.
    fn pin(&self, _setup: &mut Setup) {}

    /// The action that holds this game to what [`Self::pin`] says, while a move could change that.
    fn pinning_action(&self) -> Option<Self::Action> {
        None
    }

    /// How far a race has come, in steps that every game of its mode takes, such as lines. Splits
    /// compare games by it.
    fn progress(&self) -> Option<usize> {
        None
    }

    /// How the game stands.
    fn standing(&self) -> Standing;

    /// The board as the player sees it, top row first, in the letters of position text.
    fn rows(&self) -> Vec<String>;

    /// Position text that starts a game from this moment. It may hold what the player cannot see,
    /// such as where the mines are.
    fn position(&self) -> String {
        Position::write(&[], &self.rows())
    }

    /// The figures that only this game has.
    fn details(&self) -> Self::Details;
}

/// What an action, or the passing of time, means for the game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// No move was completed: a piece shifted, or a click was wasted.
    Minor,
    /// A move was completed. Undo steps back by moves, and a review judges each.
    Move,
    /// The setup was completed, as by laying the mines. Undo never takes this back, and the
    /// action would have given the same game had it come first.
    Setup,
}

/// Whether a game is over, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not over.
    #[default]
    Playing,
    /// The mode's goal was reached.
    Won,
    /// The game ended short of a goal, as an endless one always does.
    Lost,
}

impl Status {
    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// The figures that every game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Whether the game is over.
    pub status: Status,
    /// Points so far.
    pub score: u64,
    /// Moves so far.
    pub moves: u64,
    /// The time played, which stops at the end.
    pub time_ms: Millis,
}
