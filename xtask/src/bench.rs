//! `cargo xtask bench`

use std::ffi::OsString;
use std::fs;

use crate::shell::{Run, cargo};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "bench",
    arguments: "[NAME] [--full] [--only WORD] [--data DIR] [--PEER PROGRAM]...",
    about: "Run the benchmarks in every crate's benches folder, or the one of that name",
    run,
};

fn run(args: &[String]) -> Result {
    let (name, flags) = match args {
        [name, flags @ ..] if !name.starts_with('-') => (name.as_str(), flags),
        _ => ("*", args),
    };
    let mut command = cargo(["bench", "--workspace", "--no-fail-fast", "--bench", name, "--"]);
    // Cargo runs each benchmark in its crate's folder, where a relative path would miss.
    let mut previous = "";
    for arg in flags {
        let path = fs::canonicalize(arg).ok().filter(|_| previous != "--only");
        command.arg(path.map_or_else(|| arg.into(), OsString::from));
        previous = arg;
    }
    command.run()
}
