//! Jobs that ask the coach about moves that were played, each with a typed claim on its answer.

use std::marker::PhantomData;
use std::ops::Range;

use gridplay_coach::{Advice, Audit, Coach, Effort, Verdict};
use gridplay_core::{Effect, Standing};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::history::History;
use crate::job::{Case, Request};
use crate::record::to_json;
use crate::{Addressee, Answer, Bot, Job, Replay, Session};

/// A job, and what reads its answer.
pub type Question<T> = (Job, Pending<T>);

/// A verdict for each move that was asked about, unless it was no decision.
pub type Verdicts<G> = Vec<Option<Verdict<G>>>;

/// Waits for the answer to one job, which holds a `T`.
#[derive(Debug)]
pub struct Pending<T> {
    id: u64,
    reply: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Pending<T> {
    fn ask<G: Coach>(request: &Request<G>) -> Question<T> {
        Self::ask_of::<G>(Addressee::Coach, request)
    }

    /// Makes a job about `G` of any request that its addressee can read.
    pub fn ask_of<G: Coach>(addressee: Addressee, request: &impl Serialize) -> Question<T> {
        let job = Job::addressed::<G>(addressee, to_json(request));
        let pending = Self { id: job.id, reply: PhantomData };
        (job, pending)
    }

    /// The reply, or why there is none. An answer to any other job gives `None`.
    pub fn read(&self, answer: &Answer) -> Option<Result<T, String>> {
        if answer.id == self.id { Some(answer.read()) } else { None }
    }
}

/// Asks for the best move in a game.
pub fn ask_advice<G: Coach>(game: &G, effort: Effort) -> Question<Option<Advice<G>>> {
    Pending::ask(&Request::<G>::Advise(game.view(), effort))
}

/// Asks what a bot does next in a game, as the texts of its actions.
pub fn ask_bot_actions<G: Coach>(game: &G, effort: Effort) -> Question<Vec<String>> {
    Pending::ask(&Request::<G>::Choose(game.view(), effort))
}

impl<G: Coach> Replay<G> {
    /// Asks for the verdicts on some moves, counted from 0.
    pub fn ask_verdicts(&self, moves: Range<usize>, effort: Effort) -> Question<Verdicts<G>> {
        let cases = cases(self.history(), self.steps_in_moves(moves.start), moves.len());
        Pending::ask(&Request::Judge(cases, effort))
    }

    /// Asks for the good move that was easiest to see before a move, counted from 0.
    pub fn ask_simplest(&self, index: usize, effort: Effort) -> Question<Option<Advice<G>>> {
        let game = self.history().game_after(self.steps_in_moves(index));
        Pending::ask(&Request::<G>::Simplest(game.view(), effort))
    }

    /// Asks for the audit of the whole game.
    pub fn ask_audit(&self) -> Question<Audit<G>> {
        Pending::ask(&Request::<G>::Audit(self.record().into()))
    }
}

impl<G: Coach> Session<G> {
    /// Asks how a copy of this game ends when `bot` plays it on. It does not mark the game.
    pub fn ask_bot_result(&self, bot: Bot) -> Question<Standing> {
        Pending::ask(&Request::<G>::PlayOut(self.record().into(), bot))
    }

    /// Asks for the verdict on the latest move, if there is one. It does not mark the game.
    pub fn ask_last_verdict(&self, effort: Effort) -> Option<Question<Verdicts<G>>> {
        let line = self.history().line();
        let move_before =
            |end: usize| line[..end].iter().rposition(|step| step.effect == Effect::Move);
        let first_step = move_before(move_before(line.len())?).map_or(0, |last| last + 1);
        Some(Pending::ask(&Request::Judge(cases(self.history(), first_step, 1), effort)))
    }
}

/// What the coach needs to judge `count` moves, of which the first begins at `first_step`.
fn cases<G: Coach>(history: &History<G>, first_step: usize, count: usize) -> Vec<Case<G>> {
    let mut game = history.game_after(first_step);
    let moves = history.line()[first_step..].split_inclusive(|step| step.effect == Effect::Move);
    let mut cases = Vec::new();
    for steps in moves.take(count) {
        let mut case = Case { before: game.view(), actions: Vec::new(), events: Vec::new() };
        for step in steps {
            step.repeat(&mut game, &mut case.events);
            if step.effect != Effect::Setup {
                case.actions.extend(step.action().map(ToString::to_string));
            }
        }
        cases.push(case);
    }
    cases
}
