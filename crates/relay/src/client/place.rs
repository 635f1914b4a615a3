//! What a client has learnt from its welcome.

use crate::wire::{Resume, Welcome};
use crate::{Millis, Seat};

/// A client's seat, and how far it has come in the log.
#[derive(Debug)]
pub(super) struct Place {
    pub room_id: u64,
    pub seat: Seat,
    /// The number of the first entry that the client does not have.
    pub next: u64,
    /// The number of the first entry that happened during this connection.
    pub first_news: u64,
    pub clock: RoomClock,
}

impl Place {
    pub fn new(welcome: &Welcome, now: Millis) -> Self {
        Self {
            room_id: welcome.room_id,
            seat: welcome.seat,
            next: welcome.first,
            first_news: welcome.end,
            // It starts anew with each connection, since a sleeping phone's clock can stand still.
            clock: RoomClock { lead: lead(welcome.at, now), round_trip: 0 },
        }
    }

    pub fn resume(&self) -> Resume {
        Resume { room_id: self.room_id, next: self.next }
    }
}

/// The room's clock, as seen from the client's.
#[derive(Debug)]
pub(super) struct RoomClock {
    /// How far the room's clock is ahead, going by the message that was delayed least.
    lead: i64,
    round_trip: Millis,
}

impl RoomClock {
    pub fn correct(&mut self, at: Millis, round_trip: Millis, now: Millis) {
        // A millisecond is given up with each heartbeat, in case this clock runs faster.
        self.lead = lead(at, now).max(self.lead - 1);
        self.round_trip = round_trip;
    }

    pub fn read(&self, now: Millis) -> Millis {
        (now + self.round_trip / 2).saturating_add_signed(self.lead)
    }
}

fn lead(at: Millis, now: Millis) -> i64 {
    at.cast_signed() - now.cast_signed()
}
