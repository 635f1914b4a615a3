//! What went wrong, in which format, and where.

use std::fmt;

use gridplay_core::{PositionError, SetupError};

use crate::Format;

/// A file that cannot be read, or a game that cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format}{}: {cause}", place.map(|place| format!(", {place}")).unwrap_or_default())]
pub struct Error {
    /// The format that was being read or written.
    pub format: Format,
    /// Where the fault is, unless it is in the whole.
    pub place: Option<Place>,
    /// The fault, in words. It holds no control codes.
    pub cause: String,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// An offset, counted from 0.
    Byte(usize),
    /// A line, counted from 1.
    Line(usize),
    /// A page of a fumen, counted from 1.
    Page(usize),
}

impl Place {
    /// A fault at this place.
    pub(crate) fn fault(self, cause: impl Into<String>) -> Fault {
        Fault { place: Some(self), cause: cause.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Page(page) => write!(f, "page {page}"),
        }
    }
}

/// An [`Error`] before its format is added, so that readers can share their parts.
#[derive(Debug)]
pub(crate) struct Fault {
    place: Option<Place>,
    cause: String,
}

impl Fault {
    /// A fault that has no one place.
    pub fn whole(cause: impl ToString) -> Self {
        Self { place: None, cause: cause.to_string() }
    }

    pub fn of(self, format: Format) -> Error {
        Error { format, place: self.place, cause: self.cause }
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Position(PositionError { line, cause }) => {
                Self { place: line.map(Place::Line), cause }
            }
            other => Self::whole(other),
        }
    }
}
