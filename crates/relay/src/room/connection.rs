//! What the server knows of one socket.

use super::seating::Seating;
use crate::allowance::Allowance;
use crate::wire::{ServerLine, push_line};
use crate::{Millis, Refusal, Seat, limits};

/// Tells a room's connections apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(pub(super) u64);

#[derive(Debug)]
pub(super) struct Connection {
    pub id: ConnectionId,
    pub stage: Stage,
    pub allowance: Allowance,
    /// When it opened, or last answered a heartbeat.
    pub alive_at: Millis,
}

#[derive(Debug)]
pub(super) enum Stage {
    /// It has not said hello.
    New,
    Seated(Feed),
    /// It is still to be told.
    Refused(Refusal),
}

impl Connection {
    pub fn seat(&self) -> Option<Seat> {
        match &self.stage {
            Stage::Seated(feed) => Some(feed.seat),
            Stage::New | Stage::Refused(_) => None,
        }
    }

    pub fn silent_at(&self) -> Millis {
        self.alive_at + limits::SILENCE
    }
}

/// What a seated connection is sent. It reads from the log, so a slow one has no queue to grow.
#[derive(Debug)]
pub(super) struct Feed {
    pub seat: Seat,
    /// The number of the first entry that has not been sent.
    pub next: u64,
    /// The lines that start the first message.
    greeting: String,
    beat: Beat,
    round_trip: Option<Millis>,
}

#[derive(Clone, Copy, Debug)]
enum Beat {
    Due(Millis),
    /// It was sent at this time, after the entries before `next`.
    Unanswered {
        at: Millis,
        next: u64,
    },
}

impl Feed {
    pub fn new(seat: Seat, next: u64, greeting: String) -> Self {
        Self { seat, next, greeting, beat: Beat::Due(0), round_trip: None }
    }

    pub fn beat_due_at(&self) -> Option<Millis> {
        match self.beat {
            Beat::Due(at) => Some(at),
            Beat::Unanswered { .. } => None,
        }
    }

    /// It is empty if there is nothing to send.
    pub fn next_message(&mut self, seating: &Seating, now: Millis) -> String {
        const BEAT_BYTES: usize = 64;
        let mut message = std::mem::take(&mut self.greeting);
        seating.log.read(&mut self.next, &mut message, limits::SERVER_MESSAGE_BYTES - BEAT_BYTES);
        if self.beat_due_at().is_some_and(|at| now >= at) {
            let round_trip = self.round_trip.unwrap_or_default();
            push_line(&mut message, &ServerLine::Beat { at: seating.clock(now), round_trip });
            self.beat = Beat::Unanswered { at: now, next: self.next };
        }
        message
    }

    /// Takes the answer to a heartbeat. Gives the number of the first entry that it does not confirm.
    pub fn take_answer(&mut self, now: Millis) -> Result<u64, Refusal> {
        let Beat::Unanswered { at, next } = self.beat else { return Err(Refusal::Malformed) };
        self.round_trip = Some(self.round_trip.unwrap_or(Millis::MAX).min(now - at));
        self.beat = Beat::Due(at + limits::HEARTBEAT);
        Ok(next)
    }
}
