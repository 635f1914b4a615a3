//! Finding what is true of a placement, on the game's own field.

use gridplay_core::blocks::{Award, Blocks, ClearedRow, Falling, Field, Kind, Point, Spin, Tile};

use super::route::{Hand, Routes};
use super::{Aim, Finding, Insight, Placement, Reason, Step, View};
use crate::Advice;

/// The fewest ready rows that make a gap a well.
const WELL_DEPTH: usize = 2;
/// The most placements that a plan shows after the advised one.
const PLAN_LENGTH: usize = 4;

/// The advice to play a line of placements.
pub fn advice(view: &View, routes: &Routes, line: &[Placement]) -> Option<Advice<Blocks>> {
    let &first = line.first()?;
    let mut plan = steps(&view.field, &line[..line.len().min(1 + PLAN_LENGTH)]);
    let placement = plan.remove(0);
    Some(Advice {
        actions: routes.actions(first)?,
        reason: Outcome::new(view, first).reason(&plan),
        insight: Insight { placement, keys: routes.strokes(first)?, plan },
    })
}

/// A line of placements, with its cells moved to the rows of the field that it starts from.
pub fn steps(field: &Field, line: &[Placement]) -> Vec<Step> {
    let mut field = field.clone();
    let mut rows: Vec<i8> = (0..i8::MAX).collect();
    let step = |&Placement { piece, spin, hold }: &Placement| {
        let cells = piece.footprint().map(|cell| Point { y: rows[cell.y as usize], ..cell });
        let cleared = field.lock(piece);
        for row in cleared.iter().rev() {
            rows.remove(row.y as usize);
        }
        Step { kind: piece.kind, cells, hold, spin, lines: cleared.len() as u8 }
    };
    line.iter().map(step).collect()
}

/// A placement and what it does.
pub struct Outcome<'a> {
    view: &'a View,
    placement: Placement,
    cleared: Vec<ClearedRow>,
    after: Field,
    award: Award,
}

impl<'a> Outcome<'a> {
    pub fn new(view: &'a View, placement: Placement) -> Self {
        let (mut after, mut streak) = (view.field.clone(), view.streak);
        let cleared = after.lock(placement.piece);
        let (lines, empty) = (cleared.len() as u8, after.stack_height() == 0);
        let award = streak.lock(after.rules(), 1, lines, placement.spin, empty);
        Self { view, placement, cleared, after, award }
    }

    /// The empty cells that it newly covers.
    pub fn holes(&self) -> Vec<Point> {
        let stays = |cell: &Point| self.cleared.iter().all(|row| row.y != cell.y);
        let cells = self.placement.piece.cells();
        let under = |x| {
            let top = cells.iter().filter(|cell| cell.x == x && stays(cell)).map(|cell| cell.y);
            (0..top.min().unwrap_or(0)).map(move |y| Point { x, y })
        };
        let field = &self.view.field;
        let columns = (0..field.rules().width as i8).flat_map(under);
        columns.filter(|cell| is_open(field, *cell) && !cells.contains(cell)).collect()
    }

    /// The best thing that can be said of it, given the plan that follows.
    pub fn reason(&self, plan: &[Step]) -> Reason {
        if self.award.lines > 0 {
            return self.reason_to_clear();
        }
        let slot = spin_slot(self.view, &self.after);
        let had = spin_slot(self.view, &self.view.field).map_or(0, |(_, lines)| lines);
        let (holes, well) = (self.holes(), well(&self.after));
        let cells = self.placement.piece.footprint().into_iter();
        let filled: Vec<_> = cells.filter(|&cell| !is_open(&self.view.field, cell)).collect();
        match slot {
            Some((slot, lines)) if lines > had => Reason::SetsUpSpin { slot, lines },
            _ if !filled.is_empty() => Reason::FillsHole { cells: filled },
            Some((slot, lines)) if lines == had => Reason::KeepsSpin { slot, lines },
            _ if !holes.is_empty() => reason_to_cover(holes, plan),
            _ if self.builds_attacks() && !well.is_empty() => Reason::KeepsWell { cells: well },
            _ => Reason::LeavesNoHole,
        }
    }

    /// The worst thing that is true of it and not of a better placement.
    pub fn fault(&self, better: &Self) -> Finding {
        let field = &self.view.field;
        let slot = spin_slot(self.view, field);
        let spoilt =
            slot.filter(|&(_, lines)| self.spoils_spin(lines) && !better.spoils_spin(lines));
        let (holes, better_holes, well) = (self.holes(), better.holes(), well(field));
        let covers_well = |holes: &[Point]| well.iter().any(|cell| holes.contains(cell));
        let Award { lines, spin, .. } = better.award;
        if let Some((slot, _)) = spoilt {
            Finding::SpoilsSpin { slot }
        } else if covers_well(&holes) && !covers_well(&better_holes) {
            Finding::BlocksWell { cells: well }
        } else if holes.len() > better_holes.len() {
            Finding::MakesHoles { count: holes.len() }
        } else if self.breaks_chain() && !better.breaks_chain() {
            Finding::BreaksBackToBack
        } else if lines > self.award.lines || (lines > 0 && spin > self.award.spin) {
            Finding::MissesClear { lines, spin: spin != Spin::None }
        } else if self.wastes_t() && better.placement.piece.kind != Kind::T {
            Finding::WastesT
        } else {
            Finding::WorseStack
        }
    }

