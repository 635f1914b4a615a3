//! Timing and reporting that all of Gridplay's benchmarks share. It must not know any product
//! crate, and no product depends on it.
//!
//! Each benchmark is a plain program that prints a row for each figure. `cargo xtask bench` passes
//! its flags on to all of them.

use std::fmt::Display;
use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

/// Prints one figure beside its target, which may be empty.
pub fn row(what: &str, measured: impl Display, target: &str) {
    let target = if target.is_empty() { String::new() } else { format!("target {target}") };
    println!("{what:<62} {:<32} {target}", measured.to_string());
}

/// Prints that a row needs outside data or a peer's program, and which flag gives it.
pub fn skip(what: &str, flag: &str) {
    row(what, format_args!("skipped: needs {flag}"), "");
}

/// The value after a flag such as `--data`.
pub fn flag(name: &str) -> Option<String> {
    std::env::args().skip_while(|arg| arg != name).nth(1)
}

/// `quick` normally, and `full` with `--full`: the sample sizes that the documented figures use.
pub fn sample<T>(quick: T, full: T) -> T {
    if std::env::args().any(|arg| arg == "--full") { full } else { quick }
}

/// Whether a group of rows is wanted: all are, unless `--only WORD` picks those that hold WORD.
pub fn wanted(group: &str) -> bool {
    flag("--only").is_none_or(|word| group.contains(&word))
}

/// Runs `work` once, and gives its result and this thread's CPU time.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// The CPU time of one run of `work`: the median of nine batches of `runs`, to shed noise.
pub fn typical<T>(runs: u32, mut work: impl FnMut() -> T) -> Duration {
    let mut batch = || timed(|| (0..runs).for_each(|_| drop(black_box(work())))).1 / runs;
    percentile((0..9).map(|_| batch()).collect(), 50)
}

/// The time that `percent` of the samples do not exceed.
pub fn percentile(mut samples: Vec<Duration>, percent: usize) -> Duration {
    samples.sort();
    let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
    samples.get(rank).copied().unwrap_or_default()
}

/// A share of trials with its 95% Wilson interval, as `41.0% (40.8 to 41.2)`.
pub fn rate(hits: u64, trials: u64) -> String {
    const Z: f64 = 1.96;
    let (n, share) = (trials as f64, hits as f64 / trials as f64);
    let middle = (share + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
    let half = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
    let (low, high) = (100.0 * (middle - half), 100.0 * (middle + half));
    format!("{:.2}% ({low:.2} to {high:.2})", 100.0 * share)
}
