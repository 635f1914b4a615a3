//! Finding a fumen in text, and reading its pages.

use super::action::{Action, COMMENT};
use super::comment;
use super::digits::Reader;
use super::page::{Page, Pages};
use super::sheet::{CELLS, Sheet, TILES, code_of};
use super::write::{NO_CHANGE, UNCHANGED_SHEET};
use crate::Place;
use crate::error::Fault;
use crate::limits::{MAX_FUMEN_BYTES, MAX_PAGES};

/// Whether text with no file name holds a fumen, of this version or the one before.
pub fn recognises(text: &str) -> bool {
    ["115@", "115%40", "110@"].iter().any(|mark| text.contains(mark))
}

pub fn read(text: &str) -> Result<Pages, Fault> {
    if text.len() > MAX_FUMEN_BYTES {
        return Err(Fault::whole(format_args!("a fumen is at most {} MiB", MAX_FUMEN_BYTES >> 20)));
    }
    // A link that has been through a browser or a chat can have its punctuation escaped.
    let text = comment::unescape(text);
    let mut reader = Reader::new(find_data(&text)?);
    let mut pages = Vec::new();
    let mut unchanged = 0;
    loop {
        let place = Place::Page(pages.len() + 1);
        if pages.len() == MAX_PAGES {
            return Err(place.fault(format!("a fumen has at most {MAX_PAGES} pages")));
        }
        let mut page = pages.last().map_or_else(Page::default, Page::next);
        read_page(&mut reader, &mut page, &mut unchanged).map_err(|cause| place.fault(cause))?;
        pages.push(page);
        if reader.is_at_end() {
            break;
        }
    }
    match unchanged {
        0 => Ok(Pages(pages)),
        _ => Err(Place::Page(pages.len() + 1).fault("the data is cut short")),
    }
}

/// The data runs from its mark to the end of the text, or of the link's field or its quotes.
fn find_data(text: &str) -> Result<&str, Fault> {
    let marks =
        text.match_indices("115@").map(|(at, mark)| (&text[..at], &text[at + mark.len()..]));
    let mut found = marks.filter(|(before, _)| before.ends_with(['v', 'm', 'd', 'V', 'M', 'D']));
    let Some((_, rest)) = found.next() else {
        let old = text.contains("110@");
        let cause = if old { "this is v110, and only v115 is read" } else { "there is no `v115@`" };
        return Err(Fault::whole(cause));
    };
    let data = rest.split(['&', '#', '"', '\'', '`', '>', ')', ']']).next().unwrap_or_default();
    if data.contains("115@") {
        return Err(Fault::whole("there is more than one; open them one at a time"));
    }
    Ok(data)
}

/// `unchanged` counts the pages to come that skip their change of field.
fn read_page(reader: &mut Reader, page: &mut Page, unchanged: &mut u32) -> Result<(), String> {
    *unchanged = match unchanged.checked_sub(1) {
        Some(left) => left,
        None => read_changes(reader, &mut page.sheet)?,
    };
    page.action = Action::decode(reader.number(3)?)?;
    if page.action.has(COMMENT) {
        page.set_comment(comment::read(reader)?);
    }
    Ok(())
}

/// Reads runs of cells whose codes change by one amount. Gives the count of unchanged pages.
fn read_changes(reader: &mut Reader, sheet: &mut Sheet) -> Result<u32, String> {
    let mut cells = sheet.0.as_flattened_mut();
    while !cells.is_empty() {
        let number = reader.number(2)?;
        let (change, length) = (number / CELLS as u32, number as usize % CELLS + 1);
        let run = cells.split_off_mut(..length).ok_or("the field has more than 240 cells")?;
        if number == UNCHANGED_SHEET {
            return reader.number(1);
        }
        for cell in run {
            let code = (code_of(*cell) + change).wrapping_sub(NO_CHANGE);
            *cell = *TILES.get(code as usize).ok_or("a cell of the field has no such colour")?;
        }
    }
    Ok(0)
}
