//! Versus on a bad network: whether everyone agrees, and what a key costs beside offline play.

#![allow(clippy::unwrap_used, reason = "a benchmark may panic")]

#[path = "../tests/room/party.rs"]
mod party;
#[path = "../tests/room/rough_match.rs"]
mod rough_match;

use std::time::Duration;

use gridplay_bench::{percentile, row, timed, wanted};
use gridplay_core::blocks::Blocks;
use gridplay_core::{Game, Setup};
use gridplay_room::{COUNTDOWN, Person, RoomSession};
use gridplay_session::{GameInfo, Header, Session};

use party::{GAMES, Party, Skill, Style};

const MATCHES: u64 = 1000;

fn main() {
    if wanted("versus agreement") {
        agreement();
    }
    if wanted("versus keys") {
        keys();
    }
}

fn agreement() {
    let (mut disagreements, mut draws, mut attacks, mut pieces) = (0, 0, 0, 0);
    for seed in 0..MATCHES {
        let mut party = rough_match::play(seed);
        if let Err(what) = rough_match::check(&party) {
            eprintln!("seed {seed}: {what}");
            disagreements += 1;
        }
        draws += u64::from(!party.guests[0].places().contains("Won"));
        for guest in &mut party.guests[..2] {
            attacks += guest.session().record().matches("\"take garbage").count();
            pieces += guest.session().standing().moves;
        }
    }
    let measured = format!("{disagreements} in {MATCHES} matches");
    row("versus, 200 ms and a cut line: disagreements", measured, "0");
    row("  pieces, attacks taken, draws", format!("{pieces}, {attacks}, {draws}"), "");
    assert_eq!(disagreements, 0);
}

/// Gives the same keys to an offline match and to one in a room, whose line is cut halfway.
fn keys() {
    const KEYS: usize = 2000;
    let setup = Setup::named(Blocks::MODES, "versus", 1).unwrap();
    let mut offline = Session::<Blocks>::new(Header::new(setup.clone(), 0)).unwrap();
    let mut party = Party::new(1, rough_match::DELAY);
    for name in ["A", "B"] {
        party.join(Person::new(name, false), &GAMES);
    }
    party.guests[1].style = Some(Style { pace: 200, skill: Skill::Coach });
    party.guests[0].room.choose_seeded(&GameInfo::of::<Blocks>(), &setup).unwrap();
    party.guests[0].room.start();
    party.wait(COUNTDOWN + 1000);

    let (mut alone, mut in_room, mut sending, mut late) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (index, key) in ["left", "cw", "right", "ccw"].iter().cycle().take(KEYS).enumerate() {
        if index == KEYS / 2 {
            party.network.cut(party.guests[0].line);
        }
        party.frame();
        let guest = &mut party.guests[0];
        let (now, (_, session)) = (guest.time(party.now), guest.game.as_mut().unwrap());
        let before = session.record().len();
        offline.advance_to(session.now());
        alone.push(timed(|| offline.play(session.now(), key)).1);
        in_room.push(timed(|| session.play(guest.room.clock(now), key)).1);
        late += usize::from(session.record().len() == before);
        sending.push(timed(|| guest.room.sync(session.as_mut(), now)).1);
    }
    row("versus, 200 ms and a cut line: keys that had to wait", format!("{late} of {KEYS}"), "0");
    row("  a key offline, median and 99th percentile", spread(alone), "");
    row("  a key in a room", spread(in_room), "as offline");
    row("  sending it afterwards", spread(sending), "");
}

fn spread(times: Vec<Duration>) -> String {
    format!("{:.1?}, {:.1?}", percentile(times.clone(), 50), percentile(times, 99))
}
