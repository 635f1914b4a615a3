//! The server's end of the protocol.

mod connection;
mod log;
mod seating;

pub use connection::ConnectionId;
use connection::{Connection, Feed, Stage};
pub use log::LogBudget;
use seating::Seating;

use crate::allowance::Allowance;
use crate::wire::{self, ClientLine, PROTOCOL, Resume, ServerLine, Welcome, push_line};
use crate::{Identity, Millis, Refusal, limits};

/// What to do with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Send this text message.
    Text(String),
    /// Send this as a [`ServerLine::Refused`], and close.
    Refusal(Refusal),
    /// Close it. The room has already forgotten the connection.
    Close,
}

/// One room on a server.
///
/// Any call can give any connection something to [`poll`](Self::poll). The times must not go back.
#[derive(Debug)]
pub struct Room {
    seating: Seating,
    connections: Vec<Connection>,
    connections_made: u64,
    address: Option<String>,
}

impl Room {
    /// An empty room. Its id must be random, and `address` is passed on in each welcome.
    pub fn new(id: u64, address: Option<String>, budget: LogBudget) -> Self {
        let seating = Seating::new(id, budget);
        Self { seating, connections: Vec::new(), connections_made: 0, address }
    }

    /// Whether it has no seat and no connection, so that it can be thrown away.
    pub fn is_unused(&self) -> bool {
        self.seating.is_empty() && self.connections.is_empty()
    }

    /// Takes a socket that has just opened.
    pub fn connect(&mut self, now: Millis) -> Result<ConnectionId, Refusal> {
        if self.connections.len() >= limits::ROOM_CONNECTIONS {
            return Err(Refusal::RoomFull);
        }
        let id = ConnectionId(self.connections_made);
        self.connections_made += 1;
        let allowance = Allowance::default();
        self.connections.push(Connection { id, stage: Stage::New, allowance, alive_at: now });
        Ok(id)
    }

    /// Takes one text message from a socket.
    pub fn receive(&mut self, id: ConnectionId, message: &str, now: Millis) {
        if let Some(index) = self.index_of(id)
            && let Err(refusal) = self.read_message(index, message, now)
        {
            self.refuse(id, refusal, now);
        }
    }

    /// Takes the end of a socket. Its seat is held.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        if let Some(index) = self.index_of(id)
            && let Some(seat) = self.connections.remove(index).seat()
        {
            self.seating.hold(seat, now);
        }
    }

    /// Turns a connection away, and frees its seat.
    pub fn refuse(&mut self, id: ConnectionId, refusal: Refusal, now: Millis) {
        let Some(index) = self.index_of(id) else { return };
        let connection = &mut self.connections[index];
        if let Some(seat) = connection.seat() {
            self.seating.release(seat, now);
        }
        // The first reason is the true one.
        if !matches!(connection.stage, Stage::Refused(_)) {
            connection.stage = Stage::Refused(refusal);
        }
    }

    /// Turns everyone away.
    pub fn close(&mut self, refusal: &Refusal, now: Millis) {
        for index in 0..self.connections.len() {
            self.refuse(self.connections[index].id, refusal.clone(), now);
        }
    }

    /// Lets time pass: drops silent connections, frees seats, and closes an idle room.
    /// Call it at least once a second.
    pub fn tick(&mut self, now: Millis) {
        while let Some(silent) = self.connections.iter().find(|one| now >= one.silent_at()) {
            self.disconnect(silent.id, now);
        }
        self.seating.release_overdue(now);
        if self.seating.is_idle(now) {
            self.close(&Refusal::Idle, now);
        }
    }

    /// The next thing to do with a socket. Call it only when the socket can take more.
    pub fn poll(&mut self, id: ConnectionId, now: Millis) -> Option<Outgoing> {
        let Some(index) = self.index_of(id) else { return Some(Outgoing::Close) };
        match &mut self.connections[index].stage {
            Stage::New => None,
            Stage::Seated(feed) => {
                let message = feed.next_message(&self.seating, now);
                if message.is_empty() { None } else { Some(Outgoing::Text(message)) }
            }
            Stage::Refused(refusal) => {
                let refusal = refusal.clone();
                self.connections.remove(index);
                Some(Outgoing::Refusal(refusal))
            }
        }
    }

    fn index_of(&self, id: ConnectionId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.id == id)
    }

    fn read_message(&mut self, index: usize, message: &str, now: Millis) -> Result<(), Refusal> {
        let allowance = &mut self.connections[index].allowance;
        allowance.spend(message.len(), now);
        if allowance.allowed_from(limits::SERVER_BURST) > now {
            return Err(Refusal::TooFast);
        }
        if message.len() > limits::CLIENT_MESSAGE_BYTES {
            return Err(Refusal::Malformed);
        }
        for line in wire::lines(message) {
            let connection = &mut self.connections[index];
            match (line.map_err(|_| Refusal::Malformed)?, &mut connection.stage) {
                (ClientLine::Hello(identity, resume), Stage::New) => {
                    self.welcome(index, identity, resume, now)?;
                }
                (ClientLine::ForeignHello(client), Stage::New) => {
                    return Err(Refusal::Protocol { server: PROTOCOL, client });
                }
                (ClientLine::Say(text), Stage::Seated(feed)) => {
                    self.seating.say(feed.seat, text, now)?;
                }
                (ClientLine::Seen, Stage::Seated(feed)) => {
                    self.seating.confirm(feed.seat, feed.take_answer(now)?);
                    connection.alive_at = now;
                }
                (ClientLine::Checkpoint(next, state), Stage::Seated(feed)) if next <= feed.next => {
                    self.seating.offer_checkpoint(next, state);
                }
                (ClientLine::Leave, Stage::Seated(feed)) => {
                    self.seating.release(feed.seat, now);
                    self.connections.remove(index);
                    break;
                }
                _ => return Err(Refusal::Malformed),
            }
        }
        Ok(())
    }

    fn welcome(
        &mut self,
        index: usize,
        identity: Identity,
        resume: Option<Resume>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let admission = self.seating.admit(identity, resume, now)?;
        let seat = admission.seat;
        if let Some(old) = self.connections.iter_mut().find(|old| old.seat() == Some(seat)) {
            old.stage = Stage::Refused(Refusal::Replaced);
        }
        let welcome = Welcome {
            room_id: self.seating.room_id,
            seat,
            taken: admission.taken,
            first: admission.next,
            end: self.seating.log.end(),
            at: self.seating.clock(now),
            address: self.address.clone(),
        };
        let mut greeting = String::new();
        push_line(&mut greeting, &ServerLine::Welcome(welcome));
        if resume.is_none() {
            let checkpoint = self.seating.log.checkpoint.clone();
            for member in checkpoint.members {
                push_line(&mut greeting, &ServerLine::Member(member));
            }
            push_line(&mut greeting, &ServerLine::Checkpoint(checkpoint.state));
        }
        self.connections[index].stage = Stage::Seated(Feed::new(seat, admission.next, greeting));
        Ok(())
    }
}
