//! Where a ball can go, and which way it takes.

use super::Board;
use crate::{Cell, Grid};

const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const NEVER: u16 = u16::MAX;

/// The shortest ways from the start to one cell.
#[derive(Clone, Copy)]
struct Arrival {
    steps: u16,
    /// The fewest bends, for each of [`STEPS`] as the last.
    bends: [u16; 4],
}

impl Arrival {
    /// The fewest bends of a way that goes on in a direction, and the step that it arrives by.
    fn leaving(&self, direction: usize) -> (u16, usize) {
        let by = |last: usize| (self.bends[last].saturating_add((last != direction).into()), last);
        by(0).min(by(1)).min(by(2)).min(by(3))
    }
}

impl Board {
    /// For each cell, whether a ball at `from` can move there.
    pub fn reachable(&self, from: Cell) -> Grid<bool> {
        self.arrivals(from, None).map(|arrival| (1..NEVER).contains(&arrival.steps))
    }

    /// The way of a ball from one cell to another, with both ends: a shortest one, and among those
    /// one with the fewest bends.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let arrivals = self.arrivals(from, Some(to));
        let end = arrivals.get(to).filter(|end| (1..NEVER).contains(&end.steps))?;
        let mut direction = (0..STEPS.len()).min_by_key(|&last| end.bends[last])?;
        let mut path = vec![to; usize::from(end.steps) + 1];
        for place in (1..path.len()).rev() {
            let (dx, dy) = STEPS[direction];
            path[place - 1] = self.size().step(path[place], (-dx, -dy))?;
            direction = arrivals[path[place - 1]].leaving(direction).1;
        }
        Some(path)
    }

    /// Searches breadth first, until every shortest way to `goal` is known.
    fn arrivals(&self, from: Cell, goal: Option<Cell>) -> Grid<Arrival> {
        let size = self.size();
        let mut arrivals = Grid::filled(size, Arrival { steps: NEVER, bends: [NEVER; 4] });
        let mut queue = Vec::with_capacity(size.area());
        if size.contains(from) {
            arrivals[from] = Arrival { steps: 0, bends: [0; 4] };
            queue.push(from);
        }
        let mut visited = 0;
        while let Some(&cell) = queue.get(visited).filter(|&&cell| Some(cell) != goal) {
            visited += 1;
            let here = arrivals[cell];
            for (direction, step) in STEPS.into_iter().enumerate() {
                let Some(next) = size.step(cell, step).filter(|&next| self.is_free(next)) else {
                    continue;
                };
                let there = &mut arrivals[next];
                if there.steps == NEVER {
                    there.steps = here.steps + 1;
                    queue.push(next);
                }
                if there.steps == here.steps + 1 {
                    there.bends[direction] = here.leaving(direction).0;
                }
            }
        }
        arrivals
    }
}
