//! How Mines teaches: its lessons as they are played, and its words for a move.

use gridplay_coach::mines::Theme;
use gridplay_coach::{Coach, Effort, GameTheme, Played};
use gridplay_core::mines::{Action, Mines};
use gridplay_core::{Cell, Game};
use gridplay_learn::puzzle_setup;
use gridplay_scenes::Scene;
use gridplay_scenes::games::mines::MinesScene;
use gridplay_session::{Header, Session};
use gridplay_tests::{Player, Rig};
use gridplay_ui::settings::Settings;
use gridplay_ui::{CellNames, Language, TextOptions};

/// A new player, for whom only Mines still has its first lesson on offer.
fn in_first_lesson() -> Player {
    let mut player = Rig::with_settings("[prompts]\nlines = 'seen'\nblocks = 'seen'\n").home();
    player.click("First lesson").wait(600);
    player
}

#[test]
fn the_first_lesson_takes_six_clicks() {
    let mut player = in_first_lesson();
    player.click_cell((3, 3)).sees("Well done").keys("Enter");
    player.click_cell((3, 0)).click_cell((3, 2)).sees("Well done").keys("Enter");
    player.click_cell((4, 0)).click_cell((4, 1)).click_cell((0, 4)).sees("Lesson done");
}

#[test]
fn a_guess_is_told_its_odds_whether_or_not_it_was_lucky() {
    let mut player = in_first_lesson();
    player.keys("Space").sees("Well done").keys("Enter");
    player.click_cell((4, 1)).sees("Only a lucky guess").sees("67%").keys("r");
    player.click_cell((4, 0)).sees("A guess, and a mine");
}

#[test]
fn each_step_of_a_lesson_on_an_idea_needs_that_idea() {
    let ideas = Theme::OneOne..=Theme::MineTotal;
    let mut checked = 0;
    for lesson in MinesScene::LEARNING.unwrap().lessons {
        let Some(theme) = Theme::named(lesson.id).filter(|theme| ideas.contains(theme)) else {
            continue;
        };
        for step in lesson.steps {
            let header = Header::new(puzzle_setup::<Mines>(step.position), 0);
            let session = Session::<Mines>::new(header).unwrap();
            let proofs = session.attempt().unwrap().goal().proofs(session.game());
            assert_eq!(proofs[0].theme(), theme, "{}", step.position);
        }
        checked += 1;
    }
    assert_eq!(checked, 8);
}

#[test]
fn a_flag_is_explained_by_its_mine_and_not_by_the_safe_cells_beside_it() {
    // The count of mines shows the mine at 1,5 and the safe cells beside it in one step.
    let position = "1F2F10\n222110\nF10000\n111221\n112FF2\n.*2.*.";
    let before = Mines::start(&puzzle_setup::<Mines>(position)).unwrap();
    let (actions, mut events) = ([Action::Flag(Cell::new(1, 5))], Vec::new());
    before.clone().apply(&actions[0], &mut events).unwrap();
    let played = Played { actions: &actions, events: &events };
    let verdict = Mines::judge(&before.view(), played, Effort::Quick).unwrap();
    let settings = Settings::default();
    let options = TextOptions {
        language: Language::English,
        settings: &settings,
        uses_touch: false,
        cell_names: CellNames::Coordinates,
    };
    let text = MinesScene::remark(&verdict, options).text;
    assert!(text.contains("red cell"), "{text}");
}
