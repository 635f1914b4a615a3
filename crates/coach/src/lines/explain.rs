//! Finding the words for a move. This works on the rules' own board, apart from the search, so a
//! reason is a fact about the position and never a guess at what the weights like.

use gridplay_core::Cell;
use gridplay_core::lines::{Action, Award, Ball, Board, DIRECTIONS, LINE, Lines, Tray};

use super::search::Choice;
use super::{Insight, Prospect, Reason, Remark, View};
use crate::Advice;

/// The advice to make a chosen move.
pub fn advice(view: &View, choice: Choice) -> Advice<Lines> {
    let path = match choice.action {
        Action::Move { from, to } => view.board.path(from, to).unwrap_or_default(),
        Action::Use { at, .. } => vec![at],
    };
    Advice {
        actions: vec![choice.action],
        reason: Change::new(view, choice.action).reason(),
        insight: Insight { path, danger: choice.danger },
    }
}

/// The board before and after an action, with no line cleared and no ball landed yet.
pub struct Change<'a> {
    view: &'a View,
    after: Board,
    from: Option<Cell>,
    to: Cell,
    spent: Option<Award>,
}

impl<'a> Change<'a> {
    pub fn new(view: &'a View, action: Action) -> Self {
        let mut after = view.board.clone();
        let (ball, from, to, spent) = match action {
            Action::Move { from, to } => (after.set(from, None), Some(from), to, None),
            Action::Use { award, at } => (award.ball(), None, at, Some(award)),
        };
        after.set(to, ball);
        Self { view, after, from, to, spent }
    }

    /// The most telling of the good things that the action does.
    pub fn reason(&self) -> Reason {
        if self.spent == Some(Award::Bomb) {
            let cells = self.view.board.blast(self.to).into_iter().map(|(cell, _)| cell).collect();
            return Reason::MakesRoom { cells };
        }
        let (built, freed) = (self.built(), self.freed());
        let builds = |least| fullest(&built, least).map(|line| Reason::Builds { line });
        let unblocks = |least| fullest(&freed, least).map(|line| Reason::Unblocks { line });
        let opens = |least| {
            let cells = joined(&self.view.board, &self.after);
            (cells.len() >= least).then_some(Reason::OpensArea { cells })
        };
        self.clears()
            .or_else(|| built.iter().find_map(|&line| self.lands_in(line, LINE)))
            .or_else(|| built.iter().find_map(|&line| self.makes_four(line)))
            .or_else(|| built.iter().find_map(|&line| self.lands_in(line, 4)))
            .or_else(|| built.iter().find_map(|&line| self.awaits_batch(line)))
            .or_else(|| unblocks(4).or_else(|| builds(4)).or_else(|| unblocks(3)))
            .or_else(|| opens(3).or_else(|| builds(3)))
            .or_else(|| built.iter().find_map(|&line| self.lands_in(line, 3)))
            .or_else(|| opens(1).or_else(|| unblocks(2)).or_else(|| builds(2)))
            .unwrap_or(Reason::Quiet)
    }

    /// The plainest way in which the action falls short of a better one.
    pub fn fault(&self, better: &Self) -> Remark {
        let clears = self.clears().is_some();
        if !clears && better.clears().is_some() {
            return Remark::MissedClear;
        }
        if self.spent.is_some() && better.spent.is_none() {
            return Remark::SpendsAward;
        }
        if clears || self.spent == Some(Award::Bomb) {
            return Remark::Slow;
        }
        let before = &self.view.board;
        // A line that is as full as before somewhere else has only slid along.
        let slid = |line: &Prospect| {
            let mut now = prospects(&self.after, self.to);
            now.any(|new| new.colour == line.colour && new.balls >= line.balls)
        };
        let left = self.from.into_iter().flat_map(|from| prospects(before, from));
        let broken: Vec<_> = left.filter(|line| !slid(line)).collect();
        let is_blocked = |line: &Prospect| prospect(&self.after, line.cells).is_none();
        let blocked: Vec<_> = prospects(before, self.to).filter(is_blocked).collect();
        let cells = joined(&self.after, before);
        let breaks = fullest(&broken, 3).map(|line| Remark::BreaksLine { line });
        breaks
            .or_else(|| fullest(&blocked, 3).map(|line| Remark::BlocksLine { line }))
            .unwrap_or(if cells.len() >= 2 { Remark::CutsOff { cells } } else { Remark::Slow })
    }

    fn clears(&self) -> Option<Reason> {
        let clear = self.after.clear_through([self.to])?;
        let cells = |balls: &[(Cell, Ball)]| balls.iter().map(|&(cell, _)| cell).collect();
        let is_kept = |&award: &Award| {
            self.view.rules.awards
                && (self.view.tray.count(award) < Tray::ROOM || self.spent == Some(award))
        };
        Some(Reason::Clears {
            lines: clear.lines.iter().map(|line| cells(&line.balls)).collect(),
            count: clear.count,
            extras: cells(&clear.extras),
            award: Award::for_clear(clear.count).filter(is_kept),
        })
    }

