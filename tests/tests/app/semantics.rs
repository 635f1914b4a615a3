//! The semantic tree, as a screen reader or a test reads it.

use accesskit::Role;
use gridplay_app::{App, Clock, Host, Language, Launch};
use gridplay_tests::Rig;
use gridplay_tests::tour::{LINES, MINES, STOPS};

#[test]
fn a_game_reads_as_its_toolbar_its_cells_and_its_panels() {
    let mut player = Rig::default().play_from("mines beginner", MINES);
    insta::assert_snapshot!(player.keys("Up Up Left Left f").semantics.dump());
}

#[test]
fn a_dialog_hides_what_it_covers() {
    insta::assert_snapshot!(Rig::default().play("lines classic").keys("Esc").semantics.dump());
}

#[test]
fn a_form_gives_its_switches_choices_and_sliders_with_their_values() {
    insta::assert_snapshot!(Rig::default().home().click("Settings").semantics.dump());
}

#[test]
fn every_button_has_a_name_and_the_same_id_in_every_language() {
    for &(name, go) in STOPS {
        let mut player = go(&Rig::default());
        let english = player.semantics.clone();
        player.app.set_language(Language::TraditionalChinese);
        let chinese = &player.send([]).semantics;
        for (one, other) in [(&english, chinese), (chinese, &english)] {
            for button in one.buttons() {
                assert!(!button.name().is_empty(), "{name}: {button:?}");
                assert!(
                    other.buttons().any(|twin| twin.id == button.id),
                    "{name}: {} has another id",
                    button.name()
                );
            }
        }
    }
}

#[test]
fn the_focus_follows_the_cursor_and_a_picked_ball_is_selected() {
    let mut player = Rig::default().play_from("lines hard", LINES);
    let focused = player.keys("Up Space").semantics.focused().clone();
    assert_eq!((focused.node.role(), focused.name()), (Role::GridCell, "Star"));
    assert_eq!((focused.node.column_index(), focused.node.row_index()), (Some(4), Some(3)));
    assert_eq!(focused.node.is_selected(), Some(true));
}

#[test]
fn moves_and_clears_are_announced() {
    let mut player = Rig::default().play_from("lines hard", LINES);
    player.click_cell((0, 7)).click_cell((4, 4));
    assert_eq!(
        player.semantics.announcements(),
        [
            "Picked up: Light blue.",
            "Light blue to row 5, column 5.",
            "Cleared 5 balls for 5 points."
        ]
    );
}

#[test]
fn a_board_that_is_hidden_has_no_cells_to_read() {
    let mut player = Rig::default().play("blocks marathon");
    assert!(player.semantics.cell((0, 0)).is_some());
    assert!(player.keys("Tab").sees("Paused while").semantics.cell((0, 0)).is_none());
}

#[test]
fn there_is_no_tree_until_one_is_asked_for() {
    let mut app = App::new(Host::in_memory(), Launch::default(), Clock::default()).unwrap();
    assert!(app.frame(Clock::default(), []).semantics.is_none());
    app.set_wants_semantics(true);
    assert!(app.frame(Clock::default(), []).semantics.is_some());
}
