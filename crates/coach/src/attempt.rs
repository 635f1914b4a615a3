//! A try at a puzzle: its goal, its limit on moves, and how it ended.

use gridplay_core::{Effect, GoalText, PositionError, Setup, Status};
use gridplay_parts::{Part, with_screens};
use serde::Serialize;

use crate::{Coach, Goal, GoalStep, NoSolution, Progress};

/// Why a try at one of a game's own goals can fail.
pub type GoalFailure<G> = <<G as Coach>::Goal as Goal<G>>::Failure;

/// Why a try failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failure<F> {
    /// The last move that was allowed did not meet the goal.
    OutOfMoves,
    /// The game ended by its own rules, short of the goal.
    GameOver,
    /// A cause that only this game has.
    #[serde(untagged)]
    Own(F),
}

/// A try at a puzzle. It follows a game, whose rules need not know whether the goal is met.
#[derive(Clone, Debug)]
pub struct Attempt<G: Coach> {
    goal: G::Goal,
    limit: Option<u32>,
    moves: u32,
    progress: Progress<Failure<GoalFailure<G>>>,
}

impl<G: Coach> Attempt<G> {
    /// Begins a try, if the setup's position has a goal. `start` is the game of that setup.
    pub fn begin(setup: &Setup, start: &G) -> Result<Option<Self>, PositionError> {
        let Some(text) = GoalText::find(setup.position.as_deref().unwrap_or_default())? else {
            return Ok(None);
        };
        if !Part::Screens.is_loaded() {
            return Err(PositionError::whole("puzzles have not been loaded yet"));
        }
        let goal = with_screens(|| G::Goal::read(text.goal, start));
        let goal = goal.map_err(|cause| PositionError::at(text.line, cause))?;
        if start.standing().status.is_over() {
            return Err(PositionError::whole("the goal cannot be met: the game is already over"));
        }
        Ok(Some(Self { goal, limit: text.moves, moves: 0, progress: Progress::Open }))
    }

    /// The goal, with how far the player has come.
    pub fn goal(&self) -> &G::Goal {
        &self.goal
    }

    /// The most moves that may be made in all, if there is a limit.
    pub fn limit(&self) -> Option<u32> {
        self.limit
    }

    /// How many more moves may be made, if there is a limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.limit.map(|limit| limit.saturating_sub(self.moves))
    }

    /// Whether the goal is met, missed or still open.
    pub fn status(&self) -> Status {
        match self.progress {
            Progress::Open => Status::Playing,
            Progress::Met => Status::Won,
            Progress::Failed(_) => Status::Lost,
        }
    }

    /// Why the try failed, if it did.
    pub fn failure(&self) -> Option<&Failure<GoalFailure<G>>> {
        if let Progress::Failed(failure) = &self.progress { Some(failure) } else { None }
    }

    /// Takes in a step of the game, unless the try has ended.
    pub fn follow(&mut self, step: &GoalStep<'_, G>) {
        if self.status().is_over() {
            return;
        }
        self.moves += u32::from(step.effect == Effect::Move);
        self.progress = match self.goal.follow(step) {
            Progress::Met => Progress::Met,
            Progress::Failed(failure) => Progress::Failed(Failure::Own(failure)),
            Progress::Open if self.moves_left() == Some(0) => {
                let cause = self.goal.out_of_moves(step.after);
                Progress::Failed(cause.map_or(Failure::OutOfMoves, Failure::Own))
            }
            Progress::Open if step.after.standing().status.is_over() => {
                Progress::Failed(Failure::GameOver)
            }
            Progress::Open => Progress::Open,
        };
    }

    /// Actions that meet the goal from `game`, which is the game that this try has followed.
    pub fn solve(&self, game: &G) -> Result<Vec<G::Action>, NoSolution> {
        self.goal.solve(game, self.moves_left())
    }

    /// Refuses a goal that cannot be met. One that is too hard to tell passes.
    pub fn check(&self, game: &G) -> Result<(), PositionError> {
        match self.solve(game) {
            Err(NoSolution::Impossible(cause)) => {
                Err(PositionError::whole(format!("the goal cannot be met: {cause}")))
            }
            Ok(_) | Err(NoSolution::TooHard) => Ok(()),
        }
    }
}
