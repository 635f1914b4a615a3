//! A session with its scene and its clock.

use gridplay_core::{Game, Millis, RankBy};
use gridplay_scenes::{BoardInput, Feedback, Scene, SceneInput, Timing};
use gridplay_session::{Command, Session, Update};
use gridplay_ui::Ui;
use gridplay_ui::settings::Control;

use crate::boundary::Request;
use crate::context::{Context, words};

pub struct LiveGame<S: Scene> {
    pub session: Session<S::Game>,
    pub scene: S,
    pub feedback: Feedback,
    /// Those of the game's tools that are switched on.
    pub tools_on: Vec<&'static Control>,
    /// When, on the window's clock, the game's clock was last moved.
    clock_moved_at: Option<Millis>,
}

impl<S: Scene> LiveGame<S> {
    pub fn new(session: Session<S::Game>) -> Self {
        Self {
            session,
            scene: S::default(),
            feedback: Feedback::default(),
            tools_on: Vec::new(),
            clock_moved_at: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.standing().status.is_over()
    }

    /// Whether the game is played against the clock.
    pub fn is_race(&self) -> bool {
        self.session.header().setup.mode().rank_by == RankBy::Time
            || S::timing(self.session.game()) == Timing::TimedFromCountdown
    }

    /// Whether time alone changes the board, as it does under a falling piece.
    pub fn moves_by_itself(&self) -> bool {
        self.session.game().next_change().is_some()
    }

    /// Keeps a match out of the unassisted scores, as when its rival is not the usual one. Says
    /// whether the game is a match.
    pub fn void_match(&mut self) -> bool {
        self.session.game().is_match() && !self.is_over() && self.run(Command::Assist)
    }

    /// Adds the time since the last call to the game's clock, which stops at `limit`.
    pub fn advance_clock(&mut self, ui: &Ui, limit: Millis) {
        let elapsed = ui.now - self.clock_moved_at.replace(ui.now).unwrap_or(ui.now);
        self.advance_clock_to(ui, self.session.now().saturating_add(elapsed).min(limit));
    }

    /// Moves the game's clock forward to a time on it.
    pub fn advance_clock_to(&mut self, ui: &Ui, time: Millis) {
        let before = self.session.now();
        let time = time.max(before);
        // A race puts its clock on record now and then, so that a kill does not rewind it.
        while let Some(due) = self.next_clock_entry()
            && due <= time
        {
            self.advance_to(ui, due.max(before));
            // The clock has an end, and so has the record.
            if self.session.now() < due || !self.run(Command::Wait) {
                break;
            }
        }
        self.advance_to(ui, time);
    }

    /// Leaves the time since the clock was last moved off the game's clock.
    pub fn skip_elapsed_time(&mut self) {
        self.clock_moved_at = None;
    }

    pub fn input(&mut self, ui: &Ui, input: BoardInput) {
        self.give_scene(ui, self.session.now(), input);
        // A key that has just gone down acts at the tick.
        self.give_scene(ui, self.session.now(), BoardInput::Tick);
    }

    pub fn toggle_tool(&mut self, tool: &'static Control) {
        if self.tools_on.contains(&tool) {
            self.tools_on.retain(|&other| other != tool);
        } else {
            self.tools_on.push(tool);
        }
    }

    /// Carries out a command, and says whether it was allowed.
    pub fn run(&mut self, command: Command<<S::Game as Game>::Action>) -> bool {
        self.session.submit(self.session.now(), command).is_ok()
    }

    /// Shows the scene what has happened, starts the coach's jobs, and gives the session's updates.
    pub fn take_updates(&mut self, ui: &mut Ui, context: &mut Context) -> Vec<Update<S::Game>> {
        let updates = self.session.updates();
        let mut events = Vec::new();
        for update in &updates {
            match update {
                Update::Event(event) => events.push(event.clone()),
                Update::Jumped => {
                    events.clear();
                    self.scene.stop_animations();
                    let moves = self.session.standing().moves;
                    ui.announce(words::BOARD_AFTER.with(ui.language, &[&moves]));
                }
                _ => {}
            }
        }
        if !events.is_empty() {
            self.scene.observe(&events, self.session.game(), self.feedback.prepare(ui));
        }
        context.play_feedback(ui, &mut self.feedback);
        context.requests.extend(self.session.jobs().into_iter().map(Request::Job));
        updates
    }

    /// Asks for a frame at the game's next change by itself, which assumes that its clock runs.
    pub fn wake_at_next_change(&self, ui: &mut Ui) {
        for time in [self.session.next_change(), self.next_clock_entry()].into_iter().flatten() {
            ui.wake_at(ui.now.saturating_add(time.saturating_sub(self.session.now())));
        }
    }

    fn advance_to(&mut self, ui: &Ui, time: Millis) {
        self.give_scene(ui, time, BoardInput::Tick);
        self.session.advance_to(time);
    }

    fn next_clock_entry(&self) -> Option<Millis> {
        let is_timing = self.is_race() && S::timing(self.session.game()).is_timed();
        if is_timing { self.session.next_clock_entry() } else { None }
    }

    fn give_scene(&mut self, ui: &Ui, time: Millis, input: BoardInput) {
        let feedback = self.feedback.prepare(ui);
        let mut player = SceneInput::live(&mut self.session, &ui.settings, feedback);
        player.time = time;
        player.tools_on = &self.tools_on;
        self.scene.input(input, &mut player);
    }
}
