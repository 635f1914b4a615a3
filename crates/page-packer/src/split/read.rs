//! Reads what refers to what from the linker's symbols and relocations, whose format is in
//! `Linking.md` of WebAssembly's tool conventions.

use std::collections::BTreeMap;
use std::ops::Range;

use wasmparser::{
    Data, DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo, TypeRef,
};

use crate::Result;

/// A linked program. Each range is of bytes in its file.
#[derive(Default)]
pub struct Program<'a> {
    pub file: &'a [u8],
    /// The id and contents of each section before the code.
    pub head: Vec<(u8, Range<usize>)>,
    /// The functions in the order of the file, and then the values in memory in the same order.
    pub items: Vec<Item>,
    pub function_count: usize,
    /// The functions that the page can call, as indices of `items`.
    pub exported: Vec<usize>,
    /// The first holds the constants.
    pub segments: Vec<Segment>,
    imported_functions: usize,
}

/// A function's body, or a value in memory.
#[derive(Default)]
pub struct Item {
    pub name: String,
    pub bytes: Range<usize>,
    /// The items that it calls or holds the address of.
    pub uses: Vec<usize>,
    /// Where the linker has filled in a number, in order.
    pub relocations: Vec<(usize, RelocationType)>,
}

/// Bytes that memory starts with.
pub struct Segment {
    pub address: u32,
    pub bytes: Range<usize>,
}

impl<'a> Program<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let mut program = Self { file, ..Self::default() };
        // Relocations name a section by its place in the file, and count from its start.
        let (mut section_starts, mut symbols) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            let section = payload.as_section().map(|(id, range)| (id, in_file(range)));
            section_starts.extend(section.as_ref().map(|(_, range)| range.start));
            let Payload::CustomSection(custom) = &payload else {
                program.take_section(payload, section)?;
                continue;
            };
            match custom.as_known() {
                KnownCustom::Linking(linking) => {
                    for subsection in linking.subsections() {
                        program.take_linking(subsection?, &mut symbols)?;
                    }
                }
                KnownCustom::Reloc(list) if !custom.name().starts_with("reloc..debug") => {
                    let start = section_starts[list.section_index() as usize];
                    for entry in list.entries() {
                        program.take_relocation(start, entry?, &symbols)?;
                    }
                }
                _ => {}
            }
        }
        if symbols.is_empty() {
            return Err("the program was not linked with --emit-relocs".into());
        }
        Ok(program)
    }

    fn take_section(
        &mut self,
        payload: Payload<'_>,
        section: Option<(u8, Range<usize>)>,
    ) -> Result {
        match payload {
            Payload::CodeSectionStart { count, .. } => self.function_count = count as usize,
            Payload::CodeSectionEntry(body) => {
                self.items.push(Item { bytes: in_file(body.range()), ..Item::default() });
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    self.segments.push(Segment::of(&segment?)?);
                }
            }
            Payload::StartSection { .. } | Payload::DataCountSection { .. } => {
                return Err("the program sets up its own memory, and so cannot be cut".into());
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported_functions += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
                self.head.extend(section);
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        self.exported.extend(self.function(export.index));
                    }
                }
                self.head.extend(section);
            }
            _ => self.head.extend(section),
        }
        Ok(())
    }

    /// Adds the item that each symbol stands for, if any, to `symbols`.
    fn take_linking(&mut self, linking: Linking<'_>, symbols: &mut Vec<Option<usize>>) -> Result {
        match linking {
            Linking::SymbolTable(table) => {
                *symbols = self.take_symbols(&table.into_iter().collect::<Result<Vec<_>, _>>()?);
            }
            Linking::SegmentInfo(segments) => {
                let first = segments.into_iter().next().transpose()?;
                if first.is_none_or(|first| first.name != ".rodata") {
                    return Err("the program's memory does not begin with its constants".into());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_symbols(&mut self, table: &[SymbolInfo<'_>]) -> Vec<Option<usize>> {
        let mut symbols = vec![None; table.len()];
        // Several symbols can stand for one value.
        let mut values = BTreeMap::<_, Vec<_>>::new();
        for (number, symbol) in table.iter().enumerate() {
            match *symbol {
                SymbolInfo::Func { index, name: Some(name), .. } => {
                    symbols[number] = self.function(index);
                    if let Some(item) = symbols[number] {
                        self.items[item].name = demangled(name);
                    }
                }
                SymbolInfo::Data { name, symbol: Some(place), .. } if place.size > 0 => {
                    let start =
                        self.segments[place.index as usize].bytes.start + place.offset as usize;
                    let end = start + place.size as usize;
                    values.entry((start, end)).or_default().push((number, name));
                }
                _ => {}
            }
        }
        for ((start, end), aliases) in values {
            for &(number, _) in &aliases {
                symbols[number] = Some(self.items.len());
            }
            let name = demangled(aliases[0].1);
            self.items.push(Item { name, bytes: start..end, ..Item::default() });
        }
        symbols
    }

    fn take_relocation(
        &mut self,
        section_start: usize,
        entry: RelocationEntry,
        symbols: &[Option<usize>],
    ) -> Result {
        let at = section_start + entry.offset as usize;
        let after = self.items.partition_point(|item| item.bytes.start <= at);
        let holder = self.items[..after].last_mut().filter(|item| item.bytes.contains(&at));
        let holder = holder.ok_or(format!("no symbol holds the relocation at {at}"))?;
        holder.relocations.push((at, entry.ty));
        // That kind alone has the index of a type in place of a symbol's.
        if entry.ty != RelocationType::TypeIndexLeb {
            holder.uses.extend(symbols[entry.index as usize]);
        }
        Ok(())
    }

    /// The item of the function with this index, unless it is imported.
    fn function(&self, index: u32) -> Option<usize> {
        (index as usize).checked_sub(self.imported_functions)
    }
}

impl Segment {
    fn of(data: &Data<'_>) -> Result<Self> {
        if let DataKind::Active { offset_expr, .. } = &data.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            let end = data.range.end as usize;
            return Ok(Self { address: value as u32, bytes: end - data.data.len()..end });
        }
        Err("a segment of the program's data has no fixed address".into())
    }
}

fn in_file(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn demangled(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}
