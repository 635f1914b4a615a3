//! `--engine`, with the program's own `tbp` as the outside bot.

use std::process::{Command, Output};

use serde_json::Value;

use crate::Shell;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridplay-cli");

fn bot(mode: &str, engine_args: &str) -> Output {
    let flags = "--seed 1 --max-moves 30 --effort quick --engine-time 0 --engine-timeout 60000";
    let mut command = Command::new(PROGRAM);
    command.args(["bot", "blocks", "--json", "--mode", mode]).args(flags.split(' '));
    command.arg(format!("--engine=\"{PROGRAM}\" {engine_args}")).output().unwrap()
}

#[test]
fn an_outside_bot_plays_a_game_or_the_opponent() {
    for mode in ["dig", "versus"] {
        let output = bot(mode, "tbp --effort quick");
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{mode}");
        let totals: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(totals["wins"] == 1 || totals["moves"] == 30, "{totals}");
    }
}

#[test]
fn a_program_that_is_no_bot_ends_the_match_with_a_message() {
    let output = bot("versus", "--version");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.starts_with("error: the engine's output is garbled: `gridplay"), "{message}");
    assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
}

#[test]
fn an_engine_needs_a_program_and_a_game_that_it_can_play() {
    let shell = Shell::new();
    shell.refuses("bot blocks --engine ./none", "", 1, "the engine `./none` cannot be started");
    shell.refuses("bot mines --engine ./none", "", 2, "an engine can play only Blocks");
    shell.refuses("bot blocks --mode retro --engine ./none", "", 2, "an engine can play only");
    shell.refuses("play blocks --engine ./none", "", 2, "here an engine is the opponent");
}
