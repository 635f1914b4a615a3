//! The project's tasks, as `cargo xtask TASK`. Each task is a file and a row in [`TASKS`].
//!
//! This crate must not depend on any product crate, since it is built before every task. It runs
//! cargo and the programs that cargo builds.

mod bench;
mod corpus;
mod dist;
mod fonts;
mod kill;
mod media;
mod run;
mod serve;
mod snapshots;
mod test;
mod train;
mod web;

use std::process::ExitCode;

use xtask::{Result, shell};

struct Task {
    name: &'static str,
    arguments: &'static str,
    about: &'static str,
    run: fn(&[String]) -> Result,
}

const TASKS: &[Task] = &[
    run::TASK,
    test::TASK,
    snapshots::TASK,
    bench::TASK,
    kill::TASK,
    web::TASK,
    serve::TASK,
    dist::TASK,
    corpus::TASK,
    media::TASK,
    fonts::TASK,
    train::TASK,
];

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let name = args.first().map_or("help", String::as_str);
    if matches!(name, "help" | "--help" | "-h") {
        print!("{}", usage(TASKS));
        return ExitCode::SUCCESS;
    }
    let Some(task) = TASKS.iter().find(|task| task.name == name) else {
        eprint!("error: there is no task `{name}`\n\n{}", usage(TASKS));
        return ExitCode::from(2);
    };
    if matches!(&args[1..], [flag] if flag == "--help" || flag == "-h") {
        print!("{}", usage(std::slice::from_ref(task)));
        return ExitCode::SUCCESS;
    }
    match (task.run)(&args[1..]) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn usage(tasks: &[Task]) -> String {
    let entry = |Task { name, arguments, about, .. }: &Task| {
        format!("cargo xtask {name} {arguments}\n    {about}\n")
    };
    tasks.iter().map(entry).collect()
}
