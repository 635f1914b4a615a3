//! Several players in one room, on the real relay behind a simulated network.

use gridplay_app::{GAMES, Input, Request, SocketRequest, Start, work};
use gridplay_coach::Effort;
use gridplay_core::Millis;
use gridplay_relay::{Delay, LineId, Simulation, SocketCommand};
use gridplay_room::{Person, Room, RoomBot};

use crate::{Player, Rig};

const STEP: Millis = 20;
const DELAY: Delay = Delay { least: 20, jitter: 0 };

/// A server, and the windows that are connected to it.
pub struct Party {
    /// The server and the lines to it.
    pub network: Simulation,
    /// In order of arrival.
    pub guests: Vec<Guest>,
    bots: Vec<(Room, RoomBot, LineId)>,
    now: Millis,
}

/// One window.
pub struct Guest {
    /// Its app.
    pub player: Player,
    /// Its data folder.
    pub rig: Rig,
    /// Its way to the server.
    pub line: LineId,
    /// While this is on, it runs no frames.
    pub is_asleep: bool,
    /// The party's time when its clock was at zero.
    launched: Millis,
}

impl Default for Party {
    fn default() -> Self {
        Self { network: Simulation::new(1), guests: Vec::new(), bots: Vec::new(), now: 0 }
    }
}

impl Party {
    /// The link that everyone follows.
    pub const LINK: &str = "http://192.168.1.20:8000/#room=7f3k9q2mx4b8c6ht";

    /// A room with players of these names, each with a data folder of their own.
    pub fn of(names: &[&str]) -> Self {
        let mut party = Self::default();
        for name in names {
            party.invite(&Rig::default(), name);
        }
        party
    }

    /// Has one more player follow the link, and waits until they are in.
    pub fn invite(&mut self, rig: &Rig, name: &str) -> &mut Self {
        let settings = format!("friends.name = '{name}'\n{}", rig.file("settings.toml"));
        rig.storage.put("settings.toml", settings);
        let rig = Rig { first_secret: 1000 * self.guests.len() as u128, ..rig.clone() };
        let player = rig.launch(Start::Text(Self::LINK.into())).expect("the link opens");
        self.connect(rig, player).wait(300)
    }

    /// Has the coach join, and take `pace` over each move.
    pub fn invite_bot(&mut self, pace: Millis) -> &mut Self {
        let link = Self::LINK.parse().expect("the link is one");
        let games = GAMES.iter().map(|entry| entry.room_game).collect();
        let secret = u128::MAX - self.bots.len() as u128;
        let room = Room::join(link, Person::new("Coach", true), games, secret, self.now);
        let bot = RoomBot::new(Effort::Quick, pace, work);
        self.bots.push((room, bot, self.network.add_line(DELAY)));
        self.wait(300)
    }

    /// Gives a line to a window that has just been started.
    pub fn connect(&mut self, rig: Rig, player: Player) -> &mut Self {
        let line = self.network.add_line(DELAY);
        self.guests.push(Guest { player, rig, line, is_asleep: false, launched: self.now });
        self
    }

    /// The player who arrived at this place in the order.
    pub fn player(&mut self, index: usize) -> &mut Player {
        &mut self.guests[index].player
    }

    /// Has a player click a button, and waits until everyone has heard of it.
    pub fn click(&mut self, index: usize, label: &str) -> &mut Self {
        self.player(index).click(label);
        self.wait(200)
    }

    /// Has the host choose a game and a mode and start it, and waits out the countdown.
    pub fn start(&mut self, game: &str, mode: &str) -> &mut Self {
        self.click(0, game).click(0, mode).click(0, "Start").wait(3000)
    }

    /// Loads a player's page again, with all that a browser's tab would keep.
    pub fn reload(&mut self, index: usize) -> &mut Self {
        let places = self.player(index).app.places();
        self.player(index).send([Input::Close]);
        self.pass_requests(index);
        let guest = &mut self.guests[index];
        guest.rig.first_secret += 100;
        guest.player = guest.rig.home();
        guest.player.send(places.into_iter().flatten().map(Input::Reopen));
        guest.launched = self.now;
        self
    }

    /// Lets time pass for everyone, with the frames that their messages and timers call for.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        // A click may have moved one player's clock on by itself.
        let clocks = self.guests.iter().map(|guest| guest.launched + guest.player.clock().now);
        let end = clocks.fold(self.now, Millis::max) + time;
        while self.now < end {
            self.now = end.min(self.now + STEP);
            self.network.advance(self.now);
            self.run_bots();
            for index in 0..self.guests.len() {
                self.pass_requests(index);
                self.run_frame(index, self.now == end);
            }
        }
        self
    }

    /// Keeps one player, whose line then goes silent.
    pub fn into_player(mut self, index: usize) -> Player {
        self.guests.swap_remove(index).player
    }

    fn run_bots(&mut self) {
        for (room, bot, line) in &mut self.bots {
            while let Some(event) = self.network.next_event(*line) {
                room.receive(event, self.now);
            }
            room.tick(self.now);
            bot.play(room, self.now, Player::FIRST_CLOCK.unix_time);
            for command in room.commands() {
                self.network.command(*line, command);
            }
        }
    }

    fn run_frame(&mut self, index: usize, is_last: bool) {
        let Guest { player, line, is_asleep, launched, .. } = &mut self.guests[index];
        let now = self.now - *launched;
        if *is_asleep || now < player.clock().now {
            return;
        }
        let events = Vec::from_iter(std::iter::from_fn(|| self.network.next_event(*line)));
        if is_last || !events.is_empty() || player.next_frame.is_some_and(|due| due <= now) {
            // No script sees the frames on the way, so only the last needs a tree.
            player.app.set_wants_semantics(is_last);
            player.send_at(now, events.into_iter().map(Input::Socket));
        }
    }

    fn pass_requests(&mut self, index: usize) {
        let Guest { player, rig, line, .. } = &mut self.guests[index];
        let is_for_party =
            |request: &mut Request| matches!(request, Request::Socket(_) | Request::KeepTicket(_));
        for request in player.requests.extract_if(.., is_for_party) {
            let command = match request {
                Request::Socket(SocketRequest::Open(_)) => SocketCommand::Open,
                Request::Socket(SocketRequest::Send(text)) => SocketCommand::Send(text),
                Request::KeepTicket(ticket) => {
                    rig.room_ticket = ticket;
                    continue;
                }
                _ => SocketCommand::Close,
            };
            self.network.command(*line, command);
        }
    }
}
