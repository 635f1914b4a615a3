//! How Mines is played in a room.

use super::{Action, Mines};
use crate::{Progress, RoomRules};

pub(super) const RULES: RoomRules<Mines> = RoomRules {
    races: &["beginner", "intermediate", "expert", "custom"],
    progress,
    // The mines are laid around this cell, so it is the only one that is sure to be safe.
    opening: |game| game.start_cell().map(Action::Open),
    versus: None,
};

fn progress(game: &Mines) -> Progress {
    Progress { done: game.open_count(), total: game.size().area() as u32 - game.mine_count() }
}
