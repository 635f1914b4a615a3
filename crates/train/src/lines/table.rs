//! One game after another of self-play, and the samples that they give.

use std::fmt;

use gridplay_coach::lines::engine::{Arena, DISCOUNT, Planner, Position};
use gridplay_core::Rng;

use super::course::Course;
use super::learner::{Learner, Sample};
use super::ranking;

/// How many turns a table plays in a round.
const TURNS: usize = 16;
/// How much a target leans on what really happened, and not on the network's next guess.
const LAMBDA: f32 = 0.4;
/// Outcomes scatter most on boards fuller than this, so those samples count for less.
const DESPERATE: f32 = 0.7;

/// What the games came to, for a report of progress.
#[derive(Default)]
pub struct Tally {
    turns: u64,
    losses: u64,
    crowding: f64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let full = 100.0 * self.crowding / self.turns as f64;
        write!(f, "{} losses in {} turns, on boards {full:.1}% full", self.losses, self.turns)
    }
}

pub struct Table<const W: usize> {
    course: Course,
    pub arena: Arena<W>,
    pub planner: Planner<W>,
    pub position: Position<W>,
}

impl<const W: usize> Table<W> {
    /// A new game, on a board that is up to half full.
    pub fn new(course: Course, rng: &mut Rng) -> Self {
        let mut table = Self::opening(course, rng);
        table.crowd(table.arena.size.area() / 2, rng);
        table
    }

    /// A new game, at its first batch.
    pub fn opening(course: Course, rng: &mut Rng) -> Self {
        let arena = course.arena(rng);
        let (planner, position) = (Planner::new(&arena), Position::empty(&arena));
        let mut table = Self { course, arena, planner, position };
        table.land_batch(rng);
        table
    }

    /// Plays a round, perhaps in a new game or after some extra batches.
    pub fn play(&mut self, learner: &mut Learner, tally: &mut Tally, rng: &mut Rng) {
        let area = self.arena.size.area();
        if self.course.moves_on(rng) {
            *self = Self::new(self.course, rng);
        } else if self.arena.crowding(&self.position) < self.course.calm && rng.below(2) == 0 {
            self.crowd(area / 4, rng);
        }
        self.play_on(learner, tally, rng);
    }

    /// Plays a round's turns, or until the game is lost.
    pub fn play_on(&mut self, learner: &mut Learner, tally: &mut Tally, rng: &mut Rng) {
        let Self { course, arena, planner, position } = self;
        let (first, ranked_turn) = (learner.samples.len(), rng.below(TURNS));
        let mut trail = Vec::with_capacity(TURNS);
        let last_load = loop {
            let best = planner.plan(&learner.model, arena, position, course.breadth).first();
            let Some(&plan) = best else { break None };
            if trail.len() == TURNS {
                break Some(plan.load);
            }
            if trail.len() == ranked_turn {
                let stop = *planner.stop(plan);
                ranking::imitate(learner, planner, arena, &stop, rng);
            }
            *position = planner.end(arena, plan);
            planner.scales.load(&learner.model.network, arena, position);
            let (features, crowding) =
                (planner.scales.features().clone(), arena.crowding(position));
            let weight = if crowding > DESPERATE { 0.4 } else { 1.0 };
            learner.samples.push(Sample { features, target: 0.0, weight });
            trail.push((arena.balls(position), plan.load));
            tally.turns += 1;
            tally.crowding += f64::from(crowding);
            position.land(arena, &[], rng);
        };
        let mut later = last_load.unwrap_or(arena.lost());
        for (sample, (balls, guess)) in learner.samples[first..].iter_mut().zip(trail).rev() {
            let load = (1.0 - DISCOUNT) * balls + DISCOUNT * later;
            sample.target = load - balls;
            later = LAMBDA * load + (1.0 - LAMBDA) * guess;
        }
        if last_load.is_none() {
            tally.losses += 1;
            *self = Self::new(self.course, rng);
        }
    }

    /// Lands batches of about `most` balls or fewer, with no move between them.
    fn crowd(&mut self, most: usize, rng: &mut Rng) {
        for _ in 0..1 + rng.below(most / usize::from(self.arena.rules.batch)) {
            self.land_batch(rng);
        }
    }

    fn land_batch(&mut self, rng: &mut Rng) {
        self.position.settle(&self.arena);
        self.position.land(&self.arena, &[], rng);
    }
}
