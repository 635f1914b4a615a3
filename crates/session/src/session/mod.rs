//! A game in play.

mod blocking;
mod coaching;
mod rival;
mod text;

use std::sync::{Arc, Weak};

use gridplay_coach::{Advice, Attempt, Coach, Opponent};
use gridplay_core::{Millis, SetupError, Standing};
use gridplay_parts::{Part, with_screens};

pub use blocking::RunError;
use coaching::Coaching;
use rival::Rival;
pub use text::{State, json_fields};

use crate::history::History;
use crate::record::{self, Ending, Record};
use crate::{Command, GameInfo, Header, Origin, RecordError, Refused, share_code};

/// A game in play, with its clock, its undo history, its record and its coach.
///
/// In each frame a window gives it commands and answers, moves its clock, and then takes its
/// [`updates`](Self::updates) and its [`jobs`](Self::jobs).
#[derive(Debug)]
pub struct Session<G: Coach> {
    /// Tells a library which session this is, and when it is gone.
    token: Arc<()>,
    header: Header,
    history: History<G>,
    record: Record,
    begun: bool,
    coaching: Coaching<G>,
    rival: Rival<G>,
    /// Who plays the rival in [`run`](Self::run), if not the built-in opponent.
    opponent: Option<Box<dyn Opponent<G>>>,
    updates: Vec<Update<G>>,
}

/// Something that a window should show.
#[derive(Debug)]
pub enum Update<G: Coach> {
    /// Something happened in the game.
    Event(G::Event),
    /// An undo or a redo put another board in place, so animations and selections are void.
    Jumped,
    /// The game has ended.
    Ended,
    /// A command that had to wait for a deal was refused when its turn came.
    Refused(Refused<G::Refusal>),
    /// The advice that was asked for, unless there is nothing to do.
    Advice(Option<Advice<G>>),
    /// A job failed, for this reason. If it was the opponent's, the rival stops playing.
    Failed(String),
}

impl<G: Coach> Session<G> {
    /// Starts a game.
    pub fn new(header: Header) -> Result<Self, SetupError> {
        let session = Self::unchecked(header)?;
        // Before the screens have come, a position can only be that of a save, which has passed.
        if session.header.setup.position.is_some() && Part::Screens.is_loaded() {
            with_screens(|| session.game().check())?;
        }
        if let Some(attempt) = session.attempt() {
            with_screens(|| attempt.check(session.game()))?;
        }
        Ok(session)
    }

    /// Starts a game without the checks that need a search, as for a puzzle that is proved.
    pub fn unchecked(header: Header) -> Result<Self, SetupError> {
        let game = G::start(&header.setup)?;
        let attempt = Attempt::begin(&header.setup, &game)?;
        Ok(Self::with_game(header, game, attempt))
    }

    /// Opens a record at its last whole action, after checking all of it against the rules.
    pub fn load(bytes: &[u8]) -> Result<Self, RecordError> {
        let (header, history, record) = record::read(bytes)?;
        let begun = history.can_redo() || !history.line().is_empty();
        Ok(Self { begun, ..Self::of_parts(header, history, record) })
    }

    /// The same game, kept out of the player's scores. For a record that came as a file.
    pub fn into_imported(mut self) -> Self {
        self.set_origin(Origin::Imported);
        self.record.forget_endings();
        Self { token: Arc::default(), ..self }
    }

