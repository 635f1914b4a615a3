//! The screen on which any game is played.

use gridplay_core::{Game, Millis, Status};
use gridplay_render::Rect;
use gridplay_session::{Command, Origin, Session, Update};

use super::countdown::Countdown;
use super::orders::Order;
use super::pace::Pace;
use super::result::Card;
use super::tutor::Tutor;
use super::{BoardInput, Scene, Sight, Slots, Table, menu, toolbar, words};
use crate::settings::{Control, keys, notes};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Ui, icons};
use crate::{Input, Language, Sound};

pub struct Play<S: Scene> {
    pub(super) table: Table<S>,
    pub(super) tutor: Tutor<S>,
    pub(super) is_paused: bool,
    pub(super) countdown: Option<Countdown>,
    pub(super) card: Option<Card<S>>,
    /// The controls whose keys are down. They act from the first moment after a countdown.
    pub(super) held: Vec<&'static Control>,
    /// A game that has no pause still keeps no time while the player is in another window.
    is_away: bool,
    /// Whether Tab has taken the keys from the board.
    is_unfocused: bool,
    /// Whether Give up has been pressed once.
    pub(super) is_resigning: bool,
    round: u32,
    pace: Pace,
    /// A hint to ask for as soon as the screen shows.
    wants_hint: bool,
}

impl<S: Scene> Play<S> {
    /// A new game, or one that goes on. If time counts in that one, it is paused.
    pub fn new(session: Session<S::Game>) -> Self {
        let (game, is_new) = (session.game(), session.now() == 0 && !session.is_begun());
        Self {
            is_paused: !is_new && S::is_timed(game),
            countdown: (is_new && S::counts_down(game)).then(Countdown::full),
            round: S::round(game),
            table: Table::new(session),
            tutor: Tutor::new(),
            card: None,
            held: Vec::new(),
            is_away: false,
            is_unfocused: false,
            is_resigning: false,
            pace: Pace::default(),
            wants_hint: false,
        }
    }

    pub fn with_hint(self, wants_hint: bool) -> Self {
        Self { wants_hint, ..self }
    }

    pub(super) fn pause(&mut self) {
        (self.is_paused, self.is_resigning, self.countdown) = (true, false, None);
        self.let_go();
    }

    pub(super) fn resume(&mut self) {
        self.is_paused = false;
        let moves_by_itself = self.table.session.next_change().is_some();
        self.countdown =
            (moves_by_itself && self.tutor.clock_limit() == Millis::MAX).then(Countdown::short);
    }

    /// Lets go of the board, and puts the time on record.
    fn let_go(&mut self) {
        self.table.scene.let_go();
        if self.table.session.is_begun() {
            self.table.run(Command::Wait);
        }
    }

    /// A game that moves by itself stands still, and is hidden, while the player cannot steer it.
    fn is_suspended(&self) -> bool {
        self.table.session.game().next_change().is_some()
            && (self.tutor.is_warning() || self.is_unfocused && !self.tutor.has_speech())
    }

    fn clock_limit(&self) -> Millis {
        let is_waiting = self.is_paused || self.is_away || self.countdown.is_some();
        let is_stopped = is_waiting || self.is_suspended() || self.table.is_over();
        if is_stopped { 0 } else { self.tutor.clock_limit() }
    }

    /// Gives the player a moment before each new round.
    fn follow_round(&mut self) {
        let round = S::round(self.table.session.game());
        let is_new = std::mem::replace(&mut self.round, round) != round;
        if is_new && !self.table.is_over() && !self.tutor.is_watching() {
            self.countdown = Some(Countdown::full());
            self.held.clear();
            self.let_go();
        }
    }

    /// Takes in whatever has happened, and saves it.
    fn settle(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut has_ended = false;
        // The coach may answer an update with a move, which has updates of its own.
        for round in 0..2 {
            if round > 0 && !self.is_paused {
                self.tutor.keep_up(&mut self.table, ui.now);
            }
            for update in self.table.settle(ui, shell) {
                match update {
                    Update::Jumped => self.tutor.forget(),
                    Update::Ended => has_ended = true,
                    Update::Advice(advice) => self.tutor.receive(advice, &self.table, ui),
                    Update::Failed(cause) => self.fail(&cause, ui, shell),
                    Update::Event(_) | Update::Refused(_) => {}
                }
            }
        }
        self.follow_round();
        self.pace.follow::<S>(&self.table.session);
        let outcome = shell.library.save(&self.table.session, shell.unix_time);
        if !self.table.is_over() {
            self.card = None;
        } else if has_ended {
            let goal = self.table.session.header().setup.mode().goal;
            shell.read_results();
            let rank = outcome.and_then(|outcome| shell.results.rank(&outcome, goal));
            self.card = Some(Card::new(&self.table, rank, ui.now, shell));
            let is_won = self.table.session.standing().status == Status::Won;
            let sound = if is_won { Sound::Win } else { Sound::Lose };
            self.table.cues.prepare(ui).sound_after(250.0, sound);
        }
    }

    fn fail(&mut self, cause: &str, ui: &Ui, shell: &mut Shell) {
        self.tutor = Tutor::new();
        let message = if self.table.void_match() {
            shell.route = Some(Route::Home);
            words::RIVAL_FAILED
        } else {
            words::COACH_FAILED
        };
        shell.notices.add(message.with(ui.language, &[&cause]));
    }

