//! Learns the Blocks coach's networks. Each plays against the bag, and is pulled toward what a
//! short search with it finds.

mod model;
mod play;

use std::collections::VecDeque;

use gridplay_coach::blocks::Aim;
use gridplay_coach::blocks::engine::{Budget, Features, MODERN, Network, RETRO};
use gridplay_coach::vectorised;
use gridplay_core::Rng;

use model::Model;
use play::{Sample, play};

/// The positions that are played between two updates of the network that plays them.
const ROUND: usize = 2048;
/// How many of the latest positions are learned from.
const MEMORY: usize = 60_000;
/// The positions that a search keeps after each piece.
const WIDTH: usize = 4;
const BATCH: usize = 512;
const DECAY: f32 = 0.01;
/// The rounds over which the learning rate first rises.
const WARM_UP: f32 = 10.0;

/// A stretch of training.
#[derive(Clone, Copy)]
struct Stage {
    rounds: usize,
    /// How many pieces the search places.
    depth: usize,
    /// The same for attack alone. Only a deeper search finds out that T-spin triples pay.
    attack_depth: usize,
    /// The first learning rate. It falls evenly to nearly nothing.
    rate: f32,
}

impl Stage {
    const fn new(rounds: usize, depth: usize, rate: f32) -> Self {
        Self { rounds, depth, attack_depth: depth, rate }
    }
}

/// Trains every network, and hands each part to `keep` with the name of its file.
pub fn train<E>(seed: u64, mut keep: impl FnMut(&str, &[u8]) -> Result<(), E>) -> Result<(), E> {
    let rng = &mut Rng::new(seed);
    let mut retro = [Pupil::<RETRO>::new(Aim::Survive, Model::random(RETRO, rng))];
    learn(&mut retro, Stage::new(600, 1, 0.002), rng);
    keep("blocks-retro.bin", &retro[0].model.weights().input_bytes())?;
    keep("blocks-survive.bin", &retro[0].model.weights().head_bytes())?;

    // Stacking is much the same for every aim, so it is learned once.
    let mut stacker = [Pupil::<MODERN>::new(Aim::Attack, Model::random(MODERN, rng))];
    learn(&mut stacker, Stage::new(1200, 1, 0.002), rng);
    learn(&mut stacker, Stage::new(340, 2, 0.0015), rng);
    learn(&mut stacker, Stage::new(260, 3, 0.0008), rng);
    let aims = [Aim::Lines, Aim::Dig, Aim::Score, Aim::Duel, Aim::Attack];
    let mut class = aims.map(|aim| Pupil::<MODERN>::new(aim, stacker[0].model.clone()));
    learn(&mut class, Stage { attack_depth: 2, ..Stage::new(400, 1, 0.0012) }, rng);
    learn(&mut class, Stage { attack_depth: 3, ..Stage::new(150, 2, 0.0007) }, rng);
    let [.., last] = &class;
    keep("blocks-modern.bin", &last.model.weights().input_bytes())?;
    class.iter().try_for_each(|Pupil { aim, model, .. }| {
        keep(&format!("blocks-{aim:?}.bin").to_lowercase(), &model.weights().head_bytes())
    })
}

/// The pupils take turns, and pass their one first layer along.
fn learn<const W: usize>(class: &mut [Pupil<W>], stage: Stage, rng: &mut Rng) {
    let mut latest = None;
    for round in 1..=stage.rounds {
        let rise = (round as f32 / WARM_UP).min(1.0);
        let rate = stage.rate * rise * (1.0 - 0.97 * round as f32 / stage.rounds as f32);
        for pupil in class.iter_mut() {
            latest.iter().for_each(|latest| pupil.model.inherit(latest));
            let aim = pupil.aim;
            let depth = if aim == Aim::Attack { stage.attack_depth } else { stage.depth };
            let reward = pupil.practise(Budget { depth, width: WIDTH }, rng);
            // Positions that were dearer to search are learned from more often.
            let error = pupil.study(if depth == 1 { 2 } else { 4 * depth }, rate, rng);
            latest = Some(pupil.model.clone());
            if round % 100 == 0 {
                eprintln!("{aim:?}, round {round}: reward {reward:.3} a piece, error {error:.2}");
            }
        }
    }
    if let Some(latest) = latest {
        class.iter_mut().for_each(|pupil| pupil.model.inherit(&latest));
    }
}

/// An aim's network, and the positions that it has lately played.
struct Pupil<const W: usize> {
    aim: Aim,
    model: Model,
    memory: VecDeque<Sample<W>>,
}

impl<const W: usize> Pupil<W> {
    fn new(aim: Aim, model: Model) -> Self {
        Self { aim, model, memory: VecDeque::new() }
    }

    /// Plays a round, and gives the mean reward.
    fn practise(&mut self, search: Budget, rng: &mut Rng) -> f32 {
        let weights = self.model.weights();
        let network = Network::from_bytes(&weights.head_bytes(), &weights.input_bytes(), W);
        let (mut pieces, mut earned) = (0, 0.0);
        while pieces < ROUND {
            earned += play(self.aim, &network, search, rng, |sample| {
                pieces += 1;
                self.memory.push_back(sample);
            });
        }
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        earned / pieces as f32
    }

    /// Learns from its memory, and gives the last batch's mean error.
    fn study(&mut self, uses: usize, rate: f32, rng: &mut Rng) -> f32 {
        let mut error = 0.0;
        for _ in 0..uses * ROUND / BATCH {
            let pick = |_| self.memory[rng.below(self.memory.len())];
            let batch: Vec<_> = (0..BATCH).map(pick).collect();
            error = fit(&mut self.model, &batch, rate, rng);
        }
        error
    }
}

/// Takes one step toward a batch's targets, and gives the mean error before it.
fn fit<const W: usize>(model: &mut Model, batch: &[Sample<W>], rate: f32, rng: &mut Rng) -> f32 {
    let (mut features, mut active, mut error) = (Features::default(), Vec::new(), 0.0);
    vectorised(
        #[inline(always)]
        || {
            for sample in batch {
                sample.inputs(rng, &mut features, &mut active);
                error += model.observe(&active, sample.target).abs();
            }
            model.step(rate, DECAY);
        },
    );
    error / batch.len() as f32
}
