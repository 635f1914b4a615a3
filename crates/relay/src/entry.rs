//! What a room's log is made of.

use crate::{Millis, limits};

/// A place in a room. Seats are numbered in order of arrival, and no number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u32);

/// The secret that holds a seat. A client makes it from real entropy, and keeps it over a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(pub u128);

/// What the others are told of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    name: String,
    is_bot: bool,
}

impl Person {
    /// Cuts the name to [`limits::NAME_CHARS`], and takes out what would disturb the text around it.
    pub fn new(name: &str, is_bot: bool) -> Self {
        let shown = name.chars().filter(|&c| !is_layout_control(c));
        let name: String =
            shown.skip_while(|c| c.is_whitespace()).take(limits::NAME_CHARS).collect();
        Self { name: name.trim_end().into(), is_bot }
    }

    /// The name, which may be empty or the same as another's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the client says that it is a program.
    pub fn is_bot(&self) -> bool {
        self.is_bot
    }
}

/// Terminal escapes, line breaks and changes of writing direction.
pub(crate) fn is_layout_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Who a client is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// Any short text. The first to arrive sets the room's, and the others must have the same.
    pub version: String,
    /// Whoever comes with the token of a seat that is still held gets that seat.
    pub token: Token,
    /// What the others see.
    pub person: Person,
}

/// One thing that happened in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// When the server took it, on the room's clock. It never goes back.
    pub at: Millis,
    /// Who did it.
    pub seat: Seat,
    /// What it was.
    pub kind: EntryKind,
}

/// What a seat did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// It was taken.
    Joined(Person),
    /// It sent this text, which means nothing to the server.
    Said(String),
    /// Its connection was lost. It is held for [`limits::SEAT_HOLD`].
    Dropped,
    /// It has a connection again.
    Returned,
    /// It is gone for good.
    Left,
}

/// Someone who has joined and not left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Their seat.
    pub seat: Seat,
    /// Who they are.
    pub person: Person,
    /// False between a drop and a return.
    pub is_connected: bool,
}

/// What stands for the entries that the server has forgotten.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// Who was in the room after those entries, in the order of their seats.
    pub members: Vec<Member>,
    /// The text that a client gave for them. It is empty while nothing has been forgotten.
    pub state: String,
}

impl Checkpoint {
    /// Brings the members up to date with one more entry.
    pub fn follow(&mut self, entry: &Entry) {
        let seat = entry.seat;
        match &entry.kind {
            EntryKind::Joined(person) => {
                self.members.push(Member { seat, person: person.clone(), is_connected: true });
            }
            EntryKind::Dropped | EntryKind::Returned => {
                if let Some(member) = self.members.iter_mut().find(|member| member.seat == seat) {
                    member.is_connected = entry.kind == EntryKind::Returned;
                }
            }
            EntryKind::Left => self.members.retain(|member| member.seat != seat),
            EntryKind::Said(_) => {}
        }
    }
}
