//! Lines puzzles: clear so many balls in so many moves.

mod grade;
mod mistake;
mod scatter;
mod sketch;

use std::ops::RangeInclusive;

use gridplay_coach::lines::{Problem, Target, Theme};
use gridplay_core::Rng;
use gridplay_core::lines::Lines;
use gridplay_parts::with_coach;

use crate::{Level, Moment, Puzzle, PuzzleMaker};
use grade::{graded_puzzle, shapes};
use sketch::Sketch;

/// A sketch is dropped if its proof takes more positions than this, since another is cheaper.
const MOST_POSITIONS: usize = 1500;

/// Makes the puzzles of Lines.
#[derive(Clone, Copy, Debug)]
pub struct LinesPuzzles;

impl PuzzleMaker<Lines> for LinesPuzzles {
    fn themes(&self) -> &'static [Theme] {
        &[
            Theme::Clear,
            Theme::Build,
            Theme::Unblock,
            Theme::OpenPath,
            Theme::LongLine,
            Theme::CrossingLines,
            Theme::OrderOfMoves,
            Theme::StarsAndBombs,
        ]
    }

    fn levels(&self, theme: Theme) -> RangeInclusive<Level> {
        let (lowest, highest) = match theme {
            Theme::Clear => (1, 1),
            Theme::Build => (2, 7),
            Theme::Unblock | Theme::OpenPath | Theme::CrossingLines => (2, 10),
            Theme::OrderOfMoves => (3, 10),
            Theme::StarsAndBombs => (1, 9),
            _ => (1, 10),
        };
        Level::new(lowest)..=Level::new(highest)
    }

    fn try_generate(&self, theme: Theme, level: Level, rng: &mut Rng) -> Option<Puzzle<Lines>> {
        with_coach(|| {
            let (moves, lines) = *rng.choose(&shapes(level))?;
            let sketch = Sketch::draw(theme, moves, lines, level, rng)?;
            let problem = Problem {
                board: &sketch.board,
                tray: sketch.tray,
                target: Target::Clear(sketch.balls_to_clear),
                most_moves: moves,
                most_positions: MOST_POSITIONS,
            };
            let puzzle = graded_puzzle(&problem, theme, problem.prove(theme)?);
            if puzzle.level == level { Some(puzzle) } else { None }
        })
    }

    fn recreate(&self, moment: &Moment<'_, Lines>) -> Option<Puzzle<Lines>> {
        with_coach(|| mistake::recreate(moment))
    }
}
