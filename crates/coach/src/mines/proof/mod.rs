//! Finding the simplest proof that some cell is safe.
//!
//! The survey already knows which cells are safe. This finds out how a player could know, starting
//! from the numbers and from those flags that the survey confirms.

mod pattern;
mod several;

use rustc_hash::FxHashMap;

use super::board::{Board, State};
use super::clue::{Clue, Spot};
use super::count::{Budget, Counter};
use super::survey::{self, Survey};
use super::{Method, Proof, Seen, Step, View};
use crate::Effort;

/// A [`Step`] in the making.
#[derive(Clone, Debug)]
struct Argument {
    method: Method,
    numbers: Vec<Spot>,
    safe: Vec<Spot>,
    mines: Vec<Spot>,
}

impl Argument {
    fn new(
        method: Method,
        clues: &[Clue],
        decided: impl IntoIterator<Item = (Spot, bool)>,
    ) -> Self {
        let numbers = clues.iter().map(|clue| clue.at()).collect();
        let mut argument = Self { method, numbers, safe: Vec::new(), mines: Vec::new() };
        for (at, mine) in decided {
            if mine { &mut argument.mines } else { &mut argument.safe }.push(at);
        }
        argument.safe.sort_unstable();
        argument.mines.sort_unstable();
        argument
    }
}

struct Prover {
    /// The numbers, and the mines that the player has flagged or a lemma has found.
    board: Board,
    counter: Counter,
    /// The most work for one stage of the search.
    budget: Budget,
    /// For each spot, whether proving it safe is enough.
    wanted: Vec<bool>,
    /// Each step that found mines, with the mines that it took as known.
    lemmas: Vec<(Argument, Vec<Spot>)>,
    lemma_of: FxHashMap<Spot, usize>,
}

/// Proves at least one of `cells` safe. The survey must have found them all to be.
pub fn prove(view: &View, survey: &Survey, cells: &[Spot], effort: Effort) -> Proof {
    let mut board = Board::of(view);
    for at in survey.board.all(State::Mine) {
        if view.cells[board.cell(at)] == Seen::Flag {
            board.decide(at, true);
        }
    }
    let mut wanted = vec![false; board.extent()];
    cells.iter().for_each(|&at| wanted[at] = true);
    let budget = survey::budget(effort);
    let counter = Counter::new(&board, budget);
    let (lemmas, lemma_of) = Default::default();
    let mut prover = Prover { board, counter, budget, wanted, lemmas, lemma_of };
    let last = prover.conclude();
    prover.write_out(&last)
}

impl Prover {
    /// Finds mines, the plainest first, until a wanted cell follows.
    fn conclude(&mut self) -> Argument {
        loop {
            if let Some(full) = self.plainest(self.singles(Method::Full)) {
                return full;
            }
            if self.assume(self.singles(Method::JustEnough)) {
                continue;
            }
            let pairs = self.pairs();
            let rivals = self.patterns().into_iter().chain(pairs.iter().cloned()).collect();
            if let Some(pair) = self.plainest(rivals) {
                return pair;
            }
            if !self.assume(pairs) {
                return self.several().unwrap_or_else(|| self.total());
            }
        }
    }

    fn singles(&self, method: Method) -> Vec<Argument> {
        let mine = method == Method::JustEnough;
        let fits = |clue: &Clue| clue.need == if mine { clue.cells.len() } else { 0 };
        let argue =
            |clue: Clue| Argument::new(method, &[clue], clue.cells.spots().map(|at| (at, mine)));
        self.board.clues().filter(fits).map(argue).collect()
    }

    fn pairs(&self) -> Vec<Argument> {
        let mut pairs = Vec::new();
        for first in self.board.clues() {
            for (at, cells) in self.board.overlapping(first.at()) {
                let second = self.board.clue(at);
                if let Some((safe, mines)) = first.against(Clue { cells, ..second }) {
                    let safe = safe.spots().map(|at| (at, false));
                    let decided = safe.chain(mines.spots().map(|at| (at, true)));
                    pairs.push(Argument::new(Method::Pair, &[first, second], decided));
                }
            }
        }
        pairs
    }

    /// Of the arguments that reach a wanted cell, the one that asks least of the player.
    fn plainest(&self, arguments: Vec<Argument>) -> Option<Argument> {
        let useful = arguments.into_iter().filter(|a| a.safe.iter().any(|&at| self.wanted[at]));
        useful.min_by_key(|argument| {
            let given = self.given(argument);
            let unflagged = given.iter().filter(|at| self.lemma_of.contains_key(at)).count();
            (argument.method == Method::Pair, unflagged)
        })
    }

    /// Takes the mines of some arguments as known, and tells whether any were new.
    fn assume(&mut self, arguments: Vec<Argument>) -> bool {
        let before = self.lemmas.len();
        for argument in arguments {
            // One that an earlier lemma has overtaken is found again in its simpler form.
            let is_new = |at: &Spot| self.board.state(*at) == State::Unknown;
            if argument.mines.is_empty() || !argument.mines.iter().all(is_new) {
                continue;
            }
            let given = self.given(&argument);
            for &at in &argument.mines {
                self.board.decide(at, true);
                self.lemma_of.insert(at, self.lemmas.len());
            }
            self.lemmas.push((argument, given));
        }
        self.lemmas.len() > before
    }

    /// The known mines that an argument relies on.
    fn given(&self, argument: &Argument) -> Vec<Spot> {
        let mut given: Vec<Spot> = match argument.method {
            Method::JustEnough => Vec::new(),
            Method::Total => self.board.all(State::Mine).collect(),
            _ => argument.numbers.iter().flat_map(|&at| self.board.around(at)).collect(),
        };
        given.retain(|&at| self.board.state(at) == State::Mine);
        given.sort_unstable();
        given.dedup();
        given
    }

    /// The proof, with only those lemmas that it needs.
    fn write_out(&self, last: &Argument) -> Proof {
        let step = |argument: &Argument, given: &[Spot]| {
            let cells = |spots: &[Spot]| spots.iter().map(|&at| self.board.cell(at)).collect();
            let (numbers, given) = (cells(&argument.numbers), cells(given));
            let (safe, mines) = (cells(&argument.safe), cells(&argument.mines));
            Step { method: argument.method, numbers, given, safe, mines }
        };
        let given = self.given(last);
        let (mut needed, mut pending) = (vec![false; self.lemmas.len()], given.clone());
        while let Some(mine) = pending.pop() {
            if let Some(&lemma) = self.lemma_of.get(&mine)
                && !std::mem::replace(&mut needed[lemma], true)
            {
                pending.extend(&self.lemmas[lemma].1);
            }
        }
        let lemmas = self.lemmas.iter().zip(needed).filter(|(_, needed)| *needed);
        let lemmas = lemmas.map(|((argument, given), _)| step(argument, given)).collect();
        Proof { lemmas, step: step(last, &given) }
    }
}
