//! Lines that drop, pages that reload, phones that sleep and servers that die.

use gridplay_app::{Input, Start};
use gridplay_tests::{Party, Rig};

use super::{give_up, places, replays, saves, stack};

/// Fox on a page and Heron in a window, each with a piece placed.
fn playing(mode: &str) -> Party {
    let mut party = Party::default();
    party
        .invite(&Rig { can_quit: false, ..Rig::default() }, "Fox")
        .invite(&Rig::default(), "Heron");
    party.start("Blocks", mode);
    party.player(0).keys("Left Left Left Space");
    party.player(1).keys("Space");
    party.wait(200);
    party
}

fn drops(record: &str) -> usize {
    record.matches(r#""do":"drop""#).count()
}

#[test]
fn a_reload_gives_back_the_seat_and_the_board_and_leaves_one_replay() {
    let mut party = playing("Versus");
    let before = stack(party.player(0));
    party.reload(0).wait(4000);
    assert_eq!(stack(party.player(0)), before);
    party.player(0).keys("Space");
    assert_eq!(saves(&party.guests[0].rig).len(), 1);
    give_up(&mut party, 1);
    party.click(0, "Review").reload(0).wait(1500).player(0).sees("You won!");
    assert_eq!(
        Vec::from_iter(replays(&party.guests[0].rig).iter().map(|record| drops(record))),
        [2]
    );
}

#[test]
fn moves_made_on_a_cut_line_survive_a_reload() {
    let mut party = playing("Sprint");
    let line = party.guests[0].line;
    party.network.cut(line);
    let before = stack(party.player(0).keys("Right Right Right Space"));
    party.reload(0).wait(25_000).network.mend(line);
    assert_eq!(stack(party.wait(9000).player(0)), before);
}

#[test]
fn a_dropped_line_is_shown_at_both_ends_while_play_goes_on() {
    let mut party = playing("Sprint");
    let line = party.guests[0].line;
    party.network.cut(line);
    party.wait(12_000).player(1).sees("Fox is offline…");
    assert_eq!(stack(party.player(0).sees("Reconnecting…").keys("Space")).len(), 8);
    party.network.mend(line);
    party.wait(10_000);
    for index in 0..2 {
        let text = party.player(index).text();
        assert!(!text.contains("offline") && !text.contains("Reconnecting"), "{text}");
    }
}

#[test]
fn no_piece_falls_while_a_phone_sleeps() {
    let mut party = playing("Sprint");
    let before = stack(party.player(0).send([Input::FocusLost]));
    party.guests[0].is_asleep = true;
    party.wait(30_000).guests[0].is_asleep = false;
    assert_eq!(stack(party.wait(3000).player(0)), before);
    give_up(&mut party, 0);
    give_up(&mut party, 1);
    assert_eq!(places(party.player(0)), places(party.player(1)));
    assert_eq!(places(party.player(0)).len(), 2);
}

#[test]
fn a_host_who_was_long_in_another_app_is_back_in_the_lobby_unasked() {
    let mut party = Party::of(&["Fox"]);
    party.guests[0].is_asleep = true;
    party.wait(90_000).invite(&Rig::default(), "Heron").guests[0].is_asleep = false;
    party.wait(3000).player(0).sees("Waiting for Heron to start.");
}

#[test]
fn a_phone_that_slept_while_it_was_reconnecting_tries_again() {
    let mut party = Party::of(&["Fox", "Heron"]);
    let line = party.guests[0].line;
    party.network.cut(line);
    party.wait(12_000).guests[0].is_asleep = true;
    party.wait(90_000).guests[0].is_asleep = false;
    party.wait(1000).network.mend(line);
    party.wait(10_000).player(0).sees("Waiting for Heron to start.");
}

#[test]
fn pasting_in_a_room_does_not_give_up_the_game() {
    let mut party = playing("Sprint");
    party.player(1).send([Input::Paste(Party::LINK.into())]).sees("Leave the room");
    assert_eq!(stack(party.wait(500).player(1).keys("Space")).len(), 8);
}

#[test]
fn when_the_server_dies_each_is_told_and_keeps_their_match() {
    let mut party = playing("Versus");
    party.network.kill_server();
    party.wait(1000).player(0).sees("Reconnecting…");
    party.wait(55_000);
    for guest in &mut party.guests {
        guest.player.sees("The server is gone").sees("Your game is kept under Replays.");
        assert_eq!(replays(&guest.rig).len(), 1);
    }
}

#[test]
fn a_race_can_be_finished_without_its_server() {
    let mut party = playing("Sprint");
    party.network.start_server();
    party.wait(3000).player(0).sees("The server is gone").keys("Space");
    give_up(&mut party, 0);
    party.player(0).sees("Your game is kept under Replays.");
    assert_eq!(drops(&replays(&party.guests[0].rig)[0]), 2);
}

#[test]
fn a_game_is_kept_however_its_window_or_tab_ends() {
    let mut party = playing("Sprint");
    for guest in &party.guests {
        assert_eq!(drops(&saves(&guest.rig)[0]), 1, "a kill would leave this");
    }
    party.player(0).send([Input::Close]);
    party.player(1).send([Input::Close]);
    let [page, window] = [0, 1].map(|index| party.guests[index].rig.clone());
    assert_eq!((saves(&window).len(), drops(&replays(&window)[0])), (0, 1));
    drop(party);
    page.home().click("Continue").sees("Sprint").sees("Not ranked");
}

#[test]
fn a_copy_of_a_tab_takes_its_seat_and_the_first_can_join_as_another_player() {
    let mut party = playing("Sprint");
    let rig = party.guests[0].rig.clone();
    let copy = rig.launch(Start::Text(Party::LINK.into())).unwrap();
    party.connect(rig.clone(), copy).wait(800);
    assert_eq!(stack(party.player(2)).len(), 4);
    assert_eq!(saves(&rig).len(), 1);
    party.player(0).sees("played from another tab");
    party.click(0, "Join again").wait(300).player(0).sees("You are watching");
}
