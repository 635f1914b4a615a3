//! How a client reads the server's messages.

use super::{Client, Ending, Event, Phase, Place};
use crate::wire::{self, Malformed, ServerLine, Welcome};
use crate::{Checkpoint, Entry, EntryKind, Millis, limits};

impl From<Malformed> for Ending {
    fn from(_: Malformed) -> Self {
        Self::Malformed
    }
}

impl Client {
    pub(super) fn receive(&mut self, message: &str, now: Millis) -> Result<(), Ending> {
        if message.len() > limits::SERVER_MESSAGE_BYTES {
            return Err(Ending::Malformed);
        }
        let mut lines = wire::lines(message);
        while let Some(line) = lines.next() {
            match (line?, self.phase, &mut self.place) {
                (ServerLine::Refused(refusal), ..) => return Err(Ending::Refused(refusal)),
                (ServerLine::Welcome(welcome), Phase::Connecting, None) => {
                    let checkpoint = read_checkpoint(&mut lines)?;
                    self.outbox.start(welcome.taken);
                    let address = welcome.address.clone();
                    self.events.push_back(Event::Welcome { seat: welcome.seat, address });
                    self.events.push_back(Event::Checkpoint(checkpoint));
                    self.take_seat(&welcome, now);
                }
                (ServerLine::Welcome(welcome), Phase::Connecting, Some(place)) => {
                    if welcome.seat != place.seat || welcome.first != place.next {
                        return Err(Ending::Malformed);
                    }
                    self.outbox.resume(welcome.taken)?;
                    self.take_seat(&welcome, now);
                }
                (ServerLine::Entry(entry), Phase::Seated, _) => self.take_entry(entry)?,
                (ServerLine::Beat { at, round_trip }, Phase::Seated, Some(place)) => {
                    place.clock.correct(at, round_trip, now);
                    self.owes_heartbeat = true;
                }
                _ => return Err(Ending::Malformed),
            }
        }
        Ok(())
    }

    fn take_seat(&mut self, welcome: &Welcome, now: Millis) {
        self.place = Some(Place::new(welcome, now));
        self.phase = Phase::Seated;
        self.trying_since = None;
        if welcome.first >= welcome.end {
            self.events.push_back(Event::CaughtUp);
        }
    }

    fn take_entry(&mut self, entry: Entry) -> Result<(), Malformed> {
        let place = self.place.as_mut().ok_or(Malformed)?;
        // The welcome has already counted the seat's earlier messages.
        let is_news = place.next >= place.first_news;
        if is_news && entry.seat == place.seat && matches!(entry.kind, EntryKind::Said(_)) {
            self.outbox.confirm()?;
        }
        place.next += 1;
        self.events.push_back(Event::Entry(entry));
        if place.next == place.first_news {
            self.events.push_back(Event::CaughtUp);
        }
        Ok(())
    }
}

fn read_checkpoint(
    lines: impl Iterator<Item = Result<ServerLine, Malformed>>,
) -> Result<Checkpoint, Malformed> {
    let mut members = Vec::new();
    for line in lines {
        match line? {
            ServerLine::Member(member) if members.len() < limits::SEATS => members.push(member),
            ServerLine::Checkpoint(state) => return Ok(Checkpoint { members, state }),
            _ => break,
        }
    }
    Err(Malformed)
}
