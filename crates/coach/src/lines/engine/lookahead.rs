//! Telling close plans apart by playing the next turn after sampled landings.
//!
//! All plans meet the same landings, so luck cancels when they are compared, and the landings go
//! through the free cells in shuffled order, so each cell gets its share. A plan drops out once it
//! is unlikely to catch up.

use gridplay_core::Rng;

use super::arena::Arena;
use super::cells::Cells;
use super::model::Model;
use super::position::Position;
use super::turn::{Breadth, Planner};
use super::value::DISCOUNT;

/// The end of a turn, and what is thought of it so far.
#[derive(Clone, Copy, Debug)]
pub struct Rival<const W: usize> {
    /// What the caller knows it by.
    pub index: usize,
    /// The settled position.
    pub end: Position<W>,
    /// Its load.
    pub load: f32,
    /// By how much it must beat a rival that has none.
    pub handicap: f32,
}

impl<const W: usize> Rival<W> {
    /// What the race goes by.
    pub fn standing(&self) -> f32 {
        self.load + self.handicap
    }
}

/// How far to look.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    /// How many positions may be weighed.
    pub nodes: usize,
    /// How the next turn is planned.
    pub breadth: Breadth,
    /// How many samples the network's own word is worth.
    pub trust: f32,
    /// After one sample's worth of evidence, a plan this far behind the best drops out.
    pub margin: f32,
}

impl Lookahead {
    /// Leaves the rivals that stayed in the race, best first, with better estimates of their loads.
    pub fn race<const W: usize>(
        self,
        planner: &mut Planner<W>,
        model: &Model,
        arena: &Arena<W>,
        rivals: &mut Vec<Rival<W>>,
        rng: &mut Rng,
    ) {
        let free = rivals.iter().fold(Cells::NONE, |free, rival| free | rival.end.free);
        let mut cells: Vec<_> = free.map(|cell| cell as u16).collect();
        let batch = usize::from(arena.rules.batch).min(cells.len());
        let (mut unused, mut evidence) = (0, self.trust);
        let last_node = planner.scales.nodes + self.nodes;
        loop {
            rivals.sort_by(|one, other| one.standing().total_cmp(&other.standing()));
            let bar = rivals.first().map_or(0.0, Rival::standing) + self.margin / evidence.sqrt();
            rivals.retain(|rival| rival.standing() <= bar);
            if rivals.len() < 2 || planner.scales.nodes >= last_node {
                return;
            }
            if unused < batch {
                rng.shuffle(&mut cells);
                unused = cells.len();
            }
            unused -= batch;
            evidence += 1.0;
            let luck = rng.fork();
            for rival in rivals.iter_mut() {
                let mut next = rival.end;
                next.land(arena, &cells[unused..][..batch], &mut luck.clone());
                // Counting the landing too ends a race in which every plan loses at once.
                planner.scales.nodes += 1;
                let best = planner.plan(model, arena, &next, self.breadth).first();
                let later = best.map_or(arena.lost(), |plan| plan.load);
                let load = (1.0 - DISCOUNT) * arena.balls(&rival.end) + DISCOUNT * later;
                rival.load += (load - rival.load) / evidence;
            }
        }
    }
}
