//! `gridplay-cli show`

use std::path::PathBuf;

use crate::{Output, Result, input};

const EXAMPLES: &str = "\
Examples:
  gridplay-cli show game.gridplay
  gridplay-cli show - --json < game.gridplay";

/// Replay a record, check its stored result, and print how the game stands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file, or - for stdin
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        out.state(&input::open(&self.file)?.state())
    }
}
