//! How Blocks is played in a room.

use super::{Action, Blocks, RemoteStep, Side, Target};
use crate::{Millis, Progress, RivalStep, RoomRules, VersusRules};

pub(super) const RULES: RoomRules<Blocks> = RoomRules {
    races: &["sprint", "dig"],
    progress,
    opening: |_| None,
    versus: Some(VersusRules {
        mode: "versus",
        first_action: || Action::RivalRemote,
        hand_to_bot: |game| game.remote().map(|_| Action::RivalLocal),
        mirror,
        owed: |game| game.remote()?.waiting_for(Side::Player).next().map(Action::Take),
        round: |game| game.remote().map_or(0, |remote| remote.round(Side::Player)),
    }),
};

fn progress(game: &Blocks) -> Progress {
    let tally = game.player().tally();
    let (done, total) = match game.target() {
        Target::Lines(lines) => (tally.lines, lines),
        Target::Garbage(rows) => (tally.garbage_lines, rows),
        Target::Rounds(rounds) => (tally.rounds, rounds),
        Target::Time(_) | Target::Endless => (0, 0),
    };
    Progress { done: done.min(total), total }
}

fn mirror(time: Millis, step: RivalStep<'_, Blocks>) -> Option<Action> {
    let step = match step {
        RivalStep::Act(&Action::Press(control) | &Action::Repeat(control)) => {
            RemoteStep::Control(control)
        }
        RivalStep::Act(&Action::Take(delivery)) => RemoteStep::Take(delivery),
        RivalStep::Act(_) => return None,
        RivalStep::Wait => RemoteStep::Wait,
        RivalStep::Forfeit => RemoteStep::Forfeit,
    };
    Some(Action::Remote(time, step))
}
