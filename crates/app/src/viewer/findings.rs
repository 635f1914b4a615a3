//! A review as the screen keeps it: its jobs, its latest report, and the player's other games.

use gridplay_coach::{Coach, Effort};
use gridplay_core::Game;
use gridplay_review::{Course, HabitKind, Report, Review, Split, Summaries, Summary, splits};
use gridplay_session::{Answer, Filter, Origin, Replay};

use crate::boundary::Request;
use crate::context::{AnyReview, Context};

/// A game with more moves than this is reviewed at the coach's quick effort.
const LONG_GAME: usize = 1000;
/// One job is done while the answer to the one before is on its way, so the coach is never idle.
const JOBS_OUT: usize = 2;
/// The report is made anew about this many times, however long the game is.
const REPORTS: usize = 32;
/// How many of the worst moves the screen shows.
const SHOWN: usize = 5;

/// A list of moves that the player can go through.
#[derive(Debug)]
pub enum Topic<G: Coach> {
    WorstMoves,
    Habit(HabitKind, G::Theme),
}

impl<G: Coach> Clone for Topic<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Coach> Copy for Topic<G> {}

impl<G: Coach> PartialEq for Topic<G> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WorstMoves, Self::WorstMoves) => true,
            (Self::Habit(kind, theme), Self::Habit(other_kind, other_theme)) => {
                (kind, theme) == (other_kind, other_theme)
            }
            _ => false,
        }
    }
}

pub struct Findings<G: Coach> {
    pub review: Review<G>,
    pub report: Report<G>,
    pub splits: Vec<Split>,
    /// The mean accuracy of the player's last games of this mode, and how many they are.
    pub recent: Option<(f32, usize)>,
    /// Whether the player is known to have played this game, and not only opened its file.
    pub is_own: bool,
    /// How many moves had been judged when the report was made.
    reported: usize,
    has_news: bool,
}

impl<G: Coach> Findings<G> {
    pub fn new(replay: &Replay<G>) -> Self {
        let effort = if replay.move_count() > LONG_GAME { Effort::Quick } else { Effort::Normal };
        let review = Review::new(replay, effort);
        Self {
            report: Report::of(&review),
            splits: splits(review.course(), None),
            recent: None,
            is_own: false,
            reported: 0,
            has_news: false,
            review,
        }
    }

    /// The same for a game that the player is known to have played.
    pub fn of_own_game(replay: &Replay<G>) -> Self {
        Self { is_own: true, ..Self::new(replay) }
    }

    /// The worst moves, the costliest first.
    pub fn worst(&self) -> &[usize] {
        &self.report.worst[..self.report.worst.len().min(SHOWN)]
    }

    /// The moves of a topic, the costliest first.
    pub fn moves_of(&self, topic: Topic<G>) -> &[usize] {
        let mut habits = self.report.habits.iter();
        match (habits.find(|habit| Topic::Habit(habit.kind, habit.theme) == topic), topic) {
            (Some(habit), _) => &habit.moves,
            (None, Topic::Habit(HabitKind::Pause, _)) => self.review.longest_pauses(),
            (None, _) => self.worst(),
        }
    }

    /// What the player should see first: the costliest habit, unless that is one of poor choices,
    /// where the very worst move says more.
    pub fn first_topic(&self) -> Topic<G> {
        match self.report.habits.first() {
            Some(habit) if habit.kind != HabitKind::Choice => Topic::Habit(habit.kind, habit.theme),
            _ => Topic::WorstMoves,
        }
    }

    /// The moves that the timeline marks, in the order of play.
    pub fn key_moves(&self) -> Vec<usize> {
        let mut moves = [self.worst(), self.review.longest_pauses()].concat();
        moves.sort_unstable();
        moves
    }

    /// Finds this game among the player's results, and the best other one to set it beside.
    pub fn compare_with_results(&mut self, context: &Context) {
        let (header, course) = (self.review.replay().header(), self.review.course());
        let table = Filter::table::<G>(&header.setup, false);
        let is_this = |started, standing| started == header.started && standing == course.end;
        self.is_own |=
            context.results.counted(&table).any(|one| is_this(one.started, one.standing));
        if course.counts_time && Game::progress(self.review.replay().game()).is_some() {
            let best = context.results.best(&table, course.rank_by).into_iter();
            let others = best.filter(|one| !is_this(one.started, one.standing));
            let best = context.library.first_replay::<G>(others);
            self.splits = splits(course, best.map(|best| Course::of(&best)).as_ref());
        }
    }

    pub fn receive(&mut self, answer: &Answer) {
        self.has_news |= self.review.receive(answer);
    }

    /// Starts jobs, first for the move on show, and takes in answers. Says whether that has just
    /// completed the review.
    pub fn update(&mut self, context: &mut Context, shown_move: usize) -> bool {
        let review = &mut self.review;
        while review.jobs_out() < JOBS_OUT && !review.is_done() {
            review.hurry(shown_move);
            let Some(job) = review.next_job() else { break };
            context.requests.push(Request::Job(job));
        }
        let fresh = review.judged() - self.reported;
        let is_due = self.reported == 0 || fresh >= review.course().moves.len() / REPORTS;
        if !self.has_news || !(is_due || review.is_done()) {
            return false;
        }
        self.has_news = false;
        self.reported = review.judged();
        self.report = Report::of(review);
        let is_done = review.is_done();
        if is_done {
            self.store_summary(context);
        }
        is_done
    }

    fn store_summary(&mut self, context: &Context) {
        let Some(mut summary) = Summary::of(&self.review, &self.report) else { return };
        if !self.is_own && self.review.replay().header().is_ranked() {
            summary.origin = Origin::Imported;
        }
        // The library tells the player of a storage that fails, and the next review tries again.
        if let Ok(mut summaries) = Summaries::read(&*context.storage) {
            summaries.add(&*context.storage, &summary).ok();
            if summary.origin != Origin::Imported {
                self.recent = summaries.recent_accuracy(&summary);
            }
        }
    }
}

impl<G: Coach> AnyReview for Findings<G> {
    fn receive(&mut self, answer: &Answer) {
        Self::receive(self, answer);
    }

    fn go_on(&mut self, context: &mut Context) -> bool {
        self.update(context, 0);
        self.review.is_done()
    }

    fn summary(&self) -> Option<Summary> {
        Summary::of(&self.review, &self.report)
    }
}
