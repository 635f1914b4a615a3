//! A room with its socket and its clock.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use gridplay_app::GAMES;
use gridplay_core::Millis;
use gridplay_room::{Person, Room, RoomLink, SocketCommand, SocketEvent, Status};
use gridplay_socket::Socket;

use crate::{Failure, Result};

/// How long an exit waits for the last messages to arrive.
const CLOSE_TIME: Duration = Duration::from_secs(2);

/// Dropping it leaves the room.
pub struct RoomConnection {
    pub room: Room,
    socket: Option<Socket>,
    /// The events of the latest socket, with their times.
    events: Receiver<(SocketEvent, Instant)>,
    /// Keeps `events` open while there is no socket, so that waiting on it still sleeps.
    sender: mpsc::Sender<(SocketEvent, Instant)>,
    /// Why the latest socket broke.
    failure: Option<String>,
    began: Instant,
    last_note: String,
}

impl RoomConnection {
    pub fn open(link: RoomLink, person: Person) -> Result<Self> {
        let mut entropy = [0; 16];
        getrandom::fill(&mut entropy).map_err(Failure::input)?;
        let games = GAMES.iter().map(|entry| entry.room_game).collect();
        let room = Room::join(link, person, games, u128::from_le_bytes(entropy), 0);
        let (sender, events) = mpsc::channel();
        let began = Instant::now();
        Ok(Self {
            room,
            socket: None,
            events,
            sender,
            failure: None,
            began,
            last_note: String::new(),
        })
    }

    pub fn now(&self) -> Millis {
        self.time_of(Instant::now())
    }

    /// Sends what waits, and then sleeps until something happens, or until `limit`. It fails once
    /// the caller has had a turn since the room ended.
    pub fn wait(&mut self, limit: Option<Millis>) -> Result {
        if let Status::Ended(ending) = self.room.status() {
            let cause = self.failure.as_ref().map_or(String::new(), |cause| format!(" ({cause})"));
            return Err(Failure::input(format_args!(
                "{}: {ending}{cause}",
                self.room.link().page()
            )));
        }
        self.room.tick(self.now());
        self.run_commands();
        self.tell_user();
        let Some(wake) = self.room.next_wake() else { return Ok(()) };
        let sleep = wake.min(limit.unwrap_or(wake)).saturating_sub(self.now());
        let mut next = self.events.recv_timeout(Duration::from_millis(sleep)).ok();
        while let Some((event, time)) = next {
            self.failure = self.socket.as_ref().and_then(Socket::failure);
            self.room.receive(event, self.time_of(time));
            next = self.events.try_recv().ok();
        }
        Ok(())
    }

    fn time_of(&self, instant: Instant) -> Millis {
        instant.duration_since(self.began).as_millis() as Millis
    }

    fn run_commands(&mut self) {
        for command in self.room.commands() {
            match (command, &self.socket) {
                (SocketCommand::Open, _) => {
                    let sender = self.sender.clone();
                    let report = move |event| _ = sender.send((event, Instant::now()));
                    self.socket = Some(Socket::open(&self.room.link().socket_url(), report));
                }
                (SocketCommand::Send(text), Some(socket)) => socket.send(text),
                (SocketCommand::Send(_), None) => {}
                (SocketCommand::Close, _) => {
                    let is_last = matches!(self.room.status(), Status::Ended(_));
                    if let Some(socket) = self.socket.take() {
                        socket.close(if is_last { CLOSE_TIME } else { Duration::ZERO });
                    }
                    while self.events.try_recv().is_ok() {}
                }
            }
        }
    }

    /// Says what is being waited for. A script hears only of a lost connection.
    fn tell_user(&mut self) {
        let room = &self.room;
        let names =
            || room.members().iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ");
        let note = match (room.status(), room.contest().filter(|contest| !contest.is_over())) {
            (Status::Reconnecting, _) => "the connection was lost; trying again".into(),
            (Status::Connecting | Status::Ended(_), _) => return,
            _ if !io::stderr().is_terminal() => String::new(),
            (_, Some(contest)) => {
                let choice = contest.choice();
                format!("{} {} is on", choice.game.info.name, choice.setup.mode().name)
            }
            _ if room.choice().is_none() => format!("waiting for a game to be chosen: {}", names()),
            _ => match room.expected() {
                Some(players) => format!("waiting for {players} players: {}", names()),
                None => {
                    format!("waiting for a person to start, as there is no --players: {}", names())
                }
            },
        };
        if note != self.last_note && !note.is_empty() {
            let _ = writeln!(io::stderr(), "{note}");
        }
        self.last_note = note;
    }
}

impl Drop for RoomConnection {
    fn drop(&mut self) {
        self.room.leave();
        self.run_commands();
    }
}
