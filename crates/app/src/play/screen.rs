//! The screen on which any game is played: its state, and how time and input change it.

use gridplay_core::{Game, Millis, Status};
use gridplay_parts::Part;
use gridplay_render::Rect;
use gridplay_scenes::{BoardInput, Feat, Scene, Timing};
use gridplay_session::{Command, Origin, Outcome, Session, Update};
use gridplay_ui::settings::Control;
use gridplay_ui::{Language, Sound, Ui};

use super::best_game::BestGame;
use super::coached::Coached;
use super::commands::PlayCommand;
use super::countdown::Countdown;
use super::ghost_race::GhostRace;
use super::held_keys::HeldKeys;
use super::hints::Hints;
use super::phase::Phase;
use super::result::ResultCard;
use super::words;
use crate::boundary::{Input, Place};
use crate::context::{Context, Navigation, Screen, Waiting, words as common_words};
use crate::live_game::LiveGame;
use crate::preferences::remembered;
use crate::screens::learn_button;

pub struct PlayScreen<S: Scene> {
    pub(super) game: LiveGame<S>,
    pub(super) phase: Phase<S>,
    pub(super) hints: Hints<S>,
    pub(super) coached: Option<Coached<S>>,
    pub(super) best_game: BestGame,
    pub(super) held_keys: HeldKeys,
    /// Whether the first lesson is offered until the first move.
    pub(super) is_newcomer: bool,
    /// What the player pressed in the last pass, for the next update to carry out.
    pressed: Option<PlayCommand>,
    /// Where messages can lie without hiding the board, as it was last drawn.
    pub(super) message_place: Rect,
}

impl<S: Scene> PlayScreen<S> {
    /// A new game, or one that goes on. If time counts in that one, it is paused.
    pub fn new(session: Session<S::Game>) -> Self {
        let is_new = session.now() == 0 && !session.is_begun();
        let phase = match S::timing(session.game()) {
            Timing::TimedFromCountdown if is_new => Phase::Countdown(Countdown::full()),
            timing if timing.is_timed() && !is_new => Phase::PAUSED,
            _ => Phase::Playing,
        };
        let game = LiveGame::new(session);
        let hints = Hints::new(&game);
        Self {
            game,
            phase,
            hints,
            coached: None,
            best_game: BestGame::default(),
            held_keys: HeldKeys::default(),
            is_newcomer: false,
            pressed: None,
            message_place: Rect::default(),
        }
    }

    pub fn boxed(session: Session<S::Game>) -> Box<dyn Screen> {
        Self::new(session).when_ready()
    }

    /// A match must not begin before the bot that plays the rival has been loaded.
    pub fn when_ready(self) -> Box<dyn Screen> {
        let must_wait = self.game.session.game().is_match() && !Part::Coach.is_loaded();
        let screen: Box<dyn Screen> = Box::new(self);
        if must_wait { Waiting::until(Part::Coach, |_, _| Some(screen)) } else { screen }
    }

    pub fn show_hint(&mut self) {
        self.hints.start_hint(&self.game);
    }

    pub(super) fn pause(&mut self) {
        self.phase.open_menu();
        self.release_board();
    }

    /// A game that moves by itself stands still, and is hidden, while the player cannot steer it:
    /// when the coach asks a question, or Tab has taken the keys from the board.
    pub(super) fn is_suspended(&self, ui: &Ui) -> bool {
        let has_lost_keys = ui.widgets.focus.is_off_board() && !self.hints.is_speaking();
        self.game.moves_by_itself() && (self.hints.unconfirmed.is_some() || has_lost_keys)
    }

    /// Whether a coached game waits for the player to take a move back or go on.
    pub(super) fn asks_about_fault(&self) -> bool {
        self.coached.as_ref().is_some_and(Coached::is_asking)
    }

    /// How far the game's clock may run.
    pub(super) fn clock_limit(&self, ui: &Ui) -> Millis {
        match self.phase {
            _ if self.asks_about_fault() => 0,
            Phase::Playing if !self.is_suspended(ui) => self.hints.clock_limit(),
            _ => 0,
        }
    }