    fn header(&self, ui: &mut Ui, area: &mut Rect) -> Option<Order> {
        let (session, language) = (&self.table.session, ui.language);
        let mut row = ui.header_row(area);
        ui.group("toolbar", row, |ui| {
            let home = ui.button(row.cut_left(row.h), Button::icon(words::HOME, &icons::BACK));
            let order = toolbar::show(ui, &mut row, &self.table, &self.tutor);
            let marks = [
                (session.header().origin == Origin::Daily, words::DAILY),
                (session.is_assisted(), words::ASSISTED),
            ];
            let marks =
                marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1.of(language).to_owned());
            let tags: Vec<_> = [S::ABOUT.describe(&session.header().setup, language)]
                .into_iter()
                .chain(marks)
                .collect();
            ui.title(row, S::ABOUT.title, &tags);
            order.or(home.then_some(Order::Leave))
        })
    }

    /// What a first-time player is told now.
    fn prompt(&self, ui: &mut Ui) -> Option<String> {
        let name = S::Game::NAME;
        let prompt = (!notes::has_seen_prompts(&ui.settings, name))
            .then(|| S::prompt(self.table.session.game(), ui))?;
        if prompt.is_none() {
            notes::see_prompts(&mut ui.settings, name);
        }
        prompt.filter(|_| !self.table.is_over())
    }

    fn draw_scene(&mut self, ui: &mut Ui, area: Rect, has_speech: bool, has_card: bool) -> Slots {
        let is_running = self.clock_limit() > self.table.session.now();
        let is_covered = self.is_paused || self.is_suspended();
        if let Some(time) = self.table.next_change(ui).filter(|_| is_running) {
            ui.wake_at(time);
        }
        let Table { session, scene, .. } = &mut self.table;
        let is_over = session.standing().status.is_over();
        let mut sight = Sight {
            is_live: true,
            is_running,
            is_hidden: is_covered && S::is_timed(session.game()) && !is_over,
            has_speech,
            has_card,
            best: self.pace.best,
            pace: self.pace.behind,
            ..Sight::of(session.game(), session.standing())
        };
        self.tutor.show_on(&mut sight, ui);
        scene.draw(ui, area, &sight)
    }
}

impl<S: Scene> Screen for Play<S> {
    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        let mut order = menu::shortcuts(ui).or(self.header(ui, &mut area));
        self.is_unfocused = ui.widgets.focused().is_some() && !ui.widgets.board_has_focus();
        let prompt = self.prompt(ui);
        let has_card = self.card.as_ref().is_some_and(|card| ui.now >= card.due);
        let has_speech = !has_card && (self.tutor.has_speech() || prompt.is_some());
        let slots = self.draw_scene(ui, area, has_speech, has_card);
        ui.board(slots.board, !has_card);
        if let Some(card) = self.card.as_mut().filter(|_| has_card) {
            order = card.show(ui, slots.card, &self.table).or(order);
        } else if has_speech || slots.keeps_coach {
            let idle = prompt.unwrap_or_else(|| match self.table.is_over() {
                true => words::IDLE_OVER.of(ui.language).into(),
                false => words::IDLE.with(ui.language, &[&ui.settings.key_name(&keys::HINT)]),
            });
            let panel = |ui: &mut Ui| self.tutor.panel(ui, slots.coach, self.table.is_over(), idle);
            order = ui.group("coach", slots.coach, panel).map(Order::Ask).or(order);
        }
        if let Some(countdown) = &self.countdown {
            countdown.draw(ui, slots.board);
        }
        if self.is_paused {
            order = menu::show(ui, &self.table, self.is_resigning).or(order);
        }
        if let Some(order) = order {
            self.is_away = false;
            self.obey(order, ui, shell);
        }
        self.settle(ui, shell);
        let card = self.card.as_ref().map(|card| card.due).filter(|&due| due > ui.now);
        let watch = self.tutor.next_due(ui.now).filter(|_| !self.is_paused);
        [card, watch, self.table.cues.next_due()]
            .into_iter()
            .flatten()
            .for_each(|time| ui.wake_at(time));
    }

    fn enter(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.table.stop();
        self.is_away = false;
        if shell.has_outside_rival {
            self.table.void_match();
        }
        let header = self.table.session.header();
        if header.origin == Origin::New && header.setup.position.is_none() {
            notes::remember_setup(&mut ui.settings, S::Game::NAME, &header.setup);
        }
        if std::mem::take(&mut self.wants_hint) {
            self.tutor.hint(&self.table, ui);
        }
    }

    fn see_results(&mut self, shell: &Shell) {
        self.pace = Pace::new::<S>(&self.table.session, shell);
    }

    fn leave(&mut self, ui: &mut Ui, shell: &mut Shell) {
        match S::is_timed(self.table.session.game()) && !self.table.is_over() {
            true => self.pause(),
            false => self.let_go(),
        }
        self.held.clear();
        self.is_away = true;
        self.settle(ui, shell);
    }

    fn tick(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.table.tick(ui, self.clock_limit());
        if self.countdown.take_if(|countdown| countdown.is_over(ui.now)).is_some() {
            self.held.iter().for_each(|control| self.table.input(ui, BoardInput::Down(control)));
        }
        self.settle(ui, shell);
    }

    fn controls(&self) -> &'static [&'static Control] {
        S::ABOUT.controls
    }

    fn input(&mut self, ui: &mut Ui, shell: &mut Shell, input: BoardInput<'_>) {
        match input {
            BoardInput::Down(control) if !self.held.contains(&control) => self.held.push(control),
            BoardInput::Up(control) => self.held.retain(|&held| held != control),
            _ => {}
        }
        if self.countdown.is_none() && !self.is_paused {
            if input.is_press() {
                self.is_away = false;
                self.tutor.yield_to_player();
            }
            self.table.input(ui, input);
            self.settle(ui, shell);
        }
    }

    fn receive(&mut self, input: &Input) {
        if let Input::Answer(answer) = input {
            self.table.session.receive(answer);
            self.card.iter_mut().for_each(|card| card.receive(answer));
        }
    }
}
