//! Choosing and weighing moves for a view, within a budget of nodes.

use gridplay_core::lines::Action;

use super::View;
use super::budget::{Budget, Pace};
use super::engine::danger::Signs;
use super::engine::{Arena, Cells, LARGE, Model, Plan, Planner, Position, Rival, SMALL, Step};
use super::weights::Family;
use crate::Effort;

/// A hint passes over a clear only for a move that is this much better, or nobody would believe it.
const DOUBT: f32 = 3.0;
/// The same for an award, which may make the clear a longer one.
const DOUBT_OF_AWARD: f32 = 0.75;

/// A move, and how much danger is left after it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Action,
    pub danger: f32,
}

/// The best way that was found to play the rest of a turn.
#[derive(Clone, Debug)]
pub struct Turn {
    pub actions: Vec<Action>,
    pub danger: f32,
}

impl Turn {
    pub fn first(&self) -> Option<Choice> {
        Some(Choice { action: *self.actions.first()?, danger: self.danger })
    }
}

/// The best turn, unless the game is lost.
pub fn best(view: &View, effort: Effort, pace: Pace) -> Option<Turn> {
    if Cells::<SMALL>::holds(view.board.size()) {
        Some(Search::<SMALL>::new(view, effort).best(pace)?.0)
    } else {
        Some(Search::<LARGE>::new(view, effort).best(pace)?.0)
    }
}

/// The best move, and how much more load a legal move leaves than it does.
pub fn compare(view: &View, played: Action, effort: Effort) -> Option<(Choice, f32)> {
    if Cells::<SMALL>::holds(view.board.size()) {
        Search::<SMALL>::new(view, effort).compare(played)
    } else {
        Search::<LARGE>::new(view, effort).compare(played)
    }
}

struct Search<const W: usize> {
    family: Family,
    model: &'static Model,
    arena: Arena<W>,
    start: Position<W>,
    planner: Planner<W>,
    effort: Effort,
}

impl<const W: usize> Search<W> {
    fn new(view: &View, effort: Effort) -> Self {
        let arena = Arena::of(view);
        let family = Family::of(view);
        let (start, planner) = (Position::of(&arena, view), Planner::new(&arena));
        Self { family, model: family.model(), arena, start, planner, effort }
    }

    /// The best turn, and its end with the load that the network alone gives it.
    fn best(&mut self, pace: Pace) -> Option<(Turn, Rival<W>)> {
        let budget = self.budget(pace);
        let plans =
            self.planner.plan(self.model, &self.arena, &self.start, budget.breadth).to_vec();
        let handicap = |plan| match (pace, self.planner.steps(plan).first()) {
            (Pace::Thrifty, _) => 0.0,
            _ if self.planner.clears_first(plan) => 0.0,
            _ if !plans.iter().any(|&other| self.planner.clears_first(other)) => 0.0,
            (_, Some(Step::Move(..))) => DOUBT,
            _ => DOUBT_OF_AWARD,
        };
        let mut plans: Vec<_> = plans.iter().map(|&plan| (plan, handicap(plan))).collect();
        plans.sort_by(|one, other| (one.0.load + one.1).total_cmp(&(other.0.load + other.1)));
        plans.truncate(budget.rivals);
        // The race uses the planner again, which forgets these plans.
        let steps: Vec<_> = plans.iter().map(|&(plan, _)| self.planner.steps(plan)).collect();
        let rival = |(index, &(plan, handicap)): (usize, &(Plan, f32))| Rival {
            index,
            end: self.planner.end(&self.arena, plan),
            load: plan.load,
            handicap,
        };
        let mut rivals: Vec<_> = plans.iter().enumerate().map(rival).collect();
        self.race(&budget, &mut rivals);
        let best = *rivals.first()?;
        let actions = steps[best.index].iter().map(|step| step.action::<W>()).collect();
        let danger = self.model.danger.chance(Signs::of(&self.arena, &best.end, best.load));
        Some((Turn { actions, danger }, Rival { load: plans[best.index].0.load, ..best }))
    }

    fn compare(&mut self, played: Action) -> Option<(Choice, f32)> {
        let (turn, best) = self.best(Pace::Thorough)?;
        let choice = turn.first()?;
        if choice.action == played {
            return Some((choice, 0.0));
        }
        let budget = self.budget(Pace::Thorough);
        let own = self.best_after(Step::of::<W>(played), &budget);
        let mut pair = vec![Rival { index: 0, ..best }, own];
        self.race(&budget.for_a_pair(), &mut pair);
        pair.sort_by_key(|rival| rival.index);
        Some((choice, (pair[1].load - pair[0].load).max(0.0)))
    }

    /// The best end of a turn that starts with a step.
    fn best_after(&mut self, step: Step, budget: &Budget) -> Rival<W> {
        let mut end = self.start;
        if end.play(&self.arena, step)
            && let Some(&plan) =
                self.planner.plan(self.model, &self.arena, &end, budget.breadth).first()
        {
            let end = self.planner.end(&self.arena, plan);
            return Rival { index: 1, end, load: plan.load, handicap: 0.0 };
        }
        end.settle(&self.arena);
        let load = self.planner.scales.load(&self.model.network, &self.arena, &end);
        Rival { index: 1, end, load, handicap: 0.0 }
    }

    fn race(&mut self, budget: &Budget, rivals: &mut Vec<Rival<W>>) {
        if rivals.len() > 1 {
            let rng = &mut self.start.generator();
            budget.lookahead.race(&mut self.planner, self.model, &self.arena, rivals, rng);
        }
    }

    fn budget(&self, pace: Pace) -> Budget {
        let area = self.arena.size.area();
        let crowding = self.arena.crowding(&self.start);
        Budget::new(self.effort, pace.share(self.family, crowding), area)
    }
}