    /// Drops whatever the player was doing on the board, and puts the time on record.
    pub(super) fn release_board(&mut self) {
        self.game.scene.cancel_input();
        if self.game.session.is_begun() {
            self.game.run(Command::Wait);
        }
    }

    fn update_phase_timers(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Phase::Over { card: Some(card), .. } = &mut self.phase {
            card.update(ui, context, &self.game.session);
        }
        if let Phase::Countdown(countdown) = &mut self.phase
            && countdown.is_over(ui.now)
        {
            self.phase = Phase::Playing;
            self.held_keys.press(ui, &mut self.game);
        }
    }

    /// Takes in whatever has happened in the game, and saves it.
    fn react(&mut self, ui: &mut Ui, context: &mut Context) {
        let mut has_ended = self.take_updates(ui, context);
        if !self.phase.has_menu() {
            self.hints.update(&mut self.game, ui.now);
            // The coach may just have made a move.
            has_ended |= self.take_updates(ui, context);
        }
        if let Some(coached) = &mut self.coached {
            coached.update(&mut self.game, context);
        }
        let wants_countdown = self.game.feedback.take_countdown();
        if wants_countdown && matches!(self.phase, Phase::Playing) && self.hints.autoplay.is_none()
        {
            self.phase = Phase::Countdown(Countdown::full());
            self.held_keys.clear();
            self.release_board();
        }
        self.best_game.compare(&self.game.session);
        if self.best_game.has_just_been_passed(&self.game.session) {
            self.game.feedback.prepare(ui).celebrate(300.0, Feat::NewBest);
            context.toasts.show(ui, words::PASSED_BEST);
        }
        let outcome = context.library.save(&mut self.game.session, context.unix_time);

        if has_ended && self.game.is_over() {
            context.read_results();
            self.show_result(outcome.as_ref(), ui, context);
        } else if !self.game.is_over() && matches!(self.phase, Phase::Over { .. }) {
            // The last move was undone.
            self.phase = Phase::Playing;
        }
    }

    /// Passes the session's updates to the hints, and says whether the game ended.
    fn take_updates(&mut self, ui: &mut Ui, context: &mut Context) -> bool {
        let mut has_ended = false;
        for update in self.game.take_updates(ui, context) {
            match update {
                Update::Event(_) => self.hints.board_changed(),
                Update::Jumped => self.hints.forget_hint(),
                Update::Ended => has_ended = true,
                Update::Advice(advice) => self.hints.receive(advice),
                Update::Failed(cause) => self.report_failed_job(&cause, ui, context),
                Update::Refused(_) => {}
            }
        }
        has_ended
    }

    fn show_result(&mut self, outcome: Option<&Outcome>, ui: &Ui, context: &mut Context) {
        /// The last move's own sound is heard first.
        const DELAY: f32 = 250.0;
        let card = ResultCard::new(&self.game, outcome, ui.now, context);
        let is_won = match GhostRace::of(&self.game.session) {
            Some(race) => race.is_won(),
            None => self.game.session.standing().status == Status::Won,
        };
        let feedback = self.game.feedback.prepare(ui);
        if card.beats_best() {
            feedback.celebrate(DELAY, Feat::NewBest);
        } else if is_won {
            feedback.celebrate(DELAY, Feat::Win);
        } else {
            feedback.sound_after(DELAY, Sound::Lose);
        }
        self.phase = Phase::Over { card: Some(Box::new(card)), has_menu: false };
    }

    fn report_failed_job(&mut self, cause: &str, ui: &Ui, context: &mut Context) {
        self.hints = Hints::new(&self.game);
        let message = if self.game.void_match() {
            context.navigation = Some(Navigation::Home);
            words::RIVAL_FAILED
        } else {
            common_words::COACH_FAILED
        };
        context.notices.add(message.with(ui.language, &[&cause]));
    }

