//! A room's seats and its log: all of it that outlasts a connection.

use super::log::{Log, LogBudget};
use crate::wire::Resume;
use crate::{Entry, EntryKind, Identity, Millis, Refusal, Seat, Token, limits};

#[derive(Debug)]
pub(super) struct Seating {
    pub room_id: u64,
    pub log: Log,
    /// When the room's clock was at zero.
    opened_at: Millis,
    active_at: Millis,
    version: String,
    holders: Vec<Holder>,
    seats_given: u32,
    /// A checkpoint that waits until every seat has the entries before it.
    checkpoint: Option<(u64, String)>,
}

/// What the server knows of a taken seat.
#[derive(Debug)]
struct Holder {
    seat: Seat,
    token: Token,
    /// `None` while it has a connection.
    held_until: Option<Millis>,
    /// How many texts it has said.
    taken: u64,
    /// No more than this many bytes of the log are its entries.
    log_bytes: usize,
    /// The number of the first entry that it is not known to have.
    next: u64,
}

/// A seat for a new connection.
pub(super) struct Admission {
    pub seat: Seat,
    pub taken: u64,
    /// The number of the first entry to send.
    pub next: u64,
}

impl Seating {
    pub fn new(room_id: u64, budget: LogBudget) -> Self {
        Self {
            room_id,
            log: Log::new(budget),
            opened_at: 0,
            active_at: 0,
            version: String::new(),
            holders: Vec::new(),
            seats_given: 0,
            checkpoint: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.holders.is_empty()
    }

    pub fn clock(&self, now: Millis) -> Millis {
        now - self.opened_at
    }

    pub fn is_idle(&self, now: Millis) -> bool {
        !self.is_empty() && now >= self.active_at + limits::IDLE
    }

    pub fn admit(
        &mut self,
        identity: Identity,
        resume: Option<Resume>,
        now: Millis,
    ) -> Result<Admission, Refusal> {
        if resume.is_some_and(|resume| resume.room_id != self.room_id) {
            return Err(Refusal::RoomGone);
        }
        if !self.is_empty() && identity.version != self.version {
            return Err(Refusal::Version { room: self.version.clone(), client: identity.version });
        }
        let index = match self.holders.iter().position(|holder| holder.token == identity.token) {
            Some(index) => index,
            None if resume.is_some() => return Err(Refusal::SeatLost),
            None => self.add_holder(identity, now)?,
        };
        let next = resume.map_or(self.log.start(), |resume| resume.next);
        if !(self.log.start()..=self.log.end()).contains(&next) {
            return Err(Refusal::Malformed);
        }
        let holder = &mut self.holders[index];
        let admission = Admission { seat: holder.seat, taken: holder.taken, next };
        holder.next = next;
        if holder.held_until.take().is_some() {
            self.record(admission.seat, EntryKind::Returned, now);
        }
        Ok(admission)
    }

    /// Gives the new holder's index.
    fn add_holder(&mut self, identity: Identity, now: Millis) -> Result<usize, Refusal> {
        if self.holders.len() >= limits::SEATS {
            return Err(Refusal::RoomFull);
        }
        if self.log.text_bytes() >= limits::ROOM_LOG_SHARES * self.log.seat_share() {
            return Err(Refusal::LogFull);
        }
        if self.is_empty() {
            self.opened_at = now;
            self.version = identity.version;
        }
        let seat = Seat(self.seats_given);
        self.seats_given = self.seats_given.checked_add(1).ok_or(Refusal::RoomFull)?;
        let token = identity.token;
        let next = self.log.start();
        self.holders.push(Holder { seat, token, held_until: None, taken: 0, log_bytes: 0, next });
        self.active_at = now;
        self.record(seat, EntryKind::Joined(identity.person), now);
        Ok(self.holders.len() - 1)
    }

    pub fn say(&mut self, seat: Seat, text: String, now: Millis) -> Result<(), Refusal> {
        if self.is_out_of_space(seat) {
            return Err(Refusal::LogFull);
        }
        if let Some(holder) = self.holder(seat) {
            holder.taken += 1;
        }
        self.active_at = now;
        self.record(seat, EntryKind::Said(text), now);
        Ok(())
    }

    /// Notes that the seat has the entries before this one.
    pub fn confirm(&mut self, seat: Seat, next: u64) {
        if let Some(holder) = self.holder(seat) {
            holder.next = next;
        }
        let least = self.holders.iter().map(|holder| holder.next).min().unwrap_or_default();
        if let Some((number, state)) = self.checkpoint.take_if(|(number, _)| *number <= least) {
            self.log.forget(number, state);
            for holder in &mut self.holders {
                holder.log_bytes = holder.log_bytes.min(self.log.text_bytes());
            }
        }
    }

    /// Takes a checkpoint, unless there is one as late.
    pub fn offer_checkpoint(&mut self, number: u64, state: String) {
        let latest = self.checkpoint.as_ref().map_or(self.log.start(), |held| held.0);
        if number > latest {
            self.checkpoint = Some((number, state));
        }
    }

    /// Keeps the seat of a lost connection for a while.
    pub fn hold(&mut self, seat: Seat, now: Millis) {
        // Drops and returns fill the log too.
        if self.is_out_of_space(seat) {
            return self.release(seat, now);
        }
        if let Some(holder) = self.holder(seat) {
            holder.held_until = Some(now + limits::SEAT_HOLD);
            self.record(seat, EntryKind::Dropped, now);
        }
    }

    pub fn release(&mut self, seat: Seat, now: Millis) {
        self.holders.retain(|holder| holder.seat != seat);
        self.record(seat, EntryKind::Left, now);
        // The next to come start a new room under the same name, and see nothing of this one.
        if self.is_empty() {
            *self = Self::new(self.room_id.wrapping_add(1), self.log.budget());
        }
    }

    pub fn release_overdue(&mut self, now: Millis) {
        let is_overdue = |holder: &&Holder| holder.held_until.is_some_and(|until| now >= until);
        while let Some(holder) = self.holders.iter().find(is_overdue) {
            self.release(holder.seat, now);
        }
    }

    fn is_out_of_space(&mut self, seat: Seat) -> bool {
        let share = self.log.seat_share();
        self.holder(seat).is_some_and(|holder| holder.log_bytes >= share)
    }

    fn record(&mut self, seat: Seat, kind: EntryKind, now: Millis) {
        let bytes = self.log.push(&Entry { at: self.clock(now), seat, kind });
        if let Some(holder) = self.holder(seat) {
            holder.log_bytes += bytes;
        }
    }

    fn holder(&mut self, seat: Seat) -> Option<&mut Holder> {
        self.holders.iter_mut().find(|holder| holder.seat == seat)
    }
}
