//! The dailies that the player has finished, by date, and the streak that they make.

use std::collections::BTreeMap;

use gridplay_session::{Date, Filter, Origin, Outcome, Results};

/// When a daily was played. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attendance {
    /// It has not been finished.
    NotPlayed,
    /// It was begun after its date, so it is no part of a streak.
    Late,
    /// It was begun on its date.
    OnTheDay,
}

impl Attendance {
    fn of(outcome: &Outcome) -> Self {
        if outcome.origin == Origin::Daily { Self::OnTheDay } else { Self::Late }
    }
}

/// How the first try at each daily ended.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    first_tries: BTreeMap<Date, Vec<Outcome>>,
}

impl Calendar {
    /// Finds the dailies among the results that count.
    pub fn of(results: &Results) -> Self {
        let mut first_tries = BTreeMap::<Date, Vec<Outcome>>::new();
        for outcome in results.counted(&Filter::default()) {
            let Some(date) = outcome.origin.daily_date(outcome.started) else { continue };
            let of_date = first_tries.entry(date).or_default();
            match of_date.iter_mut().find(|earlier| earlier.game == outcome.game) {
                None => of_date.push(outcome.clone()),
                // A restore may bring a try that was begun on the day and finished after a late one.
                Some(earlier) if Attendance::of(outcome) > Attendance::of(earlier) => {
                    *earlier = outcome.clone();
                }
                Some(_) => {}
            }
        }
        Self { first_tries }
    }

    /// How a game's daily of a date ended, if it has.
    pub fn result(&self, date: Date, game: &str) -> Option<&Outcome> {
        self.first_tries.get(&date)?.iter().find(|outcome| outcome.game == game)
    }

    /// When a game's daily of a date was played.
    pub fn attendance_in(&self, date: Date, game: &str) -> Attendance {
        self.result(date, game).map_or(Attendance::NotPlayed, Attendance::of)
    }

    /// The best attendance in any game. One is enough, whether it was won, lost or assisted.
    pub fn attendance(&self, date: Date) -> Attendance {
        let outcomes = self.first_tries.get(&date).into_iter().flatten();
        outcomes.map(Attendance::of).max().unwrap_or(Attendance::NotPlayed)
    }

    /// The days in a row that were played on the day. Today breaks nothing while it lasts.
    pub fn streak(&self, today: Date) -> usize {
        let is_played = |date: &Date| self.attendance(*date) == Attendance::OnTheDay;
        let earlier = std::iter::successors(today.plus_days(-1), |date| date.plus_days(-1));
        usize::from(is_played(&today)) + earlier.take_while(is_played).count()
    }

    /// The longest streak there has been.
    pub fn longest_streak(&self) -> usize {
        let (mut longest, mut length, mut expected) = (0, 0, None);
        for &date in self.first_tries.keys() {
            if self.attendance(date) == Attendance::OnTheDay {
                length = if expected == Some(date) { length + 1 } else { 1 };
                longest = longest.max(length);
                expected = date.plus_days(1);
            }
        }
        longest
    }

    /// How many dates have a finished daily, on the day or late.
    pub fn days_played(&self) -> usize {
        self.first_tries.len()
    }
}
