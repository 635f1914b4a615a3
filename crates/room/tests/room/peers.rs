//! A peer that says whatever it likes.

use gridplay_core::Millis;
use gridplay_relay::{Client, Delay, Identity, LineId, Token};
use gridplay_room::{COUNTDOWN, Person};

use crate::MOMENT;
use crate::party::{FRAME, GAMES, Party};

/// A changed client, which plays against the honest guest `A`.
struct Peer {
    party: Party,
    client: Client,
    line: LineId,
}

impl Peer {
    fn playing(game: &str) -> Self {
        let mut party = Party::of("A");
        let (version, person) = (gridplay_room::version(&GAMES), Person::new("X", false));
        let client = Client::new(Identity { version, token: Token(1), person });
        let line = party.network.add_line(Delay::default());
        let mut peer = Self { party, client, line };
        peer.wait(MOMENT);
        peer.party.choose(0, game);
        peer.party.guests[0].room.start();
        peer.wait(COUNTDOWN + MOMENT);
        peer
    }

    fn say(&mut self, text: &str) {
        self.client.say(text).unwrap();
        self.wait(MOMENT);
    }

    fn wait(&mut self, time: Millis) {
        for _ in 0..time / FRAME {
            self.party.frame();
            self.party.network.exchange(self.line, &mut self.client);
            while self.client.next_event().is_some() {}
        }
    }
}

#[test]
fn a_line_that_the_rules_refuse_puts_its_sender_last() {
    for (game, lines) in [
        ("lines race", "0 move 0,0 0,0"),
        ("lines race", "0 undo"),
        ("lines race", "9 wait\n8 wait"),
        ("lines race", "wait"),
        ("mines expert", "0 open 15,8"),
        ("mines expert", "0 lay 0,0 5x5 8000000"),
        ("blocks sprint", "0 rival remote"),
        ("blocks versus", "0 take win"),
        ("blocks versus", "0 take garbage 4000000000"),
        ("blocks versus", "0 rival at 0 forfeit"),
        ("blocks versus", "0 rival drop"),
    ] {
        let mut peer = Peer::playing(game);
        peer.say(&format!("play 1 0 0\n{lines}"));
        assert!(peer.party.places().ends_with(", 2 X BrokeRules"), "{game}: {lines}");
    }
}

#[test]
fn lines_that_are_sent_twice_count_once_and_none_may_be_left_out() {
    let mut peer = Peer::playing("blocks sprint");
    peer.say("play 1 0 0\n0 drop");
    peer.say("play 1 0 0\n0 drop\n1 drop");
    let player = &peer.party.guests[0].room.contest().unwrap().players()[1];
    assert_eq!((player.standing().moves, player.ending), (2, None));
    peer.say("play 1 3 0\n2 drop");
    assert_eq!(peer.party.places(), "1 A Playing, 2 X BrokeRules");
}

#[test]
fn other_messages_change_nothing() {
    let mut peer = Peer::playing("blocks versus");
    for text in ["", "play", "play 2 0 0\n0 resign", "start 2 5", "choose x on", "expect 0"] {
        peer.say(text);
    }
    assert_eq!(peer.party.places(), "1 A Playing, 1 X Playing");
    assert_eq!(peer.party.guests[0].room.contest().unwrap().number(), 1);
}

#[test]
fn the_greatest_times_end_a_game_at_once() {
    let mut peer = Peer::playing("blocks versus");
    peer.say(&format!("play 1 0 {0}\n{0} left", u64::MAX));
    assert_eq!(peer.party.places(), "1 A Won, 2 X Lost");
}

#[test]
fn a_stopped_clock_forfeits_a_match() {
    let mut peer = Peer::playing("blocks versus");
    for sent in 0..7 {
        peer.say(&format!("play 1 {sent} 0\n0 left"));
        peer.wait(9_000);
    }
    assert_eq!(peer.party.places(), "1 A Won, 2 X TimedOut");
}

#[test]
fn a_long_game_is_ended_before_the_server_drops_its_player() {
    let mut peer = Peer::playing("lines race");
    let mut sent = 0;
    while peer.party.places() == "1 A Playing, 1 X Playing" {
        peer.say(&format!("play 1 {sent} 0\n0 wait{}", " ".repeat(8_000)));
        sent += 1;
    }
    assert_eq!(peer.party.places(), "1 A Playing, 1 X TimedOut");
}

#[test]
fn a_flood_of_lines_is_cut_off() {
    let mut peer = Peer::playing("lines race");
    for batch in 0..40 {
        peer.say(&format!("play 1 {} 0{}", batch * 2_000, "\n0 wait".repeat(2_000)));
        peer.wait(MOMENT);
    }
    assert_eq!(peer.party.places(), "1 A Playing, 1 X TimedOut");
}
