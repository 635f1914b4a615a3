//! Reading and writing the words of a line.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::entry::is_layout_control;
use crate::{Millis, Person, limits};

/// A line that the protocol does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a message is not in the relay's protocol")]
pub struct Malformed;

/// What is left of a line.
pub(super) struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    /// The next word, which is empty at the end of the line.
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Malformed> {
        self.word().parse().map_err(|_| Malformed)
    }

    /// A time or a count, small enough that sums of them cannot overflow.
    pub fn count(&mut self) -> Result<Millis, Malformed> {
        match self.number()? {
            count @ ..0x1_0000_0000_0000 => Ok(count),
            _ => Err(Malformed),
        }
    }

    /// Which of two words comes next.
    pub fn flag(&mut self, yes: &str, no: &str) -> Result<bool, Malformed> {
        let word = self.word();
        if word != yes && word != no {
            return Err(Malformed);
        }
        Ok(word == yes)
    }

    /// A version is shown to players, so it must be safe to print.
    pub fn version(&mut self) -> Result<String, Malformed> {
        let version = unescape(self.word(), limits::VERSION_BYTES)?;
        if version.contains(is_layout_control) {
            return Err(Malformed);
        }
        Ok(version)
    }

    /// The rest of the line.
    pub fn text(&mut self) -> Result<String, Malformed> {
        unescape(std::mem::take(&mut self.0), limits::TEXT_BYTES)
    }

    /// The rest of the line.
    pub fn person(&mut self) -> Result<Person, Malformed> {
        let is_bot = self.flag("bot", "human")?;
        Ok(Person::new(&self.text()?, is_bot))
    }

    /// Gives what was read, if that was the whole line.
    pub fn end<T>(self, line: T) -> Result<T, Malformed> {
        if self.0.is_empty() { Ok(line) } else { Err(Malformed) }
    }
}

fn unescape(text: &str, most_bytes: usize) -> Result<String, Malformed> {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.push(match c {
            '\\' => match chars.next() {
                Some('n') => '\n',
                Some('s') => ' ',
                Some('\\') => '\\',
                _ => return Err(Malformed),
            },
            c => c,
        });
    }
    if plain.len() > most_bytes { Err(Malformed) } else { Ok(plain) }
}

/// A field that is escaped as it is written.
pub(super) enum Field<'a> {
    /// Free text with more of the line after it.
    Word(&'a str),
    /// Free text at the end of a line.
    Text(&'a str),
    /// At the end of a line.
    Person(&'a Person),
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Word(text) | Self::Text(text) => *text,
            Self::Person(person) => {
                f.write_str(if person.is_bot() { "bot " } else { "human " })?;
                person.name()
            }
        };
        for c in text.chars() {
            match c {
                '\n' => f.write_str("\\n")?,
                '\\' => f.write_str("\\\\")?,
                ' ' if matches!(self, Self::Word(_)) => f.write_str("\\s")?,
                c => f.write_char(c)?,
            }
        }
        Ok(())
    }
}
