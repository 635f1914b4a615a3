//! The screen that shows a played game beside its report: its state, and what changes it.

use gridplay_coach::GameTheme;
use gridplay_core::{Game, Millis, Status};
use gridplay_files::{RECORD_ENDING, SourceFile};
use gridplay_formats::Recording;
use gridplay_render::Rect;
use gridplay_scenes::{BoardInput, Playback, Scene, Speed};
use gridplay_session::{Date, Replay, Session};
use gridplay_ui::settings::Control;
use gridplay_ui::{Language, Ui};

use super::command::Command;
use super::findings::{Findings, Topic};
use super::follow::Follow;
use super::layout::Page;
use super::report::ReportView;
use super::retry::Retry;
use super::timeline::Plot;
use crate::boundary::{Input, Place};
use crate::context::{Context, Screen};
use crate::screens::ExportDialog;

/// Makes the screen on which a game that was taken over is played.
pub type PlayOn<G> = fn(Session<G>) -> Box<dyn Screen>;

pub struct ReplayScreen<S: Scene> {
    pub(super) play_on: PlayOn<S::Game>,
    pub(super) playback: Playback<S>,
    pub(super) findings: Findings<S::Game>,
    pub(super) plot: Plot,
    pub(super) mode: Mode<S>,
    /// The moves that the card's last button goes through.
    pub(super) topic: Topic<S::Game>,
    pub(super) page: Page,
    pub(super) report: ReportView,
    pub(super) speed: Speed,
    pub(super) exports: ExportDialog,
    /// What the player pressed in the last pass, for the next update to carry out.
    pub(super) pressed: Option<Command<S::Game>>,
}

/// What the board shows.
pub(super) enum Mode<S: Scene> {
    /// The end of the game, until the review has found the move to begin with.
    Opening,
    /// The game, standing still before a move.
    Browsing,
    /// The game as it was played, with the time at which it was last moved on.
    Playing(Option<Millis>),
    Following(Follow<S>),
    Retrying(Box<Retry<S>>),
}

impl<S: Scene> ReplayScreen<S> {
    /// Plays a game from its start.
    pub fn new(
        replay: Replay<S::Game>,
        source: SourceFile,
        recording: Option<Recording>,
        play_on: PlayOn<S::Game>,
    ) -> Self {
        let header = replay.header();
        let stem =
            format!("{}-{}-{}", S::Game::NAME, header.setup.mode().name, Date::of(header.started));
        let findings = Findings::new(&replay);
        Self {
            play_on,
            pressed: None,
            plot: Plot::of(findings.review.course()),
            findings,
            playback: Playback::new(replay, recording),
            mode: Mode::Playing(None),
            topic: Topic::WorstMoves,
            page: Page::Board,
            report: ReportView::default(),
            speed: Speed::default(),
            exports: ExportDialog::of_game(source, stem, S::ABOUT.exporters),
        }
    }

    /// Opens on the report of the player's own game.
    pub fn review(replay: Replay<S::Game>, play_on: PlayOn<S::Game>) -> Self {
        let source =
            SourceFile { name: format!(".{RECORD_ENDING}"), bytes: replay.record().into() };
        let mut screen = Self::new(replay, source, None, play_on);
        screen.findings.is_own = true;
        screen.page = Page::Report;
        let count = screen.playback.replay.move_count();
        if screen.is_lost_by_one_move() {
            screen.seek(count.saturating_sub(1));
        } else {
            screen.seek(count);
            screen.mode = Mode::Opening;
        }
        screen
    }

    /// Whether the last move alone lost the game, so that the player wants to hear of it first.
    pub(super) fn is_lost_by_one_move(&self) -> bool {
        let course = self.findings.review.course();
        S::ABOUT.has_hidden_board && course.ends_with_move && course.end.status == Status::Lost
    }

