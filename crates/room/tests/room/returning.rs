//! Coming back after a cut line, a reload or a sleep.

use gridplay_room::Status;

use crate::MOMENT;
use crate::party::Party;

#[test]
fn a_reload_keeps_even_the_moves_that_never_left_the_device() {
    for game in ["mines expert", "blocks sprint", "lines race"] {
        let mut party = Party::playing("A B", game);
        party.play_well(1, 300);
        party.wait(2_000);
        party.network.cut(party.guests[1].line);
        party.wait(5_000);
        party.guests[1].style = None;
        let record = party.guests[1].session().record().to_owned();

        party.network.mend(party.guests[1].line);
        party.reload(1);
        party.reload(1);
        party.wait(2 * MOMENT);
        assert!(party.guests[1].session().record().starts_with(&record), "{game}");
        let seen = &party.guests[0].room.contest().unwrap().players()[1];
        assert!(seen.ending.is_none() && seen.record().starts_with(&record), "{game}");
        assert_eq!(party.guests[1].room.ticket().unwrap().lines().count(), 3);
    }
}

#[test]
fn no_piece_falls_during_a_sleep_but_the_time_counts() {
    let mut party = Party::playing("A B", "blocks sprint");
    party.guests[0].is_asleep = true;
    let before = party.guests[0].session().now();
    party.wait(30_000);
    assert!(party.guests[1].room.members()[0].is_away);
    party.guests[0].is_asleep = false;
    party.wait(1_500);
    assert_eq!(*party.guests[0].room.status(), Status::Connected);
    assert!(party.guests[0].session().now() <= before + 1_500);

    party.play_well(0, 20);
    party.wait(15_000);
    let seen = &party.guests[1].room.contest().unwrap().players()[0];
    assert!((seen.time() - seen.standing().time_ms).abs_diff(30_000) < 200);
}

#[test]
fn a_win_on_a_cut_line_keeps_its_time() {
    let mut party = Party::playing("A B", "mines intermediate");
    party.network.cut(party.guests[0].line);
    party.play_well(0, 20);
    party.play_well(1, 60);
    party.wait(30_000);
    assert_eq!(party.guests[1].places(), "1 B Won, 2 A Playing");
    party.network.mend(party.guests[0].line);
    party.finish();
    assert_eq!(party.places(), "1 A Won, 2 B Won");
}

#[test]
fn a_player_who_stays_away_has_left_and_can_join_anew() {
    let mut party = Party::playing("A B", "lines race");
    party.guests[1].is_asleep = true;
    party.wait(60_000);
    party.guests[1].is_asleep = false;
    party.reload(1);
    party.wait(MOMENT);
    assert_eq!(party.places(), "1 A Playing, 1 B Left");
    assert!(party.guests[1].game.is_none() && party.tally() == "A 0, B 0");
}
