//! `cargo xtask run`

use crate::shell::{Run, cargo};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "run",
    arguments: "[macroquad|minifb] [-- ARGS]",
    about: "Play, in an optimised build",
    run,
};

/// The first is the default.
pub const FRONTENDS: [&str; 2] = ["macroquad", "minifb"];

fn run(args: &[String]) -> Result {
    let (frontend, args) = match args {
        [name, rest @ ..] if FRONTENDS.contains(&name.as_str()) => (name.as_str(), rest),
        _ => (FRONTENDS[0], args),
    };
    let args = match args {
        [dashes, rest @ ..] if dashes == "--" => rest,
        _ => args,
    };
    cargo(["run", "--release", "--package", &format!("frontend-{frontend}"), "--"]).args(args).run()
}