    /// How the game began.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        self.history.game()
    }

    /// The try at the goal, if the game is a puzzle.
    pub fn attempt(&self) -> Option<&Attempt<G>> {
        self.history.attempt()
    }

    /// How the game stands. Unlike the game's own standing, it knows of a resignation and a goal.
    pub fn standing(&self) -> Standing {
        self.history.standing()
    }

    /// The time on the game's clock.
    pub fn now(&self) -> Millis {
        self.history.now()
    }

    /// Whether the player has had a hint or used undo.
    pub fn is_assisted(&self) -> bool {
        self.history.is_assisted()
    }

    /// Whether the game is in progress and bound for the unassisted scores, so that help would
    /// cost it its place there.
    pub fn counts_unassisted(&self) -> bool {
        self.header.is_ranked() && !self.is_assisted() && !self.history.is_over()
    }

    /// When the clock of a race should next be put on record with a [`Command::Wait`], so
    /// that a kill does not give back the time spent thinking.
    ///
    /// That is once a second, and more seldom as the player stays idle, so that a window that is
    /// left open does not fill the storage.
    pub fn next_clock_entry(&self) -> Option<Millis> {
        const SHORTEST_GAP: Millis = 1000;
        const SHARE_OF_IDLE_TIME: Millis = 20;
        if !self.begun || self.is_assisted() || self.history.is_over() {
            return None;
        }
        let recorded = self.record.last_time();
        let idle = recorded.saturating_sub(self.history.line().last().map_or(0, |step| step.at));
        Some(recorded + SHORTEST_GAP.max(idle / SHARE_OF_IDLE_TIME))
    }

    /// Whether the player has acted. Until then the game is not worth keeping.
    pub fn is_begun(&self) -> bool {
        self.begun
    }

    /// Whether there is a move to take back, in a mode that allows it.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an undo to take back.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The whole record so far. It only ever grows.
    pub fn record(&self) -> &str {
        self.record.text()
    }

    /// The code that gives another player this game, unless it started from a position.
    pub fn share_code(&self) -> Option<String> {
        let mut setup = self.header.setup.clone();
        self.game().pin(&mut setup);
        share_code(&GameInfo::of::<G>(), &setup)
    }

    /// The same code, for handing to someone: from now on this game is sure to be the code's.
    /// There is none while the game waits for its deal, which is about to decide that.
    pub fn share(&mut self) -> Option<String> {
        if self.awaits_deal() {
            return None;
        }
        let code = self.share_code()?;
        if !self.history.is_over()
            && let Some(action) = self.game().pinning_action()
        {
            self.commit(&Command::Act(action)).ok()?;
            self.coaching.drop_advice();
        }
        Some(code)
    }

    /// Takes what has happened since the last call.
    pub fn updates(&mut self) -> Vec<Update<G>> {
        std::mem::take(&mut self.updates)
    }

    /// Moves the clock forward to `time`, with whatever is due on the way.
    pub fn advance_to(&mut self, time: Millis) {
        while let Some(due) = self.rival.take_due(time) {
            self.pass_time(due.at);
            if self.commit(&Command::Act(due.action)).is_err() {
                self.rival.cancel_turn();
            }
        }
        self.pass_time(time);
    }

    /// When the clock must next be moved for the game to go on by itself, if ever.
    pub fn next_change(&self) -> Option<Millis> {
        if self.history.is_over() {
            return None;
        }
        [self.game().next_change(), self.rival.next_due()].into_iter().flatten().min()
    }

    /// Moves the clock forward to `at` and carries out a command, which is dropped if the game ends
    /// on the way. An action that needs a deal, and each after it, waits until the deal is made.
    pub fn submit(
        &mut self,
        at: Millis,
        command: Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        let was_over = self.history.is_over();
        self.advance_to(at);
        match command {
            _ if self.history.is_over() && !was_over => Ok(()),
            Command::Wait | Command::Assist if self.history.is_over() => Ok(()),
            Command::Wait | Command::Assist => self.commit(&command),
            _ => self.commit_or_queue(command),
        }
    }

    /// Rewrites the record's first line, so it must come before any of the record is stored.
    pub(crate) fn set_origin(&mut self, origin: Origin) {
        self.header.origin = origin;
        self.record.set_header::<G>(&self.header);
    }

    pub(crate) fn token(&self) -> Weak<()> {
        Arc::downgrade(&self.token)
    }

    pub(crate) fn history(&self) -> &History<G> {
        &self.history
    }

    pub(crate) fn endings(&self) -> &[Ending] {
        self.record.endings()
    }

    /// A session whose game has just been started from the header's setup.
    pub(crate) fn with_game(header: Header, game: G, attempt: Option<Attempt<G>>) -> Self {
        let record = Record::new::<G>(&header);
        let mut session = Self::of_parts(header, History::new(game, attempt), record);
        session.report_step(Vec::new());
        session
    }

    /// Carries out a command at once, and records it.
    pub(crate) fn commit(
        &mut self,
        command: &Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        if self.record.is_full() && !matches!(command, Command::Resign) {
            return Err(Refused::Full);
        }
        let mut events = Vec::new();
        self.history.run(command, &mut events)?;
        self.history.thin_checkpoints();
        self.record.add_command(self.now(), command);
        if matches!(command, Command::Undo | Command::Redo) {
            self.rival.cancel_turn();
            self.updates.push(Update::Jumped);
        }
        self.report_step(events);
        Ok(())
    }

    /// Lets go of the past, so that a bot can play for ever. The record is then of no use.
    pub(crate) fn forget(&mut self) {
        self.history.forget();
        self.record = Record::default();
    }

    fn of_parts(header: Header, history: History<G>, record: Record) -> Self {
        Self {
            token: Arc::default(),
            header,
            history,
            record,
            begun: false,
            coaching: Coaching::new(),
            rival: Rival::new(),
            opponent: None,
            updates: Vec::new(),
        }
    }

    fn commit_as_player(
        &mut self,
        command: &Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        self.commit(command)?;
        self.begun |= matches!(command, Command::Act(_));
        self.coaching.drop_advice();
        Ok(())
    }

    fn pass_time(&mut self, time: Millis) {
        let mut events = Vec::new();
        while self.history.advance(time, &mut events) {
            // Without this line a kill would rewind the game to before the move.
            self.record.add_command(self.now(), &Command::<G::Action>::Wait);
            self.coaching.drop_advice();
            self.report_step(std::mem::take(&mut events));
        }
        self.updates.extend(events.into_iter().map(Update::Event));
    }

    /// Passes on the events of a step in a running game, and the result if that step ended it.
    fn report_step(&mut self, events: Vec<G::Event>) {
        self.updates.extend(events.into_iter().map(Update::Event));
        if self.history.is_over() {
            self.record.add_result(self.standing(), self.is_assisted());
            self.rival.cancel_turn();
            self.coaching.drop_advice();
            self.updates.push(Update::Ended);
        }
    }
}
