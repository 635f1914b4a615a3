//! The puzzles of Mines. Each is a position from a game that was played on a random board, kept
//! only if the simplest way forward is its theme.

mod chords;
mod draft;
mod guesses;
mod levels;
mod moments;
mod proofs;

use std::ops::RangeInclusive;

use gridplay_coach::mines::{Need, Playout, Stop, Theme};
use gridplay_core::mines::{Layout, Mines};
use gridplay_core::{Cell, Grid, Rng, Size};
use gridplay_parts::with_coach;

use crate::{Level, Moment, Puzzle, PuzzleMaker};
use levels::Boards;

/// How many games one try looks through. The rarest themes turn up once in some thousands.
const GAMES_IN_A_TRY: usize = 8;

/// Makes the puzzles of Mines.
#[derive(Clone, Copy, Debug)]
pub struct MinesPuzzles;

impl PuzzleMaker<Mines> for MinesPuzzles {
    fn themes(&self) -> &'static [Theme] {
        &[
            Theme::OneNumber,
            Theme::MissedChord,
            Theme::OneOne,
            Theme::OneTwo,
            Theme::OneTwoOne,
            Theme::OneTwoTwoOne,
            Theme::Reduction,
            Theme::TwoNumbers,
            Theme::MineTotal,
            Theme::SeveralNumbers,
            Theme::Guess,
        ]
    }

    fn levels(&self, theme: Theme) -> RangeInclusive<Level> {
        levels::range(theme)
    }

    fn try_generate(&self, theme: Theme, level: Level, rng: &mut Rng) -> Option<Puzzle<Mines>> {
        with_coach(|| (0..GAMES_IN_A_TRY).find_map(|_| look_through_a_game(theme, level, rng)))
    }

    fn recreate(&self, moment: &Moment<'_, Mines>) -> Option<Puzzle<Mines>> {
        with_coach(|| moments::recreate(moment))
    }
}

fn look_through_a_game(theme: Theme, level: Level, rng: &mut Rng) -> Option<Puzzle<Mines>> {
    let boards = Boards::suiting(theme, level);
    let (layout, start) = deal(&boards, rng);
    let need = match theme {
        Theme::OneNumber | Theme::MissedChord => Need::OneNumber,
        Theme::SeveralNumbers | Theme::MineTotal => Need::Counting,
        Theme::Guess => Need::Guess,
        _ => Need::TwoNumbers,
    };
    let mut stops =
        Playout::new(&layout, start).filter(|stop| stop.need == need && is_under_way(stop));
    stops.find_map(|stop| match theme {
        Theme::Guess => guesses::puzzle(&layout, &stop, level),
        Theme::MissedChord => chords::puzzle(&layout, &stop, boards.has_flags, level),
        _ => proofs::puzzle(&layout, &stop, boards.has_flags, theme, level),
    })
}

/// Whether enough is open for the board to look like a game.
fn is_under_way(stop: &Stop) -> bool {
    let cells = stop.view.cells.values();
    4 * cells.iter().filter_map(|seen| seen.number()).count() >= cells.len()
}

/// A random layout, and a cell at which it has an opening.
fn deal(boards: &Boards, rng: &mut Rng) -> (Layout, Cell) {
    let size = Size::new(boards.side + rng.below(2) as u8, boards.side);
    let start = size.cell(rng.below(size.area()));
    let is_far = |cell: &Cell| cell.distance(start) > 1;
    let mut cells: Vec<Cell> = size.cells().filter(is_far).collect();
    rng.shuffle(&mut cells);
    let mut mines = Grid::filled(size, false);
    for &cell in cells.iter().take(size.area() * boards.percent_mined / 100) {
        mines[cell] = true;
    }
    (Layout::new(&mines), start)
}
