//! A session's dealings with the coach: advice, chores that actions wait for, and the rival.

use std::collections::VecDeque;

use gridplay_coach::{Coach, Effort};
use gridplay_core::Millis;

use super::{Session, Update};
use crate::job::{Plan, Request};
use crate::{Answer, Command, Job, Refused, Timed};

/// What has been asked of the coach. An answer whose id is no longer here is stale.
#[derive(Debug)]
pub struct Coaching<G: Coach> {
    outbox: Vec<Job>,
    advice_job: Option<u64>,
    /// The chore that the first of `queue` waits for.
    chore_job: Option<u64>,
    queue: VecDeque<Command<G::Action>>,
    rival_job: Option<u64>,
    rival_asked_at: Option<Millis>,
    rival_failed: bool,
    plan: VecDeque<Timed<G::Action>>,
}

impl<G: Coach> Default for Coaching<G> {
    fn default() -> Self {
        Self {
            outbox: Vec::new(),
            advice_job: None,
            chore_job: None,
            queue: VecDeque::new(),
            rival_job: None,
            rival_asked_at: None,
            rival_failed: false,
            plan: VecDeque::new(),
        }
    }
}

impl<G: Coach> Coaching<G> {
    pub fn next_due(&self) -> Option<Millis> {
        self.plan.front().map(|due| due.at)
    }

    pub fn take_due(&mut self, time: Millis) -> Option<Timed<G::Action>> {
        self.plan.pop_front_if(|due| due.at <= time)
    }

    pub fn drop_plan(&mut self) {
        self.plan.clear();
        self.rival_job = None;
    }

    pub fn drop_advice(&mut self) {
        if let Some(id) = self.advice_job.take() {
            self.outbox.retain(|job| job.id != id);
        }
    }

    fn ask(&mut self, request: &Request<G>) -> Option<u64> {
        self.outbox.push(Job::new(request));
        self.outbox.last().map(|job| job.id)
    }
}

impl<G: Coach> Session<G> {
    /// Asks for advice, which marks a running game as assisted. It comes as an
    /// [`Update::Advice`], unless the player acts, a piece locks or the game ends first.
    pub fn ask_advice(&mut self, effort: Effort) {
        if self.submit(self.now(), Command::Assist).is_ok() {
            self.coaching.drop_advice();
            let request = Request::Advise(self.game().view(), effort);
            self.coaching.advice_job = self.coaching.ask(&request);
        }
    }

    /// Whether advice has been asked for and can still come.
    pub fn awaits_advice(&self) -> bool {
        self.coaching.advice_job.is_some()
    }

    /// Whether commands are waiting for a chore, such as a deal.
    pub fn awaits_chore(&self) -> bool {
        self.coaching.chore_job.is_some()
    }

    /// Takes the work that the host should start now.
    pub fn jobs(&mut self) -> Vec<Job> {
        self.prompt_rival();
        std::mem::take(&mut self.coaching.outbox)
    }

    /// Takes in an answer. One that is stale, or for someone else, is ignored.
    pub fn receive(&mut self, answer: &Answer) {
        let is_for = |job: &mut Option<u64>| job.take_if(|id| *id == answer.id).is_some();
        let outcome = if is_for(&mut self.coaching.advice_job) {
            answer.read().map(|advice| self.updates.push(Update::Advice(advice)))
        } else if is_for(&mut self.coaching.chore_job) {
            self.finish_chore(answer)
        } else if is_for(&mut self.coaching.rival_job) {
            self.adopt_plan(answer).inspect_err(|_| self.coaching.rival_failed = true)
        } else {
            Ok(())
        };
        self.updates.extend(outcome.err().map(Update::Failed));
    }

    pub(super) fn commit_or_queue(
        &mut self,
        command: Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        if !self.awaits_chore() {
            let chore = match &command {
                Command::Act(action) if !self.history.is_over() => self.game().chore(Some(action)),
                _ => None,
            };
            let Some(chore) = chore else { return self.commit_as_player(&command) };
            self.coaching.chore_job = self.coaching.ask(&Request::Chore(chore));
        }
        self.coaching.queue.push_back(command);
        Ok(())
    }

    fn finish_chore(&mut self, answer: &Answer) -> Result<(), String> {
        let queue = std::mem::take(&mut self.coaching.queue);
        for Timed { action, .. } in read_plan::<G>(answer, 0)? {
            self.commit(&Command::Act(action)).map_err(|refused| refused.to_string())?;
        }
        for (place, command) in queue.into_iter().enumerate() {
            // The first has had its chore. Asking again could go on for ever.
            let outcome = match place {
                0 => self.commit_as_player(&command),
                _ => self.commit_or_queue(command),
            };
            self.updates.extend(outcome.err().map(Update::Refused));
        }
        Ok(())
    }

    fn prompt_rival(&mut self) {
        let Coaching { rival_job, rival_asked_at, rival_failed, ref plan, .. } = self.coaching;
        // Asking once a millisecond at most keeps a rival with nothing to do from spinning.
        let busy = rival_job.is_some() || !plan.is_empty() || rival_asked_at == Some(self.now());
        if !(busy || rival_failed || self.history.is_over())
            && let Some(chore) = self.game().chore(None)
        {
            self.coaching.rival_asked_at = Some(self.now());
            self.coaching.rival_job = self.coaching.ask(&Request::Chore(chore));
        }
    }

    fn adopt_plan(&mut self, answer: &Answer) -> Result<(), String> {
        self.coaching.plan = read_plan::<G>(answer, self.coaching.rival_asked_at.unwrap_or(0))?;
        self.advance_to(self.now());
        Ok(())
    }
}

fn read_plan<G: Coach>(
    answer: &Answer,
    asked_at: Millis,
) -> Result<VecDeque<Timed<G::Action>>, String> {
    let timed = |(delay, text): (Millis, String)| {
        let action = text.parse().map_err(|error| format!("{error}"))?;
        Ok(Timed { at: asked_at.saturating_add(delay), action })
    };
    answer.read::<Plan>()?.into_iter().map(timed).collect()
}
