//! A game with the line of steps that led to it, so that any earlier moment can be rebuilt.

use gridplay_coach::{Attempt, Coach, GoalStep};
use gridplay_core::{Effect, Game, Millis, Standing, Status};
use gridplay_parts::with_screens;

use crate::checkpoints::Checkpoints;
use crate::{Command, Refused};

/// The clock stops here, so that a time is exact in any JSON reader, and fits as microseconds.
const END_OF_TIME: Millis = (1 << 53) - 1;

/// An action, a resignation, or a wait in which time alone made a move or ended the game.
#[derive(Clone, Debug)]
pub struct Step<A> {
    pub at: Millis,
    pub command: Command<A>,
    pub effect: Effect,
    /// How it ended the game, if the rules do not know that: by resigning, or in a puzzle.
    pub ending: Option<Status>,
}

impl<A> Step<A> {
    pub fn action(&self) -> Option<&A> {
        if let Command::Act(action) = &self.command { Some(action) } else { None }
    }

    /// Takes this step again. `game` must be as it was just before the step.
    pub fn repeat<G: Game<Action = A>>(&self, game: &mut G, events: &mut Vec<G::Event>) {
        game.advance_to(self.at, events);
        if let Some(action) = self.action() {
            let allowed = game.apply(action, events).is_ok();
            debug_assert!(allowed, "the same steps give the same game");
        }
    }

    fn resigns(&self) -> bool {
        matches!(self.command, Command::Resign)
    }

    fn can_be_undone(&self) -> bool {
        self.effect == Effect::Move || self.resigns()
    }
}

/// The game, its clock and its past.
#[derive(Clone, Debug)]
pub struct History<G: Coach> {
    game: G,
    /// In a puzzle, the try at its goal. It only moves forward, since a puzzle has no undo.
    attempt: Option<Attempt<G>>,
    now: Millis,
    assisted: bool,
    /// The steps that were taken, and then those that were undone.
    steps: Vec<Step<G::Action>>,
    taken: usize,
    /// The indices of the steps that can be undone, so that an undo need not search for one.
    undoables: Vec<usize>,
    /// The indices of the steps that completed the setup.
    setups: Vec<usize>,
    /// How many steps had been taken before each undo that can still be redone.
    redos: Vec<usize>,
    checkpoints: Checkpoints<G>,
    /// One more checkpoint, a few steps before the last undo, since undos come in runs.
    recent: Option<(usize, G)>,
}

