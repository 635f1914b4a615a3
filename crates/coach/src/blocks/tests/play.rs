//! Whole games, and the rival.

use gridplay_core::Status;

use super::*;

fn play(mut game: Blocks, pieces: u64) -> Blocks {
    while game.standing().moves < pieces && !game.standing().status.is_over() {
        let actions = Blocks::choose(&game.view(), Effort::Quick);
        apply(&mut game, &actions, KEY_TIME);
    }
    game
}

#[test]
fn it_plays_each_mode_for_its_aim() {
    let practice = play(start("practice", 1, &[]), 300);
    assert!(practice.details().attack > 210, "{:?}", practice.details());

    for (mode, pieces) in [("sprint", 106), ("dig", 32), ("marathon", 410)] {
        assert_eq!(play(start(mode, 1, &[]), pieces).standing().status, Status::Won, "{mode}");
    }
    for mode in ["retro", "marathon"] {
        let fastest = play(start(mode, 1, &[("level", "20")]), 300);
        assert_eq!(fastest.standing().status, Status::Playing, "{mode}");
    }
}

/// The rival's figures after half a minute against a player who does nothing.
fn rival_alone(strength: u32) -> (u64, u64) {
    let mut game = start("versus", 1, &[("strength", &strength.to_string())]);
    let events = &mut Vec::new();
    while let Some(turn) = game.chore(None).filter(|_| game.time() < 30_000) {
        let asked = game.time();
        for Delayed { delay, action } in Blocks::perform(&turn) {
            game.advance_to(asked + delay, events);
            if !game.standing().status.is_over() {
                game.apply(&action, events).unwrap();
            }
        }
    }
    let tally = game.rival().unwrap().tally();
    assert_eq!(game.player().tally().rounds, 0);
    (tally.pieces * 60_000 / game.time(), tally.attack * 60_000 / game.time())
}

#[test]
fn each_rival_is_faster_and_attacks_more_than_the_last() {
    let rates = [1, 2, 3, 4, 5].map(rival_alone);
    assert!(rates.is_sorted_by(|weak, strong| weak.0 < strong.0 && weak.1 < strong.1), "{rates:?}");
}

#[test]
fn only_a_running_match_has_a_chore_and_it_never_holds_up_the_player() {
    assert_eq!(start("marathon", 1, &[]).chore(None), None);
    let mut game = start("versus", 1, &[]);
    assert!(game.chore(None).is_some() && game.chore(Some(&Action::Wait)).is_none());
    apply(&mut game, &[Action::Press(Control::Drop); 100], 0);
    assert_eq!((game.standing().status, game.chore(None)), (Status::Lost, None));
}
