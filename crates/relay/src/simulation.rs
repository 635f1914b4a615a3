//! A server with one room, and the network to it, without sockets or clocks.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::wire::{self, ServerLine};
use crate::{Client, ConnectionId, LogBudget, Millis, Outgoing, Room, SocketCommand, SocketEvent};

/// How long a message takes one way. Messages still arrive in order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delay {
    /// The least that it takes.
    pub least: Millis,
    /// The most that is added to that at random.
    pub jitter: Millis,
}

/// One client's way to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(usize);

/// The real [`Room`] behind a network whose delays follow from a seed.
///
/// A test calls [`advance`](Self::advance) in small steps. After each, it gives every client the
/// [`next_event`](Self::next_event)s of its line, and passes its commands to
/// [`command`](Self::command).
#[derive(Debug)]
pub struct Simulation {
    now: Millis,
    rng: Xoshiro256PlusPlus,
    /// `None` while the server is down.
    room: Option<Room>,
    address: Option<String>,
    lines: Vec<Line>,
    sockets: Vec<Socket>,
}

#[derive(Debug)]
struct Line {
    delay: Delay,
    is_cut: bool,
}

#[derive(Debug)]
struct Socket {
    line: LineId,
    /// Whether the client still listens to it.
    is_wanted: bool,
    /// Whether it loses all that is sent, and tells neither end.
    is_broken: bool,
    connection: Option<ConnectionId>,
    to_server: VecDeque<(Millis, SocketCommand)>,
    to_client: VecDeque<(Millis, SocketEvent)>,
}

impl Simulation {
    /// A running server with an empty room, at time zero.
    pub fn new(seed: u64) -> Self {
        Self::with_address(seed, None)
    }

    /// The same, with the address that the server gives for friends.
    pub fn with_address(seed: u64, address: Option<String>) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut simulation =
            Self { now: 0, rng, room: None, address, lines: Vec::new(), sockets: Vec::new() };
        simulation.start_server();
        simulation
    }

    /// Adds a line for one more client.
    pub fn add_line(&mut self, delay: Delay) -> LineId {
        self.lines.push(Line { delay, is_cut: false });
        LineId(self.lines.len() - 1)
    }

    /// Loses all that is on the line or is put on it, without a sign to either end.
    pub fn cut(&mut self, line: LineId) {
        self.lines[line.0].is_cut = true;
        for socket in self.sockets.iter_mut().filter(|socket| socket.line == line) {
            socket.is_broken = true;
        }
    }

    /// Lets new sockets through a line that was cut.
    pub fn mend(&mut self, line: LineId) {
        self.lines[line.0].is_cut = false;
    }

    /// Loses all that is on the line, and closes its socket at both ends.
    pub fn reset(&mut self, line: LineId) {
        for socket in self.sockets.iter_mut().filter(|socket| socket.line == line) {
            socket.is_broken = false;
            socket.to_server = [(self.now, SocketCommand::Close)].into();
            socket.to_client = [(self.now, SocketEvent::Closed)].into();
        }
    }

    /// Ends the server without a word. Its sockets close, and new ones are refused.
    pub fn kill_server(&mut self) {
        self.room = None;
        for socket in &mut self.sockets {
            socket.connection = None;
            socket.to_server.clear();
            socket.to_client.push_back((self.now, SocketEvent::Closed));
        }
    }

    /// Starts a new server, in the place of any other.
    pub fn start_server(&mut self) {
        self.kill_server();
        let budget = LogBudget::new(usize::MAX);
        self.room = Some(Room::new(self.rng.next_u64(), self.address.clone(), budget));
    }

    /// Carries out a client's command. `Open` drops the line's earlier socket, as a reload does.
    pub fn command(&mut self, line: LineId, command: SocketCommand) {
        if command == SocketCommand::Open {
            self.command(line, SocketCommand::Close);
            self.sockets.push(Socket {
                line,
                is_wanted: true,
                is_broken: self.lines[line.0].is_cut,
                connection: None,
                to_server: VecDeque::new(),
                to_client: VecDeque::new(),
            });
        }
        let arrival = self.arrival(line);
        if let Some(socket) = self.wanted_socket(line) {
            socket.is_wanted = command != SocketCommand::Close;
            socket.to_server.push_back((arrival, command));
        }
    }

    /// The next thing that has reached the client's end of a line.
    pub fn next_event(&mut self, line: LineId) -> Option<SocketEvent> {
        let now = self.now;
        let socket = self.wanted_socket(line)?;
        if socket.is_broken {
            return None;
        }
        socket.to_client.pop_front_if(|(at, _)| *at <= now).map(|(_, event)| event)
    }

    /// Passes all that is due between a client and its line, on the simulation's clock.
    pub fn exchange(&mut self, line: LineId, client: &mut Client) {
        loop {
            if let Some(command) = client.poll(self.now) {
                self.command(line, command);
            } else if let Some(event) = self.next_event(line) {
                client.handle(event, self.now);
            } else {
                return;
            }
        }
    }

    /// Moves the time on, and lets the server deal with all that has reached it.
    pub fn advance(&mut self, now: Millis) {
        self.now = self.now.max(now);
        for index in 0..self.sockets.len() {
            self.serve_commands(index);
        }
        if let Some(room) = &mut self.room {
            room.tick(self.now);
        }
        for index in 0..self.sockets.len() {
            self.serve_messages(index);
        }
        self.sockets.retain(|socket| {
            let is_opening = !socket.is_broken && !socket.to_server.is_empty();
            socket.is_wanted || socket.connection.is_some() || is_opening
        });
    }

    fn serve_commands(&mut self, index: usize) {
        let now = self.now;
        while !self.sockets[index].is_broken
            && let Some((_, command)) =
                self.sockets[index].to_server.pop_front_if(|(at, _)| *at <= now)
        {
            match (command, &mut self.room, self.sockets[index].connection) {
                (SocketCommand::Open, Some(room), _) => {
                    let connection = room.connect(now).ok();
                    self.sockets[index].connection = connection;
                    self.reply(
                        index,
                        connection.map_or(SocketEvent::Closed, |_| SocketEvent::Opened),
                    );
                }
                (SocketCommand::Open, None, _) => self.reply(index, SocketEvent::Closed),
                (SocketCommand::Send(text), Some(room), Some(id)) => room.receive(id, &text, now),
                (SocketCommand::Close, Some(room), Some(id)) => room.disconnect(id, now),
                _ => {}
            }
        }
    }

    fn serve_messages(&mut self, index: usize) {
        while let (Some(room), Some(id)) = (&mut self.room, self.sockets[index].connection)
            && let Some(outgoing) = room.poll(id, self.now)
        {
            let event = match outgoing {
                Outgoing::Text(text) => SocketEvent::Text(text),
                Outgoing::Refusal(refusal) => {
                    SocketEvent::Text(wire::message(&ServerLine::Refused(refusal)))
                }
                Outgoing::Close => {
                    self.sockets[index].connection = None;
                    SocketEvent::Closed
                }
            };
            self.reply(index, event);
        }
    }

    fn reply(&mut self, index: usize, event: SocketEvent) {
        let arrival = self.arrival(self.sockets[index].line);
        self.sockets[index].to_client.push_back((arrival, event));
    }

    fn arrival(&mut self, line: LineId) -> Millis {
        let Delay { least, jitter } = self.lines[line.0].delay;
        self.now + least + self.rng.next_u64() % (jitter + 1)
    }

    fn wanted_socket(&mut self, line: LineId) -> Option<&mut Socket> {
        self.sockets.iter_mut().find(|socket| socket.line == line && socket.is_wanted)
    }
}
