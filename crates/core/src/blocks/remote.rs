//! Versus against a rival on another machine, whose board has a clock of its own.
//!
//! Nothing passes from one board to the other by itself. An attack or a top-out waits here until
//! the other side takes it with a [`Delivery`], which is an action in that side's record.

use std::collections::VecDeque;

use super::{Delivery, Micros, Side};
use crate::Rng;

/// What is on its way between the two boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Remote {
    /// The time on the rival's clock.
    pub now: Micros,
    /// The player's and the rival's.
    sides: [SideState; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SideState {
    /// The round that its board is in, from 0.
    round: u32,
    /// Seeds each later round.
    later_rounds: Rng,
    /// The attacks that it has yet to take, the oldest first.
    incoming: VecDeque<Attack>,
    has_lost_match: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    round: u32,
    rows: u32,
}

impl Remote {
    pub fn new(later_rounds: Rng) -> Self {
        let side =
            SideState { round: 0, later_rounds, incoming: VecDeque::new(), has_lost_match: false };
        Self { now: 0, sides: [side.clone(), side] }
    }

    pub fn round(&self, side: Side) -> u32 {
        self.sides[side as usize].round
    }

    pub fn has_lost_match(&self, side: Side) -> bool {
        self.sides[side as usize].has_lost_match
    }

    pub fn lose_match(&mut self, side: Side) {
        self.sides[side as usize].has_lost_match = true;
    }

    /// Sends an attack, unless the other side has already left the attacker's round.
    pub fn send(&mut self, attacker: Side, rows: u32) {
        let round = self.round(attacker);
        let target = &mut self.sides[attacker.other() as usize];
        if round >= target.round {
            target.incoming.push_back(Attack { round, rows });
        }
    }

    /// Moves a side on to its next round, and gives that round's generator.
    pub fn next_round(&mut self, side: Side) -> Rng {
        let state = &mut self.sides[side as usize];
        state.round += 1;
        state.incoming.retain(|attack| attack.round >= state.round);
        state.later_rounds.fork()
    }

    /// All that a side may take now, the most pressing first. It may take a less pressing one,
    /// since it may not have heard of the others yet.
    pub fn waiting_for(&self, side: Side) -> impl Iterator<Item = Delivery> + use<> {
        let (own, other) = (&self.sides[side as usize], &self.sides[side.other() as usize]);
        let attack = own.incoming.front().filter(|attack| attack.round == own.round);
        let deliveries = [
            if other.has_lost_match { Some(Delivery::Win) } else { None },
            if other.round > own.round { Some(Delivery::Round) } else { None },
            attack.map(|attack| Delivery::Garbage(attack.rows)),
        ];
        deliveries.into_iter().flatten()
    }

    /// The generator of the rounds to come, once both sides are in the same round.
    pub fn into_later_rounds(self) -> Rng {
        let [player, _] = self.sides;
        player.later_rounds
    }

    pub fn take_attack(&mut self, side: Side) {
        self.sides[side as usize].incoming.pop_front();
    }
}
