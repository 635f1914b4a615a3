//! The settings screen and its file.

use gridplay_app::Input;
use gridplay_render::{Rgb, Role, Theme};
use gridplay_tests::Rig;

const FILE: &str = "settings.toml";

#[test]
fn a_change_applies_at_once_and_keeps_comments_and_unknown_keys() {
    let rig = Rig::with_settings("# mine\n[look]\ntheme = 'dark' # at night\nshine = 3\n");
    let mut player = rig.home();
    assert_eq!(player.click("Settings").click("Light").list().theme, Theme::LIGHT);
    player.wait(1000);
    assert_eq!(rig.file(FILE), "# mine\n[look]\ntheme = \"light\" # at night\nshine = 3\n");
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    for text in [
        "[look]\ntheme = 'light'",
        "\u{feff}[Look]\r\n\r\n  THEME=\" Light \"\r\n",
        "look.theme = 'light'",
    ] {
        assert_eq!(Rig::with_settings(text).home().list().theme, Theme::LIGHT, "{text:?}");
    }
}

#[test]
fn a_bad_value_falls_back_alone_and_its_line_is_named() {
    let mut player = Rig::with_settings("[look]\ncolour_1 = '#010203'\n\nscale = 9000").home();
    player.sees("line 4: scale");
    assert_eq!(player.list().theme.rgb(Role::Hue(0)), Rgb(0x010203));
}

#[test]
fn a_file_that_cannot_be_parsed_is_never_overwritten() {
    let rig = Rig::with_settings("[look]\ntheme = ");
    rig.home()
        .sees("line 2: this is not TOML")
        .click("Settings")
        .click("Light")
        .wait(9000)
        .send([Input::Close]);
    assert_eq!(rig.file(FILE), "[look]\ntheme = ");
}

#[test]
fn two_windows_keep_each_others_changes() {
    let rig = Rig::default();
    let (mut one, mut other) = (rig.home(), rig.home());
    one.click("Settings").click("Light").send([Input::Close]);
    other.resize(800, 600).send([Input::Close]);
    assert!(rig.file(FILE).contains("light") && rig.file(FILE).contains("width = 800"));
}

#[test]
fn a_key_can_be_rebound_by_keys_alone_and_a_clash_is_shown() {
    let rig = Rig::default();
    let mut player = rig.home();
    player
        .click("Settings")
        .click("Mines")
        .keys("Tab Tab Enter h")
        .sees("Same key as: Hint")
        .keys("Enter j")
        .send([Input::Close]);
    rig.play("mines beginner").keys("j f");
    assert!(rig.file("saves/mines.gridplay").contains("flag 3,4"));
}

#[test]
fn the_language_comes_from_the_settings_and_else_from_the_system() {
    let taiwan = Rig { locale: "zh_TW.UTF-8", ..Rig::default() };
    taiwan.home().sees("踩地雷").click("設定").click("简体中文").sees("设置").send([Input::Close]);
    taiwan.home().sees("扫雷").sees("五彩连珠").sees("方块");
}

#[test]
fn handling_can_be_tried_without_starting_a_game() {
    let rig = Rig::default();
    let mut player = rig.home();
    player.click("Settings").click("Blocks").click_cell((5, 10)).keys("Space");
    assert!(player.list().dump_group("stack").contains("TILE"));
    assert_eq!(rig.file("saves/blocks.gridplay"), "");
}

#[test]
fn the_form_keeps_a_custom_board_within_its_limits_and_the_choice_is_remembered() {
    let rig = Rig::default();
    let mut player = rig.home();
    player
        .click("Modes")
        .click("Custom")
        .click("Width")
        .keys("4 0 Down 5 Up 5")
        .click("Start")
        .sees("MINES LEFT 10")
        .send([Input::Close]);
    rig.home().click("Play").sees("5×5/10");
}

#[test]
fn a_file_in_utf_16_is_called_that() {
    let rig = Rig::default();
    rig.storage.put(FILE, b"\xff\xfe#\0\n\0");
    rig.home().sees("settings.toml is in UTF-16");
}

fn colours(player: &gridplay_tests::Player, role: fn(u8) -> Role) -> [Rgb; 7] {
    std::array::from_fn(|index| player.list().theme.rgb(role(index as u8)))
}

#[test]
fn one_click_gives_the_pieces_their_usual_colours_and_leaves_the_balls() {
    let rig = Rig::default();
    let mut player = rig.home();
    player.resize(1040, 1400).click("Settings").click("Usual colours").send([Input::Close]);
    let [red, orange, yellow, green, cyan, blue, purple] = Theme::HUES;
    let [i, j, t, o, z, s, l] = colours(&rig.home(), Role::Piece);
    assert_eq!([i, o, t, s, z, j, l], [cyan, yellow, purple, green, red, blue, orange]);
    assert_eq!(colours(&rig.home(), Role::Hue), Theme::HUES);
}

#[test]
fn a_colour_from_release_1_is_that_of_a_ball_and_a_piece_until_one_is_changed() {
    let rig = Rig::with_settings("[look]\ncolour_3 = \"#010203\"\n");
    let mut changed = Theme::HUES;
    changed[2] = Rgb(0x010203);
    let mut player = rig.home();
    assert_eq!([colours(&player, Role::Hue), colours(&player, Role::Piece)], [changed; 2]);
    // The last such button is that of the pieces.
    player.resize(1040, 1400).click("Settings").click("Reset the colours").send([Input::Close]);
    let player = rig.home();
    assert_eq!(
        [colours(&player, Role::Hue), colours(&player, Role::Piece)],
        [changed, Theme::HUES]
    );
}

#[test]
fn a_mac_shows_cmd_for_the_keys_that_the_settings_file_calls_ctrl() {
    let rig = Rig::with_settings("[prompts]\nlines = 'seen'\n[keys]\nhint = 'Ctrl+J'");
    rig.play("lines classic").sees("Ctrl+J");
    let mut player = Rig { has_command_key: true, ..rig }.play("lines classic");
    player.sees("Cmd+J").keys("F1").sees("Cmd+J");
    assert!(!player.text().contains("Ctrl"));
}
