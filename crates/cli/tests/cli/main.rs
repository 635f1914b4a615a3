//! The command line, run as a script runs it.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod backup;
mod coach;
mod engine;
mod export;
mod files;
mod join;
mod play;
mod puzzles;
mod stored;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the program in.
struct Shell(TempDir);

struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn dir(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.dir().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.dir().join(name)).unwrap()
    }

    fn spawn(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridplay-cli"));
        command.args(args.split_whitespace()).current_dir(self.dir());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, args: &str, stdin: impl AsRef<[u8]>) -> Ran {
        let mut child = self.spawn(args);
        let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
        let output = thread::scope(|scope| {
            // The program may stop reading early.
            scope.spawn(move || pipe.write_all(stdin).is_ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Ran { status: output.status.code(), stdout, stderr }
    }

    /// What a command that must succeed prints.
    fn text(&self, args: &str, stdin: impl AsRef<[u8]>) -> String {
        let ran = self.run(args, stdin);
        assert_eq!((ran.status, &*ran.stderr), (Some(0), ""), "{args}");
        ran.stdout
    }

    fn json(&self, args: &str, stdin: impl AsRef<[u8]>) -> Value {
        serde_json::from_str(&self.text(&format!("{args} --json"), stdin)).unwrap()
    }

    /// Checks that a command fails with this status and a message that starts so.
    #[track_caller]
    fn refuses(&self, args: &str, stdin: impl AsRef<[u8]>, status: i32, message: &str) {
        let ran = self.run(args, stdin);
        assert!(ran.stderr.starts_with(&format!("error: {message}")), "{args}: {}", ran.stderr);
        assert_eq!((ran.status, &*ran.stdout), (Some(status), ""), "{args}");
    }
}

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let shell = Shell::new();
    let (help, completions) = (shell.text("--help", ""), shell.text("completions bash", ""));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|&command| command != "help").collect();
    assert!(commands.len() >= 8);
    for command in commands {
        let help = shell.text(&format!("{command} --help"), "");
        assert!(
            help.contains(&format!("gridplay-cli {command}")) && help.contains("Example"),
            "{help}"
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let shell = Shell::new();
    let mut child = shell.spawn("deal --count 1000000000 --set deal=safe");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn bad_usage_names_the_cause_with_status_2() {
    let shell = Shell::new();
    for (args, message) in [
        ("play chess", "there is no game `chess`; the games are lines, blocks, mines"),
        ("play mines --mode hard", "there is no mode `hard`; the modes are beginner, "),
        ("play mines --set width", "--set takes KEY=VALUE, not `width`"),
        ("play mines --set width=9999", "width cannot be `9999`"),
        ("bot mines --set mines=81", "mines is at most "),
        ("bot mines --threads 0", "invalid value '0'"),
        ("deal --start 9,0", "the first cell, 9,0, is not on the board"),
        ("play LINES-120N-8KQN-3RTE --seed 1", "a share code fixes the whole setup"),
    ] {
        shell.refuses(args, "", 2, message);
    }
}
