//! Scores and statistics, which all come from the one list of results.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gridplay_core::{Millis, RankBy, Status};

use super::{Filter, Outcome};

/// Every finished game, as the list stood when it was read.
///
/// A game whose end was undone has several endings. The statistics count only its first, so that
/// undo mends no streak. The assisted scores and the replays have its last.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// The oldest first.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    outcome: Outcome,
    /// Whether its replay now holds a later ending of the same game.
    superseded: bool,
}

/// Totals over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Games finished.
    pub games: u64,
    /// Games won.
    pub wins: u64,
    /// Wins since the last loss.
    pub streak: u64,
    /// The most wins in a row.
    pub best_streak: u64,
    /// The points of all games.
    pub total_score: u64,
    /// The time of all games.
    pub total_time_ms: Millis,
}

impl Results {
    /// How many places a table of scores has.
    pub const PLACES: usize = 10;

    /// An ending that was filed twice, as after a kill, is taken once.
    pub(super) fn new(outcomes: Vec<Outcome>) -> Self {
        let mut entries: Vec<Entry> = Vec::with_capacity(outcomes.len());
        let mut endings = HashSet::new();
        let mut latest_of_replay = HashMap::new();
        for outcome in outcomes {
            if !endings.insert((outcome.replay.clone(), outcome.retries)) {
                continue;
            }
            if let Some(earlier) = latest_of_replay.insert(outcome.replay.clone(), entries.len()) {
                entries[earlier].superseded = true;
            }
            entries.push(Entry { outcome, superseded: false });
        }
        // A restore adds another device's games at the end of the list, however old they are.
        entries.sort_by_key(|entry| entry.outcome.ended);
        Self { entries }
    }

    /// The best ten, the best first. Of two equal results, the earlier leads.
    pub fn best(&self, filter: &Filter, rank_by: RankBy) -> Vec<&Outcome> {
        let mut best: Vec<_> = self.current(filter).filter(|outcome| outcome.ranked).collect();
        match rank_by {
            RankBy::Score => best.sort_by_key(|outcome| Reverse(outcome.standing.score)),
            RankBy::Time => {
                best.retain(|outcome| outcome.standing.status == Status::Won);
                best.sort_by_key(|outcome| outcome.standing.time_ms);
            }
            RankBy::Practice => best.clear(),
        }
        best.truncate(Self::PLACES);
        best
    }

    /// An outcome's place in its table, from 1, if it is among the best ten.
    pub fn rank(&self, outcome: &Outcome, rank_by: RankBy) -> Option<usize> {
        let best = self.best(&Filter::table_of(outcome), rank_by);
        best.iter().position(|other| other.replay == outcome.replay).map(|index| index + 1)
    }

    /// The games that the statistics count, the oldest first: the points of a plot over time.
    pub fn counted(&self, filter: &Filter) -> impl DoubleEndedIterator<Item = &Outcome> {
        self.all().filter(|one| one.ranked && one.retries == 0 && filter.admits(one))
    }

    /// The totals of the [`counted`](Self::counted) games.
    pub fn statistics(&self, filter: &Filter) -> Statistics {
        let mut totals = Statistics::default();
        for Outcome { standing, .. } in self.counted(filter) {
            let won = standing.status == Status::Won;
            totals.games += 1;
            totals.wins += u64::from(won);
            totals.streak = if won { totals.streak + 1 } else { 0 };
            totals.best_streak = totals.best_streak.max(totals.streak);
            totals.total_score = totals.total_score.saturating_add(standing.score);
            totals.total_time_ms = totals.total_time_ms.saturating_add(standing.time_ms);
        }
        totals
    }

    /// The latest ranked outcome for each mode and options that a game was played with, the latest
    /// first. Each stands for a table of scores.
    pub fn tables(&self, game: &str) -> Vec<&Outcome> {
        let mut seen = HashSet::new();
        let ranked = self.all().rev().filter(|outcome| outcome.ranked && outcome.game == game);
        ranked.filter(|outcome| seen.insert((&outcome.mode, &outcome.options))).collect()
    }

    /// The outcomes that no later ending has superseded, the oldest first.
    pub(super) fn current(&self, filter: &Filter) -> impl DoubleEndedIterator<Item = &Outcome> {
        let entries = self.entries.iter().filter(|entry| !entry.superseded);
        entries.map(|entry| &entry.outcome).filter(|outcome| filter.admits(outcome))
    }

    /// Every ending, ranked or not, the oldest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Outcome> {
        self.entries.iter().map(|entry| &entry.outcome)
    }
}
