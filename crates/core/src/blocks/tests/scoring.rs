//! Spins, points and attack.

use super::*;

/// The lines, spin, points and attack of each piece that scored.
fn awards(mode: &str, position: &str, script: &str) -> Vec<(u8, Spin, u64, u32)> {
    let changes = play(&mut start(mode, position), script);
    let scored = changes.into_iter().filter_map(|change| match change {
        Change::Scored(award) => Some((award.lines, award.spin, award.points, award.attack)),
        _ => None,
    });
    scored.collect()
}

const DOUBLE_SLOT: &str = "queue: T/GGGG....../GGG...GGGG/GGGG.GGGGG";
const WELL_ROW: &str = "/GGGGGGGGG.";
const INTO_WELL: &str = "cw, 4*right, drop,";

#[test]
fn a_spin_needs_a_turn_as_its_last_move() {
    let spun = awards("practice", DOUBLE_SLOT, "cw, 20*down, cw, drop");
    assert_eq!(spun, [(2, Spin::Full, 1200, 4)]);
    assert_eq!(awards("practice", DOUBLE_SLOT, "cw, drop"), [(1, Spin::None, 100, 0)]);
}

#[test]
fn an_open_front_corner_makes_a_mini() {
    let mini = awards("practice", "queue: T/.GGGGGGGGG", "3*left, 20*down, cw, drop");
    assert_eq!(mini, [(1, Spin::Mini, 200, 0)]);
}

#[test]
fn the_last_kick_makes_a_full_spin() {
    let roof = "queue: T/GG......../G........./G.GGGGGGGG/G..GGGGGGG";
    let script = "20*down, 2*left, cw, drop";
    let triple = awards("practice", &format!("{roof}/G.GGGGGGGG"), script);
    assert_eq!(triple, [(3, Spin::Full, 1600, 6)]);
    let open_front = awards("practice", &format!("{roof}/G..GGGGGGG"), script);
    assert_eq!(open_front, [(2, Spin::Full, 1200, 4)]);
}

#[test]
fn back_to_back_and_combo_add_to_a_clear() {
    let position = format!("queue: II/G.........{}", WELL_ROW.repeat(8));
    assert_eq!(
        awards("marathon level=3", &position, &INTO_WELL.repeat(2)),
        [(4, Spin::None, 2400, 4), (4, Spin::None, 3 * (1200 + 50), 5)]
    );
}

#[test]
fn a_perfect_clear_has_its_own_attack() {
    let position = format!("queue: II{}", WELL_ROW.repeat(8));
    let last = awards("practice", &position, &INTO_WELL.repeat(2))[1];
    assert_eq!(last, (4, Spin::None, 1200 + 50 + 3200, 10));
}

#[test]
fn only_a_plain_clear_ends_the_chain_and_only_no_clear_the_combo() {
    let mut streak = Streak::default();
    let mut lock = |lines, spin| {
        let award = streak.lock(RuleSet::Modern.rules(), 1, lines, spin, false);
        (award.back_to_back, award.combo, award.points, award.attack)
    };
    assert_eq!(lock(1, Spin::Mini), (0, 0, 200, 0));
    assert_eq!(lock(0, Spin::Full), (0, 0, 400, 0));
    assert_eq!(lock(3, Spin::Mini), (1, 0, 2400, 7));
    assert_eq!(lock(2, Spin::None), (0, 1, 350, 1));
    assert_eq!(lock(4, Spin::None), (0, 2, 900, 5));
    let attacks: Vec<_> = (3..13).map(|_| lock(1, Spin::None).3).collect();
    assert_eq!(attacks, [1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    let game = after("marathon level=2", "queue: T", "@800, 4*down, drop");
    assert_eq!(game.standing().score, 4 + 2 * 14);
}
