//! Rooms as their players see them.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod lobby;
mod party;
mod peers;
mod race;
mod returning;
mod rough_match;
mod versus;

use gridplay_core::{Millis, Setup};
use gridplay_relay::Delay;
use gridplay_room::{COUNTDOWN, Person};

use party::{GAMES, Party, Skill, Style};

/// Long enough for a message to reach everyone.
const MOMENT: Millis = 300;

impl Party {
    /// A room with these guests, on a good network. A name that starts with `bot` is a bot's.
    fn of(names: &str) -> Self {
        let mut party = Self::new(1, Delay { least: 30, jitter: 20 });
        for name in names.split(' ') {
            party.join(Person::new(name, name.starts_with("bot")), &GAMES);
        }
        party
    }

    /// The same, just after the start of a game such as `mines expert deal=safe`.
    fn playing(names: &str, game: &str) -> Self {
        let mut party = Self::of(names);
        party.choose(0, game);
        party.start();
        party
    }

    fn choose(&mut self, guest: usize, game: &str) {
        let (name, mode) = game.split_once(' ').unwrap();
        let info = GAMES.iter().find(|game| game.info.name == name).unwrap().info;
        self.guests[guest].room.choose(&info, &Setup::parse(info.modes, mode, 0).unwrap()).unwrap();
        self.wait(MOMENT);
    }

    fn start(&mut self) {
        let host = self.guests.iter_mut().find(|guest| guest.room.can_start()).unwrap();
        host.room.start();
        self.wait(COUNTDOWN + MOMENT);
    }

    /// Has a guest play well, with `pace` between two actions.
    fn play_well(&mut self, guest: usize, pace: Millis) {
        self.guests[guest].style = Some(Style { pace, skill: Skill::Coach });
    }

    /// Has a guest carry out a command, and lets everyone hear of it.
    fn act(&mut self, guest: usize, command: &str) {
        let session = self.guests[guest].session();
        assert!(session.play(session.now(), command), "{command}");
        self.wait(MOMENT);
    }

    /// The places, which must be the same for every guest who is still there.
    #[track_caller]
    fn places(&self) -> String {
        let mut present = self.guests.iter().filter(|guest| guest.room.ticket().is_some());
        let places = present.next().unwrap().places();
        for guest in present.filter(|guest| !guest.is_asleep) {
            assert_eq!(guest.places(), places);
        }
        places
    }

    /// The members as the last guest sees them, each with their wins.
    fn tally(&self) -> String {
        let members = self.guests.last().unwrap().room.members().iter();
        members.map(|it| format!("{} {}", it.name, it.wins)).collect::<Vec<_>>().join(", ")
    }
}
