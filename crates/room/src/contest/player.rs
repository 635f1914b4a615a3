//! One player's game, as everyone in the room replays it.

use std::any::Any;

use gridplay_coach::Coach;
use gridplay_core::{Millis, Progress, Standing, Status};
use gridplay_relay::{Seat, limits};
use gridplay_session::Session;

use crate::{Member, RoomSession};

/// How long the clock of a game that moves by itself may stand still. A seat is held for less.
const LONGEST_STOP: Millis = 60_000;
/// How long any other game may go without progress.
const LONGEST_THOUGHT: Millis = 180_000;
/// The most lines that a player may send in one contest, which bounds everyone's memory.
const MOST_LINES: usize = 50_000;
/// The most that they may add to the server's log. At its own limit, the server would drop them.
const MOST_BYTES: usize = limits::SEAT_LOG_BYTES / 8 * 7;
/// About what a message takes in that log beyond its lines.
const BYTES_A_MESSAGE: usize = 40;

/// How a player's part in a contest ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// They reached the game's goal.
    Won,
    /// The game ended short of its goal.
    Lost,
    /// They resigned.
    GaveUp,
    /// They left the room, or stayed away too long.
    Left,
    /// They passed a limit on time or on the game's length.
    TimedOut,
    /// They sent a line that the rules refuse.
    BrokeRules,
}

/// Someone who plays in a contest.
#[derive(Debug)]
pub struct Player {
    /// Their seat.
    pub seat: Seat,
    /// Their name when the contest began.
    pub name: String,
    /// Whether they say that they are a program.
    pub is_bot: bool,
    /// How their part ended, once it has.
    pub ending: Option<Ending>,
    pub(super) session: Box<dyn RoomSession>,
    /// How many of their lines have been played.
    pub(crate) lines: usize,
    /// How long they say that their game's clock has stood still.
    pub(crate) stopped: Millis,
    bytes: usize,
    /// When, on the room's clock, they were last seen to be playing.
    active_at: Millis,
}

impl Player {
    /// Their game, if it is a `G`. In versus it has both boards, with theirs as the player's.
    pub fn game<G: Coach>(&self) -> Option<&G> {
        let session: &dyn Any = self.session.as_ref();
        Some(session.downcast_ref::<Session<G>>()?.game())
    }

    /// How their game stands. It stays as it was if they leave or are put out.
    pub fn standing(&self) -> Standing {
        self.session.standing()
    }

    /// How far they have come.
    pub fn progress(&self) -> Progress {
        let progress = self.session.progress();
        match self.standing().status {
            Status::Won => Progress { done: progress.total, ..progress },
            Status::Playing | Status::Lost => progress,
        }
    }

    /// The time from the start to their last line.
    pub fn time(&self) -> Millis {
        self.session.now().saturating_add(self.stopped)
    }

    /// Their game as a record, which has no date.
    pub fn record(&self) -> &str {
        self.session.record()
    }

    pub(super) fn new(member: &Member, session: Box<dyn RoomSession>, starts_at: Millis) -> Self {
        Self {
            seat: member.seat,
            name: member.name.clone(),
            is_bot: member.is_bot,
            ending: None,
            session,
            lines: 0,
            stopped: 0,
            bytes: 0,
            active_at: starts_at,
        }
    }

    /// When, on the room's clock, they are put out unless they play on.
    pub(super) fn stalls_at(&self) -> Millis {
        let limit = if self.moves_by_itself() { LONGEST_STOP } else { LONGEST_THOUGHT };
        self.active_at.saturating_add(limit)
    }

    /// Counts a message toward the limit on a game's length.
    pub(super) fn count_message(&mut self, lines: &str) {
        // The log has two bytes for a line's end.
        self.bytes += BYTES_A_MESSAGE + lines.len() + lines.lines().count();
    }

    /// Plays a line that reached the server at `room_time`, or says how refusing it ends their part.
    pub(super) fn play(
        &mut self,
        at: Millis,
        command: &str,
        room_time: Millis,
    ) -> Result<(), Ending> {
        if self.bytes > MOST_BYTES || self.lines >= MOST_LINES {
            return Err(Ending::TimedOut);
        }
        let session = self.session.as_mut();
        let (time_before, progress_before) = (session.now(), session.progress());
        let takes_owed = session.owed().as_deref() == Some(command);
        let is_allowed = at >= time_before && session.is_sent(command) && session.play(at, command);
        // A player sends their deal before the action that needs it.
        if !is_allowed || session.awaits_deal() {
            return Err(Ending::BrokeRules);
        }
        session.drop_updates();
        self.lines += 1;
        let is_active = if self.moves_by_itself() {
            takes_owed || (at > time_before && self.session.owed().is_none())
        } else {
            self.session.progress() != progress_before
        };
        if is_active {
            self.active_at = self.active_at.max(room_time);
        }
        Ok(())
    }

    fn moves_by_itself(&self) -> bool {
        self.session.next_change().is_some()
    }
}
