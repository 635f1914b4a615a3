//! Real clients and a real room, on a network that misbehaves.

use gridplay_relay::{
    Client, Delay, Ending, Entry, EntryKind, Event, LineId, Millis, Refusal, Seat, Simulation,
    limits,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const STEP: Millis = 20;
const SLOW: Delay = Delay { least: 100, jitter: 150 };

struct Player {
    client: Client,
    line: LineId,
    events: Vec<Event>,
}

impl Player {
    fn entries(&self) -> Vec<&Entry> {
        let entries = self.events.iter().filter_map(|event| match event {
            Event::Entry(entry) => Some(entry),
            _ => None,
        });
        entries.collect()
    }

    fn heard_from(&self, seat: Seat) -> Vec<&str> {
        let texts = self.entries().into_iter().filter_map(|entry| match &entry.kind {
            EntryKind::Said(text) if entry.seat == seat => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    fn ending(&self) -> Option<&Ending> {
        match self.events.last() {
            Some(Event::Ended(ending)) => Some(ending),
            _ => None,
        }
    }
}

struct Party {
    network: Simulation,
    players: Vec<Player>,
    now: Millis,
}

impl Party {
    fn new(seed: u64, players: usize, delay: Delay) -> Self {
        let mut party = Self { network: Simulation::new(seed), players: Vec::new(), now: 0 };
        for _ in 0..players {
            party.add(delay);
        }
        party
    }

    fn add(&mut self, delay: Delay) {
        let client = Client::new(crate::identity(self.players.len() as u128));
        let line = self.network.add_line(delay);
        self.players.push(Player { client, line, events: Vec::new() });
    }

    fn wait(&mut self, time: Millis) {
        for _ in 0..time / STEP {
            self.now += STEP;
            self.network.advance(self.now);
            for player in &mut self.players {
                self.network.exchange(player.line, &mut player.client);
                player.events.extend(std::iter::from_fn(|| player.client.next_event()));
                // A host that sleeps until this time must not spin.
                assert!(player.client.wake_at().is_none_or(|at| at > self.now));
            }
        }
    }
}

#[test]
fn through_cuts_and_checkpoints_everyone_gets_every_text_once_and_in_one_order() {
    let mut losses = 0;
    for seed in 0..100 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut party = Party::new(seed, 3, SLOW);
        party.wait(2000);
        let mut said = vec![Vec::new(); 3];
        for turn in 0..300 {
            let who = rng.next_u32() as usize % 3;
            let player = &mut party.players[who];
            match rng.next_u32() % 100 {
                0 => party.network.cut(player.line),
                1..4 => party.network.reset(player.line),
                4..8 => party.network.mend(player.line),
                8..12 => player.client.checkpoint("").unwrap(),
                _ => {
                    said[who].push(format!("{turn}\n{}", "é".repeat(turn % 70)));
                    player.client.say(said[who].last().unwrap()).unwrap();
                }
            }
            party.wait(100);
        }
        for player in &party.players {
            party.network.mend(player.line);
        }
        party.wait(12_000);
        for (player, said) in party.players.iter().zip(&said) {
            assert_eq!(player.entries(), party.players[0].entries(), "seed {seed}");
            assert_eq!(player.heard_from(player.client.seat().unwrap()), *said, "seed {seed}");
            assert_eq!(player.client.unconfirmed(), 0);
            losses += player.events.iter().filter(|&event| *event == Event::Lost).count();
        }
    }
    assert!(losses > 300, "only {losses} connections were lost");
}

#[test]
fn a_line_that_is_cut_for_thirty_seconds_loses_nothing() {
    let mut party = Party::new(1, 2, SLOW);
    party.wait(2000);
    party.network.reset(party.players[1].line);
    party.wait(STEP);
    party.network.cut(party.players[1].line);
    for _ in 0..300 {
        party.players[1].client.say("meanwhile").unwrap();
        party.wait(100);
    }
    party.network.mend(party.players[1].line);
    party.wait(10_000);
    let seat = party.players[1].client.seat().unwrap();
    assert_eq!(party.players[0].heard_from(seat).len(), 300);
}

#[test]
fn a_reloaded_page_has_its_seat_and_a_long_log_again() {
    let mut party = Party::new(1, 2, SLOW);
    for number in 0..10_000 {
        party.players[1].client.say(&format!("move {number}")).unwrap();
    }
    party.wait(8000);
    let seat = party.players[1].client.seat().unwrap();
    party.players[1].client = Client::new(crate::identity(1));
    party.players[1].events.clear();
    party.players[1].client.say("again").unwrap();
    party.wait(3000);
    assert_eq!(party.players[1].heard_from(seat).len(), 10_001);
    assert_eq!(party.players[1].entries(), party.players[0].entries());
    assert_eq!(party.players[1].client.unconfirmed(), 0);
}

#[test]
fn a_latecomer_starts_from_the_checkpoint() {
    let mut party = Party::new(1, 2, SLOW);
    for _ in 0..1000 {
        party.players[0].client.say("the first round").unwrap();
    }
    party.wait(3000);
    party.players[0].client.checkpoint("1 to 0").unwrap();
    party.players[0].client.say("the second round").unwrap();
    party.wait(5000);
    party.add(SLOW);
    party.wait(2000);
    let Event::Checkpoint(checkpoint) = &party.players[2].events[1] else { panic!() };
    assert_eq!((checkpoint.members.len(), checkpoint.state.as_str()), (2, "1 to 0"));
    let seat = party.players[0].client.seat().unwrap();
    assert_eq!(party.players[2].heard_from(seat), ["the second round"]);
    assert_eq!(party.players[2].events.last(), Some(&Event::CaughtUp));
}

#[test]
fn a_client_with_too_much_to_say_slows_down_and_is_not_refused() {
    let mut party = Party::new(1, 1, Delay { least: 0, jitter: 2500 });
    for _ in 0..900 {
        party.players[0].client.say(&"x".repeat(1000)).unwrap();
    }
    party.wait(45_000);
    assert_eq!(party.players[0].heard_from(Seat(0)).len(), 900);
    assert!(!party.players[0].events.contains(&Event::Lost));
}

#[test]
fn a_dead_server_is_noticed_and_a_new_one_is_told_from_it() {
    let mut party = Party::new(1, 1, SLOW);
    party.wait(2000);
    party.network.kill_server();
    party.wait(500);
    assert_eq!(party.players[0].events.last(), Some(&Event::Lost));
    party.add(SLOW);
    party.wait(5000);
    assert_eq!(party.players[1].ending(), Some(&Ending::Unreachable));
    party.wait(limits::SEAT_HOLD);
    assert_eq!(party.players[0].ending(), Some(&Ending::ServerLost));

    party.network.start_server();
    party.add(SLOW);
    party.wait(2000);
    party.network.start_server();
    party.wait(2000);
    assert_eq!(party.players[2].ending(), Some(&Ending::Refused(Refusal::RoomGone)));
}

#[test]
fn players_on_quick_and_slow_lines_agree_on_the_time() {
    let mut party = Party::new(1, 1, Delay::default());
    party.wait(7000);
    party.add(Delay { least: 200, jitter: 100 });
    party.wait(10_000);
    let [quick, slow] = [0, 1].map(|who| party.players[who].client.room_time(party.now).unwrap());
    assert!(quick.abs_diff(slow) <= 50, "{quick} and {slow}");
}
