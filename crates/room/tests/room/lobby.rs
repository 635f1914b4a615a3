//! Members, the host, the choice of a game, and starting.

use gridplay_core::blocks::Blocks;
use gridplay_core::{Game, Setup};
use gridplay_room::{Person, Refusal, RoomEnding, Status};
use gridplay_session::GameInfo;

use crate::MOMENT;
use crate::party::{GAMES, Party};

fn chosen(party: &Party) -> &'static str {
    party.guests.last().unwrap().room.choice().unwrap().setup.mode().name
}

fn host(party: &Party) -> String {
    let room = &party.guests.last().unwrap().room;
    room.members().iter().find(|it| Some(it.seat) == room.host()).unwrap().name.clone()
}

#[test]
fn the_first_to_arrive_sets_the_game_until_they_leave() {
    let mut party = Party::of("A B C");
    party.choose(0, "blocks dig garbage=18");
    party.choose(1, "lines race");
    assert_eq!(party.guests[2].room.choice().unwrap().setup.options(), "garbage=18");
    party.guests[1].room.start();
    party.wait(MOMENT);
    assert!(party.guests[2].room.contest().is_none());

    party.guests[0].room.leave();
    party.wait(MOMENT);
    party.choose(1, "lines race");
    assert_eq!((host(&party).as_str(), chosen(&party)), ("B", "race"));
}

#[test]
fn a_person_hosts_the_game_that_a_bot_chose() {
    let mut party = Party::of("bot A");
    party.choose(0, "mines expert");
    assert_eq!((host(&party).as_str(), chosen(&party)), ("A", "expert"));
}

#[test]
fn names_are_told_apart_and_stay_text() {
    let mut party = Party::of("A A \u{202e} B");
    party.guests[3].room.rename("B\n1 9 0 0 off\x1b[2J");
    party.choose(0, "lines race");
    party.start();
    party.join(Person::new("A", false), &GAMES);
    assert_eq!(party.tally(), "A 0, A #2 0, #1 0, B1 9 0 0 off[2J 0, A #3 0");
}

#[test]
fn a_room_refuses_what_it_cannot_play() {
    let room = &mut Party::of("A").guests.remove(0).room;
    let mut refusal =
        |setup| room.choose(&GameInfo::of::<Blocks>(), &setup).unwrap_err().to_string();
    assert_eq!(
        refusal(Setup::new(Blocks::MODES, 0)),
        "marathon cannot be played in a room; the modes that can are sprint, dig, versus"
    );
    let mut setup = Setup::named(Blocks::MODES, "sprint", 0).unwrap();
    setup.position = Some("queue: T".into());
    assert_eq!(refusal(setup), "a room cannot start from a position");
}

#[test]
fn other_rules_are_refused_by_name() {
    let mut party = Party::of("A");
    party.join(Person::new("B", false), &GAMES[..2]);
    let (room, client) = (gridplay_room::version(&GAMES), gridplay_room::version(&GAMES[..2]));
    let ending = RoomEnding::Refused(Refusal::Version { room, client });
    assert_eq!(*party.guests[1].room.status(), Status::Ended(ending));
}

#[test]
fn a_contest_starts_when_the_expected_players_are_there() {
    let mut party = Party::of("bot1 bot2");
    let setup = Setup::named(Blocks::MODES, "sprint", 77).unwrap();
    party.guests[0].room.choose_seeded(&GameInfo::of::<Blocks>(), &setup).unwrap();
    party.guests[0].room.expect(3);
    party.wait(MOMENT);
    assert!(party.guests[0].room.contest().is_none());
    party.join(Person::new("bot3", true), &GAMES);
    let contest = party.guests[0].room.contest().unwrap();
    assert_eq!((contest.players().len(), contest.choice().setup.seed), (3, 77));
}

#[test]
fn a_wish_to_start_leaves_with_the_member_who_made_it() {
    let mut party = Party::of("bot1 bot2");
    party.guests[1].room.expect(3);
    party.wait(MOMENT);
    assert_eq!(party.guests[0].room.expected(), Some(3));
    party.guests[1].room.leave();
    party.wait(MOMENT);
    assert_eq!(party.guests[0].room.expected(), None);
}

#[test]
fn a_rematch_waits_for_all_its_players_and_has_a_fresh_seed() {
    let mut party = Party::playing("A B", "blocks versus");
    let contest = |party: &Party| {
        let contest = party.guests[1].room.contest().unwrap();
        (contest.number(), contest.choice().setup.seed)
    };
    let first = contest(&party);
    party.act(1, "resign");
    for guest in [1, 0] {
        assert_eq!(contest(&party), first);
        party.guests[guest].room.set_ready(true);
        party.wait(2 * MOMENT);
    }
    assert!(contest(&party).0 == 2 && contest(&party).1 != first.1);
    assert!(party.guests[1].room.contest_numbered(1).unwrap().is_over());
}

#[test]
fn the_winner_stays_on_and_a_latecomer_knows_the_tally() {
    let mut party = Party::playing("A B C", "blocks versus");
    party.act(0, "resign");
    party.start();
    party.join(Person::new("D", false), &GAMES);
    assert_eq!(party.places(), "1 B Playing, 1 C Playing");
    assert!(party.guests[3].game.is_none());
    party.act(2, "resign");
    assert_eq!(party.tally(), "A 0, B 2, C 0, D 0");

    party.guests[3].room.set_watching(true);
    party.wait(MOMENT);
    party.start();
    assert_eq!(party.places(), "1 A Playing, 1 B Playing");
}

#[test]
fn a_race_has_eight_players_at_most() {
    let party = Party::playing("A B C D E F G H I", "lines race");
    assert_eq!(party.guests[8].room.contest().unwrap().players().len(), 8);
    assert!(party.guests[8].game.is_none());
}
