//! Playing without a window: every job is done on the spot, in no game time.

use gridplay_coach::Coach;
use gridplay_core::{Millis, ParseError};

use super::{Session, Update};
use crate::{Answer, Command, Job};

/// Why a command had no effect.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// Its text is no command.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// Its time has passed.
    #[error("the time goes back from {now} to {at}")]
    Backward {
        /// The time on the clock.
        now: Millis,
        /// The command's time.
        at: Millis,
    },
    /// It is not allowed, for this reason.
    #[error("{0}")]
    Refused(String),
    /// A job failed, for this reason.
    #[error("{0}")]
    Failed(String),
}

impl<G: Coach> Session<G> {
    /// Like [`submit`](Self::submit), but has `work` do each job as it comes up, and drops the
    /// updates. [`Job::work`] is the usual worker.
    pub fn run(
        &mut self,
        at: Millis,
        command: Command<G::Action>,
        work: &mut dyn FnMut(&Job) -> Answer,
    ) -> Result<(), RunError> {
        let was_over = self.history.is_over();
        self.run_until(at, |_| false, work)?;
        if self.history.is_over() && !was_over {
            return Ok(());
        }
        self.submit(at, command).map_err(|refused| RunError::Refused(refused.to_string()))?;
        self.settle(work)
    }

    /// Moves the clock to `time` from change to change, unless `stop` says so on the way.
    pub(crate) fn run_until(
        &mut self,
        time: Millis,
        stop: impl Fn(&Self) -> bool,
        work: &mut dyn FnMut(&Job) -> Answer,
    ) -> Result<(), RunError> {
        loop {
            self.settle(work)?;
            let before = self.now();
            if before >= time || stop(self) {
                return Ok(());
            }
            let change = self.next_change().filter(|&change| change > before);
            self.advance_to(change.map_or(time, |change| change.min(time)));
            if self.now() == before {
                return Ok(());
            }
        }
    }

    fn settle(&mut self, work: &mut dyn FnMut(&Job) -> Answer) -> Result<(), RunError> {
        loop {
            let jobs = self.jobs();
            if jobs.is_empty() {
                break;
            }
            jobs.iter().for_each(|job| self.receive(&work(job)));
        }
        self.updates.drain(..).try_for_each(|update| match update {
            Update::Refused(refused) => Err(RunError::Refused(refused.to_string())),
            Update::Failed(message) => Err(RunError::Failed(message)),
            _ => Ok(()),
        })
    }
}
