//! How Lines is played in a room.

use super::Lines;
use crate::{Game, Progress, RoomRules};

pub(super) const RULES: RoomRules<Lines> =
    RoomRules { races: &["race"], progress, opening: |_| None, versus: None };

fn progress(game: &Lines) -> Progress {
    let done = game.standing().moves as u32;
    Progress { done, total: done + game.moves_left().unwrap_or(0) as u32 }
}
