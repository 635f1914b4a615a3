//! `cargo xtask kill`

use crate::shell::{Run, cargo};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "kill",
    arguments: "[COUNT]",
    about: "Kill scripted play at 200 random moments, or COUNT, and check that no action is lost",
    run,
};

fn run(args: &[String]) -> Result {
    let kills: u32 = match args {
        [] => 200,
        [count] => count.parse().map_err(|_| format!("`{count}` is not a number of kills"))?,
        _ => return Err("kill takes one number at most".into()),
    };
    cargo(["test", "--package", "gridplay-desktop", "--test", "storage", "kill::"])
        .args(["--", "--nocapture"])
        .env("GRIDPLAY_KILLS", kills.to_string())
        .run()
}
