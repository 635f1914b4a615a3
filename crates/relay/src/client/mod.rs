//! A player's end of the protocol.

mod boundary;
mod outbox;
mod place;
mod receive;

use std::collections::VecDeque;

pub use boundary::{Ending, Event, SocketCommand, SocketEvent, TooLong};
use outbox::Outbox;
use place::Place;

use crate::allowance::Allowance;
use crate::wire::{self, ClientLine, push_line};
use crate::{Identity, Millis, Seat, limits};

/// The time between tries to connect.
const RETRY: Millis = 500;
/// How long a client tries at the start, when its user is waiting and the link may be wrong.
const FIRST_PATIENCE: Millis = 3_000;
/// A client that is awake is polled more often than this.
const SLEEP: Millis = 2 * limits::SILENCE;

/// One seat in one room, over as many connections as it takes.
///
/// After anything has happened, and at [`wake_at`](Self::wake_at), its user calls
/// [`poll`](Self::poll) and [`next_event`](Self::next_event) until each gives nothing.
#[derive(Debug)]
pub struct Client {
    identity: Identity,
    phase: Phase,
    /// `None` before the first welcome.
    place: Option<Place>,
    /// Whether its token had a seat before this client was made.
    is_returning: bool,
    /// When the client began to be without a seat on a live connection.
    trying_since: Option<Millis>,
    last_heard: Millis,
    last_awake: Millis,
    outbox: Outbox,
    allowance: Allowance,
    owes_heartbeat: bool,
    checkpoint: Option<ClientLine>,
    commands: VecDeque<SocketCommand>,
    events: VecDeque<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// There is no socket, and one will be opened at this time.
    Waiting(Millis),
    /// A socket is being opened, or the hello has not been answered.
    Connecting,
    Seated,
    Ended,
}

impl Client {
    /// A client that will connect when it is first polled.
    pub fn new(identity: Identity) -> Self {
        Self {
            identity,
            phase: Phase::Waiting(0),
            place: None,
            is_returning: false,
            trying_since: None,
            last_heard: 0,
            last_awake: 0,
            outbox: Outbox::default(),
            allowance: Allowance::default(),
            owes_heartbeat: false,
            checkpoint: None,
            commands: VecDeque::new(),
            events: VecDeque::new(),
        }
    }

    /// The same after a reload. It tries for as long as the server would hold its seat.
    pub fn returning(identity: Identity) -> Self {
        Self { is_returning: true, ..Self::new(identity) }
    }

    /// Puts any text in the log, once and in order, whether or not there is a connection now.
    pub fn say(&mut self, text: &str) -> Result<(), TooLong> {
        check_length(text)?;
        self.outbox.push(text);
        Ok(())
    }

    /// Lets the server forget every entry that [`next_event`](Self::next_event) has given. Those who
    /// join later get `state` in their place; those who are in the room still get every entry. Any
    /// or all clients may do this, and one should after each round.
    pub fn checkpoint(&mut self, state: &str) -> Result<(), TooLong> {
        check_length(state)?;
        if let Some(place) = &self.place {
            let unread = self.events.iter().filter(|event| matches!(event, Event::Entry(_)));
            let next = place.next - unread.count() as u64;
            self.checkpoint = Some(ClientLine::Checkpoint(next, state.into()));
        }
        Ok(())
    }

    /// Gives up the seat, after what has been said. Without a connection the seat just lapses.
    pub fn leave(&mut self) {
        if self.phase == Phase::Seated {
            while self.outbox.has_unsent() {
                let mut message = String::new();
                self.outbox.fill(&mut message);
                self.commands.push_back(SocketCommand::Send(message));
            }
            self.send_line(&ClientLine::Leave);
        }
        self.end(Ending::Left);
    }

    /// Takes in what happened to the socket.
    pub fn handle(&mut self, event: SocketEvent, now: Millis) {
        if !self.has_socket() {
            return;
        }
        self.note_awake(now);
        self.last_heard = now;
        match event {
            SocketEvent::Opened => {
                let resume = self.place.as_ref().map(Place::resume);
                self.send_line(&ClientLine::Hello(self.identity.clone(), resume));
            }
            SocketEvent::Text(message) => {
                if let Err(ending) = self.receive(&message, now) {
                    self.end(ending);
                }
            }
            SocketEvent::Closed => self.lose_socket(now),
        }
    }

