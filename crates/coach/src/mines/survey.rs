//! All that can be known of a position: what is certain, and the odds of the rest.

use gridplay_core::Cell;

use super::board::{Board, State};
use super::clue::{Clue, Spot};
use super::count::{Budget, Census, Counter, Tangled};
use super::{Insight, View, estimate};
use crate::Effort;

/// How many joined clues are counted at a time where a whole part is too tangled.
const WINDOW: usize = 16;

/// The most work that goes into one count.
pub fn budget(effort: Effort) -> Budget {
    Budget(match effort {
        Effort::Quick => 500_000,
        Effort::Normal => 2_000_000,
        Effort::Deep => 6_000_000,
    })
}

/// A position with every certain cell decided.
#[derive(Debug)]
pub struct Survey {
    pub board: Board,
    pub counter: Counter,
    /// The layouts of the cells that are still unknown, unless they are too tangled to count.
    pub census: Option<Census>,
    /// The risk of each unknown cell, by spot.
    risks: Vec<f64>,
}

/// The odds alone, unless no layout fits the view.
pub fn odds(view: &View, effort: Effort) -> Option<Insight> {
    Some(Survey::new(settled(view), effort)?.insight(view))
}

/// A view's board, with what the deal promises and what one number or two decide.
pub fn settled(view: &View) -> Board {
    let mut board = Board::of(view);
    if let Some((cell, zero)) = view.promise.and_then(|p| Some((p.cell?, p.zero))) {
        let at = board.spot(cell);
        let around = board.around(at).into_iter().filter(|_| zero);
        [at].into_iter().chain(around).for_each(|at| board.decide(at, false));
    }
    board.settle();
    board
}

impl Survey {
    /// Surveys a settled board, unless no layout fits it.
    pub fn new(board: Board, effort: Effort) -> Option<Self> {
        let (counter, risks) = (Counter::new(&board, budget(effort)), vec![0.0; board.extent()]);
        let mut survey = Self { board, counter, census: None, risks };
        survey.census = match survey.count() {
            Ok(census) => Some(census?),
            Err(Tangled) => {
                survey.counter.budget = budget(effort);
                // What was decided before the budget ran out still stands.
                let _ = survey.decide_in_windows();
                survey.board.settle().then(|| estimate::fill(&survey.board, &mut survey.risks))?;
                None
            }
        };
        Some(survey)
    }

    /// Counts, and counts again without the cells that this decides.
    fn count(&mut self) -> Result<Option<Census>, Tangled> {
        let allowed = self.counter.budget;
        while self.board.settle() {
            self.counter.budget = allowed;
            let census = self.counter.count(&self.board)?;
            if census.total.is_zero() {
                break;
            }
            let risks = census.risks();
            self.risks.fill(risks.inland.unwrap_or_default());
            risks.edge.iter().for_each(|&(at, risk)| self.risks[at] = risk);
            let unknown = self.board.all(State::Unknown).map(|at| (at, self.risks[at]));
            let certain: Vec<_> = unknown.filter(|&(_, risk)| is_certain(risk)).collect();
            if certain.is_empty() {
                return Ok(Some(census));
            }
            certain.into_iter().for_each(|(at, risk)| self.board.decide(at, risk == 1.0));
        }
        Ok(None)
    }

    /// Decides what a few clues at a time can.
    fn decide_in_windows(&mut self) -> Result<(), Tangled> {
        let mut covered = vec![false; self.board.extent()];
        for at in self.board.clues().map(Clue::at).collect::<Vec<_>>() {
            while self.board.deduce() {}
            if covered[at] || self.board.conflict.is_some() {
                continue;
            }
            let clues = self.board.joined(&[at], WINDOW);
            clues.iter().take(WINDOW / 4).for_each(|clue| covered[clue.at()] = true);
            for (at, share) in self.counter.shares(&clues)? {
                if is_certain(share) {
                    self.board.decide(at, share == 1.0);
                }
            }
        }
        Ok(())
    }

    /// The chance of a mine on a spot. Beyond the board it is 0.
    pub fn risk(&self, at: Spot) -> f64 {
        match self.board.state(at) {
            State::Unknown => self.risks[at],
            State::Mine => 1.0,
            State::Safe | State::Open | State::Outside => 0.0,
        }
    }

    /// The chance of a mine on a cell.
    pub fn risk_at(&self, cell: Cell) -> f64 {
        self.risk(self.board.spot(cell))
    }

    /// The odds, for the overlay.
    pub fn insight(&self, view: &View) -> Insight {
        let closed = view.cells.iter().map(|(cell, seen)| seen.number().is_none().then_some(cell));
        let odds = closed.map(|cell| cell.map(|cell| self.risk_at(cell))).collect();
        Insight { odds, estimate: self.census.is_none() }
    }
}

/// Whether a counted risk is a certainty. Counting never rounds to one.
pub fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}
