//! What a review says.

use std::collections::HashSet;
use std::mem::discriminant;

use gridplay_core::Game;
use gridplay_core::lines::{Action, Lines};

use super::reasons::{Outcome, are_joined_up, stands};
use super::{played, position};
use crate::lines::Remark;
use crate::{Coach, Effort, Grade, Played, Verdict};

const ROOMY: &str = "next: 5 6 7/1111....1/........./..2....../..2....../..2....3./........./.4...5.../........./6.......7";

fn judge(game: &Lines, action: Action) -> Verdict<Lines> {
    Lines::judge(&game.view(), Played { actions: &[action], events: &[] }, Effort::Quick).unwrap()
}

#[test]
fn the_hint_is_graded_best() {
    for (game, _) in played(15) {
        let advice = Lines::advise(&game.view(), Effort::Quick).unwrap();
        let verdict = judge(game, advice.actions[0]);
        assert_eq!((verdict.grade, verdict.cost), (Grade::Best, 0.0));
        assert_eq!(verdict.danger, advice.insight.danger);
        assert!(verdict.better.is_none());
    }
}

#[test]
fn spoiling_a_line_costs_more_than_leaving_it() {
    let game = position("classic", ROOMY);
    let leaves = judge(&game, "move 7,4 7,5".parse().unwrap());
    let spoils = judge(&game, "move 1,0 1,8".parse().unwrap());
    assert!(0.0 < leaves.cost && leaves.cost < spoils.cost, "{leaves:?} {spoils:?}");
    assert!(spoils.grade >= Grade::Inaccurate);
    assert_eq!(spoils.remark, Remark::MissedClear);
    assert_eq!(spoils.better.unwrap().actions[0].to_string(), "move 8,0 4,0");
}

#[test]
fn danger_runs_from_a_roomy_board_to_a_hopeless_one() {
    let danger = |rows| {
        Lines::advise(&position("classic", rows).view(), Effort::Quick).unwrap().insight.danger
    };
    let hopeless =
        "123456712/345671234/567123456/712345671/2345.7123/456712345/671234567/123456712/34567123.";
    assert!(danger(ROOMY) < 0.5, "{}", danger(ROOMY));
    assert!(danger(hopeless) > 0.9, "{}", danger(hopeless));
}

#[test]
fn every_remark_is_true() {
    let mut kinds = HashSet::new();
    let rows =
        "12345671./........./34567123./........./56712345./........./71234567./........./.........";
    let idle_star =
        (position("hard", &format!("awards: super/{rows}")), "use super 8,8".parse().unwrap());
    for (ref game, action) in played(2).cloned().chain([idle_star]) {
        let verdict = judge(game, action);
        let (before, outcome) = (game.board(), Outcome::of(game, action));
        let better = verdict.better.as_ref().map(|advice| advice.actions[0]);
        let is_true = match &verdict.remark {
            Remark::Sound { reason } => verdict.grade <= Grade::Good && outcome.bears_out(reason),
            Remark::MissedClear => !outcome.clears() && Outcome::of(game, better.unwrap()).clears(),
            Remark::BreaksLine { line } => {
                stands(line, before)
                    && line.balls >= 3
                    && line.cells.contains(&outcome.from.unwrap())
            }
            Remark::BlocksLine { line } => {
                let ball = outcome.after.get(outcome.to).unwrap();
                stands(line, before)
                    && line.cells.contains(&outcome.to)
                    && !ball.fits(Some(line.colour))
            }
            Remark::CutsOff { cells } => are_joined_up(cells, &outcome.after, before),
            Remark::SpendsAward => {
                matches!((action, better), (Action::Use { .. }, Some(Action::Move { .. })))
            }
            Remark::Slow => verdict.cost > 0.0 && better != Some(action),
        };
        assert!(is_true, "{action}: {verdict:?} in {:?}", game.rows());
        assert!(verdict.cost >= 0.0 && (0.0..=1.0).contains(&verdict.danger));
        kinds.insert(discriminant(&verdict.remark));
    }
    assert_eq!(kinds.len(), 7, "not every kind of remark was checked: {kinds:?}");
}
