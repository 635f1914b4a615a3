//! Races, and their places.

use gridplay_core::mines::Mines;
use gridplay_room::{COUNTDOWN, Progress};
use gridplay_session::{Origin, Session};

use crate::MOMENT;
use crate::party::Party;

#[test]
fn the_quickest_wins_each_race_against_the_clock() {
    for game in ["mines intermediate", "blocks sprint", "blocks dig"] {
        let mut party = Party::playing("A B C", game);
        for (guest, pace) in [60, 20, 40].into_iter().enumerate() {
            party.play_well(guest, pace);
        }
        party.finish();
        assert_eq!(party.places(), "1 B Won, 2 C Won, 3 A Won", "{game}");
        assert_eq!(party.tally(), "A 0, B 1, C 0");
        let own = party.guests[1].session().standing();
        let seen = &party.guests[0].room.contest().unwrap().players()[1];
        assert_eq!((seen.standing(), seen.time()), (own, own.time_ms), "{game}");
        assert_eq!(seen.progress().done, seen.progress().total);
    }
}

#[test]
fn a_race_for_points_goes_by_the_score_alone() {
    let mut party = Party::playing("A B C", "lines race");
    party.play_well(1, 200);
    party.play_well(2, 20);
    party.act(0, "resign");
    party.finish();
    assert_eq!(party.places(), "1 B Won, 1 C Won, 3 A GaveUp");
    assert_eq!(party.tally(), "A 0, B 1, C 1");
    let players = party.guests[0].room.contest().unwrap().players();
    assert_eq!(players[1].progress(), Progress { done: 40, total: 40 });
}

#[test]
fn mines_is_dealt_in_the_countdown_and_opened_for_everyone() {
    let mut party = Party::of("A B");
    party.choose(0, "mines custom width=100 height=100 mines=1500 deal=opening");
    party.guests[0].room.start();
    party.wait(COUNTDOWN - MOMENT);
    let boards = |party: &Party| {
        let players = party.guests[0].room.contest().unwrap().players();
        [0, 1].map(|index| players[index].game::<Mines>().unwrap().clone())
    };
    assert!(boards(&party).iter().all(|it| it.layout().is_some() && it.open_count() == 0));
    assert!(party.guests[1].room.countdown(party.guests[1].time(party.now)).is_some());

    party.wait(2 * MOMENT);
    let [first, second] = boards(&party);
    assert!(first == second && first.open_count() >= 9);
    let kept = Session::<Mines>::load(party.guests[1].session().record().as_bytes()).unwrap();
    assert!(kept.header().origin == Origin::Room && !kept.header().is_ranked());
}

#[test]
fn those_who_do_not_finish_are_placed_by_how_far_they_came() {
    let mut party = Party::playing("A B C", "blocks sprint");
    party.play_well(2, 20);
    party.wait(4_000);
    party.guests[2].room.leave();
    party.act(0, "resign");
    while !party.guests[1].session().standing().status.is_over() {
        party.act(1, "drop");
    }
    assert_eq!(party.places(), "1 C Left, 2 A GaveUp, 2 B Lost");
}

#[test]
fn a_draw_of_all_is_nobodys_win() {
    let mut party = Party::playing("A B", "mines expert");
    party.act(0, "resign");
    party.act(1, "resign");
    assert_eq!(
        (party.places().as_str(), party.tally().as_str()),
        ("1 A GaveUp, 1 B GaveUp", "A 0, B 0")
    );
}

#[test]
fn a_player_who_gets_nowhere_is_timed_out() {
    let mut party = Party::playing("bot A", "mines expert");
    party.play_well(0, 20);
    party.wait(170_000);
    party.act(1, "flag 0,0");
    assert_eq!(party.places(), "1 bot Won, 2 A Playing");
    party.wait(10_000);
    assert_eq!(party.places(), "1 bot Won, 2 A TimedOut");
    assert!(party.guests[1].session().standing().status.is_over());
}

#[test]
fn once_a_person_has_won_the_others_have_a_limit() {
    let mut party = Party::playing("A B", "mines expert");
    party.play_well(0, 20);
    party.play_well(1, 5_000);
    party.wait(20_000);
    let left = party.guests[1].room.time_left(party.guests[1].time(party.now)).unwrap();
    assert!((100_000..120_000).contains(&left));
    party.wait(left - MOMENT);
    assert_eq!(party.places(), "1 A Won, 2 B Playing");
    party.wait(3 * MOMENT);
    assert_eq!(party.places(), "1 A Won, 2 B TimedOut");
}