    fn execute(&mut self, ui: &mut Ui, context: &mut Context, command: Command<S::Game>) {
        let index = self.playback.replay.moves_done();
        match command {
            Command::Seek(moves) => self.seek(moves),
            Command::Browse => self.seek(index),
            Command::Visit(topic, index) => {
                self.topic = topic;
                self.seek(index);
            }
            Command::Step => {
                self.browse();
                self.playback.step(ui);
            }
            Command::PlayOrPause if matches!(self.mode, Mode::Playing(_)) => self.browse(),
            Command::PlayOrPause => {
                if self.playback.is_at_end() {
                    self.seek(0);
                }
                self.browse();
                self.mode = Mode::Playing(Some(ui.now));
            }
            Command::ShowPage(page) => {
                if page == Page::Report {
                    self.browse();
                }
                self.page = page;
                return;
            }
            Command::ChangeSpeed => self.speed = self.speed.next(),
            Command::Follow(line) => {
                self.seek(index);
                if let Some(follow) =
                    Follow::new(ui, &mut self.playback, &self.findings.review, line)
                {
                    self.mode = Mode::Following(follow);
                }
            }
            Command::Retry(moves, place) => {
                self.seek(moves[place]);
                let effort = self.findings.review.effort();
                let mut retry = Retry::new(&self.playback.replay, moves, place, effort);
                // The scene goes along, so that a large board stays panned and zoomed as it was.
                std::mem::swap(&mut retry.game.scene, &mut self.playback.scene);
                self.mode = Mode::Retrying(Box::new(retry));
                ui.widgets.reset_focus();
            }
            Command::Train(theme) => {
                if let Some(entry) = context.entry::<S>() {
                    context.train(entry, theme.name());
                }
                return;
            }
            Command::ReviewAgain => {
                self.findings.review.retry_failed();
                return;
            }
        }
        self.page = Page::Board;
    }

    fn seek(&mut self, moves: usize) {
        self.browse();
        self.playback.seek(moves);
    }

    /// Ends whatever the board was showing in place of the game as it was played.
    fn browse(&mut self) {
        match std::mem::replace(&mut self.mode, Mode::Browsing) {
            Mode::Retrying(retry) => {
                self.playback.scene = retry.game.scene;
                self.playback.scene.cancel_input();
                self.playback.scene.stop_animations();
            }
            Mode::Following(_) => self.playback.scene.stop_animations(),
            Mode::Opening | Mode::Browsing | Mode::Playing(_) => {}
        }
    }

    fn keep_playing(&mut self, ui: &Ui, since: Millis) {
        self.playback.advance(ui, (ui.now - since) as f32 * self.speed.factor());
        if self.speed.factor() > 2.0 {
            self.playback.feedback = Default::default();
        }
        let stops = self.playback.is_at_end() || self.exports.is_open;
        self.mode = if stops { Mode::Browsing } else { Mode::Playing(Some(ui.now)) };
    }
}

impl<S: Scene> Screen for ReplayScreen<S> {
    fn place(&self) -> Option<Place> {
        let replay = &self.playback.replay;
        let header = replay.header().line::<S::Game>();
        Some(Place::Replay { game: S::Game::NAME.into(), header, moves: replay.moves_done() })
    }

    /// A game that has ended comes back as its replay, at its end.
    fn return_to(&mut self, place: &Place, _: &Context) {
        let count = self.playback.replay.move_count();
        match *place {
            Place::Replay { moves, .. } => self.seek(moves.min(count)),
            _ => self.seek(count),
        }
    }

    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        self.draw_all(ui, context, area);
    }

    fn results_changed(&mut self, context: &Context) {
        self.findings.compare_with_results(context);
    }

    fn leave(&mut self, _: &mut Ui, _: &mut Context) {
        if let Mode::Retrying(retry) = &mut self.mode {
            retry.pause();
        }
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(command) = self.pressed.take() {
            self.execute(ui, context, command);
        }
        match &mut self.mode {
            &mut Mode::Playing(since) => self.keep_playing(ui, since.unwrap_or(ui.now)),
            Mode::Following(follow) => follow.update(ui, context, &mut self.playback),
            Mode::Retrying(retry) => retry.update(ui, context),
            Mode::Opening | Mode::Browsing => {}
        }
        context.play_feedback(ui, &mut self.playback.feedback);
        let replay = &self.playback.replay;
        let shown_move = replay.moves_done().min(replay.move_count().saturating_sub(1));
        if self.findings.update(context, shown_move) && matches!(self.mode, Mode::Opening) {
            self.topic = self.findings.first_topic();
            if let Some(&first) = self.findings.moves_of(self.topic).first() {
                self.seek(first);
            }
        }
    }

    fn controls(&self) -> &'static [&'static Control] {
        match &self.mode {
            Mode::Retrying(retry) if retry.is_open() => S::ABOUT.controls,
            _ => &[],
        }
    }

    fn input(&mut self, ui: &mut Ui, context: &mut Context, input: BoardInput) {
        match &mut self.mode {
            Mode::Retrying(retry) => retry.input(ui, context, input),
            _ => self.playback.input(ui, input),
        }
    }

    fn receive(&mut self, input: &Input) {
        let Input::Answer(answer) = input else { return };
        self.findings.receive(answer);
        match &mut self.mode {
            Mode::Following(follow) => follow.receive(answer),
            Mode::Retrying(retry) => retry.receive(answer),
            Mode::Opening | Mode::Browsing | Mode::Playing(_) => {}
        }
    }
}
