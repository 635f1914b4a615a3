//! Choosing a guess. The safest cell is not always the one that wins most often.

mod endgame;
mod outlook;
mod prospect;
mod toss;

use super::Merit;
use super::board::{Board, State};
use super::clue::Spot;
use super::count::{Budget, Census, Part};
use super::survey::Survey;
use crate::Effort;
use endgame::{Endgame, MOST_CELLS};
use outlook::Outlook;

/// Chances that differ by less than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;

/// The cell to try when none is safe.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub at: Spot,
    /// None if the position is too tangled to count.
    pub merit: Option<Merit>,
}

/// The most layouts that are searched to the end, and the work that this may take.
fn search_limits(effort: Effort) -> (f64, Budget) {
    match effort {
        Effort::Quick => (200.0, Budget(50_000)),
        Effort::Normal => (1000.0, Budget(1_000_000)),
        Effort::Deep => (4000.0, Budget(5_000_000)),
    }
}

/// The best guess, unless every closed cell is a mine.
pub fn best(survey: &mut Survey, effort: Effort) -> Option<Guess> {
    let searched = whole_endgame(survey, effort).and_then(|mut endgame| endgame.best().ok());
    searched.map(|(at, _)| by_search(survey, at)).or_else(|| unsearched(survey, effort))
}

/// The best guess, and the share of the chance to win that opening `played` gives up.
pub fn compare(survey: &mut Survey, played: Spot, effort: Effort) -> Option<(Guess, f64)> {
    let given_up = |played: f64, best: f64| (1.0 - played / best).max(0.0);
    if let Some(mut endgame) = whole_endgame(survey, effort)
        && let Ok((at, best)) = endgame.best()
    {
        let played = endgame.chance_from(played).unwrap_or(best * (1.0 - survey.risk(played)));
        return Some((by_search(survey, at), given_up(played, best)));
    }
    let guess = unsearched(survey, effort)?;
    let safeties = [played, guess.at].map(|at| 1.0 - survey.risk(at));
    let worths = Outlook::new(survey, effort)
        .and_then(|mut outlook| Ok([outlook.worth(played)?, outlook.worth(guess.at)?]));
    let [played, best] = worths.unwrap_or(safeties);
    Some((guess, given_up(played, best)))
}

fn by_search(survey: &Survey, at: Spot) -> Guess {
    let is_toss = toss::chains(&survey.board).any(|chain| chain.contains(&at));
    Guess { at, merit: Some(if is_toss { Merit::Unavoidable } else { Merit::BestChance }) }
}

/// The best guess where the whole board cannot be searched.
fn unsearched(survey: &mut Survey, effort: Effort) -> Option<Guess> {
    let unknown = survey.board.all(State::Unknown);
    let safest = unknown.min_by(|&a, &b| survey.risk(a).total_cmp(&survey.risk(b)))?;
    let Some(census) = &survey.census else { return Some(Guess { at: safest, merit: None }) };
    let mut pockets = census.parts.iter().filter_map(|part| pocket(&survey.board, part, effort));
    if let Some((at, _)) = pockets.find_map(|mut endgame| endgame.best().ok()) {
        return Some(by_search(survey, at));
    }
    let chain = toss::chains(&survey.board).next();
    let outlook = Outlook::new(survey, effort);
    let best = outlook.ok().and_then(|mut outlook| outlook.best(chain.as_deref()));
    let at = best.unwrap_or(safest);
    let merit = if chain.is_some_and(|chain| chain.contains(&at)) {
        Merit::Unavoidable
    } else if survey.risk(at) > survey.risk(safest) + ROUNDING {
        Merit::Informative
    } else {
        Merit::Safest
    };
    Some(Guess { at, merit: Some(merit) })
}

/// A search of the whole board, if few enough layouts are left.
fn whole_endgame(survey: &Survey, effort: Effort) -> Option<Endgame> {
    let (board, (most, budget)) = (&survey.board, search_limits(effort));
    let is_small = |census: &&Census| census.total.to_f64() <= most;
    let census = survey.census.as_ref().filter(is_small)?;
    (1..=MOST_CELLS).contains(&board.unknown).then(|| {
        let edge: Vec<Spot> = census.parts.iter().flat_map(|part| part.cells()).copied().collect();
        let inland = board.all(State::Unknown).filter(|at| !edge.contains(at));
        let cells = edge.iter().copied().chain(inland).collect();
        Endgame::new(board, cells, &census.layouts(), budget)
    })
}

/// A search of a part that is a game of its own: no other cell touches it, and its mine count is
/// fixed. It must be played some time, and doing so now leaves fewer layouts for the rest.
fn pocket(board: &Board, part: &Part, effort: Effort) -> Option<Endgame> {
    let (cells, (most, budget)) = (part.cells(), search_limits(effort));
    let is_small = matches!(part.counts(), [count] if count.to_f64() <= most);
    let mut around = cells.iter().flat_map(|&at| board.unknown_around(at).spots());
    (is_small && cells.len() <= MOST_CELLS && around.all(|at| cells.contains(&at)))
        .then(|| Endgame::new(board, cells.to_vec(), &part.layouts(part.least()), budget))
}
