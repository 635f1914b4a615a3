//! The way out: what each game can be written as.

use gridplay_parts::with_screens;

use crate::error::Fault;
use crate::{Error, Format, Recording, fumen, mines};

/// A writer of one format.
#[derive(Debug)]
pub struct Exporter {
    /// The format.
    pub format: Format,
    /// The file's ending, in lower case and without the dot.
    pub ending: &'static str,
    /// Whether the result is short text that players paste, so that a clipboard suits it.
    pub is_for_pasting: bool,
    encode: fn(&Recording) -> Result<Vec<u8>, Fault>,
}

impl Exporter {
    /// The bytes of the file.
    pub fn write(&self, recording: &Recording) -> Result<Vec<u8>, Error> {
        (self.encode)(recording).map_err(|fault| fault.of(self.format))
    }
}

/// A game of Mines as a replay, and as its board alone.
pub const MINES_EXPORTERS: &[Exporter] = &[
    Exporter {
        format: Format::Rawvf,
        ending: "rawvf",
        is_for_pasting: false,
        encode: |game| with_screens(|| mines::transcript::write(game)),
    },
    Exporter {
        format: Format::Mbf,
        ending: "mbf",
        is_for_pasting: false,
        encode: |game| with_screens(|| mines::mbf::write(game)),
    },
];

/// A game of Blocks with a page for each piece.
pub const BLOCKS_EXPORTERS: &[Exporter] = &[Exporter {
    format: Format::Fumen,
    ending: "fumen",
    is_for_pasting: true,
    encode: |game| with_screens(|| fumen::write_game(game)),
}];
