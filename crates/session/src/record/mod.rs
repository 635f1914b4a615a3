//! The record of a game, as JSON Lines: a header, a timed command a line, and the result.

mod read;
mod schema;

use std::fmt::Display;

use gridplay_core::{Game, Millis, Standing};
use serde::Serialize;

use crate::{Command, GameInfo, Header, UnknownGame};
use schema::{HeaderLine, Line};

pub use read::{dealt_seed, game_name, read};
pub use schema::{FORMAT, ResultLine};

/// The largest record, in bytes.
pub const MAX_RECORD_BYTES: usize = 128 << 20;
/// The most lines in a record.
pub const MAX_LINES: usize = 2_000_000;
/// The longest line, in bytes: room for the largest position with every letter escaped.
pub const MAX_LINE_BYTES: usize = 2 << 20;

/// Why a record cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RecordError {
    #[error("line 1: this is not a Gridplay record")]
    NotARecord,
    #[error("a newer Gridplay wrote this record: its {what} version is {found}, not {known}")]
    Newer { what: &'static str, found: u32, known: u32 },
    #[error("line 1: {0}")]
    UnknownGame(#[from] UnknownGame),
    #[error("a record is at most {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLarge,
    #[error("a record has at most {MAX_LINES} lines")]
    TooManyLines,
    #[error("line {line}: {cause}")]
    Damaged {
        line: usize,
        cause: String,
        /// The length of the part that is a record by itself, or 0 if no part is.
        valid_bytes: usize,
    },
}

impl RecordError {
    /// The start of a damaged record that can still be opened, if any of it can.
    pub fn valid_part<'a>(&self, record: &'a [u8]) -> Option<&'a [u8]> {
        match *self {
            Self::Damaged { valid_bytes, .. } if valid_bytes > 0 => record.get(..valid_bytes),
            _ => None,
        }
    }
}

/// A result in a record. There can be several, since a fatal move can be undone.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// The length of the record up to and with the result's line.
    pub length: usize,
    pub standing: Standing,
    pub assisted: bool,
}

/// A record as it grows. Its text is always whole lines.
#[derive(Debug, Default)]
pub struct Record {
    text: String,
    lines: usize,
    last_time: Millis,
    endings: Vec<Ending>,
}

impl Record {
    pub fn new<G: Game>(header: &Header) -> Self {
        let mut record = Self::default();
        record.add(&HeaderLine::new::<G>(header));
        record
    }

    /// Puts the same commands under another header.
    pub fn set_header<G: Game>(&mut self, header: &Header) {
        let mut text = Self::new::<G>(header).text;
        let old = self.text.trim_start_matches('\u{feff}').trim_start();
        text.push_str(old.split_once('\n').map_or("", |(_, commands)| commands));
        for ending in &mut self.endings {
            ending.length = ending.length + text.len() - self.text.len();
        }
        self.text = text;
    }

    /// Keeps the results so far from being filed, as they are not this player's.
    pub fn forget_endings(&mut self) {
        self.endings.clear();
    }

    /// The time of the last command.
    pub fn last_time(&self) -> Millis {
        self.last_time
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    /// Whether only enough room is left for the game to come to its end.
    pub fn is_full(&self) -> bool {
        self.lines + 1000 > MAX_LINES || self.text.len() + MAX_LINE_BYTES > MAX_RECORD_BYTES
    }

    pub fn add_command<A: Display>(&mut self, at: Millis, command: &Command<A>) {
        if at > self.last_time || !matches!(command, Command::Wait) {
            self.last_time = at;
            self.add(&Line::command(at, command.to_string()));
        }
    }

    pub fn add_result(&mut self, standing: Standing, assisted: bool) {
        self.add(&Line::result(ResultLine::new(standing, assisted)));
        self.endings.push(Ending { length: self.text.len(), standing, assisted });
    }

    fn add(&mut self, line: &impl Serialize) {
        self.text.push_str(&to_json(line));
        self.text.push('\n');
        self.lines += 1;
    }
}

/// The time and the text of each command in some whole lines of a record.
pub fn recorded_commands(lines: &str) -> impl Iterator<Item = (Millis, String)> {
    let lines =
        lines.lines().filter_map(|line| serde_json::from_slice::<Line>(line.as_bytes()).ok());
    lines.filter_map(|line| line.at.zip(line.command))
}

/// A record up to its last move. Leaving a game notes the time, so a mere look at one adds a line.
pub fn without_last_waits(mut record: &str) -> &str {
    let wait = Command::<&str>::Wait.to_string();
    while let Some((earlier, last)) = record.strip_suffix('\n').and_then(|it| it.rsplit_once('\n'))
        && recorded_commands(last).any(|(_, command)| command == wait)
    {
        record = &record[..=earlier.len()];
    }
    record
}

/// Writes one of this crate's own types, none of which has a map key or a value that JSON lacks.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is valid JSON")
}

impl Header {
    /// The first line of a record that begins so, without its end.
    pub fn line<G: Game>(&self) -> String {
        to_json(&HeaderLine::new::<G>(self))
    }
}

impl GameInfo {
    /// The one of `games` that a record is of, by its first line alone.
    pub fn of_record<'a>(
        games: impl IntoIterator<Item = &'a Self>,
        bytes: &[u8],
    ) -> Result<&'a Self, RecordError> {
        Ok(Self::named(games, &game_name(bytes)?)?)
    }
}
