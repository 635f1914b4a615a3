//! Gridplay without a window. Each command is a file in `commands`.
//!
//! This crate must not know windows or sound, and it holds no rules: it reads flags and files,
//! calls the libraries, and prints.

mod commands;
mod csv;
mod data_folder;
mod failure;
mod import;
mod input;
mod new_file;
mod output;
mod outside_bot;
mod parallel;
mod progress;
mod room_connection;
mod save_target;
mod setup;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    backup, bot, completions, corpus, deal, export, hint, join, perft, play, puzzle, restore,
    review, show, tbp,
};
use failure::{Failure, Result};
use output::Output;

const EXAMPLES: &str = "\
Examples:
  gridplay-cli play mines --mode beginner       play in the terminal
  gridplay-cli hint lines --position board.txt  ask the coach
  gridplay-cli bot mines --games 100 --json     let the coach play
  gridplay-cli review game.gridplay             find the moves that cost most

Exit status: 0, or 1 for bad input, or 2 for bad usage.";

/// Lines, Blocks and Mines without a window
#[derive(Parser)]
#[command(name = "gridplay-cli", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print each result as a JSON object on one line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Show(show::Args),
    Hint(hint::Args),
    Review(review::Args),
    Puzzle(puzzle::Args),
    Bot(bot::Args),
    Join(join::Args),
    Export(export::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Deal(deal::Args),
    Perft(perft::Args),
    Tbp(tbp::Args),
    Corpus(corpus::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self, out: &mut Output) -> Result {
        match self {
            Self::Play(args) => args.run(out),
            Self::Show(args) => args.run(out),
            Self::Hint(args) => args.run(out),
            Self::Review(args) => args.run(out),
            Self::Puzzle(args) => args.run(out),
            Self::Bot(args) => args.run(out),
            Self::Join(args) => args.run(out),
            Self::Export(args) => args.run(),
            Self::Backup(args) => args.run(out),
            Self::Restore(args) => args.run(out),
            Self::Deal(args) => args.run(out),
            Self::Perft(args) => args.run(out),
            Self::Tbp(args) => args.run(),
            Self::Corpus(args) => args.run(out),
            Self::Completions(args) => args.run(out),
        }
    }
}

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let mut out = Output::new(json);
    command.run(&mut out).and(out.flush()).map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}
