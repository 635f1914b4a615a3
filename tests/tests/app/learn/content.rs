//! Every game's puzzles and lessons can be solved, and say what they ask.

use std::collections::HashSet;

use gridplay_coach::GameTheme;
use gridplay_core::Game;
use gridplay_learn::{Level, Wanted, check_solution, puzzle_setup, solve};
use gridplay_scenes::Scene;
use gridplay_scenes::games::{blocks::BlocksScene, lines::LinesScene, mines::MinesScene};
use gridplay_session::{Header, Session};
use gridplay_ui::settings::Settings;
use gridplay_ui::{CellNames, Language, TextOptions};

/// Fails unless a position opens as any file does, and has a goal that can be put in words.
fn assert_has_words<S: Scene>(position: &str) {
    let session = Session::<S::Game>::new(Header::new(puzzle_setup::<S::Game>(position), 0));
    let session = session.unwrap_or_else(|error| panic!("{error}\n{position}"));
    let settings = Settings::default();
    for language in Language::ALL {
        let options = TextOptions {
            language,
            settings: &settings,
            uses_touch: false,
            cell_names: CellNames::Coordinates,
        };
        let goal = (S::LEARNING.unwrap().goal)(session.attempt().unwrap(), options);
        assert!(!goal.title.is_empty(), "{position}");
    }
}

fn every_theme_and_level_has_a_puzzle<S: Scene>() {
    let Some(learning) = S::LEARNING else { return };
    let mut covered = HashSet::new();
    for &theme in learning.puzzles.themes() {
        let levels = learning.puzzles.levels(theme);
        for level in Level::all().filter(|level| levels.contains(level)) {
            let wanted =
                Wanted { theme: Some(theme), level: Some(level), seed: level.get().into() };
            let puzzle = learning.puzzles.generate(wanted).unwrap_or_else(|| panic!("{wanted:?}"));
            let position = &puzzle.position;
            assert_eq!((puzzle.theme.name(), puzzle.level), (theme.name(), level));
            assert_eq!(check_solution::<S::Game>(position, &puzzle.solution), Ok(()), "{position}");
            if level == *levels.start() {
                assert_eq!(learning.puzzles.generate(wanted).unwrap().position, *position);
                assert_has_words::<S>(position);
            }
            covered.insert(level.get());
        }
    }
    assert_eq!(covered.len(), Level::all().count());
}

fn every_step_of_every_lesson_is_solved<S: Scene>() {
    let Some(learning) = S::LEARNING else { return };
    let ids: HashSet<_> = learning.lessons.iter().map(|lesson| lesson.id).collect();
    assert_eq!(ids.len(), learning.lessons.len());
    for lesson in learning.lessons {
        let picture = S::Game::start(&puzzle_setup::<S::Game>(lesson.picture));
        assert!(picture.is_ok() && !lesson.steps.is_empty(), "{}: {:?}", lesson.id, picture.err());
        for step in lesson.steps {
            let solved = solve::<S::Game>(step.position)
                .and_then(|solution| check_solution::<S::Game>(step.position, &solution));
            assert_eq!(solved, Ok(()), "{}\n{}", lesson.id, step.position);
            assert_has_words::<S>(step.position);
        }
    }
}

macro_rules! for_each_game {
    ($($game:ident: $scene:ty,)*) => {$(
        mod $game {
            use super::*;

            #[test]
            fn puzzles() {
                every_theme_and_level_has_a_puzzle::<$scene>();
            }

            #[test]
            fn lessons() {
                every_step_of_every_lesson_is_solved::<$scene>();
            }
        }
    )*};
}

for_each_game! {
    lines: LinesScene,
    blocks: BlocksScene,
    mines: MinesScene,
}
