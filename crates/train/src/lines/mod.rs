//! Training the Lines models: the network by TD(λ), and the ranker by imitating the network.

mod course;
mod danger;
mod gradient;
mod learner;
mod ranking;
mod table;

use std::error::Error;
use std::fs;
use std::path::Path;

use gridplay_coach::lines::Family;
use gridplay_coach::lines::engine::{LARGE, Model, SMALL};
use gridplay_core::Rng;

use course::Course;
use learner::Learner;
use table::{Table, Tally};

/// How many games go on side by side, so that a batch of samples holds few from any one.
const TABLES: usize = 256;
/// How many more start afresh in each round. No game is lost in its first moves, but every player
/// sees them, and hints there must be sound too.
const OPENINGS: usize = 32;
/// How often progress is printed.
const REPORTS: usize = 10;

/// Trains a family's model and writes it to a folder. All but the classic one start from that.
pub fn train(family: Family, seed: u64, folder: &Path) -> Result<(), Box<dyn Error>> {
    let path = |family: Family| folder.join(family.name()).with_extension("bin");
    let mut rng = Rng::new(seed ^ (family as u64) << 32);
    let model = match family {
        Family::Classic => learner::untrained(&mut rng),
        _ => fs::read(path(Family::Classic))
            .ok()
            .and_then(|bytes| Model::from_bytes(&bytes))
            .ok_or_else(|| format!("train classic into {} first", folder.display()))?,
    };
    let mut model = learn(model, Course::of(family), &mut rng);
    // Danger is fitted to the weights as the coach will have them: rounded.
    model = Model::from_bytes(&model.to_bytes()).ok_or("the weights cannot be read back")?;
    model.danger = danger::fit(&model, Course::of(family), &mut Rng::new(seed));
    let path = path(family);
    Ok(fs::write(&path, model.to_bytes())
        .map_err(|error| format!("{}: {error}", path.display()))?)
}

fn learn(model: Model, course: Course, rng: &mut Rng) -> Model {
    let mut learner = Learner::new(model);
    let mut small: Vec<Table<SMALL>> =
        (course.large_tables..TABLES).map(|_| Table::new(course, rng)).collect();
    let mut large: Vec<Table<LARGE>> =
        (0..course.large_tables).map(|_| Table::new(course, rng)).collect();
    let mut tally = Tally::default();
    for round in 1..=course.rounds {
        small.iter_mut().for_each(|table| table.play(&mut learner, &mut tally, rng));
        large.iter_mut().for_each(|table| table.play(&mut learner, &mut tally, rng));
        for _ in 0..OPENINGS {
            Table::<SMALL>::opening(course, rng).play_on(&mut learner, &mut Tally::default(), rng);
        }
        // The rate rises over the first rounds, and then falls to nothing.
        let warmth = (round as f32 / 8.0).min(1.0);
        let left = 1.0 - (round - 1) as f32 / course.rounds as f32;
        learner.study(course.rate * warmth * left, rng);
        if round % course.rounds.div_ceil(REPORTS) == 0 {
            let (name, percent) = (course.family.name(), 100 * round / course.rounds);
            eprintln!("{name} {percent:3}%: {}", std::mem::take(&mut tally));
        }
    }
    learner.model
}
