//! `cargo xtask media`

use crate::shell::{Run, cargo, root};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "media",
    arguments: "",
    about: "Make the README's pictures, by playing the app with no window",
    run,
};

fn run(_: &[String]) -> Result {
    let example = ["run", "--release", "--package", "gridplay-tests", "--example", "media", "--"];
    cargo(example).arg(root().join("docs/media")).run()
}
