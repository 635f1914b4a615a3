//! `gridplay-cli deal`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use gridplay_coach::mines::deal;
use gridplay_core::mines::Mines;
use gridplay_core::{Cell, Game};
use gridplay_session::SetupFlags;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::parallel::in_order;
use crate::setup::GameArgs;
use crate::{Failure, Output, Result, progress};

const EXAMPLES: &str = "\
Examples:
  gridplay-cli deal --mode expert --start 15,8 --count 100 --json
  gridplay-cli deal --set width=50 --set height=50 --set mines=500 > board.txt";

/// Print layouts of Mines, from the seed upward
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    flags: SetupFlags,
    /// The cell that is opened first [default: the middle one]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
    /// How many layouts to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How many to deal at once, which does not change them [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Dealt {
    seed: String,
    start: String,
    bbbv: u32,
    rows: Vec<String>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        if self.flags.position.is_some() {
            return Err(Failure::usage("a position is a layout already; leave out --position"));
        }
        let first = GameArgs { game: Mines::NAME.into(), flags: self.flags }.header()?.1.setup;
        let centre = Mines::start(&first).map_err(Failure::usage)?.size().centre();
        let start = self.start.unwrap_or(centre);
        let deal_one = |index| {
            let mut setup = first.clone();
            setup.seed = first.seed.wrapping_add(index);
            let layout = deal(&setup, start).map_err(Failure::usage)?;
            let (seed, start) = (setup.seed.to_string(), start.to_string());
            Ok(Dealt { seed, start, bbbv: layout.bbbv(), rows: layout.rows() })
        };
        // Layouts that scroll by are progress enough.
        let seen = io::stdout().is_terminal();
        let bar = if seen { ProgressBar::hidden() } else { progress::bar(self.count, "layouts") };
        in_order(self.count, self.threads, deal_one, |dealt| {
            bar.inc(1);
            let Dealt { seed, start, bbbv, rows } = &dealt;
            let rows = rows.join("\n");
            out.result(
                &dealt,
                format_args!("# seed {seed}, 3BV {bbbv}\nstart: {start}\n{rows}\n"),
            )?;
            if seen { out.flush() } else { Ok(()) }
        })
    }
}
