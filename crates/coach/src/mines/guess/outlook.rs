//! Looking one move ahead: how well off a guess is likely to leave the player.

use super::toss::Tosses;
use super::{ROUNDING, prospect};
use crate::Effort;
use crate::mines::board::State;
use crate::mines::clue::Spot;
use crate::mines::count::{Tangled, Weight};
use crate::mines::survey::{self, Survey};

/// Numbers that are less likely than this together are not worth a count.
const NEGLIGIBLE: f64 = 0.002;
/// What each unknown neighbour takes off a guess, as fitted with the weights of a prospect.
const PER_NEIGHBOUR: f64 = 0.0028;
/// A guess with more unseen neighbours than this is too unlikely to decide any.
const MOST_INLAND_NEIGHBOURS: usize = 5;

/// Weighs the guesses of one position.
pub struct Outlook<'a> {
    survey: &'a mut Survey,
    total: Weight,
    tosses: Tosses,
    /// How many safe cells after the guess are looked at.
    depth: u8,
}

/// What opening a cell leads to.
struct Forecast {
    /// The mean prospect after it, if it is safe.
    prospect: f64,
    /// Whether it can show more than one number.
    tells: bool,
}

impl<'a> Outlook<'a> {
    pub fn new(survey: &'a mut Survey, effort: Effort) -> Result<Self, Tangled> {
        let total = survey.census.as_ref().ok_or(Tangled)?.total;
        survey.counter.budget = survey::budget(effort);
        let tosses = Tosses::of(survey, total);
        survey.counter.budget = survey::budget(effort);
        let depth = match effort {
            Effort::Quick => 0,
            Effort::Normal => 1,
            Effort::Deep => 2,
        };
        Ok(Self { survey, total, tosses, depth })
    }

    /// The guess that is worth most, of those that tell something and that the budget reaches.
    /// The cells of a sure toss come before all others, since they cost nothing.
    pub fn best(&mut self, toss: Option<&[Spot]>) -> Option<Spot> {
        let free = toss.unwrap_or(&self.tosses.free).iter().map(|&at| (at, 1.0)).collect();
        self.best_of(free).or_else(|| self.best_of(self.candidates()))
    }

    /// A measure of the chance to win after a guess, to compare with another's.
    pub fn worth(&mut self, at: Spot) -> Result<f64, Tangled> {
        Ok(self.safety(at) * self.forecast(at, 0.0)?.prospect)
    }

    /// A cell's safety, without the risk that would have to be run anyway.
    fn safety(&self, at: Spot) -> f64 {
        (1.0 - self.survey.risk(at) + self.tosses.relief(at)).min(1.0)
    }

    /// The cells that may be best, each with its safety, the safest first.
    fn candidates(&self) -> Vec<(Spot, f64)> {
        let board = &self.survey.board;
        let mut on_edge = vec![false; board.extent()];
        board.clues().flat_map(|clue| clue.cells.spots()).for_each(|at| on_edge[at] = true);
        // Cells far from every number differ only in how many neighbours they have.
        let mut tried = [false; 9];
        let is_candidate = |&at: &Spot| {
            let around = board.unknown_around(at);
            let inland = around.spots().filter(|&near| !on_edge[near]).count();
            let is_far = inland == around.len() as usize && self.tosses.relief(at) == 0.0;
            on_edge[at]
                || inland <= MOST_INLAND_NEIGHBOURS
                    && !(is_far && std::mem::replace(&mut tried[inland], true))
        };
        let cells = board.all(State::Unknown).filter(is_candidate);
        let mut candidates: Vec<_> = cells.map(|at| (at, self.safety(at))).collect();
        candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
        candidates
    }

    fn best_of(&mut self, candidates: Vec<(Spot, f64)>) -> Option<Spot> {
        let (mut best, mut most) = (None, 0.0);
        for (at, safety) in candidates {
            if safety <= most {
                break;
            }
            let Ok(forecast) = self.forecast(at, most / safety) else { break };
            if forecast.tells && safety * forecast.prospect > most + ROUNDING {
                (best, most) = (Some(at), safety * forecast.prospect);
            }
        }
        best
    }

    /// Weighs each number that a cell may show. It stops early once the prospect is sure to be
    /// below `floor`.
    fn forecast(&mut self, at: Spot, floor: f64) -> Result<Forecast, Tangled> {
        let survey = &mut *self.survey;
        let around = survey.board.unknown_around(at);
        let expected: f64 = around.spots().map(|near| survey.risk(near)).sum();
        // The likeliest numbers tell the least, so they bring the bound down soonest.
        let surprise = |mines: &u8| (f64::from(*mines) - expected).abs();
        let mut numbers: Vec<u8> = (0..=around.len() as u8).collect();
        numbers.sort_by(|a, b| surprise(a).total_cmp(&surprise(b)));
        let prospect = 1.0 - PER_NEIGHBOUR * f64::from(around.len());
        let (mut forecast, mut unseen) = (Forecast { prospect, tells: true }, 1.0);
        for mines in numbers {
            if forecast.prospect < floor || unseen < NEGLIGIBLE {
                break;
            }
            let supposed = survey.board.supposing(at, mines);
            if let Some((board, census)) = survey.counter.count_if_fits(supposed)? {
                let chance = (census.total / self.total).to_f64() / (1.0 - survey.risk(at));
                let prospect = prospect::of(&mut survey.counter, board, &census, self.depth)?;
                forecast.prospect -= chance * (1.0 - prospect);
                forecast.tells &= chance < 1.0 - ROUNDING;
                unseen -= chance;
            }
        }
        Ok(forecast)
    }
}
