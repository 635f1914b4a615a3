//! `cargo xtask test`

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::shell::{Run, cargo, files_under, root, target_dir};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "test",
    arguments: "[FILTER]",
    about: "Run the tests, which need no display, and reject snapshots that no test uses",
    run,
};

fn run(args: &[String]) -> Result {
    let orphans = run_tests(args, |command| command)?;
    for orphan in &orphans {
        eprintln!("no test uses {}", orphan.display());
    }
    match orphans.len() {
        0 => Ok(()),
        count => Err(format!("{count} unused snapshots; see `cargo xtask snapshots`").into()),
    }
}

/// Runs the tests and gives the snapshots that none of them used. A run that `args` narrows cannot
/// tell, and gives none.
pub fn run_tests(
    args: &[String],
    adjust: fn(&mut Command) -> &mut Command,
) -> Result<Vec<PathBuf>> {
    let references = target_dir()?.join("snapshot-references");
    fs::write(&references, "")?;
    let mut command = cargo(["test", "--workspace", "--no-fail-fast"]);
    adjust(command.args(args).env("INSTA_SNAPSHOT_REFERENCES_FILE", &references)).run()?;
    if !args.is_empty() {
        return Ok(Vec::new());
    }
    let references = fs::read_to_string(references)?;
    let used: BTreeSet<_> = references.lines().flat_map(fs::canonicalize).collect();
    let is_orphan = |file: &PathBuf| {
        file.extension().is_some_and(|ending| ending == "snap")
            && fs::canonicalize(file).is_ok_and(|file| !used.contains(&file))
    };
    Ok(files_under(root())?.into_iter().filter(is_orphan).collect())
}
