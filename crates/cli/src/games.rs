//! The games that the command line knows.

use gridplay_core::{blocks::Blocks, lines::Lines, mines::Mines};
use gridplay_session::{Answer, Job, Kind};

static KINDS: [Kind; 3] = [Kind::of::<Lines>(), Kind::of::<Blocks>(), Kind::of::<Mines>()];

pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    KINDS.iter()
}

/// Does a job for the coach on this thread.
pub fn work(job: &Job) -> Answer {
    gridplay_session::work(kinds(), job)
}
