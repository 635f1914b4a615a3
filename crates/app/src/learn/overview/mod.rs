//! The Learn screen of one game: its puzzles, the player's mistakes, its lessons and its themes.

mod lessons;
mod panels;
mod studies;
mod themes;

use gridplay_coach::Coach;
use gridplay_core::Game;
use gridplay_learn::{Weakness, puzzle_setup};
use gridplay_render::Rect;
use gridplay_scenes::{Learning, Scene};
use gridplay_ui::{Choice, Language, Scroll, Ui};

use super::screen::PuzzleScreen;
use super::series::{RatedSeries, Series, find_weaknesses};
use crate::boundary::{Input, Place};
use crate::context::{Activity, Context, Navigation, Screen, words as common_words};
use studies::Studies;

pub struct Overview<S: Scene> {
    learning: Learning<S::Game>,
    /// The game that each lesson's picture shows.
    lesson_pictures: Vec<Option<S::Game>>,
    /// The position of the first mistake that is due, and its game.
    mistake_picture: Option<(String, S::Game)>,
    weaknesses: Vec<Weakness<<S::Game as Coach>::Theme>>,
    /// What Solve opens. Its first puzzle is made while the player looks around.
    puzzles: RatedSeries<S>,
    studies: Studies<S::Game>,
    scroll: Scroll,
}

impl<S: Scene> Overview<S> {
    pub fn new(learning: Learning<S::Game>) -> Self {
        Self {
            learning,
            lesson_pictures: learning
                .lessons
                .iter()
                .map(|lesson| game_of(lesson.picture))
                .collect(),
            mistake_picture: None,
            weaknesses: Vec::new(),
            puzzles: RatedSeries::new(learning.puzzles, None),
            studies: Studies::new(),
            scroll: Scroll::default(),
        }
    }

    fn open(&mut self, context: &mut Context, activity: Activity) {
        let Some(entry) = context.entry::<S>() else { return };
        match activity {
            Activity::Puzzles(None) => {
                let fresh = RatedSeries::new(self.learning.puzzles, None);
                let prepared = std::mem::replace(&mut self.puzzles, fresh);
                context.push(PuzzleScreen::<S>::new(
                    self.learning,
                    Box::new(prepared),
                    Some(activity),
                ));
            }
            Activity::Puzzles(Some(theme)) => context.train(entry, theme),
            _ => context.learn(entry, activity),
        }
    }

    fn update_mistake_picture(&mut self, context: &mut Context) {
        let now = context.unix_time;
        let due = context.learner(S::Game::NAME).mistakes().due(now);
        let position = due.first().map(|mistake| &mistake.puzzle.position);
        if position != self.mistake_picture.as_ref().map(|(shown, _)| shown) {
            self.mistake_picture = position.and_then(|text| Some((text.clone(), game_of(text)?)));
        }
    }

    fn content(&self, ui: &mut Ui, context: &mut Context, column: &mut Rect) -> Option<Activity> {
        let (gap, now) = (ui.gap(), context.unix_time);
        let next_due = context.learner(S::Game::NAME).mistakes().next_due();
        let next_due = next_due.map(|time| context.date(time));
        let learner = context.learner(S::Game::NAME);
        let (left, right) = if column.w >= ui.px(640) {
            let mut row = column.take_top(ui.px(148), gap);
            (row.take_left((row.w - gap) / 2, gap), row)
        } else {
            (column.take_top(ui.px(144), gap), column.take_top(ui.px(144), gap))
        };
        let mistakes = panels::MistakesPanel::<S> {
            due: learner.mistakes().due(now),
            next_due,
            is_studying: self.studies.is_busy(),
            picture: self.mistake_picture.as_ref().map(|(_, game)| game),
        };
        let pressed = [
            ui.group("puzzles", left, |ui| panels::puzzles(ui, left, learner, now)),
            ui.group("mistakes", right, |ui| mistakes.show(ui, right)),
            lessons::show::<S>(ui, column, self.learning.lessons, &self.lesson_pictures, learner),
            themes::show::<S>(ui, column, &self.weaknesses),
        ];
        pressed.into_iter().flatten().next()
    }
}

fn game_of<G: Game>(position: &str) -> Option<G> {
    G::start(&puzzle_setup::<G>(position)).ok()
}

/// The way back, the title, and a tab for each game that has puzzles.
fn header<S: Scene>(ui: &mut Ui, context: &mut Context, mut row: Rect) {
    if ui.back_button(&mut row) {
        context.navigation = Some(Navigation::Back);
    }
    let games: Vec<_> = context.games.iter().filter(|entry| entry.has_puzzles()).collect();
    let names: Vec<_> = games.iter().map(|entry| entry.about.title).collect();
    let chosen = games.iter().position(|entry| entry.info.name == S::Game::NAME).unwrap_or(0);
    let width = ui.px(if ui.is_narrow() { 72 } else { 110 }) * names.len() as i32;
    let tabs = row.cut_right(width.min(row.w - ui.px(76)));
    if let Some(picked) = ui.choice(tabs, Choice { names: &names, chosen })
        && picked != chosen
    {
        context.navigation =
            games[picked].game.learn_screen(Activity::Overview).map(Navigation::Replace);
    }
    ui.title(row, common_words::LEARN, &[]);
}

impl<S: Scene> Screen for Overview<S> {
    fn place(&self) -> Option<Place> {
        Some(Activity::Overview.place(S::Game::NAME))
    }

    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        let row = ui.header_row(&mut area);
        ui.group("header", row, |ui| header::<S>(ui, context, row));
        area = area.centred(area.w.min(ui.px(1200)), area.h);
        let mut scroll = self.scroll;
        let pressed = ui.scroll(&mut scroll, area, |ui, column| self.content(ui, context, column));
        self.scroll = scroll;
        if let Some(activity) = pressed {
            self.open(context, activity);
        }
    }

    fn enter(&mut self, _: &mut Ui, context: &mut Context) {
        self.weaknesses = find_weaknesses(self.learning.puzzles, context);
        self.puzzles.prepare(context);
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        self.studies.find_games(context);
    }

    fn update(&mut self, _: &mut Ui, context: &mut Context) {
        if self.studies.update(context) {
            self.weaknesses = find_weaknesses(self.learning.puzzles, context);
        }
        self.update_mistake_picture(context);
    }

    fn receive(&mut self, input: &Input) {
        let Input::Answer(answer) = input else { return };
        self.puzzles.receive(answer);
        self.studies.receive(answer);
    }
}
