//! A game that was played, to be watched, reviewed or taken over.

use std::rc::Rc;

use gridplay_coach::{Attempt, Audit, Coach, Log, Logged};
use gridplay_core::{Effect, Millis, Setup, SetupError, Standing};

use crate::history::{History, Step, standing_after};
use crate::{Command, Header, Origin, RecordError, Session, TimedAction, UnixTime};

/// Why timed actions make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ImportError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("action {number}: {cause}")]
    Refused { number: usize, cause: String },
}

/// A game's final line of play, without what was undone, and a place in it.
///
/// The line is made of steps: actions, and waits in which time alone made a move. A clone shares
/// the line and has a place of its own.
#[derive(Clone, Debug)]
pub struct Replay<G: Coach> {
    played: Rc<Played<G>>,
    game: G,
    now: Millis,
    steps_done: usize,
}

#[derive(Debug)]
struct Played<G: Coach> {
    header: Header,
    record: String,
    history: History<G>,
    /// The number of steps up to the end of each move.
    move_ends: Vec<usize>,
}

impl<G: Coach> Session<G> {
    /// Plays a game that another program recorded. Actions after its end are left out.
    pub fn import(
        setup: Setup,
        started: UnixTime,
        actions: impl IntoIterator<Item = TimedAction<G::Action>>,
    ) -> Result<Self, ImportError> {
        let mut session = Self::new(Header::with_origin(setup, Origin::Imported, started))?;
        for (number, TimedAction { at, action }) in (1..).zip(actions) {
            session.advance_to(at);
            if session.standing().status.is_over() {
                break;
            }
            let refused = session.commit(&Command::Act(action)).err();
            if let Some(cause) = refused.map(|refused| refused.to_string()) {
                return Err(ImportError::Refused { number, cause });
            }
            session.updates();
        }
        Ok(session)
    }
}

impl<G: Coach> Replay<G> {
    /// A session's game so far, at its start.
    pub fn of(session: &Session<G>) -> Self {
        let (header, history) = (session.header().clone(), session.history().for_seeking());
        let moves = (1..).zip(history.line()).filter(|(_, step)| step.effect == Effect::Move);
        let move_ends = moves.map(|(end, _)| end).collect();
        let game = history.game_after(0);
        let played = Played { header, record: session.record().into(), history, move_ends };
        Self { played: Rc::new(played), game, now: 0, steps_done: 0 }
    }

    /// Opens a record, at its start.
    pub fn load(bytes: &[u8]) -> Result<Self, RecordError> {
        Session::load(bytes).map(|session| Self::of(&session))
    }

    /// How the game began.
    pub fn header(&self) -> &Header {
        &self.played.header
    }

    /// The record that it was made from.
    pub fn record(&self) -> &str {
        &self.played.record
    }

    /// Whether the player had help at any point.
    pub fn is_assisted(&self) -> bool {
        self.played.history.is_assisted()
    }

    /// The time at which the replay ends.
    pub fn duration(&self) -> Millis {
        let history = &self.played.history;
        if history.is_over() { self.time_of_step(self.step_count()) } else { history.now() }
    }

    /// The number of steps.
    pub fn step_count(&self) -> usize {
        self.line().len()
    }

    /// The number of moves.
    pub fn move_count(&self) -> usize {
        self.played.move_ends.len()
    }

    /// Every action, in order. With the header's setup they give the same game.
    pub fn actions(&self) -> impl Iterator<Item = TimedAction<&G::Action>> {
        self.line()
            .iter()
            .filter_map(|step| Some(TimedAction { at: step.at, action: step.action()? }))
    }

    /// The actions that make a move, counted from 0.
    pub fn actions_of_move(&self, index: usize) -> impl Iterator<Item = &G::Action> {
        let steps = self.steps_of_move(index).iter();
        steps.filter(|step| step.effect != Effect::Setup).filter_map(Step::action)
    }

    /// The game at the current place.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How the game stands at the current place.
    pub fn standing(&self) -> Standing {
        standing_after(&self.line()[..self.steps_done], &self.game)
    }

    /// The time of the current place.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The number of steps before the current place.
    pub fn steps_done(&self) -> usize {
        self.steps_done
    }

    /// The number of moves before the current place.
    pub fn moves_done(&self) -> usize {
        self.played.move_ends.partition_point(|&end| end <= self.steps_done)
    }

    /// When playing on will next change the board, unless the replay has ended.
    pub fn next_change(&self) -> Option<Millis> {
        let next_step = self.line().get(self.steps_done).map(|step| step.at);
        let fall = self.game.next_change().filter(|&at| self.now < at && at <= self.duration());
        next_step.into_iter().chain(fall).min()
    }

