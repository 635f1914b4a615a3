//! A session's dealings with the coach: advice, and deals that the player's actions wait for.

use gridplay_coach::{Coach, Effort};

use super::{Session, Update};
use crate::job::{Request, parse_action};
use crate::{Answer, Command, Job, Refused};

/// What has been asked of the coach. An answer whose id is no longer here is stale.
#[derive(Debug)]
pub struct Coaching<G: Coach> {
    /// The jobs that the host has not taken yet.
    outbox: Vec<Job>,
    advice_job: Option<u64>,
    deal: Option<PendingDeal<G::Action>>,
}

/// A deal that has been asked for, and the commands that wait for it.
#[derive(Debug)]
struct PendingDeal<A> {
    job: u64,
    /// The command that needs the deal.
    first: Command<A>,
    later: Vec<Command<A>>,
}

impl<G: Coach> Coaching<G> {
    pub fn new() -> Self {
        Self { outbox: Vec::new(), advice_job: None, deal: None }
    }

    pub fn drop_advice(&mut self) {
        if let Some(id) = self.advice_job.take() {
            self.outbox.retain(|job| job.id != id);
        }
    }

    /// Leaves a job for the host, and gives its id.
    fn ask(&mut self, job: Job) -> u64 {
        let id = job.id;
        self.outbox.push(job);
        id
    }
}

impl<G: Coach> Session<G> {
    /// Asks for advice, which marks a running game as assisted. It comes as an
    /// [`Update::Advice`], unless the player acts, a piece locks or the game ends first.
    pub fn ask_advice(&mut self, effort: Effort) {
        if self.submit(self.now(), Command::Assist).is_ok() {
            self.coaching.drop_advice();
            let request = Request::<G>::Advise(self.game().view(), effort);
            self.coaching.advice_job = Some(self.coaching.ask(Job::new(&request)));
        }
    }

    /// Whether advice has been asked for and can still come.
    pub fn awaits_advice(&self) -> bool {
        self.coaching.advice_job.is_some()
    }

    /// Whether commands are waiting for a deal.
    pub fn awaits_deal(&self) -> bool {
        self.coaching.deal.is_some()
    }

    /// Asks now for the deal that `action` would need, so that it need not wait later.
    pub fn deal_ahead(&mut self, action: &G::Action) {
        if !self.awaits_deal() {
            self.ask_deal(action, &Command::Wait);
        }
    }

    /// Takes the work that the host should start now.
    pub fn jobs(&mut self) -> Vec<Job> {
        let mut jobs = std::mem::take(&mut self.coaching.outbox);
        if !self.history.is_over() {
            jobs.extend(self.rival.ask(self.history.game(), self.history.now()));
        }
        jobs
    }

    /// Takes in an answer. One that is stale, or for someone else, is ignored.
    pub fn receive(&mut self, answer: &Answer) {
        let outcome = if self.coaching.advice_job == Some(answer.id) {
            self.coaching.advice_job = None;
            answer.read().map(|advice| self.updates.push(Update::Advice(advice)))
        } else if let Some(deal) = self.coaching.deal.take_if(|deal| deal.job == answer.id) {
            self.finish_deal(deal, answer)
        } else if self.rival.awaits(answer) {
            self.rival.receive(answer).map(|()| self.advance_to(self.now()))
        } else {
            Ok(())
        };
        if let Err(cause) = outcome {
            self.updates.push(Update::Failed(cause));
        }
    }

    /// Carries out a command of the player's, or keeps it until a deal has been made.
    pub(super) fn commit_or_queue(
        &mut self,
        command: Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        if let Some(deal) = &mut self.coaching.deal {
            deal.later.push(command);
            return Ok(());
        }
        if let Command::Act(action) = &command {
            self.ask_deal(action, &command);
        }
        if self.awaits_deal() { Ok(()) } else { self.commit_as_player(&command) }
    }

    /// Asks for the deal that `action` needs, if any. `first` is carried out once it is made.
    fn ask_deal(&mut self, action: &G::Action, first: &Command<G::Action>) {
        if !self.history.is_over()
            && let Some(request) = self.game().deal_request(action)
        {
            let job = self.coaching.ask(Job::for_dealer::<G>(&request));
            self.coaching.deal = Some(PendingDeal { job, first: first.clone(), later: Vec::new() });
        }
    }

    fn finish_deal(&mut self, deal: PendingDeal<G::Action>, answer: &Answer) -> Result<(), String> {
        for text in answer.read_deal()? {
            let command = Command::Act(parse_action::<G>(&text)?);
            self.commit(&command).map_err(|refused| refused.to_string())?;
        }
        // The first command gets no second deal, or an empty deal would be asked for without end.
        if let Err(refused) = self.commit_as_player(&deal.first) {
            self.updates.push(Update::Refused(refused));
        }
        for command in deal.later {
            if let Err(refused) = self.commit_or_queue(command) {
                self.updates.push(Update::Refused(refused));
            }
        }
        Ok(())
    }
}
