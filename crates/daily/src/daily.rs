//! The game that everyone gets on a date.

use gridplay_coach::{Coach, Effort};
use gridplay_core::{Game, Millis, Setup, SetupError, Standing};
use gridplay_session::{
    Bot, Date, Header, Origin, Question, Session, UnixTime, fingerprint, fresh_seed,
};

/// No daily game is this long, so a coach that has not finished by then never will.
const MOST_MOVES: u64 = 1000;

/// What one day of the week brings in one game.
#[derive(Clone, Copy, Debug)]
pub struct DayPlan {
    /// A mode and its options, such as `dig garbage=18`.
    pub setup: &'static str,
    /// The time that the coach is given for each move when it sets the par.
    pub pace: Millis,
}

impl DayPlan {
    /// The plan with these fields.
    pub const fn new(setup: &'static str, pace: Millis) -> Self {
        Self { setup, pace }
    }
}

/// A game's plans from Monday to Sunday.
pub type Week = [DayPlan; 7];

/// One game's daily of one date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Its date in UTC.
    pub date: Date,
    /// The same for everyone.
    pub setup: Setup,
    /// None in a game that has no week, and so no par.
    pace: Option<Millis>,
}

impl Daily {
    /// The daily of a date. A game that has no `week` gets its default mode every day.
    pub fn of<G: Game>(week: Option<&Week>, date: Date) -> Result<Self, SetupError> {
        // The seed must not depend on the plan. A board is ranked once for each seed, and that is
        // what leaves one try on a date whose daily was played under another plan.
        let seed = fresh_seed(fingerprint(format!("{} {date}", G::NAME).as_bytes()));
        let plan = week.map(|week| week[date.weekday()]);
        let mut setup = match plan {
            Some(plan) => Setup::parse(G::MODES, plan.setup, seed)?,
            None => Setup::new(G::MODES, seed),
        };
        G::start(&setup)?.pin(&mut setup);
        Ok(Self { date, setup, pace: plan.map(|plan| plan.pace) })
    }

    /// The header of a first try that begins at `now`.
    pub fn header(&self, now: UnixTime) -> Header {
        let origin =
            if Date::of(now) == self.date { Origin::Daily } else { Origin::PastDaily(self.date) };
        Header::with_origin(self.setup.clone(), origin, now)
    }

    /// Whether a game of this date has the mode and options that the par is for. One that an
    /// earlier release began may not.
    pub fn has_rules_of(&self, other: &Setup) -> bool {
        self.setup.mode() == other.mode() && self.setup.options() == other.options()
    }

    /// Asks how the coach fares in this game, which gives the [`Par`](crate::Par), if it has one.
    pub fn ask_coach_result<G: Coach>(&self) -> Option<Question<Standing>> {
        let pace = self.pace?;
        let bot = Bot { effort: Effort::Quick, max_moves: MOST_MOVES, pace, keeps_record: false };
        let session = Session::<G>::new(Header::new(self.setup.clone(), 0)).ok()?;
        Some(session.ask_bot_result(bot))
    }
}
