//! Finding a share code in whatever text surrounds it.

use gridplay_core::{Setup, plain_text};

use crate::GameInfo;
use crate::share::{CodeError, decode};

/// How much of a text is searched.
pub const MAX_BYTES: usize = 1 << 20;
/// More digits than any code has.
const MAX_DIGITS: usize = 64;

/// Finds the first code in `text`, which may be a link or a sentence in any script. Case, spaces,
/// dashes and line breaks within the code do not matter.
pub fn read_code<'a>(
    games: impl IntoIterator<Item = &'a GameInfo>,
    text: &str,
) -> Result<(&'a GameInfo, Setup), CodeError> {
    let games: Vec<_> = games.into_iter().collect();
    let text = plain_text(&text[..text.floor_char_boundary(MAX_BYTES)]);
    let mut nearest = CodeError::NotACode;
    for clause in text.split(|letter: char| !letter.is_ascii_alphanumeric() && !is_filler(letter)) {
        let clause = Clause::new(clause);
        for start in 0..clause.letters.len() {
            for info in &games {
                match clause.code_at(start, info) {
                    Ok(setup) => return Ok((info, setup)),
                    Err(error) => nearest = nearest.max(error),
                }
            }
        }
    }
    // Gridplay's links have their code after a `#`, so in any other the likeness is chance.
    let is_other_link = text.contains("://") && !text.contains('#');
    Err(if is_other_link { CodeError::NotACode } else { nearest })
}

fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || letter == '-'
}

/// What follows a letter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    None,
    Dash,
    Space,
}

/// A stretch of text with no punctuation but dashes.
struct Clause {
    letters: Vec<u8>,
    /// One for each letter.
    gaps: Vec<Gap>,
}

impl Clause {
    fn new(text: &str) -> Self {
        let (mut letters, mut gaps) = (Vec::new(), Vec::new());
        for word in text.split_whitespace() {
            for group in word.split('-') {
                letters.extend(group.bytes());
                gaps.resize(letters.len(), Gap::None);
                if let Some(gap @ Gap::None) = gaps.last_mut() {
                    *gap = Gap::Dash;
                }
            }
            if let Some(gap) = gaps.last_mut() {
                *gap = Gap::Space;
            }
        }
        Self { letters, gaps }
    }

    /// The code of `info` that begins at a letter. Only its check digits tell where it ends.
    fn code_at(&self, start: usize, info: &GameInfo) -> Result<Setup, CodeError> {
        let first = start + info.name.len();
        let name = self.letters.get(start..first).unwrap_or_default();
        if !name.eq_ignore_ascii_case(info.name.as_bytes()) || first == self.letters.len() {
            return Err(CodeError::NotACode);
        }
        let lasts = first..self.letters.len().min(first + MAX_DIGITS);
        // Nearly always the code is one word. Trying that first keeps the next word out of it.
        let word_end = lasts.clone().find(|&last| self.gaps[last] == Gap::Space);
        let other_ends = lasts.rev().filter(|&last| self.gaps[last] != Gap::None);
        let mut nearest = CodeError::NotACode;
        for last in word_end.into_iter().chain(other_ends) {
            match decode(info, &self.letters[first..=last]) {
                Ok(setup) => return Ok(setup),
                Err(error) => nearest = nearest.max(error),
            }
        }
        // A game's name is also a word, as in "mines are fun", "lines 2" or "minesweeper-2024".
        let word = &self.letters[first..=word_end.unwrap_or(first)];
        let begins_as_code = self.gaps[first - 1] == Gap::Dash || word[0].is_ascii_digit();
        let is_meant = begins_as_code && word.len() >= 4 && word.iter().any(u8::is_ascii_digit);
        Err(if is_meant { nearest } else { CodeError::NotACode })
    }
}
