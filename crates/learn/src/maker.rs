//! What a game does to have puzzles, and making one from a seed.

use std::ops::RangeInclusive;

use gridplay_coach::{Coach, Slip, Verdict};
use gridplay_core::Rng;
use serde::{Deserialize, Serialize};

use crate::{Level, Puzzle};

/// How often a generator may come up empty before it is given up on.
const MOST_TRIES: usize = 5000;

/// Makes one game's puzzles. Its methods may be slow, and run on a worker. The same arguments
/// must give the same puzzle on every machine.
///
/// The screens hold a maker too. So the slow methods go through `gridplay_parts::with_coach`, or the
/// web page would download the generators with the screens.
pub trait PuzzleMaker<G: Coach>: Sync {
    /// The themes that have puzzles, the most basic first. There is at least one.
    fn themes(&self) -> &'static [G::Theme];

    /// The levels at which a theme has puzzles. Between them, the themes cover every level.
    fn levels(&self, _theme: G::Theme) -> RangeInclusive<Level> {
        Level::LOWEST..=Level::HIGHEST
    }

    /// Makes one try at a puzzle of exactly this theme and level. After `None` it is called again
    /// with the same `rng`.
    fn try_generate(&self, theme: G::Theme, level: Level, rng: &mut Rng) -> Option<Puzzle<G>>;

    /// Turns a costly move, a slip or a long pause into a puzzle, if some goal captures it.
    fn recreate(&self, moment: &Moment<'_, G>) -> Option<Puzzle<G>>;
}

/// A moment of the player's own game that is worth another try.
#[derive(Debug)]
pub struct Moment<'a, G: Coach> {
    /// The game just before the move, in whatever mode it was played.
    pub before: &'a G,
    /// The actions of the move.
    pub played: &'a [G::Action],
    /// The verdict on the move. If it is no fault and there is no slip, the player was slow.
    pub verdict: &'a Verdict<G>,
    /// Inputs that the move wasted, if those are what should be practised.
    pub slip: Option<&'a Slip<G>>,
}

/// The puzzle that is asked for. What is left open, the seed decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wanted<T> {
    /// Its theme.
    pub theme: Option<T>,
    /// Its level. A theme that has no puzzles of this level gives its nearest.
    pub level: Option<Level>,
    /// Supplies all of its randomness.
    pub seed: u64,
}

impl<G: Coach> dyn PuzzleMaker<G> {
    /// The puzzle for a seed. A theme that has no puzzles gives none.
    pub fn generate(&self, wanted: Wanted<G::Theme>) -> Option<Puzzle<G>> {
        let mut rng = Rng::new(wanted.seed);
        // These draws have a generator of their own, so that asking by name for the theme and the
        // level that a seed gave gives the same puzzle.
        let mut choices = rng.fork();
        let theme = match wanted.theme {
            Some(theme) if self.themes().contains(&theme) => theme,
            Some(_) => return None,
            None => *choices.choose(&self.themes_near(wanted.level))?,
        };
        let levels = self.levels(theme);
        let level = match wanted.level {
            Some(level) => level.clamp(*levels.start(), *levels.end()),
            None => {
                let levels: Vec<_> = Level::all().filter(|level| levels.contains(level)).collect();
                *choices.choose(&levels)?
            }
        };
        (0..MOST_TRIES).find_map(|_| self.try_generate(theme, level, &mut rng))
    }

    /// The themes whose puzzles come nearest to a level, or without one, all of them.
    pub fn themes_near(&self, level: Option<Level>) -> Vec<G::Theme> {
        let distance = |theme: &G::Theme| {
            let levels = self.levels(*theme);
            let nearest = |level: Level| level.clamp(*levels.start(), *levels.end());
            level.map_or(0, |level| nearest(level).get().abs_diff(level.get()))
        };
        let least = self.themes().iter().map(distance).min();
        self.themes().iter().copied().filter(|theme| Some(distance(theme)) == least).collect()
    }
}
