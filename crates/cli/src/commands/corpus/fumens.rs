//! The list of fumens, which is in the terms of the tetris-fumen library.

use std::error::Error;
use std::path::Path;

use gridplay_formats::tbp::Move;
use gridplay_formats::{Import, Page};
use serde::Deserialize;
use serde_json::json;

use super::{compare, read_text};
use crate::{Failure, Result};

#[derive(Deserialize)]
struct List {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    fumen: String,
    pages: usize,
    first_page: FirstPage,
    last_page: Stack,
}

#[derive(Deserialize)]
struct FirstPage {
    #[serde(flatten)]
    stack: Stack,
    operation: Option<Operation>,
    comment: String,
}

#[derive(Deserialize)]
struct Stack {
    field: Vec<String>,
    garbage_row: String,
}

/// A piece, located by the same centre as in the Tetris Bot Protocol.
#[derive(Deserialize)]
struct Operation {
    r#type: char,
    rotation: Rotation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rotation {
    Spawn,
    Right,
    Reverse,
    Left,
}

/// The letter, column and height of each of a piece's cells, in order.
type Cells = Vec<(char, i8, i8)>;

pub fn check(list: &Path) -> Result<Vec<Result>> {
    let List { entries } =
        serde_json::from_str(&read_text(list)?).map_err(|error| Failure::in_file(list, error))?;
    let check = |(number, entry): (usize, Entry)| {
        entry.check().map_err(|cause| Failure::in_file(list, format!("entry {number}: {cause}")))
    };
    Ok((1..).zip(entries).map(check).collect())
}

impl Entry {
    fn check(&self) -> Result<(), Box<dyn Error>> {
        let Import::Pages(pages) = gridplay_formats::read_text(&self.fumen)? else {
            return Err("this is not a fumen".into());
        };
        compare("pages", pages.len(), self.pages)?;
        let FirstPage { stack, operation, comment } = &self.first_page;
        stack.check("the first page", &pages[0])?;
        compare("comment", pages[0].comment(), comment)?;
        let listed = operation.as_ref().map(Operation::cells).transpose()?;
        compare("piece", piece_of(&pages[0]), listed.unwrap_or_default())?;
        self.last_page.check("the last page", &pages[pages.len() - 1])?;
        let again = gridplay_formats::read_text(&pages.to_text())?;
        if again == Import::Pages(pages) { Ok(()) } else { Err("writing it changes it".into()) }
    }
}

impl Stack {
    fn check(&self, what: &str, page: &Page) -> Result<(), String> {
        let our_letters = |row: &String| row.replace('_', ".").replace('X', "G");
        let listed = (self.field.iter().map(our_letters).collect(), our_letters(&self.garbage_row));
        compare(what, (page.rows(), page.waiting_row()), listed)
    }
}

impl Operation {
    fn cells(&self) -> serde_json::Result<Cells> {
        let Self { r#type: letter, rotation, x, y } = *self;
        let orientation = ["north", "east", "south", "west"][rotation as usize];
        let location = json!({ "type": letter, "orientation": orientation, "x": x, "y": y });
        let placed: Move = serde_json::from_value(json!({ "location": location, "spin": "none" }))?;
        Ok(placed.piece().footprint().map(|cell| (letter, cell.x, cell.y)).into())
    }
}

fn piece_of(page: &Page) -> Cells {
    let picture = page.picture();
    // The waiting row is under the floor.
    let floor = picture.size().height as i8 - 2;
    let squares = picture.iter().filter_map(|(cell, square)| {
        let square = square.filter(|square| square.is_piece)?;
        Some((square.letter, cell.x as i8, floor - cell.y as i8))
    });
    let mut cells: Cells = squares.collect();
    cells.sort_unstable();
    cells
}