    /// The next thing to do with the socket.
    pub fn poll(&mut self, now: Millis) -> Option<SocketCommand> {
        self.note_awake(now);
        if self.has_socket() && now >= self.last_heard + limits::SILENCE {
            self.lose_socket(now);
        }
        match self.phase {
            Phase::Waiting(until) if now >= until => {
                self.phase = Phase::Connecting;
                self.last_heard = now;
                self.trying_since.get_or_insert(now);
                self.commands.push_back(SocketCommand::Open);
            }
            Phase::Seated if self.send_at().is_some_and(|at| now >= at) => self.send_waiting(now),
            _ => {}
        }
        self.commands.pop_front()
    }

    /// The next thing that happened in the room.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// When to poll if nothing happens before. `None` once the client has ended.
    pub fn wake_at(&self) -> Option<Millis> {
        let silent_at = self.last_heard + limits::SILENCE;
        match self.phase {
            _ if !self.commands.is_empty() => Some(0),
            Phase::Waiting(until) => Some(until),
            Phase::Connecting => Some(silent_at),
            Phase::Seated => Some(self.send_at().map_or(silent_at, |at| at.min(silent_at))),
            Phase::Ended => None,
        }
    }

    /// The client's seat, once it has been welcomed.
    pub fn seat(&self) -> Option<Seat> {
        self.place.as_ref().map(|place| place.seat)
    }

    /// The time on the room's clock, as near as the heartbeats tell. It can be corrected either way.
    pub fn room_time(&self, now: Millis) -> Option<Millis> {
        self.place.as_ref().map(|place| place.clock.read(now))
    }

    /// How many texts have been said that the server is not known to have.
    pub fn unconfirmed(&self) -> usize {
        self.outbox.len()
    }

    fn has_socket(&self) -> bool {
        matches!(self.phase, Phase::Connecting | Phase::Seated)
    }

    /// Time in which a phone slept says nothing of the server, so the tries begin anew after it.
    fn note_awake(&mut self, now: Millis) {
        if now > std::mem::replace(&mut self.last_awake, now) + SLEEP {
            self.trying_since = None;
        }
    }

    /// When the rate allows what is waiting to be sent.
    fn send_at(&self) -> Option<Millis> {
        if !self.owes_heartbeat && self.checkpoint.is_none() && !self.outbox.has_unsent() {
            return None;
        }
        Some(self.allowance.allowed_from(limits::CLIENT_BURST))
    }

    fn send_waiting(&mut self, now: Millis) {
        let mut message = String::new();
        if std::mem::take(&mut self.owes_heartbeat) {
            push_line(&mut message, &ClientLine::Seen);
        }
        if let Some(checkpoint) = self.checkpoint.take() {
            push_line(&mut message, &checkpoint);
        }
        self.outbox.fill(&mut message);
        self.allowance.spend(message.len(), now);
        self.commands.push_back(SocketCommand::Send(message));
    }

    fn send_line(&mut self, line: &ClientLine) {
        self.commands.push_back(SocketCommand::Send(wire::message(line)));
    }

    fn lose_socket(&mut self, now: Millis) {
        let (patience, ending) = if self.place.is_some() || self.is_returning {
            (limits::SEAT_HOLD, Ending::ServerLost)
        } else {
            (FIRST_PATIENCE, Ending::Unreachable)
        };
        if now >= *self.trying_since.get_or_insert(now) + patience {
            return self.end(ending);
        }
        self.commands = [SocketCommand::Close].into();
        self.owes_heartbeat = false;
        if self.phase == Phase::Seated {
            self.events.push_back(Event::Lost);
        }
        self.phase = Phase::Waiting(now + RETRY);
    }

    fn end(&mut self, ending: Ending) {
        if self.has_socket() {
            self.commands.push_back(SocketCommand::Close);
        }
        if self.phase != Phase::Ended {
            self.events.push_back(Event::Ended(ending));
        }
        self.phase = Phase::Ended;
    }
}

fn check_length(text: &str) -> Result<(), TooLong> {
    if text.len() > limits::TEXT_BYTES { Err(TooLong) } else { Ok(()) }
}
