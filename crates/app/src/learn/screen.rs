//! The screen on which puzzles and lessons are played: its state, and what changes it.

use gridplay_core::{Game, Millis, Position, Status};
use gridplay_files::puzzle_code;
use gridplay_render::Rect;
use gridplay_scenes::{BoardInput, Explanation, Learning, Scene};
use gridplay_ui::settings::Control;
use gridplay_ui::{Language, Ui};

use super::board::{Extent, PuzzleBoard};
use super::card::PuzzleCommand;
use super::series::{Ending, Manner, Next, Onward, Series, TryResult};
use super::words;
use crate::boundary::{Input, Place, Request};
use crate::context::{Activity, Context, Navigation, Screen};
use crate::preferences::remembered;
use crate::screens::Help;

/// How long a rush shows a solved puzzle, and a failed one, before the next.
const RUSH_PAUSES: (Millis, Millis) = (450, 1500);

pub struct PuzzleScreen<S: Scene> {
    pub(super) learning: Learning<S::Game>,
    pub(super) series: Box<dyn Series>,
    /// What opened it, unless a file or a link did.
    activity: Option<Activity>,
    /// The latest puzzle, which stays in view until there is another.
    pub(super) board: Option<PuzzleBoard<S>>,
    pub(super) phase: Phase,
    pub(super) has_menu: bool,
    pub(super) message_place: Rect,
    /// What the player pressed in the last pass, for the next update to carry out.
    pressed: Option<PuzzleCommand>,
}

pub(super) enum Phase {
    /// The series is being asked for its next puzzle.
    Waiting,
    /// The board has a puzzle, and the series has not heard how its first try went.
    FirstTry,
    /// The first try has ended, or has had help.
    LaterTry,
    /// The next puzzle of a rush comes at this time.
    MovingOn(Millis),
    Ended(Ending),
}

impl<S: Scene> PuzzleScreen<S> {
    pub fn new(
        learning: Learning<S::Game>,
        series: Box<dyn Series>,
        activity: Option<Activity>,
    ) -> Self {
        Self {
            learning,
            series,
            activity,
            board: None,
            phase: Phase::Waiting,
            has_menu: false,
            message_place: Rect::default(),
            pressed: None,
        }
    }

    /// Whether there is a puzzle that the player can act on or try again.
    pub(super) fn is_in_puzzle(&self) -> bool {
        matches!(self.phase, Phase::FirstTry | Phase::LaterTry)
    }

    fn execute(&mut self, command: PuzzleCommand, ui: &mut Ui, context: &mut Context) {
        self.has_menu = command == PuzzleCommand::OpenMenu;
        match command {
            PuzzleCommand::OpenMenu | PuzzleCommand::CloseMenu => {}
            PuzzleCommand::Back => {
                let had_selection = self.is_in_puzzle()
                    && self.board.as_mut().is_some_and(|board| board.game.scene.cancel_input());
                if !had_selection {
                    context.navigation = Some(Navigation::Back);
                }
            }
            PuzzleCommand::Next => {
                self.give_up_first_try(context);
                self.phase = Phase::Waiting;
            }
            PuzzleCommand::Go(onward) => go::<S>(onward, ui, context),
            PuzzleCommand::Retry | PuzzleCommand::Help(_) => {
                self.give_up_first_try(context);
                self.execute_on_board(command, ui, context);
                ui.widgets.reset_focus();
            }
            _ => self.execute_on_board(command, ui, context),
        }
    }

    fn execute_on_board(&mut self, command: PuzzleCommand, ui: &Ui, context: &mut Context) {
        let Some(board) = &mut self.board else { return };
        let (game, position) = (S::Game::NAME, &board.task.position);
        match command {
            PuzzleCommand::Retry => board.retry(),
            PuzzleCommand::Help(extent) => board.ask_for_help(ui, context, extent),
            PuzzleCommand::ToggleTool(tool) => board.game.toggle_tool(tool),
            PuzzleCommand::CopyLink => {
                context.share(ui, &puzzle_code(game, position));
                context.toasts.show(ui, words::COPIED);
            }
            PuzzleCommand::CopyText => {
                context.requests.push(Request::Copy(Position::naming_game(game, position)));
                context.toasts.show(ui, words::COPIED);
            }
            PuzzleCommand::Rules => {
                let session = &board.game.session;
                context.push(Help::new::<S>(
                    session.game().clone(),
                    session.header().setup.clone(),
                    context,
                ));
            }
            _ => {}
        }
    }

