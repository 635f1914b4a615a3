//! The server's end, against clients that are written out line by line.

use gridplay_relay::wire::{self, ServerLine};
use gridplay_relay::{ConnectionId, LogBudget, Millis, Outgoing, Room, limits};

struct Bench {
    room: Room,
    now: Millis,
}

impl Bench {
    fn new() -> Self {
        Self::with_budget(&LogBudget::new(usize::MAX))
    }

    fn with_budget(budget: &LogBudget) -> Self {
        Self { room: Room::new(70, None, budget.clone()), now: 0 }
    }

    fn connect(&mut self, hello: &str) -> ConnectionId {
        let id = self.room.connect(self.now).unwrap();
        self.send(id, hello);
        id
    }

    fn join(&mut self, token: usize) -> ConnectionId {
        self.connect(&format!("hello 1 v1 {token} new human P{token}"))
    }

    fn send(&mut self, id: ConnectionId, lines: &str) {
        self.room.receive(id, lines, self.now);
    }

    /// All that the connection is sent, but for heartbeats, which are answered.
    fn read(&mut self, id: ConnectionId) -> String {
        let mut text = String::new();
        while let Some(outgoing) = self.room.poll(id, self.now) {
            let message = match outgoing {
                Outgoing::Text(message) => message,
                Outgoing::Refusal(refusal) => wire::message(&ServerLine::Refused(refusal)),
                Outgoing::Close => return text + "closed\n",
            };
            assert!(message.len() <= limits::SERVER_MESSAGE_BYTES);
            for line in message.lines() {
                if line.starts_with("beat") {
                    self.send(id, "seen");
                } else {
                    text += &format!("{}\n", line.trim_end());
                }
            }
        }
        text
    }

    /// Lets time pass, and gives what the one connection that still answers is sent.
    fn wait(&mut self, time: Millis, id: ConnectionId) -> String {
        let mut text = String::new();
        for _ in 0..time / 1000 {
            self.now += 1000;
            self.room.tick(self.now);
            text += &self.read(id);
        }
        text
    }

    /// Says long texts at the allowed rate until the room refuses. Gives the number of bytes.
    fn fill(&mut self, id: ConnectionId, listeners: &[ConnectionId]) -> usize {
        let mut bytes = 0;
        loop {
            self.send(id, &format!("say {}", "x".repeat(limits::TEXT_BYTES)));
            if self.wait(1000, id).contains("refused log-full") {
                return bytes;
            }
            bytes += limits::TEXT_BYTES;
            for &listener in listeners {
                self.read(listener);
            }
        }
    }
}

#[test]
fn a_latecomer_gets_the_whole_log() {
    let mut bench = Bench::new();
    let first = bench.join(1);
    bench.now = 5;
    bench.send(first, "say a\\nb\nsay c\n");
    let second = bench.join(2);
    let expected = "welcome 70 1 0 0 4 5\ncheckpoint\n\
        0 0 joined human P1\n5 0 > a\\nb\n5 0 > c\n5 1 joined human P2\n";
    assert_eq!(bench.read(second), expected);
}

#[test]
fn other_versions_and_protocols_are_refused_by_name() {
    let mut bench = Bench::new();
    bench.join(1);
    let newer = bench.connect("hello 1 v2 2 new human P2");
    assert_eq!(bench.read(newer), "refused version v1 v2\nclosed\n");
    let foreign = bench.connect("hello 9 in a form that is still to be thought of");
    assert_eq!(bench.read(foreign), "refused protocol 1 9\nclosed\n");
}

#[test]
fn seats_and_connections_are_limited() {
    let mut bench = Bench::new();
    for token in 0..limits::SEATS {
        bench.join(token);
    }
    let late = bench.join(99);
    assert_eq!(bench.read(late), "refused room-full\nclosed\n");
    let reloaded = bench.join(3);
    assert!(bench.read(reloaded).starts_with("welcome 70 3 "));
    while bench.room.connect(0).is_ok() {}
    bench.room.tick(limits::SILENCE);
    assert!(bench.room.connect(limits::SILENCE).is_ok());
}

#[test]
fn a_second_window_takes_over_its_own_seat_and_the_first_is_not_heard() {
    let mut bench = Bench::new();
    let old = bench.join(1);
    bench.send(old, "say one");
    let new = bench.join(1);
    bench.send(old, "say two");
    assert_eq!(bench.read(old), "refused replaced\nclosed\n");
    assert_eq!(
        bench.read(new),
        "welcome 70 0 1 0 2 0\ncheckpoint\n0 0 joined human P1\n0 0 > one\n"
    );
}

#[test]
fn a_silent_seat_is_dropped_and_held_and_then_given_up() {
    let mut bench = Bench::new();
    let host = bench.join(1);
    bench.join(2);
    bench.read(host);
    assert_eq!(bench.wait(60_000, host), "8000 1 dropped\n53000 1 left\n");
    let late = bench.connect("hello 1 v1 2 resume 70 2 human P2");
    assert_eq!(bench.read(late), "refused seat-lost\nclosed\n");
}

