//! Looking through the player's latest games for mistakes, while the Learn screen is open.

use gridplay_coach::Coach;
use gridplay_learn::{Note, Study};
use gridplay_review::Summaries;
use gridplay_session::{Answer, Filter, LibraryError, Origin, Outcome};

use crate::boundary::Request;
use crate::context::Context;

/// Older games than these say little about the player of today.
const LATEST_GAMES: usize = 5;

pub struct Studies<G: Coach> {
    /// The games that are yet to be studied, the latest last.
    waiting: Vec<Outcome>,
    /// The path of a game's replay, and its study.
    running: Option<(String, Study<G>)>,
}

impl<G: Coach> Studies<G> {
    pub fn new() -> Self {
        Self { waiting: Vec::new(), running: None }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    pub fn find_games(&mut self, context: &mut Context) {
        // In an assisted game, any move may be the coach's.
        let filter =
            Filter { game: Some(G::NAME.into()), assisted: Some(false), ..Filter::default() };
        let mut games = context.library.replays(&context.results, &filter);
        games.retain(|outcome| outcome.origin != Origin::Imported);
        games.truncate(LATEST_GAMES);
        games.reverse();
        let (learner, running) = (context.learner(G::NAME), self.running.as_ref());
        games.retain(|outcome| {
            let path = outcome.path();
            !learner.has_studied(&path) && running.is_none_or(|(other, _)| *other != path)
        });
        self.waiting = games;
    }

    pub fn receive(&mut self, answer: &Answer) {
        if let Some((_, study)) = &mut self.running {
            study.receive(answer);
        }
    }

    /// Starts the next job, and stores what a finished study found. Says whether one finished.
    pub fn update(&mut self, context: &mut Context) -> bool {
        let mut has_finished = false;
        loop {
            if let Some((_, study)) = &mut self.running {
                context.requests.extend(study.next_job().map(Request::Job));
                if study.result().is_none() {
                    return has_finished;
                }
            }
            if let Some((replay, study)) = self.running.take() {
                store(context, replay, &study);
                has_finished = true;
            }
            let Some(outcome) = self.waiting.pop() else { return has_finished };
            match context.library.replay::<G>(&outcome) {
                Ok(replay) => self.running = Some((outcome.path(), Study::new(&replay))),
                Err(LibraryError::Loading) => {
                    self.waiting.push(outcome);
                    return has_finished;
                }
                // The list of replays is where the player hears of one that cannot be read.
                Err(_) => {}
            }
        }
    }
}

/// A study that failed is left out, and so is made again at the next visit.
fn store<G: Coach>(context: &mut Context, replay: String, study: &Study<G>) {
    let Some(Ok(mistakes)) = study.result() else { return };
    context.note(G::NAME, Note::Studied { replay, mistakes: mistakes.clone() });
    // The journal reports a storage that fails, and a review makes the summary anew.
    if let Some(summary) = study.summary()
        && let Ok(mut summaries) = Summaries::read(&*context.storage)
    {
        summaries.add(&*context.storage, summary).ok();
    }
}