    fn reason_to_clear(&self) -> Reason {
        let Award { lines, spin, combo, perfect, .. } = self.award;
        let back_to_back = self.award.back_to_back > 0;
        let rows: Vec<_> = self.cleared.iter().map(|row| row.y).collect();
        let garbage = self.cleared.iter().filter(|row| row.tiles.contains(&Tile::Garbage));
        let garbage: Vec<_> = garbage.map(|row| row.y).collect();
        let counted = if self.view.aim == Aim::Dig { garbage.len() } else { rows.len() };
        if self.view.rows_to_win.is_some_and(|needed| counted as u32 >= needed) {
            Reason::Finishes { rows }
        } else if perfect {
            Reason::PerfectClear { rows }
        } else if spin != Spin::None {
            Reason::TSpin { rows, mini: spin == Spin::Mini, back_to_back }
        } else if lines == 4 {
            Reason::FourLines { rows, back_to_back }
        } else if !garbage.is_empty() {
            Reason::ClearsGarbage { rows: garbage }
        } else if let Some(hole) = self.uncovered_garbage() {
            Reason::UncoversGarbage { rows, hole }
        } else if combo > 0 && self.builds_attacks() {
            Reason::Combo { rows, combo }
        } else {
            Reason::Clears { rows }
        }
    }

    fn uncovered_garbage(&self) -> Option<Point> {
        let (before, after) = (garbage_hole(&self.view.field)?, garbage_hole(&self.after)?);
        let uncovered = !is_open(&self.view.field, before) && is_open(&self.after, after);
        (uncovered && before.x == after.x).then_some(before)
    }

    fn builds_attacks(&self) -> bool {
        self.view.aim.rewards_attacks()
    }

    fn spoils_spin(&self, lines: u8) -> bool {
        let left = spin_slot(self.view, &self.after);
        self.award.spin != Spin::Full && left.is_none_or(|(_, left)| left < lines)
    }

    fn breaks_chain(&self) -> bool {
        let plain = (1..4).contains(&self.award.lines) && self.award.spin == Spin::None;
        self.builds_attacks() && self.view.streak.difficult > 0 && plain
    }

    fn wastes_t(&self) -> bool {
        let plain_t = self.placement.piece.kind == Kind::T && self.award.spin == Spin::None;
        self.builds_attacks() && plain_t
    }
}

fn reason_to_cover(holes: Vec<Point>, plan: &[Step]) -> Reason {
    let clears = (1..).zip(plan).filter(|(_, step)| step.lines > 0);
    let best = clears.max_by_key(|(after, step)| (step.spin, step.lines, usize::MAX - after));
    best.map_or(Reason::LeastHarm { holes }, |(after, step)| Reason::Prepares {
        lines: step.lines,
        spin: step.spin != Spin::None,
        after,
    })
}

/// Whether a cell and all above it are empty.
fn is_open(field: &Field, Point { x, y }: Point) -> bool {
    (y..field.stack_height() as i8).all(|y| field.is_free(Point { x, y }))
}

fn gaps(field: &Field, y: i8) -> impl Iterator<Item = Point> {
    let row = (0..field.rules().width as i8).map(move |x| Point { x, y });
    row.filter(|&cell| field.is_free(cell))
}

/// The open cells of the longest run of rows that lack only the same column.
fn well(field: &Field) -> Vec<Point> {
    let only_gap = |y| gaps(field, y).next().filter(|_| gaps(field, y).count() == 1);
    let cells = (0..field.stack_height() as i8).filter_map(only_gap);
    let cells: Vec<_> = cells.filter(|&cell| is_open(field, cell)).collect();
    let runs = cells.chunk_by(|low, high| low.offset((0, 1)) == *high);
    let deepest = runs.filter(|run| run.len() >= WELL_DEPTH).max_by_key(|run| run.len());
    deepest.unwrap_or_default().to_vec()
}

fn garbage_hole(field: &Field) -> Option<Point> {
    let (top, _) = field.tiles().filter(|(_, tile)| *tile == Tile::Garbage).last()?;
    gaps(field, top.y).next()
}

/// The full T-spin that clears most on a field, with its lines, in a mode where spins pay.
fn spin_slot(view: &View, field: &Field) -> Option<([Point; 4], u8)> {
    let falling = Some(Falling::enter(field, Kind::T).filter(|_| view.aim.rewards_attacks())?);
    let view = View { field: field.clone(), falling, can_hold: false, ..view.clone() };
    let placements = Routes::find(&view, Hand::PLAYER).placements().into_iter();
    let spins = placements.filter(|placement| placement.spin == Spin::Full);
    let slots = spins.map(|spin| (spin.piece.footprint(), field.clone().lock(spin.piece).len()));
    let (slot, lines) = slots.max_by_key(|&(_, lines)| lines)?;
    (lines > 0).then_some((slot, lines as u8))
}
