//! What the server sends.

use std::fmt;
use std::str::FromStr;

use super::words::{Field, Malformed, Words};
use crate::{Entry, EntryKind, Member, Millis, Refusal, Seat};

/// One line from the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerLine {
    /// The answer to a hello.
    Welcome(Welcome),
    /// One member of the checkpoint. These follow the welcome of a client that does not resume.
    Member(Member),
    /// The checkpoint's text, which follows its members.
    Checkpoint(String),
    /// The next entry of the log.
    Entry(Entry),
    /// A heartbeat, which the client must answer.
    Beat {
        /// The time on the room's clock.
        at: Millis,
        /// The shortest time that the answer to a heartbeat has taken on this connection, or 0.
        round_trip: Millis,
    },
    /// The last line on a connection.
    Refused(Refusal),
}

/// What a client needs to know to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome {
    /// Tells this room from an earlier one of the same name.
    pub room_id: u64,
    /// The client's seat.
    pub seat: Seat,
    /// How many texts the server has taken from this seat, on all of its connections.
    pub taken: u64,
    /// The number of the first entry that will be sent.
    pub first: u64,
    /// The number of the first entry that had not happened yet.
    pub end: u64,
    /// The time on the room's clock.
    pub at: Millis,
    /// The page's address for other computers, if the server knows one.
    pub address: Option<String>,
}

/// The refusals that are one word.
const REFUSALS: [(&str, Refusal); 10] = [
    ("room-full", Refusal::RoomFull),
    ("server-full", Refusal::ServerFull),
    ("room-gone", Refusal::RoomGone),
    ("seat-lost", Refusal::SeatLost),
    ("replaced", Refusal::Replaced),
    ("too-fast", Refusal::TooFast),
    ("log-full", Refusal::LogFull),
    ("idle", Refusal::Idle),
    ("malformed", Refusal::Malformed),
    ("stopped", Refusal::Stopped),
];

impl FromStr for ServerLine {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let mut words = Words(line);
        let line = match words.word() {
            "welcome" => Self::Welcome(Welcome {
                room_id: words.number()?,
                seat: Seat(words.number()?),
                taken: words.count()?,
                first: words.count()?,
                end: words.count()?,
                at: words.count()?,
                address: Some(words.text()?).filter(|address| !address.is_empty()),
            }),
            "member" => Self::Member(Member {
                seat: Seat(words.number()?),
                is_connected: words.flag("here", "away")?,
                person: words.person()?,
            }),
            "checkpoint" => Self::Checkpoint(words.text()?),
            "beat" => Self::Beat { at: words.count()?, round_trip: words.count()? },
            "refused" => Self::Refused(read_refusal(&mut words)?),
            _ => return line.parse().map(Self::Entry),
        };
        words.end(line)
    }
}

fn read_refusal(words: &mut Words) -> Result<Refusal, Malformed> {
    Ok(match words.word() {
        "protocol" => Refusal::Protocol { server: words.number()?, client: words.number()? },
        "version" => Refusal::Version { room: words.version()?, client: words.version()? },
        word => REFUSALS.into_iter().find(|(name, _)| *name == word).ok_or(Malformed)?.1,
    })
}

impl fmt::Display for ServerLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Welcome(Welcome { room_id, seat, taken, first, end, at, address }) => {
                let address = Field::Text(address.as_deref().unwrap_or_default());
                write!(f, "welcome {room_id} {} {taken} {first} {end} {at} {address}", seat.0)
            }
            Self::Member(Member { seat, person, is_connected }) => {
                let presence = if *is_connected { "here" } else { "away" };
                write!(f, "member {} {presence} {}", seat.0, Field::Person(person))
            }
            Self::Checkpoint(state) => write!(f, "checkpoint {}", Field::Text(state)),
            Self::Entry(entry) => entry.fmt(f),
            Self::Beat { at, round_trip } => write!(f, "beat {at} {round_trip}"),
            Self::Refused(Refusal::Protocol { server, client }) => {
                write!(f, "refused protocol {server} {client}")
            }
            Self::Refused(Refusal::Version { room, client }) => {
                write!(f, "refused version {} {}", Field::Word(room), Field::Word(client))
            }
            Self::Refused(refusal) => {
                let row = REFUSALS.iter().find(|(_, known)| known == refusal);
                write!(f, "refused {}", row.map_or("", |(name, _)| name))
            }
        }
    }
}

impl FromStr for Entry {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Self, Malformed> {
        let mut words = Words(line);
        let at = words.count()?;
        let seat = Seat(words.number()?);
        let kind = match words.word() {
            ">" => EntryKind::Said(words.text()?),
            "joined" => EntryKind::Joined(words.person()?),
            "dropped" => EntryKind::Dropped,
            "returned" => EntryKind::Returned,
            "left" => EntryKind::Left,
            _ => return Err(Malformed),
        };
        words.end(Self { at, seat, kind })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.at, self.seat.0)?;
        match &self.kind {
            // Nearly all of a log is these, so their word is short.
            EntryKind::Said(text) => write!(f, "> {}", Field::Text(text)),
            EntryKind::Joined(person) => write!(f, "joined {}", Field::Person(person)),
            EntryKind::Dropped => f.write_str("dropped"),
            EntryKind::Returned => f.write_str("returned"),
            EntryKind::Left => f.write_str("left"),
        }
    }
}
