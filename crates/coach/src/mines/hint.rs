//! Choosing what to advise, and the clicks that carry it out.

use gridplay_core::Cell;
use gridplay_core::mines::{Action, Mines};

use super::guess::{self, Guess};
use super::survey::{self, Survey};
use super::{Method, Proof, Reason, Seen, View, proof};
use crate::{Advice, Effort};

pub fn advise(view: &View, effort: Effort) -> Option<Advice<Mines>> {
    if view.over {
        return None;
    }
    let mut survey = Survey::new(survey::settled(view), effort)?;
    match certain(view, &survey, effort) {
        Some(advice) => Some(advice),
        None => guess::best(&mut survey, effort).map(|guess| guessing(view, &survey, guess)),
    }
}

/// Every cell that is plainly safe, or else one move. It sets no flags and finds no proofs.
pub fn choose(view: &View, effort: Effort) -> Vec<Action> {
    // Opening a cell that an earlier one has opened is a chord, which a wrong flag makes deadly.
    if view.over || view.cells.values().contains(&Seen::Flag) {
        return advise(view, effort).map_or_else(Vec::new, |advice| advice.actions);
    } else if let Some(cell) = first_cell(view) {
        return vec![Action::Open(cell)];
    }
    let mut board = survey::settled(view);
    if board.safe.is_empty() {
        let Some(mut survey) = Survey::new(board, effort) else { return Vec::new() };
        if survey.board.safe.is_empty() {
            let guess = guess::best(&mut survey, effort);
            return Vec::from_iter(guess.map(|guess| Action::Open(survey.board.cell(guess.at))));
        }
        board = survey.board;
    }
    board.safe.iter().map(|&at| Action::Open(board.cell(at))).collect()
}

/// The advice where some cell is sure to be safe.
pub fn certain(view: &View, survey: &Survey, effort: Effort) -> Option<Advice<Mines>> {
    let board = &survey.board;
    let is_flagged = |cell: &Cell| view.cells[*cell] == Seen::Flag;
    let wrong: Vec<_> =
        board.safe.iter().copied().filter(|&at| is_flagged(&board.cell(at))).collect();
    let (actions, reason) = if let Some(cell) = first_cell(view) {
        (open(view, cell), Reason::FirstCell { cell })
    } else if !wrong.is_empty() {
        let proof = proof::prove(view, survey, &wrong, effort);
        let cell = proof.step.safe.iter().copied().find(is_flagged)?;
        (open(view, cell), Reason::WrongFlag { cell, proof })
    } else if !board.safe.is_empty() {
        let proof = proof::prove(view, survey, &board.safe, effort);
        (play_out(view, survey, &proof), Reason::Proved { proof })
    } else {
        return None;
    };
    Some(Advice { actions, reason, insight: survey.insight(view) })
}

/// The advice to make a guess.
pub fn guessing(view: &View, survey: &Survey, guess: Guess) -> Advice<Mines> {
    let (cell, risk) = (survey.board.cell(guess.at), survey.risk(guess.at));
    let reason = match guess.merit {
        Some(merit) => Reason::Guess { cell, risk, merit },
        None => Reason::Estimate { cell, risk },
    };
    Advice { actions: open(view, cell), reason, insight: survey.insight(view) }
}

/// A corner is the likeliest cell to be a 0. Where any cell will be, it pays to move in a little:
/// the opening is larger, and still reaches the corner that it would be hard to come back to.
fn first_cell(view: &View) -> Option<Cell> {
    let (promise, size) = (view.promise?, view.size());
    let inset = |side: u8| if promise.zero { (side / 4).min(3) } else { 0 };
    Some(promise.cell.unwrap_or(Cell::new(inset(size.width), inset(size.height))))
}

fn flags(view: &View) -> usize {
    view.cells.values().iter().filter(|&&seen| seen == Seen::Flag).count()
}

// Nothing may follow a click that ends the game. Casual rules end it when the flags stand on
// exactly the mines, and any 0 may open all the cells that are left.

fn open(view: &View, cell: Cell) -> Vec<Action> {
    match view.cells[cell] {
        Seen::Flag if flags(view) - 1 == view.mines as usize => vec![Action::Flag(cell)],
        Seen::Flag => vec![Action::Flag(cell), Action::Open(cell)],
        _ => vec![Action::Open(cell)],
    }
}

fn play_out(view: &View, survey: &Survey, proof: &Proof) -> Vec<Action> {
    let Proof { lemmas, step } = proof;
    let mines = lemmas.iter().chain([step]).flat_map(|step| &step.mines);
    let may_flag = flags(view) + mines.clone().count() < view.mines as usize;
    let mut actions: Vec<_> = mines.filter(|_| may_flag).map(|&cell| Action::Flag(cell)).collect();
    let by_a_mine = |cell: &Cell| view.size().neighbours(*cell).any(|c| survey.risk_at(c) == 1.0);
    let (numbers, maybe_zeros): (Vec<Cell>, Vec<Cell>) =
        step.safe.iter().copied().partition(by_a_mine);
    actions.extend(numbers.into_iter().map(Action::Open));
    actions.extend(match maybe_zeros[..] {
        [_, _, ..] if may_flag && step.method == Method::Full => {
            Some(Action::Chord(step.numbers[0]))
        }
        _ => maybe_zeros.first().copied().map(Action::Open),
    });
    actions
}
