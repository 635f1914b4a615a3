//! What a hint says and does, position by position.

use gridplay_core::Game;
use gridplay_core::mines::Mines;

use super::{advice, custom, game};
use crate::{Advice, Coach};

#[track_caller]
fn check(position: &str, reason: &str, actions: &str) {
    let advice = advice(&game(position));
    let played: Vec<String> = advice.actions.iter().map(ToString::to_string).collect();
    assert_eq!((advice.reason.to_string().as_str(), played.join("; ").as_str()), (reason, actions));
}

#[test]
fn one_number_comes_first() {
    check(
        "mines: 2/1F../11../....",
        "The number at 0,1 has all its mines: 0,2 and 1,2 are safe.",
        "chord 0,1",
    );
}

#[test]
fn a_mine_without_a_flag_is_shown_first() {
    check(
        "mines: 3/1.../11../....",
        "The number at 0,0 has just enough closed cells: 1,0 is a mine. \
         The number at 0,1 has all its mines: 0,2 and 1,2 are safe.",
        "flag 1,0; chord 0,1",
    );
}

#[test]
fn two_numbers_need_no_name() {
    check(
        "mines: 2/..../..../11..",
        "The numbers at 1,2 and 0,2 overlap, and the second needs every mine that the first \
         allows in the cells that they share: 2,1 and 2,2 are safe.",
        "open 2,1",
    );
}

#[test]
fn patterns_are_named() {
    check(
        "mines: 2/...../11111",
        "The numbers at 0,1 and 1,1 make a 1-1 pattern: 2,0 is safe.",
        "open 2,0",
    );
    check(
        "mines: 5/....../F2123F/110011",
        "The numbers at 2,1 and 3,1 make a 1-2 pattern: 4,0 is a mine, and 1,0 is safe.",
        "flag 4,0; open 1,0",
    );
    check(
        "mines: 2/.../121",
        "The numbers at 0,1, 1,1 and 2,1 make a 1-2-1 pattern: 0,0 and 2,0 are mines, and 1,0 is \
         safe.",
        "open 1,0",
    );
    check(
        "mines: 2/..../1221",
        "The numbers at 0,1, 1,1, 2,1 and 3,1 make a 1-2-2-1 pattern: 1,0 and 2,0 are mines, and \
         0,0 and 3,0 are safe.",
        "open 0,0; open 3,0",
    );
}

#[test]
fn the_mine_total_comes_last() {
    check(
        "mines: 1/1.../....",
        "Count the mines that are left against the number at 0,0: 2,0, 3,0, 2,1 and 3,1 are safe.",
        "open 2,0",
    );
}

#[test]
fn a_wrong_flag_is_pointed_out_and_a_doubtful_one_is_ignored() {
    check(
        "mines: 2/.F./121",
        "The flag at 1,0 is wrong. The numbers at 0,1, 1,1 and 2,1 make a 1-2-1 pattern: 0,0 and \
         2,0 are mines, and 1,0 is safe.",
        "flag 1,0; open 1,0",
    );
    check(
        "mines: 1/F./11",
        "No cell can be proved safe. Guess 0,0, at 50.0% risk: nothing can ever settle it, so \
         waiting gains nothing.",
        "flag 0,0; open 0,0",
    );
}

#[test]
fn a_guess_comes_with_its_odds() {
    check(
        "mines: 10/1......../........./........./........./........./.........",
        "No cell can be proved safe. Guess 8,0, at 18.0% risk: no cell is safer.",
        "open 8,0",
    );
    check(
        "mines: 3/1.../..../....",
        "No cell can be proved safe. Guess 2,1, at 25.0% risk: it leaves the best chance to win.",
        "open 2,1",
    );
}

#[test]
fn the_first_cell_suits_the_deal() {
    let first =
        |deal| advice(&Mines::start(&custom(30, 16, 99, deal, 0)).unwrap()).actions[0].to_string();
    assert_eq!([first("safe"), first("opening")], ["open 0,0", "open 3,3"]);
    check("start: 2,1/*../...", "Start at 2,1: the first cell is safe.", "open 2,1");
}

#[test]
fn boards_that_look_the_same_get_the_same_hint() {
    let said = |position| serde_json::to_string(&advice(&game(position))).unwrap();
    let first = said("1*..*/...../..*..");
    assert_eq!(first, said("1..../.*.../*...*"));
    assert_eq!(first, said("mines: 3/1..../...../....."));
    let back: Advice<Mines> = serde_json::from_str(&first).unwrap();
    assert_eq!(back.reason.cell(), advice(&game("1*..*/...../..*..")).reason.cell());
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cause = |position| game(position).check().unwrap_err().cause;
    assert_eq!(
        cause("mines: 2/../12"),
        "no layout fits both the number at 0,1 and the numbers near it"
    );
    assert_eq!(cause("mines: 1/1...1/....."), "`mines` is 1, but the numbers need at least 2");
    assert_eq!(cause("mines: 4/1../..."), "`mines` is 4, but the numbers allow at most 3");
    assert_eq!(game("mines: 3/1../...").check(), Ok(()));
}
