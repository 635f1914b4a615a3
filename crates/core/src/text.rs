//! Reading the words of an action.

use std::str::FromStr;

use crate::Cell;

/// Text that is not what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {found}")]
pub struct ParseError {
    expected: &'static str,
    found: String,
}

impl ParseError {
    /// `found` stands where `expected` should.
    pub fn expected(expected: &'static str, found: &str) -> Self {
        let found = if found.is_empty() { "nothing".into() } else { excerpt(found) };
        Self { expected, found }
    }
}

/// A user's text, quoted for a message: short, and with no control codes.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    let start: String = text.chars().take(LONGEST).map(printable).collect();
    let rest = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{start}{rest}`")
}

/// The lines of a user's text, each with its number from 1. They may end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The words of an action, taken from the left. Letter case and spacing do not matter.
#[derive(Clone, Debug)]
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The words of `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text.trim())
    }

    /// Takes the next word, which is empty at the end.
    pub fn word(&mut self) -> &'a str {
        self.take(self.word_end(0))
    }

    /// Takes the next word if it is `keyword`.
    pub fn eat(&mut self, keyword: &str) -> bool {
        let end = self.word_end(0);
        let found = self.0[..end].eq_ignore_ascii_case(keyword);
        if found {
            self.take(end);
        }
        found
    }

    /// Takes the next word, which must name one of `choices`.
    pub fn one_of<T: Copy>(
        &mut self,
        choices: &[(&str, T)],
        expected: &'static str,
    ) -> Result<T, ParseError> {
        let word = self.word();
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        choice.map(|&(_, value)| value).ok_or_else(|| ParseError::expected(expected, word))
    }

    /// Takes a number.
    pub fn number<T: FromStr>(&mut self, expected: &'static str) -> Result<T, ParseError> {
        let word = self.word();
        word.parse().map_err(|_| ParseError::expected(expected, word))
    }

    /// Takes a cell, which may have spaces around its comma.
    pub fn cell(&mut self) -> Result<Cell, ParseError> {
        let row_start =
            self.0.split_once(',').map_or(0, |(_, row)| self.0.len() - row.trim_start().len());
        self.take(self.word_end(row_start)).parse()
    }

    /// Gives `value` back if no word is left.
    pub fn finish<T>(self, value: T) -> Result<T, ParseError> {
        match self.0 {
            "" => Ok(value),
            rest => Err(ParseError::expected("the end of the line", rest)),
        }
    }

    fn word_end(&self, from: usize) -> usize {
        self.0[from..].find(char::is_whitespace).map_or(self.0.len(), |end| from + end)
    }

    fn take(&mut self, end: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(end);
        self.0 = rest.trim_start();
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_spacing_do_not_matter() {
        let mut words = Words::new("  MOVE\t1 , 2   3,4\r");
        assert!(words.eat("move"));
        assert_eq!((words.cell(), words.cell()), (Ok(Cell::new(1, 2)), Ok(Cell::new(3, 4))));
        assert_eq!(words.finish(()), Ok(()));
    }

    #[test]
    fn any_line_end_counts_once() {
        assert!(numbered_lines("a\r\nb\rc\n\nd\r").eq((1..).zip(["a", "b", "c", "", "d"])));
    }

    #[test]
    fn a_message_holds_no_control_codes() {
        let error = Words::new("\x1b[2J").finish(()).unwrap_err();
        assert_eq!(error.to_string(), "expected the end of the line, found `\u{fffd}[2J`");
    }
}
