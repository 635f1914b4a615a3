//! The opponent in versus: the coach's own search, with slower hands and a shorter view.

use gridplay_core::Millis;
use gridplay_core::blocks::{Action, Blocks, Control};
use serde::{Deserialize, Serialize};

use super::engine::Budget;
use super::route::Hand;
use super::{View, actions_of_best};
use crate::Delayed;

const STRENGTHS: [(Hand, Budget); 5] = [
    strength(1800, 300, 1, 1),
    strength(800, 170, 2, 3),
    strength(350, 100, 3, 4),
    strength(150, 55, 5, 12),
    strength(60, 20, 6, 40),
];

const fn strength(think: Millis, key: Millis, depth: usize, width: usize) -> (Hand, Budget) {
    (Hand { think, key, hovers: false }, Budget { depth, width })
}

/// The rival's turn at one piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RivalTurn {
    /// What it sees of its own board.
    pub view: View,
    /// How well it plays, from 1 to 5.
    pub strength: u32,
}

impl RivalTurn {
    pub(super) fn of(game: &Blocks) -> Option<Self> {
        let view = View::of(game, game.rival()?);
        view.falling.and(Some(Self { strength: game.strength()?, view }))
    }

    pub(super) fn play(&self) -> Vec<Delayed<Action>> {
        let (hand, budget) = STRENGTHS[(self.strength as usize).clamp(1, STRENGTHS.len()) - 1];
        let (mut delay, mut turn) = (hand.think, Vec::new());
        for action in actions_of_best(&self.view, hand, budget).unwrap_or_default() {
            if let Action::Press(control) | Action::Repeat(control) = action {
                delay += if control == Control::Down { 0 } else { hand.key };
                turn.push(Delayed { delay, action: Action::Rival(control) });
            }
        }
        turn.push(Delayed { delay, action: Action::RivalReady });
        turn
    }
}
