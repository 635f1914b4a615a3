//! Ranking placements by the stack that they leave.

use gridplay_core::blocks::{Field, Kind, Point, RuleSet, Streak};

use super::route::{Hand, Routes};
use super::{Placement, View};
use crate::Effort;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub depth: usize,
    pub width: usize,
}

impl Budget {
    pub fn of(_effort: Effort) -> Self {
        Self { depth: 1, width: 1 }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub placements: Vec<Placement>,
    pub value: f32,
}

impl Line {
    pub fn tops_out_at_once(&self) -> bool {
        self.placements[0].piece.corner().y >= 20
    }
}

pub fn search(view: &View, roots: &[Placement], budget: Budget) -> Vec<Line> {
    let line = |&root: &Placement| {
        let mut field = view.field.clone();
        field.lock(root.piece);
        let top = |x| (0..40).rev().find(|&y| !field.is_free(Point { x, y })).map_or(0, |y| y + 1);
        let tops: Vec<_> = (0..field.rules().width as i8).map(|x| f32::from(top(x))).collect();
        let area: f32 = tops.iter().sum();
        let bumps: f32 = tops.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
        let holes = area - field.tiles().count() as f32;
        Line { placements: vec![root], value: -0.3 * area - 0.3 * bumps - 2.0 * holes }
    };
    let mut lines: Vec<_> = roots.iter().map(line).collect();
    lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    lines.truncate(budget.depth * budget.width * roots.len());
    lines
}

/// Counts the ways to place the pieces of `queue` in turn on an empty field, without hold.
pub fn perft(queue: &[Kind]) -> u64 {
    fn count(field: &Field, queue: &[Kind]) -> u64 {
        let Some((first, rest)) = queue.split_first() else { return 1 };
        let view = View::bare(field.clone(), &[*first], None, Streak::default());
        let mut placements = Routes::find(&view, Hand::MACHINE).placements();
        placements.sort_by_key(|placement| placement.piece.footprint());
        placements.dedup_by_key(|placement| placement.piece.footprint());
        let leaves = placements.iter().map(|placement| {
            let mut field = field.clone();
            field.lock(placement.piece);
            count(&field, rest)
        });
        leaves.sum()
    }
    count(&Field::new(RuleSet::Modern), queue)
}
