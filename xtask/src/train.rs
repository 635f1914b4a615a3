//! `cargo xtask train`

use crate::shell::{Run, cargo, root};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "train",
    arguments: "[MODEL]... [--seed N] [--out DIR]",
    about: "Learn the coaches' weights by self-play, in place of the embedded ones",
    run,
};

fn run(args: &[String]) -> Result {
    let mut command = cargo(["run", "--release", "--package", "gridplay-train", "--"]);
    if !args.iter().any(|arg| arg.starts_with("--out")) {
        command.arg("--out").arg(root().join("crates/coach/weights"));
    }
    command.args(args).run()
}
