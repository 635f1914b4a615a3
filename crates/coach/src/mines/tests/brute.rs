//! Answers found by trying every layout. Nothing here uses the coach's own code.

use std::collections::HashMap;

use gridplay_core::{Cell, Size};

use crate::mines::View;

/// A set of cells on a board of at most 128.
pub type Cells = u128;

pub fn set(size: Size, cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << size.index(cell))
}

pub fn closed(view: &View) -> Cells {
    set(view.size(), view.size().cells().filter(|&cell| view.cells[cell].number().is_none()))
}

pub fn numbers(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.cells[cell].number().is_some()).collect()
}

/// The layouts that hold the `given` mines and fit some `numbers`, and the mine total if `total`.
pub fn layouts_fitting(view: &View, numbers: &[Cell], given: Cells, total: bool) -> Vec<Cells> {
    let size = view.size();
    let rule =
        |&cell: &Cell| (set(size, size.neighbours(cell)), view.cells[cell].number().unwrap());
    let rules: Vec<(Cells, u8)> = numbers.iter().map(rule).collect();
    let touched = if total { Cells::MAX } else { rules.iter().fold(0, |all, rule| all | rule.0) };
    let free = closed(view) & touched & !given;
    let subsets = std::iter::successors(Some(free), |&set| Some(set.checked_sub(1)? & free));
    let fits = |layout: &Cells| {
        (!total || layout.count_ones() == view.mines)
            && rules.iter().all(|&(around, n)| (layout & around).count_ones() == u32::from(n))
    };
    subsets.map(|set| set | given).filter(fits).collect()
}

pub fn layouts(view: &View) -> Vec<Cells> {
    layouts_fitting(view, &numbers(view), 0, true)
}

/// The cells that are mines in some layout, and those that are in all.
pub fn some_and_all(layouts: &[Cells]) -> (Cells, Cells) {
    layouts.iter().fold((0, Cells::MAX), |(some, all), layout| (some | layout, all & layout))
}

/// Counts the layouts that the best play wins, by trying every order of openings.
pub struct Player {
    size: Size,
    known: HashMap<Vec<Cells>, usize>,
}

impl Player {
    pub fn new(size: Size) -> Self {
        Self { size, known: HashMap::new() }
    }

    /// The wins when `cell` is opened first.
    pub fn wins_from(&mut self, layouts: &[Cells], closed: Cells, cell: Cell) -> usize {
        let (own, around) = (set(self.size, [cell]), set(self.size, self.size.neighbours(cell)));
        let wins = |number| {
            let shows =
                |layout: &Cells| layout & own == 0 && (layout & around).count_ones() == number;
            self.wins(layouts.iter().copied().filter(shows).collect(), closed & !own)
        };
        (0..=8).map(wins).sum()
    }

    pub fn wins(&mut self, layouts: Vec<Cells>, closed: Cells) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        } else if let Some(&wins) = self.known.get(&layouts) {
            return wins;
        }
        let size = self.size;
        let cells = size.cells().filter(|&cell| closed & set(size, [cell]) != 0);
        let wins = cells.map(|cell| self.wins_from(&layouts, closed, cell)).max().unwrap();
        self.known.insert(layouts, wins);
        wins
    }
}