    fn makes_four(&self, line: Prospect) -> Option<Reason> {
        let gap = self.last_gap(line)?;
        let spare = |&(cell, ball): &(Cell, Ball)| {
            ball.fits(Some(line.colour)) && !line.cells.contains(&cell)
        };
        let ways = self.after.balls().filter(spare).filter_map(|(at, _)| self.after.path(at, gap));
        ways.min_by_key(Vec::len).map(|way| Reason::MakesFour { line, way })
    }

    /// Previewed balls land in the line, and bring it to `least` or more.
    fn lands_in(&self, line: Prospect, least: usize) -> Option<Reason> {
        let slots: Vec<_> = self.slots_landing_in(line).collect();
        let &slot = slots.first().filter(|_| line.balls + slots.len() >= least)?;
        Some(Reason::UsesComing { line, slot, landing: self.view.next[slot].cell })
    }

    fn awaits_batch(&self, line: Prospect) -> Option<Reason> {
        self.last_gap(line)?;
        let slot = self.view.next.iter().position(|ball| ball.colour == line.colour)?;
        Some(Reason::UsesComing { line, slot, landing: None })
    }

    fn last_gap(&self, line: Prospect) -> Option<Cell> {
        line.cells.into_iter().find(|&cell| line.balls == LINE - 1 && self.after.is_free(cell))
    }

    /// The lines that gained a ball.
    fn built(&self) -> Vec<Prospect> {
        let gained = |line: &Prospect| self.from.is_none_or(|from| !line.cells.contains(&from));
        prospects(&self.after, self.to).filter(gained).filter(|&line| self.lasts(line)).collect()
    }

    /// The lines that the moved ball was blocking.
    fn freed(&self) -> Vec<Prospect> {
        let lines = self.from.into_iter().flat_map(|from| prospects(&self.after, from));
        let was_blocked = |line: &Prospect| prospect(&self.view.board, line.cells).is_none();
        lines.filter(was_blocked).filter(|&line| self.lasts(line)).collect()
    }

    /// Whether no previewed ball is about to spoil the line.
    fn lasts(&self, line: Prospect) -> bool {
        self.slots_landing_in(line).all(|slot| self.view.next[slot].colour == line.colour)
    }

    fn slots_landing_in(&self, line: Prospect) -> impl Iterator<Item = usize> {
        let is_gap = move |cell| line.cells.contains(&cell) && self.after.is_free(cell);
        let cells = self.view.next.iter().map(|ball| ball.cell).enumerate();
        cells.filter(move |(_, cell)| cell.is_some_and(is_gap)).map(|(slot, _)| slot)
    }
}

fn fullest(lines: &[Prospect], least: usize) -> Option<Prospect> {
    lines.iter().copied().filter(|line| line.balls >= least).max_by_key(|line| line.balls)
}

/// Every line in the making that passes through a cell.
fn prospects(board: &Board, through: Cell) -> impl Iterator<Item = Prospect> {
    let window = move |(dx, dy): (i8, i8), place: i8| {
        let mut cells = [through; LINE];
        for (cell, steps) in cells.iter_mut().zip(-place..) {
            *cell = board.size().step(through, (dx * steps, dy * steps))?;
        }
        prospect(board, cells)
    };
    let windows = move |step| (0..LINE as i8).filter_map(move |place| window(step, place));
    DIRECTIONS.into_iter().flat_map(windows)
}

fn prospect(board: &Board, cells: [Cell; LINE]) -> Option<Prospect> {
    let balls = || cells.into_iter().filter_map(|cell| board.get(cell));
    let colour = balls().find_map(Ball::colour)?;
    let is_open = balls().all(|ball| ball.fits(Some(colour)));
    is_open.then(|| Prospect { cells, colour, balls: balls().count() })
}

/// The cells that are free on both boards, and in the largest free area only on the second.
fn joined(apart: &Board, together: &Board) -> Vec<Cell> {
    let (small, large) = (largest_area(apart), largest_area(together));
    if !large.iter().any(|cell| small.contains(cell)) {
        return Vec::new();
    }
    large.into_iter().filter(|&cell| apart.is_free(cell) && !small.contains(&cell)).collect()
}

fn largest_area(board: &Board) -> Vec<Cell> {
    let mut unseen: Vec<_> = board.free_cells().collect();
    let mut largest = Vec::new();
    while unseen.len() > largest.len() {
        let (start, reach) = (unseen[0], board.reachable(unseen[0]));
        let area: Vec<_>;
        (area, unseen) = unseen.into_iter().partition(|&cell| cell == start || reach[cell]);
        if area.len() > largest.len() {
            largest = area;
        }
    }
    largest
}
