//! How much work a move gets. It is counted in nodes: positions that the network weighs.

use super::engine::{Breadth, Lookahead};
use super::weights::Family;
use crate::Effort;

/// The area for which the efforts' nodes are stated. A node of a larger board takes longer.
const USUAL_AREA: usize = 81;

/// Whether to save work where little is at stake.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// Every move gets the whole budget: for hints and reviews.
    Thorough,
    /// A move gets less the roomier the board is: for a bot that plays millions of them.
    Thrifty,
}

impl Pace {
    /// The share of the budget for a board of which the share `crowding` is filled.
    pub fn share(self, family: Family, crowding: f32) -> f32 {
        /// From the least work to all of it, in shares of the board.
        const RAMP: f32 = 0.3;
        let calm = match family {
            Family::Classic | Family::Custom => 0.3,
            Family::Lines98 | Family::Awards => 0.4,
        };
        match self {
            Self::Thorough => 1.0,
            Self::Thrifty => {
                let alarm = ((crowding - calm) / RAMP).clamp(0.0, 1.0);
                alarm * alarm * alarm
            }
        }
    }
}

/// How wide and how far a search goes.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For this turn.
    pub breadth: Breadth,
    /// How many of this turn's best plans the look-ahead tells apart.
    pub rivals: usize,
    pub lookahead: Lookahead,
}

impl Budget {
    /// A share of an effort's budget, for a board of some area.
    pub fn new(effort: Effort, share: f32, area: usize) -> Self {
        let whole = match effort {
            Effort::Quick => 120,
            Effort::Normal => 2_000,
            Effort::Deep => 20_000,
        };
        let nodes = (whole as f32 * share) as usize * USUAL_AREA / area.max(USUAL_AREA);
        let (tries, beam, stops, moves, rivals, replies) = match nodes {
            ..12 => (3, 1, 1, 6, 1, 2),
            12..40 => (4, 1, 1, 16, 1, 2),
            40..150 => (6, 1, 2, 24, 4, 3),
            150..600 => (8, 2, 2, 32, 6, 4),
            600..5_000 => (12, 3, 3, 64, 10, 4),
            5_000.. => (24, 6, 6, 256, 24, 12),
        };
        let breadth = Breadth { tries: replies / 2 + 1, beam: 1, stops: 1, moves: replies };
        let lookahead = Lookahead { nodes, breadth, trust: 8.0, margin: 1.8 };
        Self { breadth: Breadth { tries, beam, stops, moves }, rivals, lookahead }
    }

    /// The budget for measuring the gap between two plans, where neither may drop out.
    pub fn for_a_pair(mut self) -> Self {
        self.lookahead.nodes /= 2;
        self.lookahead.margin = f32::INFINITY;
        self
    }
}
