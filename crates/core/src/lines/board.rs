//! The balls on the board.

use serde::{Deserialize, Serialize};

use super::Ball;
use crate::{Cell, Grid, Size};

/// A board of Lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board(pub(super) Grid<Option<Ball>>);

impl Board {
    /// A board with no balls.
    pub fn empty(size: Size) -> Self {
        Self(Grid::filled(size, None))
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The ball on a cell. There is none off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Ball> {
        self.0.get(cell).copied().flatten()
    }

    /// Fills or empties a cell, and gives what it held. Off the board it does nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, ball: Option<Ball>) -> Option<Ball> {
        self.size().contains(cell).then(|| std::mem::replace(&mut self.0[cell], ball)).flatten()
    }

    /// Whether a cell is on the board and holds nothing.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(&None)
    }

    /// Every ball with its cell, in reading order.
    pub fn balls(&self) -> impl Iterator<Item = (Cell, Ball)> {
        self.0.iter().filter_map(|(cell, &ball)| Some((cell, ball?)))
    }

    /// Every free cell, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(|(_, ball)| ball.is_none()).map(|(cell, _)| cell)
    }

    /// Whether there is no ball.
    pub fn is_empty(&self) -> bool {
        self.0.values().iter().all(Option::is_none)
    }

    /// Whether there is no free cell.
    pub fn is_full(&self) -> bool {
        self.0.values().iter().all(Option::is_some)
    }

    /// What a bomb dropped on a cell would remove: the ball under it, then those around it.
    pub fn blast(&self, at: Cell) -> Vec<(Cell, Ball)> {
        let block = std::iter::once(at).chain(self.size().neighbours(at));
        block.filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    /// The rows in the letters of position text.
    pub fn rows(&self) -> Vec<String> {
        self.0.rows(|ball| ball.map_or('.', Ball::letter))
    }
}
