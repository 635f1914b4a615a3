//! What a player can do, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Turn;
use crate::{Millis, ParseError, Words};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceControl {
    /// Shifts the piece a column to the left.
    Left,
    /// Shifts it a column to the right.
    Right,
    /// Lowers it a row: a soft drop.
    Down,
    /// Turns it.
    Turn(Turn),
    /// Swaps it with the piece on hold.
    Hold,
    /// Drops it as far as it goes and locks it: a hard drop.
    Drop,
}

impl PieceControl {
    /// Every control with its word.
    pub const NAMED: [(&str, Self); 8] = [
        ("left", Self::Left),
        ("right", Self::Right),
        ("down", Self::Down),
        ("cw", Self::Turn(Turn::Cw)),
        ("ccw", Self::Turn(Turn::Ccw)),
        ("flip", Self::Turn(Turn::Flip)),
        ("hold", Self::Hold),
        ("drop", Self::Drop),
    ];

    /// Whether it acts again while it is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}

impl fmt::Display for PieceControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Self::NAMED.iter().find(|(_, control)| control == self);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The player presses a control: `left`.
    Press(PieceControl),
    /// A held control acts again, which finesse does not count: `left repeat`.
    Repeat(PieceControl),
    /// The rival uses a control: `rival left`.
    Rival(PieceControl),
    /// The rival looks at its board afresh: `rival ready`. Once a round's end or the clock has
    /// taken its piece away, its controls do nothing until then, as they were meant for that piece.
    RivalReady,
    /// Before the clock has moved, makes the rival a remote one, whose board is on a clock of its
    /// own: `rival remote`.
    RivalRemote,
    /// Puts a remote rival's board back on the player's clock, for a bot to play: `rival local`.
    RivalLocal,
    /// What a remote rival did, at a time on their clock: `rival at 1200 left`.
    Remote(Millis, RemoteStep),
    /// The player takes what a remote rival has sent: `take garbage 4`.
    Take(Delivery),
}

/// Something that a remote rival did on their own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteStep {
    /// They used a control: `left`.
    Control(PieceControl),
    /// They took what the player had sent: `take round`.
    Take(Delivery),
    /// They let time pass: `wait`.
    Wait,
    /// They gave up, left or were put out: `forfeit`.
    Forfeit,
}

/// What one side of a remote match takes from the other, once it has heard of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// An attack of this many rows, which then waits to rise: `garbage 4`.
    Garbage(u32),
    /// The round that the other side has lost, so that the next begins: `round`.
    Round,
    /// The match that the other side has lost: `win`.
    Win,
}

impl Delivery {
    fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        if words.eat("garbage") {
            return Ok(Self::Garbage(words.number("a number of rows")?));
        }
        words.one_of(&[("round", Self::Round), ("win", Self::Win)], "garbage, round or win")
    }
}

impl fmt::Display for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Garbage(rows) => write!(f, "garbage {rows}"),
            Self::Round => f.write_str("round"),
            Self::Win => f.write_str("win"),
        }
    }
}

impl RemoteStep {
    fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        Ok(if words.eat("take") {
            Self::Take(Delivery::read(words)?)
        } else if words.eat("wait") {
            Self::Wait
        } else if words.eat("forfeit") {
            Self::Forfeit
        } else {
            Self::Control(words.one_of(&PieceControl::NAMED, "a control, take, wait or forfeit")?)
        })
    }
}

impl fmt::Display for RemoteStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Control(control) => control.fmt(f),
            Self::Take(delivery) => write!(f, "take {delivery}"),
            Self::Wait => f.write_str("wait"),
            Self::Forfeit => f.write_str("forfeit"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(control) => control.fmt(f),
            Self::Repeat(control) => write!(f, "{control} repeat"),
            Self::Rival(control) => write!(f, "rival {control}"),
            Self::RivalReady => f.write_str("rival ready"),
            Self::RivalRemote => f.write_str("rival remote"),
            Self::RivalLocal => f.write_str("rival local"),
            Self::Remote(time, step) => write!(f, "rival at {time} {step}"),
            Self::Take(delivery) => write!(f, "take {delivery}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Every game takes `wait`, which a session reads before the text gets here.
        const PLAYER: &str = "left, right, down, cw, ccw, flip, hold, drop or wait";
        const RIVAL: &str = "left, right, down, cw, ccw, flip, hold, drop or ready";
        let mut words = Words::new(text);
        let action = if words.eat("take") {
            Self::Take(Delivery::read(&mut words)?)
        } else if !words.eat("rival") {
            let control = words.one_of(&PieceControl::NAMED, PLAYER)?;
            let repeat = control.repeats() && words.eat("repeat");
            if repeat { Self::Repeat(control) } else { Self::Press(control) }
        } else if words.eat("ready") {
            Self::RivalReady
        } else if words.eat("remote") {
            Self::RivalRemote
        } else if words.eat("local") {
            Self::RivalLocal
        } else if words.eat("at") {
            Self::Remote(words.number("a time in milliseconds")?, RemoteStep::read(&mut words)?)
        } else {
            Self::Rival(words.one_of(&PieceControl::NAMED, RIVAL)?)
        };
        words.finish(action)
    }
}

/// Why an action is not allowed. A blocked shift or turn, or a barred hold, only does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("this mode has no `{0}`")]
    NoSuchControl(PieceControl),
    #[error("`{0}` does not repeat")]
    NoRepeat(PieceControl),
    #[error("only versus has a rival")]
    NoRival,
    #[error("the rival is a remote one")]
    RivalIsRemote,
    #[error("there is no remote rival")]
    NoRemoteRival,
    #[error("the match has begun")]
    MatchHasBegun,
    #[error("the rival has sent no `{0}`")]
    NotSent(Delivery),
}
