//! Laying the mines.

use gridplay_core::mines::{Deal, Layout, Mines};
use gridplay_core::{Cell, Game, Grid, PositionError, Rng, Setup, SetupError, Size};
use serde::{Deserialize, Serialize};

/// All that decides a layout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealing {
    size: Size,
    mines: u32,
    deal: Deal,
    seed: u64,
    pub(super) start: Cell,
}

/// The layout that a game of this setup gets when it is first opened at `start`.
pub fn deal(setup: &Setup, start: Cell) -> Result<Layout, SetupError> {
    let game = Mines::start(setup)?;
    if !game.size().contains(start) {
        return Err(SetupError::FirstCell(start));
    }
    let given = || PositionError::whole("this position has its mines, so there is nothing to deal");
    Ok(Dealing::of(&game, start).ok_or_else(given)?.layout())
}

impl Dealing {
    pub(super) fn of(game: &Mines, start: Cell) -> Option<Self> {
        let (size, mines) = (game.size(), game.mine_count());
        Some(Self { size, mines, deal: game.deal()?, seed: game.seed(), start })
    }

    pub(super) fn layout(&self) -> Layout {
        let mut rng = Rng::new(self.seed);
        let reach = u8::from(self.deal.clears_neighbours());
        let far = |c: &Cell| c.x.abs_diff(self.start.x).max(c.y.abs_diff(self.start.y)) > reach;
        let mut cells: Vec<Cell> = self.size.cells().filter(far).collect();
        rng.shuffle(&mut cells);
        let mut mines = Grid::filled(self.size, false);
        cells.iter().take(self.mines as usize).for_each(|&cell| mines[cell] = true);
        if self.deal != Deal::NoGuess {
            return Layout::new(&mines);
        }
        loop {
            let known = self.solve(&mines);
            let stuck = |&&c: &&Cell| !known[c] && self.size.neighbours(c).any(|c| known[c]);
            let edge: Vec<Cell> = cells.iter().filter(stuck).copied().collect();
            if self.size.cells().all(|cell| known[cell] || mines[cell]) {
                break;
            }
            if let (Some(&a), Some(&b)) = (rng.choose(&edge), rng.choose(&cells)) {
                (mines[a], mines[b]) = (mines[b], mines[a]);
            }
        }
        Layout::new(&mines)
    }

    /// The cells that single numbers decide.
    fn solve(&self, mines: &Grid<bool>) -> Grid<bool> {
        let mut known = Grid::from_fn(self.size, |cell| cell == self.start);
        let mut pending = vec![self.start];
        while let Some(cell) = pending.pop() {
            let closed = || self.size.neighbours(cell).filter(|&cell| !known[cell]);
            let plain = closed().all(|cell| mines[cell]) || closed().all(|cell| !mines[cell]);
            if known[cell] && !mines[cell] && plain {
                for cell in closed().collect::<Vec<_>>() {
                    known[cell] = true;
                    pending.extend(self.size.neighbours(cell).chain([cell]));
                }
            }
        }
        known
    }
}
