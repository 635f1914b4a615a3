//! Which games each model learns from, and for how long.

use gridplay_coach::lines::Family;
use gridplay_coach::lines::engine::{Arena, Breadth, Cells, SMALL};
use gridplay_core::lines::{Preview, Rules, Scoring};
use gridplay_core::{Rng, Size};

/// A model's training.
#[derive(Clone, Copy)]
pub struct Course {
    pub family: Family,
    /// How often every table plays its turns.
    pub rounds: usize,
    /// How many of the tables have boards larger than 9x9.
    pub large_tables: usize,
    /// The network's highest learning rate.
    pub rate: f32,
    /// A board that is less full than this may get batches with no move in between, since a good
    /// player would otherwise seldom meet the boards on which games are lost.
    pub calm: f32,
    pub breadth: Breadth,
}

impl Course {
    pub fn of(family: Family) -> Self {
        let breadth = Breadth { tries: 3, beam: 1, stops: 1, moves: 6 };
        let classic =
            Self { family, rounds: 3_000, large_tables: 0, rate: 0.003, calm: 0.3, breadth };
        match family {
            Family::Classic => classic,
            Family::Lines98 => Self { rounds: 1_000, rate: 0.002, calm: 0.42, ..classic },
            Family::Awards => {
                let breadth = Breadth { stops: 2, ..breadth };
                Self { rounds: 400, rate: 0.0015, calm: 0.42, breadth, ..classic }
            }
            Family::Custom => Self { rounds: 500, large_tables: 32, rate: 0.002, ..classic },
        }
    }

    /// The rules and size of a new game, on a board that needs `W` words.
    pub fn arena<const W: usize>(self, rng: &mut Rng) -> Arena<W> {
        let mut between = |least: u8, most: u8| least + rng.below((most - least + 1).into()) as u8;
        let (preview, scoring) = (Preview::Colours, Scoring::Classic);
        let classic = Rules { colours: 7, batch: 3, preview, awards: false, scoring };
        let rules = match self.family {
            Family::Classic => classic,
            Family::Lines98 => Rules { preview: Preview::Cells, ..classic },
            Family::Awards => Rules { colours: between(5, 16).min(7), awards: true, ..classic },
            Family::Custom => Rules {
                colours: between(3, 7).max(between(3, 7)),
                batch: if between(0, 1) == 0 { between(2, 4) } else { between(1, 7) },
                preview: [preview, Preview::Cells, Preview::None][usize::from(between(0, 2))],
                awards: between(0, 3) == 0,
                scoring,
            },
        };
        if self.family != Family::Custom {
            return Arena::new(rules, Size::new(9, 9));
        }
        loop {
            let mut side = || match W {
                SMALL => between(5, 11).min(9),
                _ => between(5, 22).min(20),
            };
            let size = Size::new(side(), side());
            if Cells::<SMALL>::holds(size) == (W == SMALL) {
                return Arena::new(rules, size);
            }
        }
    }

    /// Whether a game is given up for another, so that those which are never lost do not take over.
    pub fn moves_on(self, rng: &mut Rng) -> bool {
        match self.family {
            Family::Classic | Family::Lines98 => false,
            Family::Awards => rng.below(16) == 0,
            Family::Custom => rng.below(4) == 0,
        }
    }
}
