//! What a review says of each kind of opening.

use gridplay_core::mines::Mines;

use super::{game, play};
use crate::{Coach, Effort, Grade, Played, Verdict};

/// Judges the last of some actions, which are joined by `;`.
fn judge(position: &str, actions: &str) -> Option<Verdict<Mines>> {
    let mut game = game(position);
    let mut actions: Vec<_> = actions.split(';').map(|action| action.parse().unwrap()).collect();
    let action = actions.pop().unwrap();
    actions.iter().for_each(|action| drop(play(&mut game, action)));
    let (before, events) = (game.view(), play(&mut game, &action));
    Mines::judge(&before, Played { actions: &[action], events: &events }, Effort::Normal)
}

#[track_caller]
fn check(position: &str, action: &str, grade: Grade, remark: &str) {
    let verdict = judge(position, action).unwrap();
    assert_eq!((verdict.grade, verdict.remark.to_string().as_str()), (grade, remark));
    assert_eq!(verdict.better.is_some(), grade != Grade::Best);
}

#[test]
fn sure_openings_are_faultless() {
    let empty = "mines: 3/...../...../...../...../.....";
    check(empty, "open 4,4", Grade::Best, "The first cell is always safe.");
    check("*.*/121", "open 1,0", Grade::Best, "Proved safe.");
    check("1*../....", "open 3,1", Grade::Best, "Proved safe.");
    check("*.*/121", "flag 0,0; chord 0,1", Grade::Best, "Proved safe.");
}

#[test]
fn flags_and_wasted_clicks_are_not_judged() {
    assert!(judge("*.*/121", "flag 1,0").is_none());
    assert!(judge("*.*/121", "open 1,1").is_none());
}

#[test]
fn luck_does_not_change_a_verdict() {
    for position in ["*./11", ".*/11"] {
        check(position, "open 0,0", Grade::Best, "A forced guess at 50.0% risk, and the best one.");
    }
    for position in ["1*../....", "1.../.*.."] {
        check(
            position,
            "open 1,0",
            Grade::Mistake,
            "A needless guess at 33.3% risk: 2,0 was safe.",
        );
    }
}

#[test]
fn a_poor_forced_guess_is_set_beside_the_best() {
    let position = "2*....../*......./...*..../......*./.*....../....*...";
    check(
        position,
        "open 1,1",
        Grade::Mistake,
        "A forced guess at 66.7% risk; the best was 7,0, at 9.1%.",
    );
}

#[test]
fn a_known_mine_is_a_mistake() {
    check("*.*/121", "open 0,0", Grade::Mistake, "The numbers showed that 0,0 was a mine.");
}

#[test]
fn a_chord_is_judged_by_its_cells_and_not_by_the_flag() {
    check(
        "*./11",
        "flag 1,0; chord 0,1",
        Grade::Best,
        "A forced guess at 50.0% risk, and the best one.",
    );
    let remark = "The numbers showed that 0,0 was a mine.";
    check("*.*/121", "flag 1,0; chord 0,1", Grade::Mistake, remark);
}
