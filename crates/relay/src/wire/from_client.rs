//! What a client sends.

use std::fmt;
use std::str::FromStr;

use super::PROTOCOL;
use super::words::{Field, Malformed, Words};
use crate::{Identity, Token};

/// One line from a client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientLine {
    /// The first line on a connection.
    Hello(Identity, Option<Resume>),
    /// The first line of a client with this other protocol, whose rest cannot be read.
    ForeignHello(u32),
    /// Text for the log.
    Say(String),
    /// The answer to a heartbeat, which shows that the client has all that came before it.
    Seen,
    /// The entries before this number may be forgotten, and this text stands for them.
    Checkpoint(u64, String),
    /// Gives up the seat.
    Leave,
}

/// Where a client that has lost its connection wants to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resume {
    /// The id in its welcome.
    pub room_id: u64,
    /// The number of the first entry that it does not have.
    pub next: u64,
}

impl FromStr for ClientLine {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let mut words = Words(line);
        let line = match words.word() {
            "hello" => match words.number()? {
                PROTOCOL => read_hello(&mut words)?,
                other => return Ok(Self::ForeignHello(other)),
            },
            "say" => Self::Say(words.text()?),
            "seen" => Self::Seen,
            "checkpoint" => Self::Checkpoint(words.count()?, words.text()?),
            "leave" => Self::Leave,
            _ => return Err(Malformed),
        };
        words.end(line)
    }
}

fn read_hello(words: &mut Words) -> Result<ClientLine, Malformed> {
    let version = words.version()?;
    let token = Token(words.number()?);
    let resume = if words.flag("resume", "new")? {
        Some(Resume { room_id: words.number()?, next: words.count()? })
    } else {
        None
    };
    Ok(ClientLine::Hello(Identity { version, token, person: words.person()? }, resume))
}

impl fmt::Display for ClientLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(Identity { version, token, person }, resume) => {
                write!(f, "hello {PROTOCOL} {} {} ", Field::Word(version), token.0)?;
                match resume {
                    Some(Resume { room_id, next }) => write!(f, "resume {room_id} {next}")?,
                    None => f.write_str("new")?,
                }
                write!(f, " {}", Field::Person(person))
            }
            Self::ForeignHello(protocol) => write!(f, "hello {protocol}"),
            Self::Say(text) => write!(f, "say {}", Field::Text(text)),
            Self::Seen => f.write_str("seen"),
            Self::Checkpoint(next, state) => write!(f, "checkpoint {next} {}", Field::Text(state)),
            Self::Leave => f.write_str("leave"),
        }
    }
}
