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
const ROUND: usize = 4096;
/// How many of the latest positions are learned from.
const MEMORY: usize = 100_000;
const BATCH: usize = 512;
const DECAY: f32 = 0.01;
/// The rounds over which the learning rate first rises.
const WARM_UP: f32 = 10.0;

/// A stretch of training.
#[derive(Clone, Copy)]
struct Stage {
    rounds: usize,
    search: Budget,
    /// How often a position is learned from, on average. Dearer ones are used more.
    uses: usize,
    /// The first learning rate. It falls evenly to a twentieth of this.
    rate: f32,
}

const fn glancing(rounds: usize) -> Stage {
    Stage { rounds, search: Budget { depth: 1, width: 1 }, uses: 2, rate: 0.002 }
}

const fn looking_ahead(rounds: usize, depth: usize, rate: f32) -> Stage {
    Stage { rounds, search: Budget { depth, width: 4 }, uses: 4 * depth, rate }
}

/// Trains every network, and hands each to `keep` with the name of its file.
pub fn train<E>(seed: u64, mut keep: impl FnMut(&str, &[u8]) -> Result<(), E>) -> Result<(), E> {
    let rng = &mut Rng::new(seed);
    let retro = Model::random(RETRO, rng);
    let retro = learn::<RETRO>(retro, Aim::Survive, &[glancing(300)], rng.fork());
    keep("blocks-survive.bin", &retro.to_bytes())?;

    // Stacking is much the same for every aim, so it is learned once.
    let stacker = Model::random(MODERN, rng);
    let stacker = learn::<MODERN>(stacker, Aim::Attack, &[glancing(700)], rng.fork());
    let courses: [(_, _, &[Stage]); _] = [
        ("blocks-lines.bin", Aim::Lines, &[glancing(250)]),
        ("blocks-dig.bin", Aim::Dig, &[glancing(600), looking_ahead(80, 2, 0.001)]),
        ("blocks-score.bin", Aim::Score, &[glancing(200), looking_ahead(80, 2, 0.001)]),
        ("blocks-duel.bin", Aim::Duel, &[glancing(300), looking_ahead(130, 2, 0.001)]),
        (
            "blocks-attack.bin",
            Aim::Attack,
            &[looking_ahead(170, 2, 0.0015), looking_ahead(130, 3, 0.0008)],
        ),
    ];
    for (file, aim, stages) in courses {
        keep(file, &learn::<MODERN>(stacker.clone(), aim, stages, rng.fork()).to_bytes())?;
    }
    Ok(())
}

fn learn<const W: usize>(mut model: Model, aim: Aim, stages: &[Stage], mut rng: Rng) -> Model {
    let mut memory = VecDeque::with_capacity(MEMORY);
    for stage in stages {
        for round in 0..stage.rounds {
            let network = Network::from_bytes(&model.to_bytes(), W);
            let (mut pieces, mut earned) = (0, 0.0);
            while pieces < ROUND {
                earned += play::<W>(aim, &network, stage.search, &mut rng, |sample| {
                    pieces += 1;
                    memory.push_back(sample);
                });
            }
            memory.drain(..memory.len().saturating_sub(MEMORY));

            let rise = ((round + 1) as f32 / WARM_UP).min(1.0);
            let rate = stage.rate * rise * (1.0 - 0.95 * round as f32 / stage.rounds as f32);
            let mut error = 0.0;
            for _ in 0..stage.uses * ROUND / BATCH {
                let batch: Vec<_> = (0..BATCH).map(|_| memory[rng.below(memory.len())]).collect();
                error = fit(&mut model, &batch, rate, &mut rng);
            }
            if (round + 1) % 50 == 0 {
                let (round, reward) = (round + 1, earned / pieces as f32);
                eprintln!(
                    "{aim:?}, round {round} of {}: reward {reward:.3} a piece, error {error:.2}",
                    stage.rounds
                );
            }
        }
    }
    model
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
