//! The cell that keys act on.

use gridplay_core::{Cell, Size};
use gridplay_render::Role;
use gridplay_ui::Ui;
use gridplay_ui::settings::{Control, keys};

use super::BoardGrid;

/// It appears when a key is pressed. A click hides it, and moves it to the clicked cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    cell: Option<Cell>,
    is_shown: bool,
}

impl Cursor {
    pub fn shown(self) -> Option<Cell> {
        if self.is_shown { self.cell } else { None }
    }

    /// The cell that the next key will act on, whether or not the cursor is shown.
    pub fn cell(self, size: Size) -> Cell {
        self.cell.unwrap_or(size.centre())
    }

    /// Shows the cursor, and gives its cell.
    pub fn reveal(&mut self, size: Size) -> Cell {
        self.is_shown = true;
        *self.cell.get_or_insert(size.centre())
    }

    /// Moves it if `control` is an arrow.
    pub fn steer(&mut self, control: &Control, size: Size) {
        let arrows = [
            (&keys::LEFT, (-1, 0)),
            (&keys::RIGHT, (1, 0)),
            (&keys::UP, (0, -1)),
            (&keys::DOWN, (0, 1)),
        ];
        let Some((_, step)) = arrows.into_iter().find(|&(arrow, _)| arrow == control) else {
            return;
        };
        let from = self.reveal(size);
        self.cell = size.step(from, step).or(self.cell);
    }

    /// Shows it on a cell, if the board has that one.
    pub fn show_at(&mut self, cell: Cell, size: Size) {
        if size.contains(cell) {
            *self = Self { cell: Some(cell), is_shown: true };
        }
    }

    pub fn hide_at(&mut self, cell: Option<Cell>) {
        *self = Self { cell: cell.or(self.cell), is_shown: false };
    }

    pub fn draw(self, ui: &mut Ui, grid: &BoardGrid) {
        if let Some(cell) = self.shown() {
            let width = grid.stroke();
            ui.outline(
                grid.rect(cell).inset(-width / 2),
                grid.radius() + width / 2,
                width,
                Role::Text,
            );
        }
    }
}
