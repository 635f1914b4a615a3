//! Running counts of the board, so that no action has to scan it.

use super::layout::Spot;
use super::{Layout, Look};
use crate::Grid;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub open: u32,
    pub flags: u32,
    pub flagged_mines: u32,
    pub solved_bbbv: u32,
    /// For each opening, its 0s that are still closed.
    closed_zeros: Vec<u32>,
}

impl Tally {
    /// Counts from scratch. Until the mines are laid, only flags count.
    pub fn of(looks: &Grid<Look>, layout: Option<&Layout>) -> Self {
        let closed_zeros = layout.map_or_else(Vec::new, |layout| layout.opening_sizes().to_vec());
        let mut tally = Self { closed_zeros, ..Self::default() };
        for (cell, &look) in looks.iter() {
            match (look, layout) {
                (Look::Open(_), Some(layout)) => tally.count_open(layout.spot(cell)),
                _ => tally.count_mark(Look::Closed, look, layout.is_some_and(|l| l.is_mine(cell))),
            }
        }
        tally
    }

    /// Counts a change of the mark on a closed cell.
    pub fn count_mark(&mut self, old: Look, new: Look, on_mine: bool) {
        let recount = |n: u32| n + u32::from(new == Look::Flag) - u32::from(old == Look::Flag);
        self.flags = recount(self.flags);
        if on_mine {
            self.flagged_mines = recount(self.flagged_mines);
        }
    }

    pub fn count_open(&mut self, spot: Spot) {
        self.open += 1;
        self.solved_bbbv += u32::from(match spot {
            Spot::Zero(opening) => {
                let closed = &mut self.closed_zeros[usize::from(opening)];
                *closed -= 1;
                *closed == 0
            }
            Spot::Lone(_) => true,
            Spot::Rim(_) | Spot::Mine => false,
        });
    }
}