    /// Goes to just after the first `count` steps.
    pub fn seek_step(&mut self, count: usize) {
        self.steps_done = count.min(self.step_count());
        self.game = self.played.history.game_after(self.steps_done);
        self.now = self.time_of_step(self.steps_done);
    }

    /// Goes to just after the first `count` moves.
    pub fn seek_move(&mut self, count: usize) {
        self.seek_step(self.steps_in_moves(count));
    }

    /// Goes to a time, just after every step that was taken by then.
    pub fn seek_time(&mut self, time: Millis) {
        self.seek_step(self.line().partition_point(|step| step.at <= time));
        self.play_to(time, &mut Vec::new());
    }

    /// Plays the next step, and says whether there was one.
    pub fn step(&mut self, events: &mut Vec<G::Event>) -> bool {
        let Some(step) = self.played.history.line().get(self.steps_done) else { return false };
        step.repeat(&mut self.game, events);
        (self.now, self.steps_done) = (step.at, self.steps_done + 1);
        true
    }

    /// Plays to the end of the next move, and says whether there was anything to play.
    pub fn step_move(&mut self, events: &mut Vec<G::Event>) -> bool {
        let end = self.played.move_ends.get(self.moves_done()).copied();
        let start = self.steps_done;
        while Some(self.steps_done) != end && self.step(events) {}
        self.steps_done > start
    }

    /// Plays forward to a time, or to the end if that comes first.
    pub fn play_to(&mut self, time: Millis, events: &mut Vec<G::Event>) {
        while self.line().get(self.steps_done).is_some_and(|step| step.at <= time) {
            self.step(events);
        }
        self.now = time.min(self.duration()).max(self.now);
        self.game.advance_to(self.now, events);
    }

    /// A new, assisted and unranked game that goes on from the current place.
    pub fn take_over(&self, started: UnixTime) -> Session<G> {
        let header = Header::with_origin(self.header().setup.clone(), Origin::TakenOver, started);
        let start = self.played.history.game_after(0);
        // The replay's own try began from the same setup, so the goal is sound.
        let attempt = Attempt::begin(&header.setup, &start).unwrap_or_default();
        let mut session = Session::with_game(header, start, attempt);
        let (past, future) = self.line().split_at(self.steps_done);
        // A setup that was completed later, such as a layout of mines, belongs to the game too.
        let setup = future.iter().filter(|step| step.effect == Effect::Setup);
        let assist = (0, &Command::Assist);
        let steps = past.iter().chain(setup).filter(|step| step.action().is_some());
        for (at, command) in [assist].into_iter().chain(steps.map(|s| (s.at, &s.command))) {
            session.advance_to(at.min(self.now));
            if session.standing().status.is_over() || session.commit(command).is_err() {
                break;
            }
        }
        session.advance_to(self.now);
        // A rival from a room is no longer there to play on.
        if let Some(versus) = G::ROOM.and_then(|rules| rules.versus)
            && let Some(action) = (versus.hand_to_bot)(session.game())
        {
            let _ = session.commit(&Command::Act(action));
        }
        session.updates();
        session
    }

    /// The coach's audit of the whole game. It may be slow.
    pub(crate) fn audit(&self) -> Audit<G> {
        let last_move = self.move_count().saturating_sub(1);
        let mut actions = Vec::new();
        let mut moves = 0;
        for step in self.line() {
            if let Some(action) = step.action().cloned() {
                actions.push(Logged { at: step.at, move_index: moves.min(last_move), action });
            }
            moves += usize::from(step.effect == Effect::Move);
        }
        let start = self.history().game_after(0);
        G::audit(&Log { start: &start, end: self.history().game(), actions: &actions })
    }

    pub(crate) fn history(&self) -> &History<G> {
        &self.played.history
    }

    fn line(&self) -> &[Step<G::Action>] {
        self.played.history.line()
    }

    fn time_of_step(&self, count: usize) -> Millis {
        self.line()[..count].last().map_or(0, |step| step.at)
    }

    pub(crate) fn steps_in_moves(&self, count: usize) -> usize {
        self.played.move_ends[..count.min(self.move_count())].last().copied().unwrap_or(0)
    }

    fn steps_of_move(&self, index: usize) -> &[Step<G::Action>] {
        &self.line()[self.steps_in_moves(index)..self.steps_in_moves(index.saturating_add(1))]
    }
}
