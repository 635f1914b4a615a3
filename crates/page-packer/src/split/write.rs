//! Writes the program as it is once each part has come.

use std::ops::Range;

use gridplay_parts::Part;
use wasm_encoder::{ConstExpr, Encode, SectionId};
use wasmparser::{BinaryReader, RelocationType};

use super::PARTS;
use super::read::{Item, Program};
use super::webkit::with_vector_local;
use crate::Result;

/// A function's body, after its length: no locals, `unreachable`, `end`.
const TRAP: [u8; 4] = [3, 0, 0, 0x0b];

/// A program's file in pieces. Every version has as many, so that they can be compared in pairs.
pub type Pieces = Vec<Vec<u8>>;

/// The version for each of [`PARTS`], given the part of each item.
pub fn versions(program: &Program<'_>, parts: &[Part]) -> Result<Vec<Pieces>> {
    let mut head = wasm_encoder::Module::HEADER.to_vec();
    for (id, range) in &program.head {
        head.push(*id);
        program.file[range.clone()].encode(&mut head);
    }
    let mut bodies = Vec::new();
    for (function, &part) in program.items[..program.function_count].iter().zip(parts) {
        bodies.push((part, body(program.file, function)?));
    }
    let segments = segments(program, parts);
    let version = |loaded| {
        let code = section(SectionId::Code, &bodies, loaded, &TRAP);
        [vec![head.clone()], code, section(SectionId::Data, &segments, loaded, &[])].concat()
    };
    Ok(PARTS.map(version).into())
}

/// A section in which `stand_in` takes the place of each entry whose part is not loaded.
fn section(id: SectionId, entries: &[(Part, Vec<u8>)], loaded: Part, stand_in: &[u8]) -> Pieces {
    let piece =
        |(part, entry): &(Part, Vec<u8>)| if *part <= loaded { entry } else { stand_in }.to_vec();
    let entries: Pieces = entries.iter().map(piece).collect();
    let mut count = Vec::new();
    entries.iter().filter(|entry| !entry.is_empty()).count().encode(&mut count);
    let mut header = vec![id as u8];
    (count.len() + entries.iter().map(Vec::len).sum::<usize>()).encode(&mut header);
    [vec![header, count], entries].concat()
}

/// A function's entry. The linker has padded each number that it filled in to five bytes, which
/// this undoes.
fn body(file: &[u8], function: &Item) -> Result<Vec<u8>> {
    use RelocationType::*;
    let (mut body, mut copied) = (Vec::new(), function.bytes.start);
    for &(at, kind) in &function.relocations {
        body.extend(&file[copied..at]);
        let mut number = BinaryReader::new(&file[at..], 0);
        match kind {
            FunctionIndexLeb | GlobalIndexLeb | MemoryAddrLeb | TableNumberLeb | TypeIndexLeb => {
                number.read_var_u32()?.encode(&mut body);
            }
            MemoryAddrSleb | TableIndexSleb => number.read_var_i32()?.encode(&mut body),
            _ => return Err(format!("{} has a relocation of kind {kind:?}", function.name).into()),
        }
        copied = at + kind.extent();
    }
    body.extend(&file[copied..function.bytes.end]);
    let mut entry = Vec::new();
    with_vector_local(&body)?[..].encode(&mut entry);
    Ok(entry)
}

/// The data section's entries: one for each run of constants of the same part, and then the rest.
fn segments(program: &Program<'_>, parts: &[Part]) -> Vec<(Part, Vec<u8>)> {
    let entry = |address: usize, bytes: Range<usize>| {
        // This begins an active segment of the only memory.
        let mut entry = vec![0];
        ConstExpr::i32_const(address as i32).encode(&mut entry);
        program.file[bytes].encode(&mut entry);
        entry
    };
    let constants = &program.segments[0];
    let (mut entries, mut offset) = (Vec::new(), 0);
    for run in parts_of_constants(program, parts).chunk_by(Part::eq) {
        let start = constants.bytes.start + offset;
        entries
            .push((run[0], entry(constants.address as usize + offset, start..start + run.len())));
        offset += run.len();
    }
    for state in &program.segments[1..] {
        entries.push((Part::First, entry(state.address as usize, state.bytes.clone())));
    }
    entries
}

/// The part of each byte of the constants.
fn parts_of_constants(program: &Program<'_>, parts: &[Part]) -> Vec<Part> {
    let constants = program.segments[0].bytes.clone();
    // Values can overlap, as the linker lets one string be the end of another.
    let mut claims: Vec<Option<Part>> = vec![None; program.file.len()];
    for (value, &part) in program.items.iter().zip(parts).skip(program.function_count) {
        for claim in &mut claims[value.bytes.clone()] {
            *claim = Some(claim.map_or(part, |other| other.min(part)));
        }
    }
    let mut bytes = Vec::new();
    for at in constants {
        bytes.push(match (claims[at], bytes.last()) {
            (Some(part), _) => part,
            // Padding goes with the value before it, which saves a segment.
            (None, Some(&part)) if program.file[at] == 0 => part,
            (None, _) => Part::First,
        });
    }
    bytes
}
