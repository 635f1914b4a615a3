//! Making a layout that needs no guess.
//!
//! A solver plays the board. Where it is stuck, a mine and a safe cell that it has not decided yet
//! change places. That leaves its earlier steps valid: a step from one number leaves no undecided
//! cell beside it, and a step from two leaves only shared cells, which change both numbers alike.
//! So one pass is enough, unless the solver is walled in and decided cells must change too.

use gridplay_core::{Grid, Rng};

use super::Dealing;
use crate::mines::board::{Board, State};
use crate::mines::clue::Spot;

/// Repairs make boards a little duller, so whole boards are tried first, up to this many cells.
const CELLS_TO_TRY: usize = 8000;
/// How many swaps in a row may fail to help before the solver counts as walled in.
const PATIENCE: usize = 40;
/// How many cells are drawn from a preferred kind before any will do.
const DRAWS: usize = 8;
/// One mine is moved for this much wall.
const WALL_PER_MOVE: usize = 32;

struct Dealer {
    rng: Rng,
    /// The board with only its first cell known.
    blank: Board,
    mined: Vec<bool>,
    /// The cells that may hold a mine.
    allowed: Vec<Spot>,
}

/// Mines that can all be found from the first cell, by one number, two, or the mine total.
pub fn without_guesses(dealing: &Dealing) -> Grid<bool> {
    let mut blank = Board::new(dealing.size, dealing.mines, |_| None);
    blank.decide(blank.spot(dealing.start), false);
    let allowed = dealing.allowed().map(|cell| blank.spot(cell)).collect();
    let mined = vec![false; blank.extent()];
    let mut dealer = Dealer { rng: Rng::new(dealing.seed), blank, mined, allowed };
    if !(0..CELLS_TO_TRY / dealing.size.area()).any(|_| dealer.is_lucky()) {
        dealer.scatter();
        while let Some(stuck) = dealer.repair() {
            dealer.breach(&stuck);
        }
    }
    Grid::from_fn(dealing.size, |cell| dealer.mined[dealer.blank.spot(cell)])
}

impl Dealer {
    fn scatter(&mut self) {
        self.rng.shuffle(&mut self.allowed);
        for (&at, rank) in self.allowed.iter().zip(0..) {
            self.mined[at] = rank < self.blank.mines;
        }
    }

    /// Scatters the mines, and tells whether that happens to need no guess.
    fn is_lucky(&mut self) -> bool {
        self.scatter();
        self.solve(&mut self.blank.clone(), &mut Vec::new())
    }

    /// Opens all that can be proved safe, adds it to `numbers`, and tells whether that is all.
    fn solve(&self, board: &mut Board, numbers: &mut Vec<Spot>) -> bool {
        loop {
            while let Some(at) = board.safe.pop() {
                board.open(at, board.around(at).iter().map(|&at| u8::from(self.mined[at])).sum());
                numbers.push(at);
            }
            if !board.deduce() {
                return board.mines == 0 || board.mines as usize == board.unknown;
            }
        }
    }

    /// Solves from the start, swapping cells on the way. Gives the board if it is walled in.
    fn repair(&mut self) -> Option<Board> {
        let mut board = self.blank.clone();
        let (mut numbers, mut unknown) = (Vec::new(), self.allowed.clone());
        let (mut left, mut failures) = (board.unknown, 0);
        while !self.solve(&mut board, &mut numbers) {
            failures = if board.unknown < left { 0 } else { failures + 1 };
            left = board.unknown;
            let pair = self.pair_to_swap(&board, &mut numbers, &mut unknown);
            let Some([a, b]) = pair.filter(|_| failures < PATIENCE) else { return Some(board) };
            self.mined.swap(a, b);
            for at in [a, b] {
                board.renumber(at, if self.mined[at] { 1 } else { -1 });
            }
        }
        None
    }

    /// An unknown mine and an unknown safe cell. If both are beside numbers, as they mostly are,
    /// no mines drift to the part of the board that is solved last.
    fn pair_to_swap(
        &mut self,
        board: &Board,
        numbers: &mut Vec<Spot>,
        unknown: &mut Vec<Spot>,
    ) -> Option<[Spot; 2]> {
        let mut beside_number = |rng: &mut Rng| {
            let number = draw(rng, numbers, |at| !board.unknown_around(at).is_empty())?;
            let cells = board.unknown_around(number);
            cells.spots().nth(rng.below(cells.len() as usize))
        };
        let first = beside_number(&mut self.rng)?;
        let mut others = (0..).map_while(|draws| match draws {
            ..DRAWS => beside_number(&mut self.rng),
            _ => draw(&mut self.rng, unknown, |at| board.state(at) == State::Unknown),
        });
        Some([first, others.find(|&at| self.mined[at] != self.mined[first])?])
    }

    /// Moves mines out of the walls around the cells that could not be decided, into them if it can.
    fn breach(&mut self, stuck: &Board) {
        let mut wall: Vec<_> = stuck.all(State::Unknown).flat_map(|at| stuck.around(at)).collect();
        wall.retain(|&at| stuck.state(at) == State::Mine);
        if wall.is_empty() {
            wall.extend(stuck.all(State::Unknown).filter(|&at| self.mined[at]));
        }
        for _ in 0..=wall.len() / WALL_PER_MOVE {
            let mut cells =
                (0..).map_while(|draws| Some((draws, *self.rng.choose(&self.allowed)?)));
            let free = cells.find(|&(draws, at)| {
                !self.mined[at] && (draws >= DRAWS || stuck.state(at) == State::Unknown)
            });
            if let (Some((_, free)), Some(&mine)) = (free, self.rng.choose(&wall)) {
                self.mined.swap(mine, free);
            }
        }
    }
}

/// A random spot that `is_live`. Those that are not are dropped as they come up.
fn draw(rng: &mut Rng, spots: &mut Vec<Spot>, is_live: impl Fn(Spot) -> bool) -> Option<Spot> {
    loop {
        let index = rng.below(spots.len());
        let at = *spots.get(index)?;
        if is_live(at) {
            return Some(at);
        }
        spots.swap_remove(index);
    }
}
