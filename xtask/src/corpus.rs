//! `cargo xtask corpus`

use crate::shell::{Run, cargo};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "corpus",
    arguments: "DIR",
    about: "Check the readers and the odds against a folder of real files and their results",
    run,
};

fn run(args: &[String]) -> Result {
    cargo(["run", "--package", "gridplay-cli", "--", "corpus"]).args(args).run()
}
