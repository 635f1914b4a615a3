//! Merging the lists that only grow. Their readers put the lines in order of time.

use std::borrow::Cow;
use std::collections::HashSet;

use gridplay_session::Storage;
use serde::Deserialize;

use crate::BackupError;
use crate::entry::Entry;

/// What a line is about. Two devices may word one fact differently, as by filing a game at different
/// times, and then the line that is here stands.
#[derive(PartialEq, Eq, Hash)]
enum Subject<'a> {
    Id(Cow<'a, str>),
    /// A replay's name, and which of its endings.
    Ending(Cow<'a, str>, u64),
    Whole(&'a str),
}

impl<'a> Subject<'a> {
    /// A line that is torn or damaged has none.
    fn of(line: &'a str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Fields<'a> {
            id: Option<Cow<'a, str>>,
            replay: Option<Cow<'a, str>>,
            retries: Option<u64>,
        }
        Some(match serde_json::from_str(line).ok()? {
            Fields { id: Some(id), .. } => Self::Id(id),
            Fields { replay: Some(replay), retries: Some(retries), .. } => {
                Self::Ending(replay, retries)
            }
            _ => Self::Whole(line),
        })
    }
}

/// Refuses a list that would grow too long to be read.
pub fn check_room(
    storage: &dyn Storage,
    entry: &Entry,
    incoming: &[u8],
) -> Result<(), BackupError> {
    let stored = entry.read(storage)?.unwrap_or_default();
    // The first line may gain a line feed.
    let fits = |added: usize| stored.len() + added < entry.max_bytes;
    if fits(incoming.len()) || fits(missing_lines(&stored, incoming).len()) {
        return Ok(());
    }
    Err(entry.too_large())
}

/// Adds the lines that the stored list lacks, and says how many they were.
pub fn merge(storage: &dyn Storage, entry: &Entry, incoming: &[u8]) -> Result<usize, BackupError> {
    let missing = missing_lines(&entry.read(storage)?.unwrap_or_default(), incoming);
    if !missing.is_empty() {
        storage.append(&entry.path, &missing).map_err(BackupError::at(&entry.path))?;
    }
    Ok(missing.matches('\n').count())
}

/// Each comes after a line feed, as in any append to a list.
fn missing_lines(stored: &[u8], incoming: &[u8]) -> String {
    // Most lines are the same to the letter or wholly new, and finding that needs no parsing.
    let same: HashSet<_> = lines(stored).collect();
    let mut others = lines(incoming).filter(|line| !same.contains(line)).peekable();
    let mut missing = String::new();
    if others.peek().is_none() {
        return missing;
    }
    let known: HashSet<_> = lines(stored).filter_map(Subject::of).collect();
    for line in others {
        if Subject::of(line).is_some_and(|subject| !known.contains(&subject)) {
            missing.push('\n');
            missing.push_str(line);
        }
    }
    missing
}

/// A power cut may leave zeros, and an editor a byte-order mark or carriage returns.
fn lines(list: &[u8]) -> impl Iterator<Item = &str> {
    let lines = list.split(|byte| matches!(byte, b'\n' | 0)).flat_map(str::from_utf8);
    lines.map(|line| line.trim_matches(['\r', '\u{feff}'])).filter(|line| !line.is_empty())
}
