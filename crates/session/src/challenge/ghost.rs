//! A played game, cut down to what a race against it needs.

use gridplay_coach::Coach;
use gridplay_core::Setup;
use serde::{Deserialize, Serialize};

use super::{Finish, RaceClock};
use crate::{Header, Origin, Replay, Session, UnixTime, player_name};

/// How many equal parts a game's pace is measured in, at most.
pub(super) const MOST_PARTS: usize = 48;

/// A board, and the game to beat on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Gives the same board.
    pub setup: Setup,
    /// Who played it, and how.
    pub ghost: Ghost,
}

/// The rival in a challenge. It is kept in the first line of the racer's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ghost {
    /// Empty if none was given.
    pub name: String,
    /// Whether a friend sent it, and it is not a replay that the player chose to race.
    pub sent: bool,
    /// What its length is counted in.
    pub clock: RaceClock,
    /// How its game ended.
    pub finish: Finish,
    /// Whether it had hints or undo.
    pub assisted: bool,
    /// Whether it had played or watched the board before.
    pub knew_board: bool,
    /// Its progress between each two equal parts of its length.
    pub pace: Vec<u64>,
    /// The finish of the ghost that it raced in its turn, if it is the answer to a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Finish>,
}

impl Challenge {
    /// The challenge to beat a replay.
    pub fn of<G: Coach>(replay: &Replay<G>, name: &str) -> Self {
        let header = replay.header();
        let rank_by = header.setup.mode().rank_by;
        let mut replay = replay.clone();
        replay.seek_step(0);
        let clock = RaceClock::of(rank_by, replay.game());
        let read =
            |replay: &Replay<G>| Finish::of(rank_by, clock, replay.game(), replay.standing());

        let mut end = replay.clone();
        end.seek_step(end.step_count());
        let finish = read(&end);
        let mut setup = header.setup.clone();
        end.game().pin(&mut setup);

        let parts = finish.length.clamp(1, MOST_PARTS as u64) as usize;
        let (mut pace, mut progress, mut events) = (Vec::new(), 0, Vec::new());
        while replay.step(&mut events) {
            let now = read(&replay);
            while pace.len() + 1 < parts
                && part_end(finish.length, pace.len() + 1, parts) < now.length
            {
                pace.push(progress);
            }
            progress = now.progress.min(finish.progress).max(progress);
            events.clear();
        }
        let ghost = Ghost {
            name: player_name(name),
            sent: false,
            clock,
            finish,
            assisted: replay.is_assisted(),
            knew_board: header.origin == Origin::Again,
            pace,
            answers: header.sent_ghost().map(|raced| raced.finish),
        };
        Self { setup, ghost }
    }

    /// The start of a race against the ghost.
    pub fn into_header(self, origin: Origin, started: UnixTime) -> Header {
        Header { setup: self.setup, origin, started, ghost: Some(self.ghost) }
    }
}

impl Ghost {
    /// How far it had come at a moment on its clock.
    pub fn progress_at(&self, moment: u64) -> f64 {
        if moment >= self.finish.length {
            return self.finish.progress as f64;
        }
        let place = moment as f64 * (self.pace.len() + 1) as f64 / self.finish.length as f64;
        let after = |parts: usize| match parts.checked_sub(1) {
            Some(index) => self.pace.get(index).copied().unwrap_or(self.finish.progress) as f64,
            None => 0.0,
        };
        let (from, to) = (after(place as usize), after(place as usize + 1));
        from + (to - from) * place.fract()
    }

    /// Where a player who races it stands.
    pub fn racer<G: Coach>(&self, session: &Session<G>) -> Finish {
        let rank_by = session.header().setup.mode().rank_by;
        Finish::of(rank_by, self.clock, session.game(), session.standing())
    }

    /// The same pace in fewer parts.
    pub(super) fn pace_in(&self, parts: usize) -> Vec<u64> {
        let progress = |part| self.progress_at(part_end(self.finish.length, part, parts));
        (1..parts).map(|part| progress(part).round() as u64).collect()
    }

    /// Makes a ghost that came from outside safe to show, unless it cannot be one.
    pub(crate) fn checked(self) -> Option<Self> {
        let is_sound = self.pace.len() < MOST_PARTS
            && self.pace.iter().chain([&self.finish.progress]).is_sorted();
        is_sound.then(|| Self { name: player_name(&self.name), ..self })
    }
}

fn part_end(length: u64, part: usize, parts: usize) -> u64 {
    (u128::from(length) * part as u128 / parts as u128) as u64
}
