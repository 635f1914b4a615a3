//! `cargo xtask serve`

use crate::{Result, Task, web};

pub const TASK: Task = Task {
    name: "serve",
    arguments: "[--debug] [--listen ADDRESS] [ARGS]",
    about: "Build the web page, and start the server for it and its rooms",
    run,
};

fn run(args: &[String]) -> Result {
    let mut args: Vec<&str> = args.iter().map(String::as_str).filter(|&arg| arg != "--").collect();
    let is_debug = args.contains(&"--debug");
    args.retain(|&arg| arg != "--debug");
    web::serve(is_debug, &args)
}
