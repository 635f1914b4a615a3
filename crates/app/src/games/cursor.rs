//! The cell that keys act on.

use gridplay_core::{Cell, Size};
use gridplay_render::Role;

use super::Lattice;
use crate::settings::{Control, keys};
use crate::ui::Ui;

/// It shows from a key until a click, and a click moves it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    cell: Option<Cell>,
    is_shown: bool,
}

impl Cursor {
    pub fn shown(self) -> Option<Cell> {
        self.cell.filter(|_| self.is_shown)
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

    pub fn hide_at(&mut self, cell: Option<Cell>) {
        *self = Self { cell: cell.or(self.cell), is_shown: false };
    }

    pub fn draw(self, ui: &mut Ui, lattice: &Lattice) {
        if let Some(cell) = self.shown() {
            let width = lattice.stroke();
            ui.outline(
                lattice.rect(cell).inset(-width / 2),
                lattice.radius() + width / 2,
                width,
                Role::Text,
            );
        }
    }
}
