//! Counting placements, which checks the move generator against other programs' and times it.

use gridplay_core::blocks::Kind;

use super::flood::Flood;
use super::geometry::Geometry;
use super::moves::HEADROOM;
use super::plane::Plane;
use super::{Freedom, MODERN, Move, Stack};
use crate::vectorised;

/// Nearly all of the stacks are low enough for the smallest plane.
const WORDS: usize = 2;

/// Counts the ways to place the pieces of `queue` in turn on an empty field, with no hold or half
/// turn. Each further piece takes some 25 times as long; seven take seconds.
pub fn perft(queue: &[Kind]) -> u64 {
    Counter::default().leaves(&Stack::EMPTY, queue)
}

#[derive(Default)]
struct Counter {
    /// The moves that are yet to be made, of each piece so far.
    moves: Vec<Move>,
    /// The low stacks that wait for their last piece.
    planes: Vec<Plane<WORDS>>,
}

impl Counter {
    fn leaves(&mut self, stack: &Stack<MODERN>, queue: &[Kind]) -> u64 {
        let Some((&kind, rest)) = queue.split_first() else { return 1 };
        let start = self.moves.len();
        stack.for_each_move(kind, Freedom::PERFT, |at| self.moves.push(at));
        let moves = start..self.moves.len();
        let total = match *rest {
            [] => moves.len() as u64,
            [last] => self.last_two(stack, moves, last),
            _ => moves.map(|index| self.leaves(&after(stack, self.moves[index]), rest)).sum(),
        };
        self.moves.truncate(start);
        total
    }

    fn last_two(
        &mut self,
        stack: &Stack<MODERN>,
        moves: std::ops::Range<usize>,
        last: Kind,
    ) -> u64 {
        let mut total = 0;
        self.planes.clear();
        vectorised(
            #[inline(always)]
            || {
                for &at in &self.moves[moves] {
                    let stack = after(stack, at);
                    if stack.height() + HEADROOM <= Plane::<WORDS>::ROWS {
                        self.planes.push(Plane::of(&stack));
                    } else {
                        total += stack.count_moves(last, Freedom::PERFT);
                    }
                }
            },
        );
        let counts =
            [count::<0>, count::<1>, count::<2>, count::<3>, count::<4>, count::<5>, count::<6>];
        (total + counts[last as usize](&self.planes)).into()
    }
}

#[inline(always)]
fn after(stack: &Stack<MODERN>, at: Move) -> Stack<MODERN> {
    let mut stack = *stack;
    stack.place(at);
    stack
}

/// The last piece's moves are only counted.
fn count<const KIND: usize>(planes: &[Plane<WORDS>]) -> u32 {
    vectorised(
        #[inline(always)]
        || {
            let (piece, mut total) = (Geometry::of::<MODERN>(Kind::ALL[KIND]), 0);
            for &filled in planes {
                total += Flood::<WORDS, KIND>::run(filled, piece, true, Freedom::PERFT).count();
            }
            total
        },
    )
}
