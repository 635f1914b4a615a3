//! The puzzles of Blocks.
//!
//! A stack is built from whole pieces around the shape that a theme needs, and its last pieces are
//! taken off again to make the queue. The search then proves the puzzle and gives its level.

mod draft;
mod finesse;
mod mistakes;
mod outline;
mod recipes;
mod stacked;

use std::ops::RangeInclusive;

use gridplay_coach::blocks::Theme;
use gridplay_core::Rng;
use gridplay_core::blocks::Blocks;
use gridplay_parts::with_coach;

use crate::{Level, Moment, Puzzle, PuzzleMaker};
use draft::Demand;

/// The lowest level at which a piece must be turned under an overhang, and not only slid.
const FIRST_SPIN_LEVEL: u32 = 5;

/// Makes the puzzles of Blocks.
#[derive(Clone, Copy, Debug)]
pub struct BlocksPuzzles;

impl PuzzleMaker<Blocks> for BlocksPuzzles {
    fn themes(&self) -> &'static [Theme] {
        &[
            Theme::Well,
            Theme::Dig,
            Theme::Finesse,
            Theme::TuckAndSpin,
            Theme::Combo,
            Theme::TSpinDouble,
            Theme::TSpinTriple,
            Theme::PerfectClear,
        ]
    }

    fn levels(&self, theme: Theme) -> RangeInclusive<Level> {
        let (lowest, highest) = match theme {
            Theme::Well => (1, 8),
            Theme::TSpinDouble => (2, 9),
            Theme::TSpinTriple => (3, 10),
            _ => (1, 10),
        };
        Level::new(lowest)..=Level::new(highest)
    }

    fn try_generate(&self, theme: Theme, level: Level, rng: &mut Rng) -> Option<Puzzle<Blocks>> {
        with_coach(|| {
            let is_spin = theme == Theme::TuckAndSpin && level.get() >= FIRST_SPIN_LEVEL;
            let lowest = if is_spin { FIRST_SPIN_LEVEL } else { self.levels(theme).start().get() };
            let fewest_pieces =
                if matches!(theme, Theme::Combo | Theme::PerfectClear) { 2 } else { 1 };
            let demand = Demand::at(level.get().checked_sub(lowest)?, fewest_pieces);
            let recipe = match theme {
                Theme::Finesse => return finesse::generate(demand, rng)?.puzzle(theme, level),
                Theme::Well => recipes::quad,
                Theme::Dig => recipes::dig,
                Theme::TuckAndSpin if is_spin => recipes::spin,
                Theme::TuckAndSpin => recipes::tuck,
                Theme::Combo => recipes::combo,
                Theme::TSpinDouble => recipes::t_spin_double,
                Theme::TSpinTriple => recipes::t_spin_triple,
                Theme::PerfectClear => recipes::perfect_clear,
                _ => return None,
            };
            let mut draft = recipe(demand.pieces, rng)?;
            if demand.is_harder {
                draft.bring_a_piece_forward(rng);
            }
            let solved = draft.solve(demand.pieces)?;
            if theme == Theme::TuckAndSpin && !solved.needs_soft_drop()
                || solved.demand()? != demand
            {
                return None;
            }
            solved.puzzle(theme, level)
        })
    }

    fn recreate(&self, moment: &Moment<'_, Blocks>) -> Option<Puzzle<Blocks>> {
        with_coach(|| mistakes::recreate(moment))
    }
}
