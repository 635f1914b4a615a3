//! `cargo xtask snapshots`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{files_under, root};
use crate::test::run_tests;
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "snapshots",
    arguments: "[--accept] [FILTER]",
    about: "Run the tests, and review each snapshot that is new, changed or unused",
    run,
};

fn run(args: &[String]) -> Result {
    let (accept, filter): (Vec<_>, Vec<_>) = args.iter().cloned().partition(|a| a == "--accept");
    let agrees = |question: &str| if accept.is_empty() { ask(question) } else { Ok(true) };
    proposals()?.iter().try_for_each(fs::remove_file)?;
    // A test that stopped at its first changed snapshot would hide the others.
    let orphans = run_tests(&filter, |command| {
        command.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")])
    })?;
    let mut declined = 0;
    for proposal in proposals()? {
        let snapshot = proposal.with_extension("");
        let text = without_line_number(&fs::read_to_string(&proposal)?);
        fs::write(&proposal, &text)?;
        show(&snapshot, &proposal, &text)?;
        if agrees(&format!("Accept {}?", snapshot.display()))? {
            fs::rename(proposal, snapshot)?;
        } else {
            fs::remove_file(proposal)?;
            declined += 1;
        }
    }
    for orphan in orphans {
        if agrees(&format!("No test uses {}. Delete it?", orphan.display()))? {
            fs::remove_file(orphan)?;
        } else {
            declined += 1;
        }
    }
    if declined > 0 {
        return Err(format!("{declined} snapshots still disagree with the tests").into());
    }
    println!("The snapshots agree with the tests.");
    Ok(())
}

fn proposals() -> Result<Vec<PathBuf>> {
    let is_proposal = |file: &PathBuf| file.to_string_lossy().ends_with(".snap.new");
    Ok(files_under(root())?.into_iter().filter(is_proposal).collect())
}

/// insta notes the assertion's line in a proposal, which would go stale in a kept snapshot.
fn without_line_number(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line: ")).collect()
}

fn show(snapshot: &Path, proposal: &Path, text: &str) -> Result {
    if snapshot.exists() {
        // Its status says only that the files differ.
        let diff = ["--no-pager", "diff", "--no-index"];
        Command::new("git").args(diff).args([snapshot, proposal]).status()?;
    } else {
        println!("New: {}\n{text}", snapshot.display());
    }
    Ok(())
}

fn ask(question: &str) -> io::Result<bool> {
    print!("{question} [y/N] ");
    io::stdout().flush()?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(answer.trim().to_lowercase().starts_with('y'))
}