    /// Counts a first try that is left unfinished as a miss.
    fn give_up_first_try(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::FirstTry) {
            self.phase = Phase::LaterTry;
            self.series.record(context, TryResult::GIVEN_UP);
        }
    }

    fn follow_board(&mut self, ui: &mut Ui, context: &mut Context) {
        let is_in_puzzle = self.is_in_puzzle();
        let Some(board) = &mut self.board else { return };
        let has_ended = board.update(ui, context);
        if !is_in_puzzle {
            return;
        }
        if board.is_begun() {
            self.series.begin();
        }
        if !has_ended {
            return;
        }
        let is_solved = board.status() == Status::Won && board.helped != Some(Extent::Whole);
        let is_first = matches!(self.phase, Phase::FirstTry);
        let time = board.game.session.now();
        self.series.record(context, TryResult { is_first, is_solved, time });
        self.phase = match self.series.manner() {
            Manner::Rush if is_solved => Phase::MovingOn(ui.now + RUSH_PAUSES.0),
            Manner::Rush => Phase::MovingOn(ui.now + RUSH_PAUSES.1),
            _ => Phase::LaterTry,
        };
    }

    fn follow_series(&mut self, ui: &mut Ui, context: &mut Context) {
        if matches!(self.phase, Phase::Ended(_)) {
            return;
        }
        let ending = self.series.update(ui, context, matches!(self.phase, Phase::Waiting));
        if matches!(self.phase, Phase::MovingOn(due) if due <= ui.now) {
            self.phase = Phase::Waiting;
        }
        let next = match (ending, &self.phase) {
            (Some(ending), _) => Next::End(ending),
            (None, Phase::Waiting) => self.series.next(ui, context),
            (None, _) => return,
        };
        match next {
            Next::NotYet => {}
            Next::End(ending) => {
                if let Some(board) = &mut self.board {
                    board.game.scene.cancel_input();
                }
                self.phase = Phase::Ended(ending);
            }
            Next::Task(task) => match PuzzleBoard::new(task) {
                Ok(mut board) => {
                    if let Some(old) = self.board.take() {
                        board.game.tools_on = old.game.tools_on;
                    }
                    self.board = Some(board);
                    self.phase = Phase::FirstTry;
                    ui.widgets.reset_focus();
                }
                Err(error) => {
                    let why = Explanation::new(ui.language, words::NOT_MADE, error.to_string());
                    self.series.record(context, TryResult::GIVEN_UP);
                    self.phase = Phase::Ended(Ending::plain(why));
                }
            },
        }
    }
}

fn go<S: Scene>(onward: Onward, ui: &Ui, context: &mut Context) {
    let Some(entry) = context.entry::<S>() else { return };
    match onward {
        Onward::Leave => context.navigation = Some(Navigation::Back),
        Onward::Play => context.start(ui, entry, remembered::last_setup(&ui.settings, entry, 0)),
        Onward::To(activity) => {
            context.navigation = entry.game.learn_screen(activity).map(Navigation::Replace);
        }
    }
}

impl<S: Scene> Screen for PuzzleScreen<S> {
    fn place(&self) -> Option<Place> {
        Some(self.activity?.place(S::Game::NAME))
    }

    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        self.pressed = self.draw_all(ui, context, area);
    }

    fn message_place(&self) -> Option<Rect> {
        Some(self.message_place)
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(command) = self.pressed.take() {
            self.execute(command, ui, context);
        }
        self.follow_board(ui, context);
        self.follow_series(ui, context);
    }

    fn enter(&mut self, _: &mut Ui, _: &mut Context) {
        if let Some(board) = &mut self.board {
            board.game.skip_elapsed_time();
        }
    }

    fn leave(&mut self, _: &mut Ui, context: &mut Context) {
        if let Some(board) = &mut self.board {
            board.game.scene.cancel_input();
        }
        self.series.leave(context);
    }

    fn controls(&self) -> &'static [&'static Control] {
        S::ABOUT.controls
    }

    fn input(&mut self, ui: &mut Ui, context: &mut Context, input: BoardInput) {
        if self.is_in_puzzle()
            && !self.has_menu
            && let Some(board) = &mut self.board
        {
            board.input(ui, input);
            self.follow_board(ui, context);
        }
    }

    fn receive(&mut self, input: &Input) {
        let Input::Answer(answer) = input else { return };
        self.series.receive(answer);
        if let Some(board) = &mut self.board {
            board.receive(answer);
        }
    }
}
