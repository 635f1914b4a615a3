//! What a client keeps over a reload. The rest comes back from the server's log.

use std::collections::VecDeque;
use std::fmt;

use gridplay_core::Words;
use gridplay_relay::{Person, RoomLink, Token};

use crate::message::{number, switch, word};

#[derive(Debug)]
pub struct Ticket {
    pub link: RoomLink,
    pub token: Token,
    pub person: Person,
    pub unconfirmed: Unconfirmed,
}

/// The player's lines that have not come back in the log.
#[derive(Debug, Default)]
pub struct Unconfirmed {
    pub contest: u32,
    /// How many lines came before these.
    pub first: usize,
    pub lines: VecDeque<String>,
}

impl Unconfirmed {
    /// Forgets those that are among the first `count` lines of the contest.
    pub fn confirm(&mut self, count: usize) {
        let confirmed = count.saturating_sub(self.first);
        self.lines.drain(..confirmed.min(self.lines.len()));
        self.first += confirmed;
    }
}

impl Ticket {
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let link = lines.next()?.parse().ok()?;
        let name = lines.next()?;
        let words = &mut Words::new(lines.next()?);
        let token = Token(u128::from_str_radix(words.word(), 16).ok()?);
        let person = Person::new(name, switch(words)?);
        let unconfirmed = Unconfirmed {
            contest: number(words).unwrap_or(0),
            first: number(words).unwrap_or(0),
            lines: lines.map(String::from).collect(),
        };
        Some(Self { link, token, person, unconfirmed })
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { link, token, person, unconfirmed } = self;
        write!(f, "{link}\n{}\n{:x} {}", person.name(), token.0, word(person.is_bot()))?;
        if !unconfirmed.lines.is_empty() {
            write!(f, " {} {}", unconfirmed.contest, unconfirmed.first)?;
        }
        for line in &unconfirmed.lines {
            write!(f, "\n{line}")?;
        }
        Ok(())
    }
}