impl<G: Coach> History<G> {
    pub fn new(game: G, attempt: Option<Attempt<G>>) -> Self {
        Self {
            checkpoints: Checkpoints::new(&game),
            recent: None,
            game,
            attempt,
            now: 0,
            assisted: false,
            steps: Vec::new(),
            taken: 0,
            undoables: Vec::new(),
            setups: Vec::new(),
            redos: Vec::new(),
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn attempt(&self) -> Option<&Attempt<G>> {
        self.attempt.as_ref()
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The steps that led to the game as it is.
    pub fn line(&self) -> &[Step<G::Action>] {
        &self.steps[..self.taken]
    }

    pub fn standing(&self) -> Standing {
        standing_after(self.line(), &self.game)
    }

    pub fn is_over(&self) -> bool {
        self.standing().status.is_over()
    }

    pub fn can_undo(&self) -> bool {
        self.allows_undo() && self.last_undoable_before(self.taken).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// The game just after the first `count` steps.
    pub fn game_after(&self, count: usize) -> G {
        let nearest = self.checkpoints.nearest(count);
        let (start, game) = match &self.recent {
            Some((start, game)) if (nearest.0..=count).contains(start) => (*start, game),
            _ => nearest,
        };
        let mut game = game.clone();
        repeat_all(&self.steps[start..count], &mut game);
        game
    }

    /// Moves the clock toward `time`. It stops early, with `true`, where time alone takes a step.
    pub fn advance(&mut self, time: Millis, events: &mut Vec<G::Event>) -> bool {
        let time = time.min(END_OF_TIME);
        while self.now < time && !self.is_over() {
            let change = self.game.next_change().filter(|&change| change > self.now);
            self.now = change.map_or(time, |change| change.min(time));
            let (before, first_event) = (self.game_for_goal(), events.len());
            let effect = self.game.advance_to(self.now, events);
            if effect == Effect::Move || self.is_over() {
                let ending = self.follow_goal(before, None, effect, &events[first_event..]);
                self.push(Command::Wait, effect, ending);
                return true;
            }
        }
        self.now = self.now.max(time);
        false
    }

    /// Moves the clock all the way to `time`.
    pub fn advance_fully(&mut self, time: Millis, events: &mut Vec<G::Event>) {
        while self.advance(time, events) {}
    }

    /// Carries out a command at the current time. A refusal changes nothing.
    pub fn run(
        &mut self,
        command: &Command<G::Action>,
        events: &mut Vec<G::Event>,
    ) -> Result<(), Refused<G::Refusal>> {
        match command {
            Command::Wait => {}
            Command::Assist => self.assisted |= !self.is_over(),
            Command::Undo => self.undo()?,
            _ if self.is_over() => return Err(Refused::Over),
            Command::Redo => {
                let taken = self.redos.pop().ok_or(Refused::NothingToRedo)?;
                self.go_to(taken);
            }
            Command::Resign => self.push(Command::Resign, Effect::Minor, Some(Status::Lost)),
            Command::Act(action) => {
                let (before, first_event) = (self.game_for_goal(), events.len());
                let effect = self.game.apply(action, events).map_err(Refused::Rules)?;
                let ending = self.follow_goal(before, Some(action), effect, &events[first_event..]);
                self.push(command.clone(), effect, ending);
            }
        }
        Ok(())
    }

    /// Saves memory in a long game, at the price of slower jumps far back.
    pub fn thin_checkpoints(&mut self) {
        self.checkpoints.thin();
    }

    /// A copy in which every moment is quick to reach, as a replay needs.
    pub fn for_seeking(&self) -> Self {
        let mut copy = self.clone();
        copy.checkpoints.restore(|game, steps| repeat_all(&self.steps[steps], game));
        copy
    }

    /// Lets go of the past, which can then no longer be undone or replayed.
    pub fn forget(&mut self) {
        *self = Self {
            now: self.now,
            assisted: self.assisted,
            ..Self::new(self.game.clone(), self.attempt.clone())
        };
    }

    fn allows_undo(&self) -> bool {
        self.game.allows_undo() && self.attempt.is_none()
    }

    /// A copy of the game before a step, which only a puzzle's goal needs.
    fn game_for_goal(&self) -> Option<G> {
        self.attempt.as_ref().map(|_| self.game.clone())
    }

    /// Tells a puzzle's goal of the step just taken, and says how that ended the puzzle, if it did.
    fn follow_goal(
        &mut self,
        before: Option<G>,
        action: Option<&G::Action>,
        effect: Effect,
        events: &[G::Event],
    ) -> Option<Status> {
        let attempt = self.attempt.as_mut()?;
        let step = GoalStep { before: &before?, action, effect, events, after: &self.game };
        with_screens(|| attempt.follow(&step));
        match attempt.status() {
            Status::Playing => None,
            ending => Some(ending),
        }
    }

    fn push(&mut self, command: Command<G::Action>, effect: Effect, ending: Option<Status>) {
        if !self.redos.is_empty() {
            self.redos.clear();
            self.steps.truncate(self.taken);
            self.forget_from(self.taken);
        }
        self.steps.push(Step { at: self.now, command, effect, ending });
        self.add_to_indices(self.taken);
        self.taken += 1;
        while self.taken >= self.checkpoints.next_due() {
            let due = self.checkpoints.next_due();
            let game = if due == self.taken { self.game.clone() } else { self.game_after(due) };
            self.checkpoints.push(game);
        }
    }

    fn add_to_indices(&mut self, place: usize) {
        let step = &self.steps[place];
        if step.can_be_undone() {
            self.undoables.push(place);
        }
        if step.effect == Effect::Setup {
            self.setups.push(place);
        }
    }

    /// Drops all that was worked out from the steps at `place` and after.
    fn forget_from(&mut self, place: usize) {
        self.checkpoints.truncate(place);
        self.recent.take_if(|(count, _)| *count > place);
        for places in [&mut self.undoables, &mut self.setups] {
            places.truncate(places.partition_point(|&other| other < place));
        }
    }

    fn last_undoable_before(&self, end: usize) -> Option<usize> {
        self.undoables[..self.undoables.partition_point(|&place| place < end)].last().copied()
    }

    fn undo(&mut self) -> Result<(), Refused<G::Refusal>> {
        if !self.allows_undo() {
            return Err(Refused::NoUndo);
        }
        let last = self.last_undoable_before(self.taken).ok_or(Refused::NothingToUndo)?;
        // What led up to a move, such as a piece's shifts, is taken back with it.
        let mut kept = self.last_undoable_before(last).map_or(0, |earlier| earlier + 1);
        let undone = kept..self.taken;
        for place in self.setups.clone().into_iter().filter(|place| undone.contains(place)) {
            self.bring_forward(place, kept);
            kept += 1;
        }
        self.assisted = true;
        self.redos.push(self.taken);
        self.go_to(kept);
        Ok(())
    }

    /// Moves a step of the setup to an earlier place, where an undo leaves it standing.
    fn bring_forward(&mut self, from: usize, to: usize) {
        if from > to {
            self.steps[from].at = self.steps[to].at;
            self.steps[to..=from].rotate_right(1);
            self.forget_from(to);
            for place in to..self.steps.len() {
                self.add_to_indices(place);
            }
        }
    }

    /// Rebuilds the game from `count` steps, without turning back the clock.
    fn go_to(&mut self, count: usize) {
        const LEAD: usize = 16;
        let is_near = |(start, _): &(usize, G)| (*start..start + 2 * LEAD).contains(&count);
        if !self.recent.as_ref().is_some_and(is_near) {
            let start = count.saturating_sub(LEAD);
            self.recent = Some((start, self.game_after(start)));
        }
        let now = self.now;
        self.game = self.game_after(count);
        self.taken = count;
        self.now = self.line().last().map_or(0, |step| step.at);
        self.advance_fully(now, &mut Vec::new());
    }
}

fn repeat_all<G: Game>(steps: &[Step<G::Action>], game: &mut G) {
    let mut events = Vec::new();
    for step in steps {
        step.repeat(game, &mut events);
        events.clear();
    }
}

/// How a game stands after `line`, which may have an ending that the rules know nothing of.
pub fn standing_after<G: Game>(line: &[Step<G::Action>], game: &G) -> Standing {
    let mut standing = game.standing();
    if let Some(ending) = line.last().and_then(|step| step.ending) {
        standing.status = ending;
    }
    standing
}
