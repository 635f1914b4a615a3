//! What a player sees of one board.

use gridplay_core::Game;
use gridplay_core::blocks::{Blocks, Board, Falling, Field, Kind, Micros, Streak, Target, Variant};
use serde::{Deserialize, Serialize};

use super::Placement;

/// What the coach plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The most attack for each piece, with no garbage to fear.
    Attack,
    /// Attack, from a stack that can take garbage.
    Duel,
    /// Points, from a safe stack.
    Score,
    /// Lines, with few pieces.
    Lines,
    /// Rows of garbage, with few pieces.
    Dig,
    /// Lasting.
    Survive,
}

impl Aim {
    pub(super) const fn rewards_attacks(self) -> bool {
        matches!(self, Self::Attack | Self::Duel | Self::Score)
    }

    fn of(variant: Variant) -> Self {
        match variant {
            Variant::Practice => Self::Attack,
            Variant::Versus => Self::Duel,
            Variant::Marathon | Variant::Ultra => Self::Score,
            Variant::Sprint => Self::Lines,
            Variant::Dig => Self::Dig,
            Variant::Retro => Self::Survive,
        }
    }
}

/// One board, without its generators or the pieces beyond the previews.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// What to play for.
    pub aim: Aim,
    /// The locked cells.
    pub field: Field,
    /// The piece in play, unless the game is over.
    pub falling: Option<Falling>,
    /// The piece on hold.
    pub hold: Option<Kind>,
    /// Whether the piece in play can go on hold.
    pub can_hold: bool,
    /// The previews, the next first.
    pub next: Vec<Kind>,
    /// The kinds that can follow the previews, as a player who counts the bag knows.
    pub unseen: Vec<Kind>,
    /// The combo and the back-to-back chain.
    pub streak: Streak,
    /// The rows of garbage that wait to rise.
    pub waiting_garbage: u32,
    /// The lines, or in a dig the rows of garbage, that are still needed to win.
    pub rows_to_win: Option<u32>,
    /// The time that a piece takes to fall a row, if it falls.
    pub gravity: Option<Micros>,
    /// Whether advice may use the half turn.
    pub flips: bool,
}

impl View {
    /// A duel in another program, with no gravity or half turns. The first of `queue` is in play.
    pub fn bare(field: Field, queue: &[Kind], hold: Option<Kind>, streak: Streak) -> Self {
        Self {
            aim: Aim::Duel,
            falling: queue.first().and_then(|&kind| Falling::enter(&field, kind)),
            hold,
            can_hold: field.rules().hold,
            next: queue.iter().skip(1).copied().collect(),
            unseen: Kind::ALL.to_vec(),
            streak,
            waiting_garbage: 0,
            rows_to_win: None,
            gravity: None,
            flips: false,
            field,
        }
    }

    /// What the side that plays `board` sees of it.
    pub fn of(game: &Blocks, board: &Board) -> Self {
        let rows_to_win = match game.target() {
            Target::Lines(goal) => Some(goal.saturating_sub(board.tally().lines)),
            _ => game.garbage_left(),
        };
        Self {
            aim: Aim::of(game.variant()),
            field: board.field().clone(),
            falling: board.falling().filter(|_| !game.standing().status.is_over()),
            hold: board.hold(),
            can_hold: board.can_hold(),
            next: board.previews().to_vec(),
            unseen: board.unseen(),
            streak: board.streak(),
            waiting_garbage: board.waiting_garbage(),
            rows_to_win,
            gravity: game.variant().has_gravity().then(|| board.gravity()),
            flips: true,
        }
    }

    /// Whether a placement loses at once, whatever garbage may rise after it.
    pub(super) fn tops_out(&self, placement: Placement) -> bool {
        let Some(falling) = Falling::at(&self.field, placement.piece) else { return true };
        let mut field = self.field.clone();
        let cleared = !field.lock(placement.piece).is_empty();
        let next = self.next.get(usize::from(placement.hold && self.hold.is_none()));
        falling.locks_out(cleared)
            || next.is_some_and(|&kind| Falling::enter(&field, kind).is_none())
    }

    /// The piece that a hold would bring into play, if hold is allowed and it has room.
    pub(super) fn after_hold(&self) -> Option<Falling> {
        self.falling.filter(|_| self.can_hold)?;
        Falling::enter(&self.field, self.hold.or(self.next.first().copied())?)
    }
}
