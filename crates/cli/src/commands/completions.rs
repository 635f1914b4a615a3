//! `gridplay-cli completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, Output, Result};

const EXAMPLES: &str = "\
Examples:
  source <(gridplay-cli completions bash)
  gridplay-cli completions fish > ~/.config/fish/completions/gridplay-cli.fish";

/// Print a script that lets a shell complete these commands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        // Writing straight to a closed pipe would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gridplay-cli", &mut script);
        out.text(String::from_utf8_lossy(&script))
    }
}
