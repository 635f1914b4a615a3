//! Carrying out the play screen's commands.

use gridplay_core::Millis;
use gridplay_scenes::Scene;
use gridplay_session::{Challenge, Command, Replay};
use gridplay_ui::Ui;
use gridplay_ui::settings::general;

use super::coached::Coached;
use super::commands::{AssistRequest, PlayCommand};
use super::countdown::Countdown;
use super::phase::Phase;
use super::policy::Counting;
use super::{PlayScreen, words};
use crate::boundary::Request;
use crate::context::{Activity, Context, Navigation};
use crate::screens::challenge::SendChallengeScreen;
use crate::screens::{Help, Modes, SettingsScreen};
use crate::viewer::ReplayScreen;

impl<S: Scene> PlayScreen<S> {
    pub(super) fn execute(&mut self, command: PlayCommand, ui: &mut Ui, context: &mut Context) {
        if !self.game.policy().allows(command) {
            if command == PlayCommand::Restart {
                context.toasts.show(ui, words::ONE_TRY);
            }
            return;
        }
        if matches!(self.phase, Phase::Away) {
            self.phase = Phase::Playing;
        }
        let setup = self.game.session.header().setup.clone();
        match command {
            PlayCommand::Assist(request) => self.assist(request, ui, context),
            PlayCommand::ToggleTool(tool) => self.game.toggle_tool(tool),
            PlayCommand::NextSpeed => {
                if let Some(autoplay) = &mut self.hints.autoplay {
                    autoplay.speed = autoplay.speed.next();
                }
            }
            PlayCommand::StopCoaching => {
                self.coached = None;
                self.phase.return_to_board();
            }
            PlayCommand::GoOn => {
                if let Some(coached) = &mut self.coached {
                    coached.go_on();
                }
            }
            PlayCommand::Redo => {
                if self.game.run(Command::Redo) {
                    self.phase.return_to_board();
                }
            }
            PlayCommand::New => self.new_game(ui, context),
            PlayCommand::Restart => self.restart(ui, context),
            PlayCommand::SameBoard => self.play_same_board(context),
            PlayCommand::Back => {
                if !self.game.scene.cancel_input() && !self.hints.dismiss() {
                    self.pause();
                }
            }
            PlayCommand::Pause => self.pause(),
            PlayCommand::Resume => self.resume(),
            PlayCommand::Resign => self.resign(),
            PlayCommand::CloseCard => self.phase = Phase::Over { card: None, has_menu: false },
            PlayCommand::Train(theme) => {
                if let Some(entry) = context.entry::<S>() {
                    context.train(entry, theme);
                }
            }
            PlayCommand::CopyResult => {
                if let Some(daily) = self.phase.shown_card().and_then(|card| card.daily.as_ref()) {
                    context.copy_result(ui, daily.to_copy.clone());
                }
            }
            PlayCommand::CopyCode => self.copy_code(ui, context),
            PlayCommand::Challenge => {
                if let Some(entry) = context.entry::<S>() {
                    let replay = Replay::of(&self.game.session);
                    context.push_made_by(move |_| SendChallengeScreen {
                        entry,
                        challenge: Challenge::of(&replay, ""),
                    });
                }
            }
            PlayCommand::Help => {
                let game = self.game.session.game().clone();
                context.push_made_by(|context| Help::new::<S>(game, setup, context));
            }
            PlayCommand::FirstLesson => {
                if let Some(entry) = context.entry::<S>() {
                    context.learn(entry, Activity::Lesson(0));
                }
            }
            PlayCommand::Modes => {
                if let Some(entry) = context.entry::<S>() {
                    context.push_essential(Modes::new(entry, setup));
                }
            }
            PlayCommand::Settings => context.push(SettingsScreen::default()),
            PlayCommand::Leave => context.navigation = Some(Navigation::Back),
            PlayCommand::Home => context.navigation = Some(Navigation::Home),
        }
    }

    fn resume(&mut self) {
        self.phase.return_to_board();
        // The player gets a moment to find the piece, unless the coach is holding the clock.
        if self.game.session.next_change().is_some() && self.hints.clock_limit() == Millis::MAX {
            self.phase = Phase::Countdown(Countdown::short());
        }
    }

    fn resign(&mut self) {
        if let Phase::Paused { asks_to_resign: true } = self.phase {
            self.game.run(Command::Resign);
        } else {
            self.phase = Phase::Paused { asks_to_resign: true };
        }
    }

    fn assist(&mut self, request: AssistRequest, ui: &Ui, context: &mut Context) {
        self.phase.return_to_board();
        self.game.scene.cancel_input();
        if self.needs_confirming(request, ui) {
            self.hints.unconfirmed = Some(request);
            return;
        }
        self.hints.unconfirmed = None;
        match request {
            AssistRequest::Hint => self.hints.continue_hint(&self.game, ui.text_options()),
            AssistRequest::Overlay => self.hints.toggle_overlay(),
            AssistRequest::Autoplay => self.hints.toggle_autoplay(),
            AssistRequest::Undo => {
                self.hints.yield_to_player();
                if let Some(coached) = &mut self.coached {
                    coached.take_back(&mut self.game);
                } else {
                    self.game.run(Command::Undo);
                }
            }
            AssistRequest::CoachedGame => self.coached = Some(Coached::new(&self.game)),
            AssistRequest::Review => {
                self.game.run(Command::Assist);
                let replay = Replay::of(&self.game.session);
                context.push_made_by(|_| ReplayScreen::<S>::review(replay, Self::boxed));
            }
        }
    }

    /// Help that would cost a game its place among the unassisted scores takes a second press.
    fn needs_confirming(&self, request: AssistRequest, ui: &Ui) -> bool {
        let is_confirmed = self.hints.unconfirmed == Some(request) && !ui.is_repeated_press;
        let has_place_to_lose =
            self.game.policy().counting == Counting::Unassisted && !self.game.is_over();
        has_place_to_lose && ui.settings.is_on(&general::WARN_OF_ASSIST) && !is_confirmed
    }

    fn copy_code(&mut self, ui: &Ui, context: &mut Context) {
        if let Some(code) = self.game.session.share() {
            context.share(ui, &code);
        } else if let Some(position) = &self.game.session.header().setup.position {
            // A position is too large for a code, but its text can be pasted just the same.
            context.requests.push(Request::Copy(position.clone()));
            context.toasts.show(ui, words::POSITION_COPIED);
        }
    }
}
