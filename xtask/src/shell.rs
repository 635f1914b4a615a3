//! Running programs and finding files, for all tasks.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Result;

/// The top folder of the workspace.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Where cargo builds: this program is at `debug/xtask` within it.
pub fn target_dir() -> Result<PathBuf> {
    let program = env::current_exe()?;
    Ok(program.ancestors().nth(2).ok_or("xtask is not in a target folder")?.into())
}

/// A command for the cargo that started this task. It keeps the caller's folder, so that relative
/// paths among its arguments mean what the caller meant.
pub fn cargo(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args);
    // Build scripts that watch these would run again, and all that depends on them be rebuilt.
    for (name, _) in env::vars_os() {
        let is_ours = |name: &str| name.starts_with("CARGO_PKG_") || name.contains("_MANIFEST_");
        if name.to_str().is_some_and(is_ours) {
            command.env_remove(name);
        }
    }
    command
}

/// Ways to run a command that treat a bad exit status as an error.
pub trait Run {
    /// Runs it on this terminal.
    fn run(&mut self) -> Result;

    /// Runs it, and gives what it printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let program = Path::new(self.get_program()).file_stem().unwrap_or_default();
        let program = program.display().to_string();
        let output = self.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| format!("cannot run {program}: {error}"))?;
        if !output.status.success() {
            return Err(format!("{program} ended with {}", output.status).into());
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// Runs a command in the place of this program, so that a signal to the task reaches it.
#[cfg(unix)]
pub fn hand_over(command: &mut Command) -> Result {
    Err(std::os::unix::process::CommandExt::exec(command).into())
}

/// Runs a command as the last thing that this program does. Ctrl+C reaches both.
#[cfg(not(unix))]
pub fn hand_over(command: &mut Command) -> Result {
    command.run()
}

/// The files within a folder at any depth, in order, but for hidden ones and cargo's output.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if name == "target" || name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// A command for the compiler that cargo uses.
pub fn rustc(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.args(args);
    command
}

/// A command for the `third_party` example, which knows the crates that go into a program.
pub fn third_party(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = cargo(["run", "--quiet", "--package=xtask", "--example=third_party", "--"]);
    command.args(args);
    command
}

/// An empty folder of this name in `dist`, where finished things go.
pub fn fresh_output(name: &str) -> Result<PathBuf> {
    let folder = root().join("dist").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
