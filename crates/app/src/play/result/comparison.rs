//! A finished game beside the player's others of its kind.

use gridplay_core::{RankBy, Status};
use gridplay_progress::{Medals, Reviews, Series, Trend};
use gridplay_render::Role;
use gridplay_review::Summaries;
use gridplay_scenes::Scene;
use gridplay_session::{Filter, Outcome, Session};
use gridplay_ui::Language;

use super::words;
use crate::charts::numbers;
use crate::context::Context;

/// How many of the latest results the card plots.
const PLOTTED: usize = 20;
/// How many games before this one its figures are set beside.
const EARLIER_GAMES: usize = 10;

pub struct Comparison {
    pub rank_by: RankBy,
    /// The game's score or time, unless it was a race that was lost.
    pub result: Option<u64>,
    /// Whether the averages and the trend include this game.
    pub is_counted: bool,
    pub is_new_best: bool,
    /// The best result of any other game in the same table.
    pub other_best: Option<u64>,
    /// The game's place among the best ten of its table, from 1.
    rank: Option<usize>,
    pub medals: Option<Medals>,
    /// Medals are won by the best game without help.
    pub unassisted_best: Option<u64>,
    pub series: Series,
    pub trend: Trend,
    pub earlier: Reviews,
}

impl Comparison {
    pub fn new<S: Scene>(
        session: &Session<S::Game>,
        outcome: Option<&Outcome>,
        context: &Context,
    ) -> Self {
        let (setup, results) = (&session.header().setup, &context.results);
        let rank_by = setup.mode().rank_by;
        let figure = |outcome: &Outcome| rank_by.figure(outcome.standing);
        let is_other = |other: &&Outcome| Some(*other) != outcome;
        let table = Filter::table::<S::Game>(setup, session.is_assisted());
        let result = Series::result(rank_by, session.standing());
        let rank = match outcome {
            // No points is no achievement, even in a first game.
            Some(outcome) if rank_by != RankBy::Score || result > Some(0) => {
                results.rank(outcome, rank_by)
            }
            _ => None,
        };
        let series = Series::new(rank_by, results.counted(&table).map(|one| one.standing));
        let earlier = results.counted(&table).rev().filter(is_other).take(EARLIER_GAMES);
        let summaries = Summaries::read(&*context.storage).unwrap_or_default();
        let unassisted = results.best(&Filter::table::<S::Game>(setup, false), rank_by);
        Self {
            rank_by,
            result,
            is_counted: results.counted(&table).rev().any(|one| Some(one) == outcome),
            is_new_best: rank == Some(1) && !session.is_assisted(),
            other_best: results.best(&table, rank_by).into_iter().find(is_other).map(figure),
            rank,
            medals: Medals::find(S::ABOUT.medals, setup),
            unassisted_best: unassisted.first().copied().map(figure),
            trend: series.trend(PLOTTED),
            series,
            earlier: Reviews::find(rank_by, earlier.cloned().collect(), &summaries),
        }
    }

    pub fn title(&self, status: Status, language: Language) -> (String, Role) {
        let (title, colour) = match (status, self.is_new_best) {
            (Status::Won, true) => (words::WON_WITH_NEW_BEST, Role::Accent),
            (_, true) => (words::NEW_BEST, Role::Accent),
            (Status::Won, false) => (words::WON, Role::Good),
            (_, false) => (words::LOST, Role::Text),
        };
        (title.of(language).into(), colour)
    }

    /// How the result stands to the player's best, in a line.
    pub fn note<S: Scene>(&self, session: &Session<S::Game>, language: Language) -> (String, Role) {
        let header = session.header();
        let quiet = |text: String| (text, Role::Quiet);
        if !header.is_ranked() || self.rank_by == RankBy::Practice {
            return quiet(words::UNRANKED.of(language).into());
        }
        if session.is_assisted() {
            return quiet(match self.rank {
                Some(rank) => words::ASSISTED_RANK.with(language, &[&rank]),
                None => S::ABOUT.describe(&header.setup, language),
            });
        }
        match (self.result, self.other_best) {
            (Some(result), Some(best)) => self.beside_best(result, best, language),
            (None, Some(best)) => {
                quiet(words::YOUR_BEST.with(language, &[&numbers::result(best, self.rank_by)]))
            }
            (Some(_), None) if self.is_new_best => quiet(words::FIRST_RESULT.of(language).into()),
            (_, None) => quiet(S::ABOUT.describe(&header.setup, language)),
        }
    }

    fn beside_best(&self, result: u64, best: u64, language: Language) -> (String, Role) {
        let distance = numbers::distance(result, best, self.rank_by, language);
        if self.is_new_best {
            let phrase = if self.rank_by == RankBy::Time { words::FASTER } else { words::HIGHER };
            return (phrase.with(language, &[&distance]), Role::Good);
        }
        let text = match self.rank {
            _ if result == best => words::EQUALS_BEST.of(language).into(),
            Some(rank) => words::RANK_BEHIND.with(language, &[&rank, &distance]),
            None => words::BEHIND.with(language, &[&distance]),
        };
        (text, Role::Quiet)
    }
}
