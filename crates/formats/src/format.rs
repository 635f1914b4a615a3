//! The formats, and how to tell which one a file is in.

use std::fmt;

use crate::{fumen, mines};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A replay of Minesweeper Arbiter.
    Avf,
    /// A replay of Viennasweeper.
    Rmv,
    /// A replay of Metasweeper.
    Evf,
    /// A Minesweeper replay as text.
    Rawvf,
    /// A Minesweeper board.
    Mbf,
    /// Pages of falling blocks.
    Fumen,
    /// Gridplay's own position text.
    Position,
}

/// The endings that are read, in lower case and without the dot. A `txt` may hold any text format.
pub const ENDINGS: [&str; 7] = ["avf", "rmv", "evf", "rawvf", "mbf", "fumen", "txt"];

impl Format {
    /// The format that a file's ending names, in any letter case.
    pub fn of_name(file_name: &str) -> Option<Self> {
        let (_, ending) = file_name.rsplit_once('.')?;
        let formats = [Self::Avf, Self::Rmv, Self::Evf, Self::Rawvf, Self::Mbf, Self::Fumen];
        formats.into_iter().find(|format| format.name().eq_ignore_ascii_case(ending))
    }

    /// The binary format of a file whose name does not tell, such as standard input.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match *bytes {
            _ if bytes.starts_with(mines::rmv::SIGNATURE) => Some(Self::Rmv),
            _ if mines::mbf::recognises(bytes) => Some(Self::Mbf),
            [3 | 4, ..] => Some(Self::Evf),
            [_, _, _, _, _, 3..=6, ..] => Some(Self::Avf),
            _ => None,
        }
    }

    /// The format of text whose name does not tell.
    pub fn of_text(text: &str) -> Self {
        if mines::rawvf::recognises(text) {
            Self::Rawvf
        } else if fumen::recognises(text) {
            Self::Fumen
        } else {
            Self::Position
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
            Self::Mbf => "MBF",
            Self::Fumen => "fumen",
            Self::Position => "position",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
