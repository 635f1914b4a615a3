//! Finding the lines on a board.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{Ball, Board, Colour};
use crate::Cell;

/// The fewest balls that make a line.
pub const LINE: usize = 5;

/// The steps along a row, a column and the two diagonals.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A run of five or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Its colour, unless it is all stars.
    pub colour: Option<Colour>,
    /// Its balls, from the top end, or in a row from the left.
    pub balls: Vec<(Cell, Ball)>,
}

/// Everything that leaves the board at one time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    /// The lines, which may share cells.
    pub lines: Vec<Line>,
    /// The number of distinct cells in the lines, which decides the points and the award.
    pub count: usize,
    /// The other balls that a super star takes along, for a point each.
    pub extras: Vec<(Cell, Ball)>,
}

impl Clear {
    /// Every cell that is emptied. One where lines cross comes once for each.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().flat_map(|line| &line.balls).chain(&self.extras).map(|&(cell, _)| cell)
    }
}

impl Board {
    /// What the lines through any of `cells` would remove, if there are such lines.
    pub fn clear_through(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Clear> {
        let mut lines = Vec::new();
        for cell in cells {
            self.add_lines_through(cell, &mut lines);
        }
        if lines.is_empty() {
            return None;
        }
        let mut lined: Vec<_> = lines.iter().flat_map(|line| &line.balls).map(|at| at.0).collect();
        lined.sort_unstable();
        lined.dedup();
        let swept: Vec<_> = lines
            .iter()
            .filter(|line| line.balls.iter().any(|&(_, ball)| ball == Ball::Super))
            .filter_map(|line| line.colour.map(Ball::Plain))
            .collect();
        let is_extra = |(cell, ball): &(Cell, Ball)| swept.contains(ball) && !lined.contains(cell);
        let extras = self.balls().filter(is_extra).collect();
        Some(Clear { lines, count: lined.len(), extras })
    }

    fn add_lines_through(&self, cell: Cell, lines: &mut Vec<Line>) {
        let Some(ball) = self.get(cell) else { return };
        // Stars alone come last, so that they are no line of their own inside a coloured one.
        let colours = Colour::ALL.into_iter().map(Some).chain([None]);
        for colour in colours.filter(|&colour| ball.fits(colour)) {
            for line in DIRECTIONS.into_iter().filter_map(|step| self.line(cell, step, colour)) {
                let covers = |other: &Line| line.balls.iter().all(|at| other.balls.contains(at));
                if !lines.iter().any(covers) {
                    lines.push(line);
                }
            }
        }
    }

    /// The line of one colour through a cell in one direction.
    fn line(&self, through: Cell, (dx, dy): (i8, i8), colour: Option<Colour>) -> Option<Line> {
        let run = |from: Cell, step| {
            successors(Some(from), move |&cell| self.size().step(cell, step)).map_while(
                move |cell| {
                    self.get(cell).filter(|ball| ball.fits(colour)).map(|ball| (cell, ball))
                },
            )
        };
        let (start, _) = run(through, (-dx, -dy)).last()?;
        let balls = || run(start, (dx, dy));
        let is_line = balls().count() >= LINE && balls().any(|(_, ball)| ball.colour() == colour);
        is_line.then(|| Line { colour, balls: balls().collect() })
    }
}
