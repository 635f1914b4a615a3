//! Playing and getting about with a gamepad alone.

use std::collections::HashSet;

use gridplay_app::{GamepadState, Input, Key};
use gridplay_tests::tour::{BLOCKS, CROWDED, MINES, STOPS};
use gridplay_tests::{Player, Rig};
use gridplay_ui::GamepadButton;

fn state_with(name: &str) -> GamepadState {
    let index = GamepadButton::all().position(|button| name.parse() == Ok(Key::Gamepad(button)));
    GamepadState { buttons: 1 << index.expect(name), stick: [0.0; 2] }
}

/// Taps buttons, named as in the settings file, at a person's pace.
fn press<'a>(player: &'a mut Player, names: &str) -> &'a mut Player {
    for name in names.split_whitespace() {
        let states = [state_with(name), GamepadState::default()];
        player.skip(if name == "Pad-A" { 310 } else { 0 }).send(states.map(Input::Gamepad));
    }
    player
}

/// Goes to a button with Select, and presses it.
#[track_caller]
fn choose<'a>(player: &'a mut Player, label: &str) -> &'a mut Player {
    for _ in 0..60 {
        if player.semantics.focused().name() == label {
            return press(player, "Pad-A");
        }
        press(player, "Select");
    }
    panic!("Select never reaches {label}");
}

/// What the saved game's record says was done, but for the passing of time.
fn commands(rig: &Rig, game: &str) -> Vec<String> {
    let record = rig.file(&format!("saves/{game}.gridplay"));
    let lines =
        record.lines().map(|line| line.parse::<serde_json::Value>().expect("each line is JSON"));
    let commands = lines.filter_map(|line| Some(line["do"].as_str()?.to_owned()));
    commands.filter(|command| command != "wait").collect()
}

#[test]
fn blocks_plays_the_same_by_buttons_and_by_the_stick_as_by_keys() {
    let [by_keys, by_pad] = [Rig::default(), Rig::default()];
    let mut player = by_keys.play_from("blocks marathon", BLOCKS);
    player.keys("c x z a Left Down Space").send([Input::KeyDown(Key::Right)]).wait(600);
    let mut player = by_pad.play_from("blocks marathon", BLOCKS);
    for name in "RB Pad-A Pad-B Pad-X Pad-Left Pad-Down Pad-Up".split(' ') {
        player.send([state_with(name), GamepadState::default()].map(Input::Gamepad));
    }
    player.send([Input::Gamepad(GamepadState { buttons: 0, stick: [0.9, -0.5] })]).wait(600);
    assert!(commands(&by_keys, "blocks").len() > 8);
    assert_eq!(commands(&by_pad, "blocks"), commands(&by_keys, "blocks"));
}

#[test]
fn lines_and_mines_are_played_by_their_cursor() {
    let mut player = Rig::default().play_from("lines classic", CROWDED);
    press(&mut player, "Pad-Left Pad-Left Pad-Down Pad-Down Pad-A");
    press(&mut player, &"Pad-Up Pad-Right ".repeat(4));
    assert!(press(&mut player, "Pad-A").semantics.announcements().concat().contains("Cleared 5"));

    let mut player = Rig::default().play_from("mines beginner", MINES);
    press(&mut player, "Pad-A Pad-Up Pad-X");
    assert_eq!(player.semantics.announcements(), ["row 3, column 3: 3.", "row 2, column 3: Flag."]);
    player.wait(5000).sees("Ask for a hint (Pad-Y)");
    press(&mut player, "Pad-Y").sees("RT Show why");
    player.keys("Left").sees("H Hint");
}

#[test]
fn the_direction_pad_confirm_back_and_pause_get_about() {
    let mut player = Rig::default().home();
    press(&mut player, "Pad-Right Pad-Right Pad-Right Pad-A").sees("Sprint");
    press(&mut player, "Pad-B").sees("Fit the falling pieces");
    press(&mut player, "Pad-Left Pad-A Start").sees("Paused");
    assert!(!press(&mut player, "Start").text().contains("Paused"));
    choose(press(&mut player, "Start"), "Home").sees("Fit the falling pieces");
}

#[test]
fn the_trial_board_in_the_settings_does_not_trap_the_direction_pad() {
    let mut player = Rig::default().home();
    press(player.click("Settings").click("Blocks"), "Pad-Down");
    assert_eq!(player.semantics.focused().name(), "Repeat delay (DAS)");
    press(player.click_cell((5, 10)), "Pad-A").sees("Select leaves the board");
}

#[test]
fn select_reaches_every_button_of_every_screen() {
    for &(stop, go) in STOPS {
        let mut player = go(&Rig::default());
        let mut unreached: HashSet<_> = player.semantics.buttons().map(|it| it.id).collect();
        for _ in 0..200 {
            unreached.remove(&press(&mut player, "Select").semantics.focused().id);
            if unreached.is_empty() {
                break;
            }
        }
        assert!(unreached.is_empty(), "{stop}");
    }
}

#[test]
fn an_unplugged_gamepad_lets_go_and_pauses_unless_the_keyboard_was_in_use() {
    let rig = Rig::default();
    let mut player = rig.play("blocks marathon");
    player.send([Input::Gamepad(state_with("Pad-Left"))]).send([Input::GamepadGone]).sees("Paused");
    let before = commands(&rig, "blocks");
    player.keys("Esc").wait(800);
    assert_eq!(commands(&rig, "blocks"), before);
    assert!(!player.send([Input::GamepadGone]).text().contains("Paused"));
}

#[test]
fn buttons_are_rebound_with_the_gamepad_and_kept_apart_from_the_keys() {
    let rig = Rig::default();
    let mut player = rig.home();
    assert!(!player.click("Settings").click("Mines").text().contains("GAMEPAD"));
    choose(&mut player, "Pad-X").sees("Press a button");
    press(&mut player, "LT").sees("Same key as: Undo");
    press(&mut player, "Pad-A L3").wait(1000);
    assert!(rig.file("settings.toml").contains("[mines_gamepad]\nflag = [\"L3\"]"));

    let mut player = rig.play_from("mines beginner", MINES);
    press(&mut player, "Pad-X Pad-Up L3").keys("Up f");
    let told = ["row 2, column 3: Flag.", "row 1, column 3: Flag."];
    assert_eq!(player.semantics.announcements(), told);
}

#[test]
fn a_gamepad_can_leave_either_prompt_and_never_takes_the_place_of_a_key() {
    let rig = Rig::default();
    let mut player = rig.home();
    choose(player.click("Settings").click("Lines"), "Space").sees("Press a key");
    press(&mut player, "Pad-X").sees("Press a key");
    choose(press(&mut player, "Pad-B"), "Pad-A").sees("Press a button");
    choose(&mut player, "Cancel").wait(1000);
    assert!(!rig.file("settings.toml").contains("pick"));

    for file in ["[keys]\nhint = 'Pad-A'", "[gamepad]\nhint = 'H'"] {
        Rig::with_settings(file).home().sees("line 2: hint cannot have that value");
    }
}
