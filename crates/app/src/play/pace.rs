//! The best result of a mode, and how a game is doing beside it.

use gridplay_core::Millis;
use gridplay_session::{Filter, Session};

use super::Scene;
use crate::shell::Shell;

#[derive(Default)]
pub struct Pace {
    /// The best score or time.
    pub best: Option<u64>,
    /// When the best game reached each step of its progress, from the first.
    splits: Vec<Millis>,
    progress: usize,
    /// How many milliseconds later this game reached its last step.
    pub behind: Option<i64>,
}

impl Pace {
    pub fn new<S: Scene>(session: &Session<S::Game>, shell: &Shell) -> Self {
        let setup = &session.header().setup;
        let goal = setup.mode().goal;
        let table = shell.results.best(&Filter::table::<S::Game>(setup, false), goal);
        let best = table.first().map(|best| goal.figure(best.standing));
        let progress = S::progress(session.game());
        let mut splits = Vec::new();
        if let Some(mut replay) =
            progress.and_then(|_| shell.library.best_replay::<S::Game>(&shell.results, setup))
        {
            while replay.step_move(&mut Vec::new()) {
                splits.resize(S::progress(replay.game()).unwrap_or(0), replay.now());
            }
        }
        Self { best, splits, progress: progress.unwrap_or(0), behind: None }
    }

    pub fn follow<S: Scene>(&mut self, session: &Session<S::Game>) {
        let progress = S::progress(session.game()).unwrap_or(0);
        if std::mem::replace(&mut self.progress, progress) < progress {
            let split = self.splits.get(progress - 1).or(self.splits.last());
            self.behind = split.map(|&split| session.now() as i64 - split as i64);
        }
    }
}
