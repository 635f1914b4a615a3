//! Work for the coach or an opponent, as it travels to a thread or a Web Worker and back.

use std::sync::atomic::{AtomicU64, Ordering};

use gridplay_coach::{Coach, Effort, Opponent, Played, RivalTurn};
use gridplay_core::Millis;
use gridplay_parts::{Part, with_coach};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::to_json;
use crate::{Bot, Replay, Session};

/// A piece of slow work. A host does its jobs one at a time, in order, off the window's thread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Comes back in the answer.
    pub id: u64,
    /// The name of the game that it is about.
    pub game: String,
    /// Who should do it.
    pub addressee: Addressee,
    /// The request, as JSON.
    pub payload: String,
}

/// Who a [`Job`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Addressee {
    /// The game's coach.
    Coach,
    /// Whoever makes the game's deals, such as a board that needs no guess.
    Dealer,
    /// Whoever plays the rival. A host with an [`Opponent`] of its own calls [`Job::put_to`].
    Opponent,
    /// Whoever makes the game's puzzles, and answers by [`Job::answer_with`].
    PuzzleMaker,
}

/// What came of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The job's id.
    pub id: u64,
    /// The reply as JSON, or a message that says why there is none.
    pub payload: Result<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Request<G: Coach> {
    Advise(G::View, Effort),
    Simplest(G::View, Effort),
    Choose(G::View, Effort),
    Judge(Vec<Case<G>>, Effort),
    /// Holds a whole record.
    Audit(String),
    /// Holds a whole record, whose game the bot plays on.
    PlayOut(String, Bot),
}

/// A move to be judged.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Case<G: Coach> {
    pub before: G::View,
    pub actions: Vec<String>,
    pub events: Vec<G::Event>,
}

/// An opponent's reply: the text of each action, after its delay.
pub(crate) type TurnReply = Vec<(Millis, String)>;

impl Job {
    pub(crate) fn new<G: Coach>(request: &Request<G>) -> Self {
        Self::addressed::<G>(Addressee::Coach, to_json(request))
    }

    pub(crate) fn for_opponent<G: Coach>(turn: &RivalTurn<G>) -> Self {
        Self::addressed::<G>(Addressee::Opponent, to_json(turn))
    }

    pub(crate) fn for_dealer<G: Coach>(request: &G::DealRequest) -> Self {
        Self::addressed::<G>(Addressee::Dealer, to_json(request))
    }

    /// The part of the program that does it. A first move may wait for a deal, but not for more.
    pub fn part(&self) -> Part {
        if self.addressee == Addressee::Dealer { Part::First } else { Part::Coach }
    }

    /// Does the job with the coach or the built-in opponent of `G`. It blocks until it is done.
    pub fn work<G: Coach>(&self) -> Answer {
        match (self.addressee, G::VERSUS) {
            (Addressee::Coach, _) => {
                with_coach(|| self.answer(decode(&self.payload).and_then(reply::<G>)))
            }
            (Addressee::Dealer, _) => {
                self.answer(decode(&self.payload).map(|request| texts(&G::deal(&request))))
            }
            (Addressee::Opponent, Some(versus)) => {
                with_coach(|| self.put_to((versus.built_in)().as_mut()))
            }
            (Addressee::Opponent, None) => self.answer(Err(format!("{} has no matches", G::NAME))),
            (Addressee::PuzzleMaker, _) => self.answer(Err(format!("{} has no puzzles", G::NAME))),
        }
    }

    /// Has `opponent` do a job for [`Addressee::Opponent`]. It blocks until the opponent answers.
    pub fn put_to<G: Coach>(&self, opponent: &mut dyn Opponent<G>) -> Answer {
        let actions = decode(&self.payload).and_then(|turn| opponent.play(&turn));
        self.answer(actions.map(|actions| {
            let reply = actions.iter().map(|due| (due.delay, due.action.to_string()));
            to_json(&reply.collect::<TurnReply>())
        }))
    }

    /// Does a job that [`Pending::ask_of`](crate::Pending::ask_of) made of an `R`.
    pub fn answer_with<R: DeserializeOwned, T: Serialize>(
        &self,
        work: impl FnOnce(R) -> Result<T, String>,
    ) -> Answer {
        self.answer(decode(&self.payload).and_then(work).map(|reply| to_json(&reply)))
    }

    pub(crate) fn addressed<G: Coach>(addressee: Addressee, payload: String) -> Self {
        Self { id: unique_id(), game: G::NAME.into(), addressee, payload }
    }

    fn answer(&self, payload: Result<String, String>) -> Answer {
        Answer { id: self.id, payload }
    }
}

impl Answer {
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        let reply = self.payload.as_ref()?;
        with_coach(|| decode(reply))
    }

    /// The text of each action of a deal, which can be read before the coach is loaded.
    pub(crate) fn read_deal(&self) -> Result<Vec<String>, String> {
        decode(self.payload.as_ref()?)
    }
}

/// A number that this process has not given out before, so that no answer finds a wrong asker.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn reply<G: Coach>(request: Request<G>) -> Result<String, String> {
    Ok(match request {
        Request::Advise(view, effort) => to_json(&G::advise(&view, effort)),
        Request::Simplest(view, effort) => to_json(&G::simplest(&view, effort)),
        Request::Choose(view, effort) => texts(&G::choose(&view, effort)),
        Request::Audit(record) => {
            let replay = Replay::<G>::load(record.as_bytes()).map_err(|error| error.to_string())?;
            to_json(&replay.audit())
        }
        Request::PlayOut(record, bot) => {
            let mut session =
                Session::<G>::load(record.as_bytes()).map_err(|error| error.to_string())?;
            bot.play(&mut session).map_err(|error| error.to_string())?;
            to_json(&session.standing())
        }
        Request::Judge(cases, effort) => {
            let judge = |case: &Case<G>| {
                let actions = case.actions.iter().map(|text| parse_action::<G>(text));
                let actions = actions.collect::<Result<Vec<_>, _>>()?;
                let played = Played { actions: &actions, events: &case.events };
                Ok(G::judge(&case.before, played, effort))
            };
            to_json(&cases.iter().map(judge).collect::<Result<Vec<_>, String>>()?)
        }
    })
}

/// Actions as a JSON list of their texts.
fn texts(actions: &[impl ToString]) -> String {
    to_json(&actions.iter().map(ToString::to_string).collect::<Vec<_>>())
}

/// An action from the text in which it travelled.
pub(crate) fn parse_action<G: Coach>(text: &str) -> Result<G::Action, String> {
    text.parse::<G::Action>().map_err(|error| error.to_string())
}

fn decode<T: DeserializeOwned>(payload: &str) -> Result<T, String> {
    serde_json::from_str(payload).map_err(|error| format!("a garbled message: {error}"))
}
