//! A board in the semantic tree: a grid of rows of cells.

use std::ops::Range;

use accesskit::{Action, Node, Role};
use gridplay_render::Rect;

use super::semantics::named;
use super::widget::{Id, id_of};
use super::{Ui, words};
use crate::Language;

/// A lean tree holds the whole of a board with up to this many cells, as every preset has.
const MOST_CELLS: usize = 1024;
/// Of a larger board it holds this many rows and columns around the cursor.
const NEAR_CURSOR: usize = 15;

/// One cell of a board, in the semantic tree.
pub struct CellDescription {
    /// What the player sees there.
    pub name: String,
    /// Where it is.
    pub rect: Rect,
    /// Whether the player has picked it.
    pub is_selected: bool,
}

/// The board that was last put in the tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct DescribedBoard {
    pub id: Id,
    columns: usize,
    rows: usize,
}

impl DescribedBoard {
    /// The column and row of a cell.
    pub fn cell_with_id(self, id: Id) -> Option<(usize, usize)> {
        let mut cells = (0..self.rows).flat_map(|y| (0..self.columns).map(move |x| (x, y)));
        cells.find(|&cell| self.cell_id(cell) == id)
    }

    fn cell_id(self, (column, row): (usize, usize)) -> Id {
        id_of((self.id, column, row))
    }
}

impl Ui {
    /// Adds a board's cells to the tree. `view` is the part of the window that shows them, and
    /// `cursor` is the column and row that keys act on.
    pub fn describe_board(
        &mut self,
        view: Rect,
        (columns, rows): (usize, usize),
        cursor: Option<(usize, usize)>,
        describe_cell: impl Fn(usize, usize, Language) -> CellDescription,
    ) {
        let Some(tree) = &mut self.tree else { return };
        let board = DescribedBoard { id: self.widgets.board_id(), columns, rows };
        self.described_board = Some(board);
        tree.cursor = cursor.map(|cell| (board.id, board.cell_id(cell)));
        let (held_columns, held_rows) = match cursor {
            Some((column, row)) if self.has_lean_semantics && columns * rows > MOST_CELLS => {
                (near(column, columns), near(row, rows))
            }
            _ => (0..columns, 0..rows),
        };

        let mut grid = named(Role::Grid, words::BOARD.of(self.language));
        grid.set_column_count(columns);
        grid.set_row_count(rows);
        grid.set_clips_children();
        tree.open(board.id, view, grid);
        for row in held_rows {
            let describe = |column| describe_cell(column, row, self.language);
            let cells: Vec<_> = held_columns.clone().map(describe).collect();
            let row_rect = cells.iter().map(|cell| cell.rect).reduce(Rect::union);
            let mut row_node = Node::new(Role::Row);
            row_node.set_row_index(row);
            tree.open(id_of((board.id, row)), row_rect.unwrap_or_default(), row_node);
            for (column, cell) in held_columns.clone().zip(cells) {
                let mut node = named(Role::GridCell, cell.name);
                node.set_column_index(column);
                node.set_row_index(row);
                node.set_selected(cell.is_selected);
                if cursor.is_some() {
                    node.add_action(Action::Focus);
                    node.add_action(Action::Click);
                }
                tree.add(board.cell_id((column, row)), cell.rect, node);
            }
            tree.close();
        }
        tree.close();
    }
}

/// The rows or columns around one, of `count` in all.
fn near(middle: usize, count: usize) -> Range<usize> {
    let start = middle.saturating_sub(NEAR_CURSOR / 2).min(count.saturating_sub(NEAR_CURSOR));
    start..count.min(start + NEAR_CURSOR)
}
