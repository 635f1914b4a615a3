//! What the members of a room say to each other, as text.

use std::fmt;

use gridplay_core::{Millis, Words};

const SWITCH: [(&str, bool); 2] = [("off", false), ("on", true)];

/// One message. Whatever cannot be read as one is ignored by everyone alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message<'a> {
    /// `choose CODE on`: sets the game. The next contest has the code's seed if `keeps_seed`.
    Choose { code: &'a str, keeps_seed: bool },
    /// `expect 3`: asks for the next contest to start when that many players are there.
    Expect(usize),
    /// `start NUMBER SEED`: starts a contest.
    Start { number: u32, seed: u64 },
    /// `ready on`: asks for the next contest.
    Ready(bool),
    /// `watch on`: sits the next contests out.
    Watch(bool),
    /// `name`, with the new name on a second line.
    Name(&'a str),
    /// `time`: puts the room's time in the log, so that everyone sees a time limit pass.
    Time,
    /// `play CONTEST FIRST STOPPED`, with a record's line on each later line.
    Play(Play<'a>),
}

/// Some lines of a player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play<'a> {
    pub contest: u32,
    /// How many lines the player sent before these, so that one sent twice counts once.
    pub first: usize,
    /// How long the game's clock has stood still since the start.
    pub stopped: Millis,
    /// Each is a time and a command, as `1200 left`.
    pub lines: &'a str,
}

impl<'a> Message<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (head, body) = text.split_once('\n').unwrap_or((text, ""));
        let mut words = Words::new(head);
        let message = match words.word() {
            "choose" => Self::Choose { code: words.word(), keeps_seed: switch(&mut words)? },
            "expect" => Self::Expect(number(&mut words)?),
            "start" => Self::Start { number: number(&mut words)?, seed: number(&mut words)? },
            "ready" => Self::Ready(switch(&mut words)?),
            "watch" => Self::Watch(switch(&mut words)?),
            "name" => Self::Name(body),
            "time" => Self::Time,
            "play" => Self::Play(Play {
                contest: number(&mut words)?,
                first: number(&mut words)?,
                stopped: number(&mut words)?,
                lines: body,
            }),
            _ => return None,
        };
        words.finish(message).ok()
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Choose { code, keeps_seed } => write!(f, "choose {code} {}", word(keeps_seed)),
            Self::Expect(players) => write!(f, "expect {players}"),
            Self::Start { number, seed } => write!(f, "start {number} {seed}"),
            Self::Ready(is_ready) => write!(f, "ready {}", word(is_ready)),
            Self::Watch(is_watching) => write!(f, "watch {}", word(is_watching)),
            Self::Name(name) => write!(f, "name\n{name}"),
            Self::Time => f.write_str("time"),
            Self::Play(Play { contest, first, stopped, lines }) => {
                write!(f, "play {contest} {first} {stopped}\n{lines}")
            }
        }
    }
}

/// The time and the command in one line of a [`Play`].
pub fn read_line(line: &str) -> Option<(Millis, &str)> {
    let (at, command) = line.split_once(' ')?;
    Some((at.parse().ok()?, command))
}

pub fn number<T: TryFrom<u64>>(words: &mut Words<'_>) -> Option<T> {
    words.word().parse::<u64>().ok()?.try_into().ok()
}

pub fn switch(words: &mut Words<'_>) -> Option<bool> {
    words.one_of(&SWITCH, "on or off").ok()
}

pub fn word(is_on: bool) -> &'static str {
    SWITCH[usize::from(is_on)].0
}
