//! Spreading numbered pieces of work over threads.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::{Failure, Result};

/// Runs `work` for each number below `count`, and hands the results to `take` in that order, so
/// that threads change nothing but the time. The first failure stops it. By default, and at most,
/// there is a thread for each core.
pub fn in_order<T: Send>(
    count: u64,
    threads: Option<NonZeroUsize>,
    work: impl Fn(u64) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> Result,
) -> Result {
    const QUEUED: usize = 256;
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = count.min(threads.map_or(cores, |asked| asked.min(cores)).get() as u64);
    if threads <= 1 {
        return (0..count).try_for_each(|index| take(work(index)?));
    }
    let (next, work) = (&AtomicU64::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(QUEUED);
        for sender in std::iter::repeat_n(sender, threads as usize) {
            let worker = move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut indices = indices.take_while(|&index| index < count);
                indices.try_for_each(|index| sender.send((index, work(index)))).is_ok()
            };
            thread::Builder::new().spawn_scoped(scope, worker).map_err(Failure::input)?;
        }
        let (mut early, mut due) = (HashMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(result?)?;
                due += 1;
            }
        }
        Ok(())
    })
}
