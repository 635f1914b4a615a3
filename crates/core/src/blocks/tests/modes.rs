//! How each mode is won and lost.

use super::*;

const WELL_ROW: &str = "/GGGGGGGGG.";

/// Clears two lines for every five of its pieces, which must all be O.
fn lay_squares(game: &mut Blocks, lines: u32) {
    for _ in 0..lines / 2 {
        play(game, "4*left, drop, 2*left, drop, drop, 2*right, drop, 4*right, drop");
    }
}

fn squares() -> String {
    format!("queue: {}", "O".repeat(400))
}

#[test]
fn marathon_levels_up_and_ends_at_150_lines_unless_endless() {
    for (mode, end) in
        [("marathon level=3", Status::Won), ("marathon level=3 endless=on", Status::Playing)]
    {
        let mut game = start(mode, &squares());
        lay_squares(&mut game, 148);
        assert_eq!((status(&game), game.details().level), (Status::Playing, 17));
        lay_squares(&mut game, 2);
        assert_eq!(status(&game), end);
    }
}

#[test]
fn sprint_stays_at_level_1_and_its_clock_stops_at_40_lines() {
    let mut game = after("sprint", &squares(), "@700");
    lay_squares(&mut game, 40);
    play(&mut game, "@9000");
    assert_eq!((status(&game), game.time(), game.details().level), (Status::Won, 700, 1));
}

#[test]
fn lasting_two_minutes_wins_ultra() {
    let game = after("ultra", &squares(), "@18000, 4*left, @36000, 4*right, @500000");
    assert_eq!((status(&game), game.time()), (Status::Won, 120_000));
}

#[test]
fn a_dig_shows_ten_rows_and_refills_them() {
    let game = start("dig garbage=100", "");
    let holes: Vec<_> = game.rows().iter().map(|row| row.find('.').unwrap()).collect();
    assert_eq!(holes.len(), 10);
    assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));

    let position = format!("queue: III{}", WELL_ROW.repeat(10));
    let game = after("dig garbage=18", &position, "cw, 4*right, drop");
    assert_eq!((game.garbage_left(), game.rows().len()), (Some(14), 10));
    assert_eq!(game.progress(), Some(4));
    let game = after("dig", &position, &"cw, 4*right, drop,".repeat(3));
    assert_eq!(status(&game), Status::Won);
}

#[test]
fn a_blocked_spawn_or_a_lock_out_of_view_loses() {
    let tower = |rows| format!("queue: OO{}", "/...GGGG...".repeat(rows));
    assert_eq!(status(&start("sprint", &tower(21))), Status::Lost);
    assert_eq!(status(&after("sprint", &tower(20), "2*left, drop")), Status::Lost);
    assert_eq!(status(&after("sprint", &tower(20), "3*left, drop")), Status::Playing);
}

#[test]
fn attack_waits_cancels_and_rises() {
    let position = format!("queue: IIO/G.........{}", WELL_ROW.repeat(8));
    let mut game = after("versus", &position, &"cw, 4*right, drop,".repeat(2));
    let waiting = |game: &Blocks| game.rival().unwrap().waiting_garbage();
    assert_eq!(waiting(&game), 4 + 5);
    play(&mut game, "rival cw, 4*rival right, rival drop");
    assert_eq!((waiting(&game), game.player().waiting_garbage()), (5, 0));
    assert!(play(&mut game, "rival drop").contains(&Change::GarbageRose(5)));
    let rows = game.rival().unwrap().field().text_rows();
    assert_eq!(rows[5..], vec![rows[5].clone(); 5]);
}

#[test]
fn a_match_goes_to_three_rounds_and_stale_rival_moves_do_nothing() {
    let mut game = start("versus", "");
    for round in 1..=3 {
        assert_eq!(game.player().previews(), game.rival().unwrap().previews());
        while game.player().tally().rounds < round {
            play(&mut game, "rival drop");
        }
        if round < 3 {
            assert_eq!(play(&mut game, "rival drop, rival ready"), []);
        }
    }
    assert_eq!((status(&game), game.details().rounds), (Status::Won, Some([3, 0])));
}

#[test]
fn retro_has_its_own_shapes_and_no_kicks() {
    check("retro", "queue: L", "drop", ".....LL....../......L....../......L......");
    check("retro", "queue: J", "cw, drop", ".....JJJ...../.......J.....");
    check("retro", "queue: I", "9*left, cw, drop", &["I............"; 4].join("/"));
    let refusal = start("retro", "").apply(&Action::Press(PieceControl::Hold), &mut Vec::new());
    assert_eq!(refusal.unwrap_err().to_string(), "this mode has no `hold`");
}

#[test]
fn a_retro_piece_locks_when_a_step_down_fails() {
    let moves = |script| after("retro", "queue: O", script).standing().moves;
    assert_eq!((moves("17*down"), moves("18*down")), (0, 1));
    assert_eq!((moves("17*down, @700, left, @799"), moves("17*down, @700, left, @800")), (0, 1));
    let tower = format!("queue: O{}", "/.G...........".repeat(17));
    assert_eq!(status(&after("retro", &tower, "5*left, drop")), Status::Lost);
}

#[test]
fn a_retro_clear_earns_no_bonus() {
    let game = after("retro", &format!("queue: I{}", "/GGGGGG.GGGGGG".repeat(4)), "drop");
    assert_eq!((game.standing().score, game.details().attack), (800 + 2 * 16, 0));
}
