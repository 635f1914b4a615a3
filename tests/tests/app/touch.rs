//! Fingers as people use them: they rest, drift, and land beside the board.

use gridplay_app::TouchPhase::{End, Move, Start};
use gridplay_app::{Input, Start as Open};
use gridplay_core::Rng;
use gridplay_render::Point;
use gridplay_tests::tour::LINES;
use gridplay_tests::{Player, Rig};

fn on_phone(mut player: Player) -> Player {
    player.resize(390, 720);
    player
}

/// The actions in a game's save.
fn actions(rig: &Rig, game: &str) -> Vec<String> {
    let save = rig.file(&format!("saves/{game}.gridplay"));
    let action = |line: &str| Some(line.split_once(r#""do":""#)?.1.split('"').next()?.to_owned());
    save.lines()
        .filter_map(action)
        .filter(|action| action != "wait" && !action.starts_with("lay"))
        .collect()
}

fn anywhere(rng: &mut Rng) -> Point {
    Point::new(rng.below(390) as i32, rng.below(720) as i32)
}

#[test]
fn no_gesture_of_two_fingers_makes_a_move_in_mines_or_lines() {
    for (seed, game) in (0..).zip(["mines expert", "mines beginner", "lines classic"]) {
        let (rig, mut rng) = (Rig::default(), Rng::new(seed));
        let mut player = on_phone(rig.play(game));
        let board = player.group("board").unwrap();
        for gesture in 0..60 {
            let on_board = Point::new(
                board.x + 12 + rng.below(board.w as usize - 24) as i32,
                board.y + 12 + rng.below(board.h as usize - 24) as i32,
            );
            let mut fingers = [on_board, anywhere(&mut rng)];
            fingers.rotate_left(rng.below(2));
            let pause = |rng: &mut Rng| [0, 16, 120, 600][rng.below(4)];
            player.touch(600, 0, Start, fingers[0]).touch(pause(&mut rng), 1, Start, fingers[1]);
            for _ in 0..rng.below(4) {
                let finger = rng.below(2);
                let drift = [2, 60][rng.below(2)];
                fingers[finger] =
                    fingers[finger] + Point::new(rng.below(drift) as i32, rng.below(drift) as i32);
                player.touch(pause(&mut rng), finger as u64, Move, fingers[finger]);
            }
            let first = rng.below(2);
            for finger in [first, 1 - first] {
                player.touch(pause(&mut rng), finger as u64, End, fingers[finger]);
            }
            assert!(player.group("board") == Some(board) && player.group("menu").is_none());
            assert_eq!(actions(&rig, &game[..5]), [""; 0], "{game}, gesture {gesture}");
        }
    }
}

#[test]
fn a_pinch_zooms_with_one_finger_off_the_board() {
    let mut player = on_phone(Rig::default().play("mines expert"));
    let pitch = |player: &Player| player.cell((1, 0)).x - player.cell((0, 0)).x;
    let (before, board) = (pitch(&player), player.group("board").unwrap());
    let (on, off) = (board.centre(), Point::new(board.centre().x, board.y - 10));
    player.touch(0, 0, Start, on).touch(80, 1, Start, off).touch(
        30,
        0,
        Move,
        on + Point::new(0, 120),
    );
    assert!(pitch(&player) > before);
}

#[test]
fn both_taps_reach_a_cell_that_is_half_out_of_view() {
    let rig = Rig::default();
    let mut player = on_phone(rig.play("mines expert"));
    let view = player.group("cells").unwrap();
    let edge = Point::new(view.right() - 3, view.centre().y + 5);
    player.tap(edge).skip(200).tap(edge);
    let cells: Vec<_> = actions(&rig, "mines")
        .iter()
        .map(|action| action.split(' ').next_back().unwrap().to_owned())
        .collect();
    assert!(cells.len() == 2 && cells[0] == cells[1], "{cells:?}");
}

#[test]
fn a_rest_and_then_a_drag_pans_even_in_flag_mode() {
    let rig = Rig::default();
    let mut player = on_phone(rig.play("mines expert"));
    let (from, to) = (player.cell((15, 8)), player.cell((12, 8)));
    player.keys("m").touch(0, 0, Start, from).wait(500).touch(0, 0, Move, to).touch(30, 0, End, to);
    assert_eq!(player.cell((15, 8)), to);
    assert_eq!(actions(&rig, "mines"), [""; 0]);
}

#[test]
fn a_long_press_that_drifts_over_a_border_flags_the_cell_that_it_began_on() {
    let rig = Rig::default();
    let mut player = on_phone(rig.play("mines expert"));
    let border = player.cell((15, 8)).towards(player.cell((16, 8)), 0.5);
    let (from, to) = (border - Point::new(2, 0), border + Point::new(2, 0));
    player.touch(0, 0, Start, from).touch(100, 0, Move, to).wait(400).touch(0, 0, End, to);
    assert_eq!(actions(&rig, "mines"), ["flag 15,8"]);
}

#[test]
fn the_zoom_buttons_stay_under_the_finger() {
    for (width, height) in [(390, 720), (720, 390)] {
        let mut player = Rig::default().play("mines custom width=50 height=30");
        let plus = player.resize(width, height).widget("Zoom in");
        let mut pitches = Vec::new();
        for _ in 0..3 {
            assert_eq!(player.skip(150).tap(plus.centre()).widget("Zoom in"), plus);
            pitches.push(player.cell((1, 0)).x - player.cell((0, 0)).x);
        }
        assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    }
}

#[test]
fn turning_the_phone_and_back_keeps_the_pan() {
    let mut player = on_phone(Rig::default().play("mines expert"));
    let (from, to) = (player.cell((15, 8)), player.cell((7, 8)));
    player.touch(0, 0, Start, from).touch(30, 0, Move, to).touch(30, 0, End, to);
    assert_eq!(player.resize(720, 390).resize(390, 720).cell((15, 8)), to);
}

#[test]
fn a_shared_expert_game_starts_with_its_ticked_cell_in_view() {
    let mut sender = Rig::default().play("mines expert");
    let code = sender.click_cell((29, 0)).keys("Ctrl+C").clipboard().unwrap().to_owned();
    let mut player = on_phone(Rig::default().launch(Open::Home).unwrap());
    player.send([Input::Paste(code)]).sees("Start at the ticked cell");
    assert!(player.group("cells").unwrap().contains(player.cell((29, 0))));
}

#[test]
fn the_same_board_can_be_shared() {
    let mut player = Rig::default().play("mines beginner");
    let code = player.click_cell((4, 4)).keys("Ctrl+C").clipboard().unwrap().to_owned();
    player.keys("Esc").click("Give up").click("Yes, give up").wait(4000).click("Same board");
    player.requests.clear();
    assert_eq!(player.keys("Ctrl+C").clipboard(), Some(code.as_str()));
}

#[test]
fn a_ball_moves_by_two_taps_that_drift() {
    let rig = Rig::default();
    let mut player = on_phone(rig.play_from("lines hard", LINES));
    let (ball, target) = (player.cell((0, 7)), player.cell((4, 4)));
    player.tap(ball).touch(300, 0, Start, target - Point::new(7, 0));
    assert_eq!(actions(&rig, "lines"), [""; 0]);
    player.touch(60, 0, Move, target + Point::new(7, 0)).touch(
        20,
        0,
        End,
        target + Point::new(7, 0),
    );
    assert_eq!(actions(&rig, "lines"), ["move 0,7 4,4"]);
}

#[test]
fn a_full_board_says_that_the_bomb_is_the_way_on() {
    let position = "awards: bomb\n12345\n34512\n51234\n23451\n45123";
    Rig::default().play_from("lines hard", position).sees("you have a bomb");
}

#[test]
fn a_flick_after_a_drag_and_a_rest_is_a_hard_drop_and_a_slow_drag_is_not() {
    for (step_time, pieces) in [(16, 1), (110, 0)] {
        let rig = Rig::default();
        let mut player = on_phone(rig.play("blocks practice"));
        let (start, mut at) = (player.cell((7, 8)), player.cell((5, 8)));
        player.touch(0, 0, Start, start).touch(80, 0, Move, at).skip(400);
        for _ in 0..6 {
            at.y += 18;
            player.touch(step_time, 0, Move, at);
        }
        player.touch(10, 0, End, at);
        assert_eq!(
            actions(&rig, "blocks").iter().filter(|action| *action == "drop").count(),
            pieces
        );
    }
}

#[test]
fn blocks_takes_gestures_beside_the_well_and_a_tap_on_hold() {
    let rig = Rig::default();
    let mut player = on_phone(rig.play("blocks practice"));
    let (hold, next) =
        (player.group("hold").unwrap().centre(), player.group("next").unwrap().centre());
    player.tap(next).skip(300).tap(hold).touch(300, 0, Start, next).touch(20, 1, Start, hold);
    player.touch(60, 0, End, next).touch(10, 1, End, hold);
    assert_eq!(actions(&rig, "blocks"), ["cw", "hold", "flip"]);
}

#[test]
fn a_piece_turns_back_by_its_panel_or_if_so_set_by_a_tap_on_the_left() {
    for (setting, expected) in [(false, ["cw", "cw", "ccw"]), (true, ["ccw", "cw", "ccw"])] {
        let rig = Rig::with_settings(&format!("blocks.left_tap_turns_back = {setting}"));
        let mut player = on_phone(rig.play("blocks marathon"));
        let (left, right) = (player.cell((4, 10)), player.cell((5, 10)));
        let panel = player.tap(left).tap(right).group("turn-back").unwrap().centre();
        player.tap(panel);
        assert_eq!(actions(&rig, "blocks"), expected);
    }
}

#[test]
fn after_a_touch_prompts_name_gestures_and_not_keys() {
    let mut player = on_phone(Rig::with_settings("").play("blocks practice"));
    let well = player.sees("Space drops").cell((5, 10));
    player.tap(well).sees("flick down");
    let mut player = on_phone(Rig::default().play("lines classic"));
    let cell = player.sees("(H)").cell((0, 0));
    assert!(!player.tap(cell).text().contains("(H)"));
}
