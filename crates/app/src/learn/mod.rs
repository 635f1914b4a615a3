//! Lessons and puzzles, written once for every game.
//!
//! The `overview` offers them. One `screen` plays them all: it holds a `board` with one puzzle,
//! and a `series` that says which puzzle comes next and what a result means. None of it is a game
//! of the library's, so nothing here enters the scores, the replays or the games set aside.

mod board;
mod card;
mod card_content;
mod draw;
mod overview;
mod screen;
mod series;
mod words;

use gridplay_coach::{Coach, GameTheme};
use gridplay_parts::with_screens;
use gridplay_scenes::Scene;
use gridplay_session::Session;

use crate::context::{Activity, Screen};
use overview::Overview;
use screen::PuzzleScreen;
use series::{LessonSeries, MistakeSeries, RatedSeries, RushSeries, Series, SinglePuzzle};

/// The screen for an activity, unless the game has no puzzles or no such lesson.
pub fn screen<S: Scene>(activity: Activity) -> Option<Box<dyn Screen>> {
    let learning = S::LEARNING?;
    let series: Box<dyn Series> = match activity {
        Activity::Overview => return Some(Box::new(Overview::<S>::new(learning))),
        Activity::Puzzles(theme) => {
            let theme = theme.and_then(<S::Game as Coach>::Theme::named);
            Box::new(RatedSeries::<S>::new(learning.puzzles, theme))
        }
        Activity::Rush => Box::new(RushSeries::<S::Game>::new()),
        Activity::Mistakes => Box::new(MistakeSeries::new::<S::Game>()),
        Activity::Lesson(index) => Box::new(LessonSeries::new::<S::Game>(learning.lessons, index)?),
    };
    Some(Box::new(PuzzleScreen::<S>::new(learning, series, Some(activity))))
}

/// The screen for a game that came as a file, a link or text, if it is a puzzle.
pub fn puzzle_screen<S: Scene>(session: &Session<S::Game>) -> Option<Box<dyn Screen>> {
    session.attempt()?;
    let position = session.header().setup.position.clone()?;
    with_screens(|| {
        let series = Box::new(SinglePuzzle::new(position));
        Some(Box::new(PuzzleScreen::<S>::new(S::LEARNING?, series, None)) as _)
    })
}
