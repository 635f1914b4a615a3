//! The load of a board: how many balls it holds over the coming turns, nearer turns counting more.
//! Every choice is a search for the least load.

use gridplay_core::lines::Preview;

use super::arena::Arena;
use super::features::Features;
use super::network::{Pass, Row};
use super::position::Position;
use super::survey::Survey;

/// How much each turn counts beside the one before.
pub const DISCOUNT: f32 = 0.93;
/// By how many balls a lost game is worse than a full board.
const LOSS: f32 = 8.0;

impl<const W: usize> Arena<W> {
    /// The load of a lost game.
    pub fn lost(&self) -> f32 {
        self.size.area() as f32 + LOSS
    }

    /// The share of the cells that are filled.
    pub fn crowding(&self, position: &Position<W>) -> f32 {
        1.0 - position.room() as f32 / self.size.area() as f32
    }

    /// The balls on the board at the end of a turn, with those still to land.
    #[inline(always)]
    pub fn balls(&self, end: &Position<W>) -> f32 {
        let unseen = if self.rules.preview == Preview::None { self.rules.batch.into() } else { 0 };
        (self.size.area() - end.room() + end.coming.iter().flatten().count() + unseen) as f32
    }
}

/// Weighs one position after another.
#[derive(Clone, Debug)]
pub struct Scales<const W: usize> {
    survey: Survey<W>,
    features: Features,
    pass: Pass,
    /// How many positions it has weighed.
    pub nodes: usize,
}

impl<const W: usize> Scales<W> {
    /// Scales for an arena.
    pub fn new(arena: &Arena<W>) -> Self {
        Self {
            survey: Survey::new(arena),
            features: Features::default(),
            pass: Pass::NEW,
            nodes: 0,
        }
    }

    /// The load of a position at the end of a turn, once it has settled.
    pub fn load(&mut self, network: &[Row], arena: &Arena<W>, end: &Position<W>) -> f32 {
        self.nodes += 1;
        crate::vectorised(
            #[inline(always)]
            || {
                self.survey.take(arena, end, false);
                self.features.read(arena, end, &self.survey);
                let load = arena.balls(end) + self.pass.run(network, &self.features);
                if end.is_lost() { arena.lost() } else { load }
            },
        )
    }

    /// What the network was told of the position last weighed.
    pub fn features(&self) -> &Features {
        &self.features
    }
}
