//! Cuts a linked program into the parts that `gridplay_parts` marks.
//!
//! The first part is the whole program, but that each function of a later part is a trap and each
//! of its constants is left out. A later part is a patch that puts its share back. No function or
//! constant ever moves, so an instance can take over the memory of the one before it.

mod patch;
mod reach;
mod read;
mod webkit;
mod write;

use gridplay_parts::Part;

use crate::Result;

const PARTS: [Part; 3] = [Part::First, Part::Screens, Part::Coach];

pub struct Parts {
    /// A program, and then the patches.
    pub files: Vec<(Part, Vec<u8>)>,
    /// The address from which on memory holds the program's state.
    pub end_of_constants: u32,
    /// What is in the first part, and why.
    pub report: String,
}

/// Cuts a program that was linked with `--emit-relocs`.
pub fn split(wasm: &[u8]) -> Result<Parts> {
    let program = read::Program::read(wasm)?;
    let reach = reach::Reach::of(&program.items, &program.exported);
    let versions = write::versions(&program, &reach.parts)?;
    let mut files = vec![(Part::First, versions[0].concat())];
    for (pair, &part) in versions.windows(2).zip(&PARTS[1..]) {
        files.push((part, patch::between(&pair[0], &pair[1])));
    }
    let constants = &program.segments[0];
    let end_of_constants = constants.address + constants.bytes.len() as u32;
    Ok(Parts { files, end_of_constants, report: reach.report(&program.items) })
}
