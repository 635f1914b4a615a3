//! Backing up and restoring, on a real disk. `--keep FILE` keeps the backup of 10,000 games.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gridplay_backup::{Backup, Restore, Task};
use gridplay_bench::{flag, row, sample, timed};
use gridplay_coach::{Coach, Effort};
use gridplay_core::{Setup, blocks::Blocks, lines::Lines, mines::Mines};
use gridplay_disk::DiskStorage;
use gridplay_session::{Bot, Command, Header, Library, MemoryStorage, Session, Storage};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const STARTED: u64 = 1_700_000_000;

/// A finished game's replay, its path and its line in the results.
struct Pattern {
    path: String,
    record: String,
    result: String,
}

fn main() -> Result {
    let patterns = [play::<Lines>("classic")?, play::<Blocks>("sprint")?, play::<Mines>("expert")?];
    for &games in sample(&[1_000, 10_000][..], &[1_000, 10_000, 100_000]) {
        let (old, new) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let stored = fill(old.path(), &patterns, games)?;
        let packed = measure(&format!("Backing up {games} games"), old.path(), |storage| {
            Ok(Backup::new(storage, STARTED)?)
        })?;
        let sizes =
            format!("{:.1} MB, {:.1} MB", stored as f64 / 1e6, packed.bytes.len() as f64 / 1e6);
        row("  their size, and the backup's", sizes, "");
        for what in ["Restoring them", "Restoring them again"] {
            measure(what, new.path(), |storage| Ok(Restore::new(storage, packed.bytes.clone())?))?;
        }
        if let (10_000, Some(file)) = (games, flag("--keep")) {
            fs::write(file, packed.bytes)?;
        }
    }
    Ok(())
}

/// Prints the CPU time of a task and of its longest step, and the wall time until all is synced.
fn measure<T: Task>(
    what: &str,
    folder: &Path,
    start: impl FnOnce(Rc<dyn Storage>) -> Result<T>,
) -> Result<T::Output> {
    let wall = Instant::now();
    let (task, first) = timed(|| start(Rc::new(DiskStorage::new(folder))));
    let (mut task, mut times) = (task?, vec![first]);
    let output = loop {
        let (output, time) = timed(|| task.step());
        times.push(time);
        if let Some(output) = output? {
            break output;
        }
    };
    drop(task);
    let total: Duration = times.iter().sum();
    let longest = times.into_iter().max().unwrap_or_default();
    let figures = format!("{total:.2?}, {longest:.0?}, {:.1?}", wall.elapsed());
    row(&format!("{what}: CPU, longest step, wall"), figures, "");
    Ok(output)
}

/// The coach plays up to 200 moves.
fn play<G: Coach>(mode: &str) -> Result<Pattern> {
    let mut session = Session::<G>::new(Header::new(Setup::named(G::MODES, mode, 1)?, STARTED))?;
    Bot { effort: Effort::Quick, max_moves: 200, pace: 347, keeps_record: true }
        .play(&mut session)?;
    if !session.standing().status.is_over() {
        session.run(session.now(), Command::Resign)?;
    }
    let storage = MemoryStorage::default();
    let outcome = Library::new(Rc::new(storage.clone())).save(&mut session, STARTED);
    Ok(Pattern {
        path: outcome.ok_or("the game has not ended")?.path(),
        record: session.record().into(),
        result: String::from_utf8(storage.read("results.jsonl", usize::MAX)?)?,
    })
}

/// Copies the patterns in turn, each to another time and name. Gives their size in bytes.
fn fill(folder: &Path, patterns: &[Pattern], games: u64) -> Result<usize> {
    fs::create_dir(folder.join("replays"))?;
    let (mut results, mut seen, mut bytes) = (String::new(), String::new(), 0);
    for (number, pattern) in (0..games).zip(patterns.iter().cycle()) {
        let started = (STARTED + 600 * number).to_string();
        let copy = |text: &str| {
            let text = text.replace(&STARTED.to_string(), &started);
            text.replace(".gridplay", &format!("-{number}.gridplay"))
        };
        fs::write(folder.join(copy(&pattern.path)), copy(&pattern.record))?;
        results += &copy(&pattern.result);
        seen += &format!("\n{{\"game\":\"mines\",\"seed\":\"{started}\"}}");
        bytes += pattern.record.len();
    }
    fs::write(folder.join("results.jsonl"), &results)?;
    fs::write(folder.join("seen.jsonl"), &seen)?;
    Ok(bytes + results.len() + seen.len())
}
