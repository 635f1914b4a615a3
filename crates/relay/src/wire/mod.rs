//! The messages as text. docs/protocol.md describes them for other programs.
//!
//! A WebSocket message is text of one or more lines, each ended by a newline. A line is words with
//! one space between them. In a word that is free text, `\n`, `\s` and `\\` stand for a newline, a
//! space and a backslash; the last field of a line may also hold plain spaces.

mod from_client;
mod from_server;
mod words;

pub use from_client::{ClientLine, Resume};
pub use from_server::{ServerLine, Welcome};
pub use words::Malformed;

/// Raised with each change that an older client or server would misread. The start of `hello` and
/// the refusal of another protocol keep their form for ever.
pub const PROTOCOL: u32 = 1;

/// Reads the lines of one WebSocket message.
pub fn lines<Line: std::str::FromStr>(
    message: &str,
) -> impl Iterator<Item = Result<Line, Line::Err>> {
    message.split_terminator('\n').map(str::parse)
}

/// Adds a line to a WebSocket message.
pub fn push_line(message: &mut String, line: &impl std::fmt::Display) {
    use std::fmt::Write;
    // Writing to a string cannot fail.
    let _ = writeln!(message, "{line}");
}

/// A WebSocket message of one line.
pub fn message(line: &impl std::fmt::Display) -> String {
    format!("{line}\n")
}