#[test]
fn a_client_cannot_resume_from_outside_the_log_or_without_its_token() {
    let mut bench = Bench::new();
    bench.join(1);
    for (rest, refusal) in [
        ("1 resume 70 2", "malformed"),
        ("2 resume 70 0", "seat-lost"),
        ("1 resume 71 0", "room-gone"),
    ] {
        let id = bench.connect(&format!("hello 1 v1 {rest} human P"));
        assert_eq!(bench.read(id), format!("refused {refusal}\nclosed\n"));
    }
}

#[test]
fn an_emptied_room_keeps_nothing() {
    let mut bench = Bench::new();
    let first = bench.join(1);
    bench.send(first, "say private\nleave");
    assert!(bench.room.is_unused());
    let second = bench.connect("hello 1 v2 2 new bot P2");
    assert_eq!(bench.read(second), "welcome 71 0 0 0 1 0\ncheckpoint\n0 0 joined bot P2\n");
}

#[test]
fn an_idle_room_is_closed() {
    let mut bench = Bench::new();
    let host = bench.join(1);
    bench.wait(1000, host);
    bench.send(host, "say here");
    assert_eq!(bench.wait(limits::IDLE - 1000, host), "1000 0 > here\n");
    assert_eq!(bench.wait(1000, host), "refused idle\nclosed\n");
    assert!(bench.room.is_unused());
}

#[test]
fn a_checkpoint_waits_for_a_held_seat() {
    let mut bench = Bench::new();
    let host = bench.join(1);
    let away = bench.join(2);
    bench.room.disconnect(away, 0);
    bench.send(host, "say round 1");
    bench.read(host);
    bench.send(host, "checkpoint 4 one played\nsay round 2");
    bench.wait(4000, host);
    let back = bench.connect("hello 1 v1 2 resume 70 2 human P2");
    assert!(bench.read(back).contains("> round 1"));
    let late = bench.join(3);
    let expected = "welcome 70 2 0 4 7 4000\nmember 0 here human P1\nmember 1 away human P2\n\
        checkpoint one played\n0 0 > round 2\n4000 1 returned\n4000 2 joined human P3\n";
    assert_eq!(bench.read(late), expected);
}

#[test]
fn a_seat_that_fills_its_share_of_the_log_is_the_only_one_refused() {
    let mut bench = Bench::new();
    let filler = bench.join(1);
    let other = bench.join(2);
    assert_eq!(bench.fill(filler, &[other]), limits::SEAT_LOG_BYTES);
    bench.send(other, "say still here");
    assert!(bench.read(other).ends_with("1 > still here\n"));
}

#[test]
fn joining_again_and_again_to_fill_the_log_puts_no_player_out() {
    let mut bench = Bench::with_budget(&LogBudget::new(0));
    let host = bench.join(0);
    for token in 1..=limits::ROOM_LOG_SHARES {
        let filler = bench.join(token);
        bench.fill(filler, &[host]);
    }
    let late = bench.join(99);
    assert_eq!(bench.read(late), "refused log-full\nclosed\n");
    bench.send(host, "say still here");
    assert!(bench.read(host).ends_with("0 > still here\n"));
}

#[test]
fn a_checkpoint_frees_only_as_much_of_a_share_as_it_forgets() {
    for (checkpoint, texts_left) in [(1, 1), (5, 4)] {
        let mut bench = Bench::with_budget(&LogBudget::new(0));
        let id = bench.join(1);
        for text in ["x".repeat(limits::TEXT_BYTES).as_str(); 3].into_iter().chain(["last"]) {
            bench.send(id, &format!("say {text}"));
        }
        bench.read(id);
        bench.send(id, &format!("checkpoint {checkpoint} "));
        bench.wait(2000, id);
        assert_eq!(bench.fill(id, &[]), texts_left * limits::TEXT_BYTES);
    }
}

#[test]
fn rooms_share_a_budget_and_each_is_assured_of_a_short_round() {
    let budget = LogBudget::new(1);
    let mut other = Bench::with_budget(&budget);
    let id = other.join(1);
    other.send(id, &format!("say {}\nsay more", "x".repeat(5000)));
    assert!(budget.used_bytes() > 0);

    let mut bench = Bench::with_budget(&budget);
    let filler = bench.join(1);
    assert_eq!(bench.fill(filler, &[]), limits::ASSURED_SEAT_LOG_BYTES);
    other.read(id);
    other.send(id, "checkpoint 3 ");
    other.wait(2000, id);
    assert_eq!(budget.used_bytes(), 0);
}

#[test]
fn a_flood_is_refused_after_the_burst() {
    let mut bench = Bench::new();
    let host = bench.join(1);
    let flooder = bench.join(2);
    for _ in 0..10_000 {
        bench.send(flooder, "say x");
    }
    assert_eq!(bench.read(flooder), "refused too-fast\nclosed\n");
    let log = bench.read(host);
    assert_eq!(log.matches("> x").count(), 12 * 128 - 1);
    assert!(log.ends_with("1 left\n"));
}
