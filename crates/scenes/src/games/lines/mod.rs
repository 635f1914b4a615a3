//! The scene of Lines.

mod about;
mod advice;
mod announcements;
pub(crate) mod art;
mod board;
mod help;
mod input;
mod learning;
mod panels;
mod progress;
mod turn;
mod words;

use gridplay_coach::lines::Theme;
use gridplay_coach::{Advice, Verdict};
use gridplay_core::lines::{Event, Lines};
use gridplay_core::{Cell, Game, Millis, Standing};
use gridplay_render::{Rect, Role};
use gridplay_ui::language::{clock, grouped};
use gridplay_ui::{CellNames, Language, Phrase, TextOptions, Ui};

use crate::board::{BoardGrid, Cursor};
use crate::{
    About, BoardInput, Explanation, Feedback, HelpPage, Learning, Scene, SceneInput, SceneLayout,
    SceneView, ThemeWords, common_words,
};
use input::{Drag, Held};
use panels::Layout;
use turn::TurnAnimation;

/// Lines on the screen.
#[derive(Default)]
pub struct LinesScene {
    grid: BoardGrid,
    cursor: Cursor,
    hovered: Option<Cell>,
    /// The cell that a finger came down on, and will put the held ball or award on if it lifts there.
    touched: Option<Cell>,
    held: Option<Held>,
    held_since: Millis,
    drag: Option<Drag>,
    /// The ball that was last let go, and when.
    released: Option<(Cell, Millis)>,
    /// The ball that last had no way, and when.
    shaken: Option<(Cell, Millis)>,
    turn: TurnAnimation,
}

impl Scene for LinesScene {
    type Game = Lines;

    const ABOUT: &'static About = &about::ABOUT;
    const LEARNING: Option<Learning<Lines>> = Some(learning::LEARNING);

    fn input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Lines>) {
        if player.is_live() || matches!(input, BoardInput::CursorTo(_)) {
            self.take_input(input, player);
        }
    }

    fn observe(&mut self, events: &[Event], game: &Lines, feedback: &mut Feedback) {
        self.stop_animations();
        self.turn = TurnAnimation::of(events, game.board().size(), feedback);
        for event in events {
            feedback.announce(|language| announcements::event(event, language));
        }
    }

    fn stop_animations(&mut self) {
        *self =
            Self { grid: self.grid, cursor: self.cursor, hovered: self.hovered, ..Self::default() };
    }

    fn cancel_input(&mut self) -> bool {
        self.drag = None;
        self.touched = None;
        self.held.take().is_some()
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, view: &SceneView<'_, Lines>) -> SceneLayout {
        let layout = Layout::new(ui, area, view);
        self.grid = layout.grid;
        let frame = self.turn.frame(ui);
        ui.group("board", layout.slots.board, |ui| {
            ui.recess(layout.slots.board);
            self.draw_board(ui, view, frame);
        });
        self.describe_board(ui, view.game);
        let held = if let Some(Held::Award(award)) = self.held { Some(award) } else { None };
        let (places, pressed) = layout.draw(ui, view, frame, held);
        ui.group("turn", layout.slots.board, |ui| frame.draw(ui, &self.grid, &places));
        if let Some(award) = pressed {
            self.hold((held != pressed).then_some(Held::Award(award)), ui.now);
        }
        let is_full = view.game.board().balls().count() == self.grid.size.area();
        let must_bomb = is_full && !view.standing.status.is_over();
        SceneLayout { instruction: must_bomb.then_some(words::MUST_BOMB), ..layout.slots }
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Lines>) {
        let Some(board) = game.map(Lines::board) else {
            help::sketch(ui, rect, &help::POSTER);
            return;
        };
        let grid = BoardGrid::fit(rect, board.size());
        art::cells(ui, &grid, |_| Role::Cell.into());
        board.balls().for_each(|(cell, ball)| art::ball(ui, grid.rect(cell), ball, 1.0, 1.0));
    }

    fn explain(advice: &Advice<Lines>, options: TextOptions<'_>) -> Explanation {
        let mut explanation = advice::explain(&advice.reason, options);
        // The command line prints the move as a command, and the screen only draws it.
        if options.cell_names == CellNames::RowAndColumn {
            let own_move = announcements::advised_move(&advice.insight.path, options.language);
            explanation.places = format!("{own_move} {}", explanation.places).trim().into();
        }
        explanation
    }

    fn remark(verdict: &Verdict<Lines>, options: TextOptions<'_>) -> Explanation {
        advice::remark(verdict, options)
    }

    fn theme_words(theme: Theme) -> ThemeWords {
        advice::theme_words(theme)
    }

    fn figures(game: &Lines, standing: Standing) -> Vec<(Phrase, String)> {
        vec![
            (common_words::SCORE, grouped(standing.score)),
            (common_words::MOVES, grouped(standing.moves)),
            (words::CLEARS, grouped(game.clears().iter().sum())),
            (common_words::TIME, clock(standing.time_ms, 0)),
        ]
    }

    fn prompt(game: &Lines, options: TextOptions<'_>) -> Option<String> {
        let prompts = [words::PROMPT_MOVE, words::PROMPT_LINE, words::PROMPT_BATCH];
        prompts
            .get(game.standing().moves.div_ceil(2) as usize)
            .map(|prompt| prompt.of(options.language).into())
    }

    fn help(game: &Lines, language: Language) -> HelpPage {
        HelpPage { topics: help::topics(game, language), controls: about::ABOUT.controls.to_vec() }
    }
}
