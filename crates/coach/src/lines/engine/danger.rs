//! Turning a load into the chance of losing soon.

use super::arena::Arena;
use super::position::Position;

/// Danger is the chance that a game is lost within this many moves...
pub const HORIZON: usize = 25;
/// ...by a player who makes one move in this many at random, and the others as the coach would.
/// The coach's own chance would be too near zero to tell a person anything.
pub const SLIPS_ONE_IN: usize = 3;

/// A logistic model of danger, over the [`Signs`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger(pub [f32; 3]);

/// A constant, the room that the load leaves, and how far the load is above the balls: in tens.
#[derive(Clone, Copy, Debug)]
pub struct Signs(pub [f32; 3]);

impl Signs {
    /// The signs for the end of a turn with some load.
    pub fn of<const W: usize>(arena: &Arena<W>, end: &Position<W>, load: f32) -> Self {
        Self([1.0, (arena.lost() - load) / 10.0, (load - arena.balls(end)) / 10.0])
    }
}

impl Danger {
    /// The chance, from 0 to 1.
    pub fn chance(self, signs: Signs) -> f32 {
        let odds: f32 = self.0.iter().zip(signs.0).map(|(weight, sign)| weight * sign).sum();
        1.0 / (1.0 + (-odds).exp())
    }
}
