#![no_main]

use gridplay_core::{Millis, blocks::Blocks, lines::Lines, mines::Mines};
use gridplay_relay::{Client, Delay, Identity, LineId, Simulation, Token};
use gridplay_room::{Person, Room, RoomGame, RoomSession, Status, find_link, version};

const GAMES: [RoomGame; 3] =
    [RoomGame::of::<Lines>(), RoomGame::of::<Blocks>(), RoomGame::of::<Mines>()];

// A room's host says each part of the text between `|`s. An empty part lets 2 s pass, and one that
// starts with `!` is a checkpoint. Unless there was one, a latecomer agrees with a member.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = find_link(text);
    let _ = Room::rejoin(text, Vec::new(), 0, 0);

    let mut network = Simulation::new(0);
    let person = Person::new("Peer", false);
    let client = Client::new(Identity { version: version(&GAMES), token: Token(0), person });
    let line = network.add_line(Delay::default());
    let mut party = Party { network, now: 0, peer: (client, line), guests: Vec::new() };
    party.wait(1);
    party.join();
    let mut has_checkpoint = false;
    for part in text.split('|').take(200) {
        let _ = match part.strip_prefix('!') {
            Some(state) => party.peer.0.checkpoint(state),
            None => party.peer.0.say(part),
        };
        has_checkpoint |= part.starts_with('!');
        party.wait(if part.is_empty() { 500 } else { 4 });
    }
    party.join();

    let [member, latecomer] = [0, 1].map(|index| &party.guests[index].room);
    assert_eq!((member.status(), latecomer.status()), (&Status::Connected, &Status::Connected));
    assert!(!latecomer.members().iter().any(|it| it.name.contains(char::is_control)));
    if !has_checkpoint {
        assert_eq!(member.members(), latecomer.members());
        assert_eq!(places(member), places(latecomer));
    }
});

struct Party {
    network: Simulation,
    now: Millis,
    peer: (Client, LineId),
    guests: Vec<Guest>,
}

struct Guest {
    room: Room,
    line: LineId,
    game: Option<(u32, Box<dyn RoomSession>)>,
}

impl Party {
    fn join(&mut self) {
        let link = find_link("host/#room=x").expect("a good link");
        let entropy = self.guests.len() as u128 + 1;
        let room = Room::join(link, Person::new("Guest", false), GAMES.to_vec(), entropy, self.now);
        self.guests.push(Guest { room, line: self.network.add_line(Delay::default()), game: None });
        self.wait(1);
        self.wait(0);
    }

    /// Takes four steps of this length, which is enough for a message and its answer.
    fn wait(&mut self, step: Millis) {
        for _ in 0..4 {
            self.now += step;
            self.network.advance(self.now);
            let (client, line) = &mut self.peer;
            self.network.exchange(*line, client);
            while client.next_event().is_some() {}
            for guest in &mut self.guests {
                guest.frame(&mut self.network, self.now);
            }
        }
    }
}

impl Guest {
    fn frame(&mut self, network: &mut Simulation, now: Millis) {
        while let Some(event) = network.next_event(self.line) {
            self.room.receive(event, now);
        }
        self.room.tick(now);
        let number = self.room.contest().map(|contest| contest.number());
        if self.game.as_ref().map(|game| game.0) != number {
            self.game = number.zip(self.room.any_session(0));
        }
        if let Some((_, session)) = &mut self.game {
            session.advance_to(self.room.clock(now));
            self.room.sync(session.as_mut(), now);
            session.drop_updates();
        }
        self.room.next_wake();
        for command in self.room.commands() {
            network.command(self.line, command);
        }
    }
}

fn places(room: &Room) -> Vec<(usize, &str)> {
    let places = room.contest().into_iter().flat_map(|contest| contest.places());
    places.map(|(place, player)| (place, player.record())).collect()
}
