//! Versus between two players.

use gridplay_core::blocks::Blocks;
use gridplay_room::{COUNTDOWN, RoomEnding, Status};
use gridplay_session::{Command, Replay, Session};

use crate::party::Party;
use crate::{MOMENT, rough_match};

/// Drops a guest's pieces in the middle until their round or their game is over.
fn top_out(party: &mut Party, guest: usize) {
    let session = party.guests[guest].session();
    let round = session.round();
    while session.round() == round && session.play(session.now(), "drop") {}
}

#[test]
fn everyone_agrees_after_delay_a_cut_line_and_a_reload() {
    let mut records = String::new();
    for seed in 0..5 {
        let mut party = rough_match::play(seed);
        assert_eq!(rough_match::check(&party), Ok(()), "seed {seed}");
        records.push_str(party.guests[0].session().record());
    }
    assert!(records.contains("\"take garbage ") && records.contains("\"take round\""));
}

#[test]
fn both_clocks_stand_still_between_rounds() {
    let mut party = Party::playing("A B", "blocks versus");
    top_out(&mut party, 0);
    party.wait(MOMENT);
    let clocks = |party: &mut Party| [0, 1].map(|guest| party.guests[guest].session().now());
    let before = clocks(&mut party);
    party.wait(COUNTDOWN - 2 * MOMENT);
    assert_eq!(clocks(&mut party), before);
    assert_eq!(party.places(), "1 B Playing, 2 A Playing");
    party.wait(2 * MOMENT);
    assert!(clocks(&mut party).iter().zip(before).all(|(&after, before)| after > before));
}

#[test]
fn a_falling_piece_is_seen_to_fall() {
    let mut party = Party::playing("A B", "blocks versus");
    party.wait(5_000);
    let [first, second] = [0, 1].map(|guest| {
        Session::<Blocks>::load(party.guests[guest].session().record().as_bytes()).unwrap()
    });
    assert_eq!(first.game().rival().unwrap().piece(), second.game().player().piece());
    assert!(first.game().rival().unwrap().piece().unwrap().corner().y < 16);
}

#[test]
fn the_bot_plays_on_from_a_moment_in_the_replay() {
    let mut party = Party::playing("A B", "blocks versus");
    party.act(0, "drop");
    party.wait(2_000);
    let mut replay = Replay::<Blocks>::load(party.guests[0].session().record().as_bytes()).unwrap();
    replay.play_to(1_000, &mut Vec::new());
    let mut session = replay.take_over(0);
    session.run(10_000, Command::Wait).unwrap();
    assert!(session.game().rival().unwrap().tally().pieces > 2);
}

#[test]
fn losing_the_last_round_together_is_a_draw() {
    let mut party = Party::playing("A B", "blocks versus");
    for _ in 0..3 {
        top_out(&mut party, 0);
        top_out(&mut party, 1);
        party.wait(COUNTDOWN + MOMENT);
    }
    assert_eq!(
        (party.places().as_str(), party.tally().as_str()),
        ("1 A Lost, 1 B Lost", "A 0, B 0")
    );
}

#[test]
fn a_player_who_leaves_forfeits() {
    let mut party = Party::playing("A B", "blocks versus");
    party.guests[0].room.leave();
    party.wait(2 * MOMENT);
    assert_eq!(party.places(), "1 B Won, 2 A Left");
    assert_eq!(party.guests[1].session().standing().status, gridplay_core::Status::Won);
}

#[test]
fn a_win_stands_though_the_winner_never_hears_of_it() {
    let mut party = Party::playing("A B", "blocks versus");
    party.guests[1].is_asleep = true;
    party.act(0, "resign");
    party.wait(70_000);
    assert_eq!(party.places(), "1 B Won, 2 A GaveUp");
}

#[test]
fn a_match_ends_with_a_whole_record_when_the_server_dies() {
    let mut party = Party::playing("A B", "blocks versus");
    party.act(0, "drop");
    party.network.kill_server();
    party.wait(MOMENT);
    assert_eq!(*party.guests[0].room.status(), Status::Reconnecting);
    party.wait(50_000);
    for guest in &mut party.guests {
        assert_eq!(*guest.room.status(), Status::Ended(RoomEnding::ServerLost));
        let kept = Session::<Blocks>::load(guest.session().record().as_bytes()).unwrap();
        assert!(kept.standing().status.is_over() && kept.record().contains("drop"));
    }
}