    /// Tells a player who has opened the code of their own running game what a move would cost.
    fn warn_of_copy(&self, ui: &Ui, context: &mut Context) {
        let session = &self.game.session;
        let header = session.header();
        let seed = header.setup.seed;
        let is_unplayed_code =
            (header.origin == Origin::Shared || header.ghost.is_some()) && !session.is_begun();
        if !is_unplayed_code || !context.library.has_seen(S::Game::NAME, seed) {
            return;
        }
        let saves = context.library.saves::<S::Game>(context.unix_time);
        let mut counting = saves.iter().filter(|save| save.header.is_ranked() && !save.assisted);
        if counting.any(|save| save.header.setup.seed == seed) {
            context.toasts.show(ui, words::COPY_OF_RUNNING);
        }
    }

    /// Once a game has run out of first-time prompts, they are never shown again.
    fn remember_prompts(&self, ui: &mut Ui) {
        let name = S::Game::NAME;
        if !remembered::has_seen_prompts(&ui.settings, name)
            && S::prompt(self.game.session.game(), ui.text_options()).is_none()
        {
            remembered::see_prompts(&mut ui.settings, name);
        }
    }
}

impl<S: Scene> Screen for PlayScreen<S> {
    fn place(&self) -> Option<Place> {
        let session = &self.game.session;
        let header = session.header().line::<S::Game>();
        Some(Place::Game { game: S::Game::NAME.into(), header, is_begun: session.is_begun() })
    }

    fn pauses_at_escape(&self) -> bool {
        true
    }

    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, _: &mut Context, area: Rect) {
        self.pressed = self.draw_all(ui, area);
    }

    fn message_place(&self) -> Option<Rect> {
        let is_board_in_use = !self.phase.has_menu() && self.phase.shown_card().is_none();
        is_board_in_use.then_some(self.message_place)
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        self.game.advance_clock(ui, self.clock_limit(ui));
        self.update_phase_timers(ui, context);
        if let Some(command) = self.pressed.take() {
            self.execute(command, ui, context);
        }
        self.react(ui, context);
        self.remember_prompts(ui);
    }

    fn enter(&mut self, ui: &mut Ui, context: &mut Context) {
        self.game.skip_elapsed_time();
        if matches!(self.phase, Phase::Away) {
            self.phase = Phase::Playing;
        }
        if context.has_outside_rival {
            self.game.void_match();
        }
        self.warn_of_copy(ui, context);
        let entry = context.entry::<S>();
        self.is_newcomer = entry.is_some_and(|entry| learn_button::is_new_to(ui, context, entry));
        let header = self.game.session.header();
        if header.origin == Origin::New && header.setup.position.is_none() {
            remembered::remember_setup(&mut ui.settings, S::Game::NAME, &header.setup);
        }
    }

    fn results_changed(&mut self, context: &Context) {
        self.best_game = BestGame::find(&self.game.session, context);
    }

    fn leave(&mut self, ui: &mut Ui, context: &mut Context) {
        match self.phase {
            Phase::Over { .. } => {}
            _ if S::timing(self.game.session.game()).is_timed() => self.phase = Phase::PAUSED,
            Phase::Playing => self.phase = Phase::Away,
            _ => {}
        }
        self.release_board();
        self.held_keys.clear();
        self.react(ui, context);
    }

    fn controls(&self) -> &'static [&'static Control] {
        S::ABOUT.controls
    }

    fn input(&mut self, ui: &mut Ui, context: &mut Context, input: BoardInput) {
        self.held_keys.observe(input);
        if !self.phase.takes_board_input() {
            return;
        }
        if input.is_press() {
            self.phase.return_to_board();
            self.hints.yield_to_player();
            if let Some(coached) = &mut self.coached {
                coached.go_on();
            }
        }
        self.game.input(ui, input);
        self.react(ui, context);
    }

    fn receive(&mut self, input: &Input) {
        let Input::Answer(answer) = input else { return };
        self.game.session.receive(answer);
        if let Some(coached) = &mut self.coached {
            coached.receive(answer, &self.game);
        }
        if let Phase::Over { card: Some(card), .. } = &mut self.phase {
            card.receive(answer);
        }
    }
}
