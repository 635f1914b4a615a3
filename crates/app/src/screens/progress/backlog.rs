//! Reviewing the games that have no summary yet, one at a time, while the screen is open.

use std::collections::HashSet;

use gridplay_progress::Reviews;
use gridplay_session::{Answer, LibraryError, Outcome};

use crate::context::{AnyReview, Context, Entry, MOST_MOVES_REVIEWED_UNASKED};

/// How many of a table's games one visit reviews at most, the latest first.
const MOST_GAMES: usize = 100;

#[derive(Default)]
pub struct Backlog {
    /// The games that are yet to be reviewed, the next one last.
    waiting: Vec<Outcome>,
    running: Option<(Outcome, Box<dyn AnyReview>)>,
    /// The replays that have been taken up. Some give no summary, and are not tried twice.
    tried: HashSet<String>,
}

impl Backlog {
    /// Turns to the games that `reviews` lacks.
    pub fn turn_to(&mut self, reviews: &Reviews) {
        let is_wanted = |game: &&Outcome| {
            (1..=MOST_MOVES_REVIEWED_UNASKED).contains(&game.standing.moves)
                && !self.tried.contains(&game.path())
        };
        self.waiting = reviews.missing().filter(is_wanted).take(MOST_GAMES).cloned().collect();
        self.waiting.reverse();
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    pub fn receive(&mut self, answer: &Answer) {
        if let Some((_, review)) = &mut self.running {
            review.receive(answer);
        }
    }

    /// Starts the next jobs, and adds a finished review to `reviews`. Says whether one finished.
    pub fn update(&mut self, reviews: &mut Reviews, context: &mut Context) -> bool {
        let mut has_finished = false;
        loop {
            if let Some((game, review)) = &mut self.running {
                if !review.go_on(context) {
                    return has_finished;
                }
                if let Some(summary) = review.summary() {
                    reviews.add(game, summary);
                }
                has_finished = true;
            }
            self.running = None;
            let Some(game) = self.waiting.pop() else { return has_finished };
            let entry = Entry::named(context.games, &game.game).ok();
            let review = entry.map(|entry| entry.game.review(&context.library, &game));
            if let Some(Err(LibraryError::Loading)) = review {
                self.waiting.push(game);
                return has_finished;
            }
            self.tried.insert(game.path());
            // A game whose replay was deleted keeps its result, and has no more to tell.
            if let Some(Ok(review)) = review {
                self.running = Some((game, review));
            }
        }
    }
}
