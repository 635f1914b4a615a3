//! `cargo xtask dist`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Run, cargo, fresh_output, root, rustc, target_dir, third_party};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "dist",
    arguments: "[--target TARGET]",
    about: "Make an archive of the programs, in dist: a zip for Windows, and otherwise a tar.gz",
    run,
};

const PACKAGES: [&str; 4] =
    ["frontend-macroquad", "frontend-minifb", "gridplay-cli", "gridplay-server"];
const PROGRAMS: [&str; 4] =
    ["gridplay-macroquad", "gridplay-minifb", "gridplay-cli", "gridplay-server"];

/// The programs that have a window, and so an icon.
const WINDOWED: [&str; 2] = ["gridplay-macroquad", "gridplay-minifb"];

/// Each shell, and where within `share` it looks for the completions of a program.
const SHELLS: [(&str, &str); 4] = [
    ("bash", "bash-completion/completions/PROGRAM"),
    ("zsh", "zsh/site-functions/_PROGRAM"),
    ("fish", "fish/vendor_completions.d/PROGRAM.fish"),
    ("powershell", "powershell/PROGRAM.ps1"),
];

const DESKTOP_ENTRY: &str = "\
[Desktop Entry]
Type=Application
Name=Gridplay
Comment=Lines, Blocks and Mines, each with a coach
Comment[zh_CN]=五彩连珠、方块和扫雷
Comment[zh_TW]=五彩連珠、方塊和踩地雷
Exec=gridplay-macroquad %f
Icon=gridplay
Categories=Game;LogicGame;BlocksGame;
StartupWMClass=gridplay
";

fn run(args: &[String]) -> Result {
    let mut build = cargo(["build", "--locked", "--release"]);
    build.args(PACKAGES.into_iter().flat_map(|package| ["--package", package]));
    let (target, built) = match args {
        [] => (rustc(["--print", "host-tuple"]).read()?.trim().to_owned(), target_dir()?),
        [flag, target] if flag == "--target" => (target.clone(), target_dir()?.join(target)),
        _ => return Err("expected no arguments, or --target TARGET".into()),
    };
    build.args(args).run()?;
    let name = format!("gridplay-{}-{target}", env!("CARGO_PKG_VERSION"));
    let pack = if target.contains("-windows") { pack_for_windows } else { pack_for_unix };
    println!("The archive is {}", pack(&built.join("release"), &name, &target)?.display());
    Ok(())
}

/// The archive is laid out like `/usr/local`, so that unpacking it there installs it.
fn pack_for_unix(built: &Path, name: &str, target: &str) -> Result<PathBuf> {
    let folder = fresh_output(name)?;
    let (bin, share) = (folder.join("bin"), folder.join("share"));
    fs::create_dir(&bin)?;
    for program in PROGRAMS {
        fs::copy(built.join(program), bin.join(program))?;
    }
    for (shell, place) in SHELLS {
        write_completions(shell, &share, place)?;
    }
    let icons = share.join("icons/hicolor/256x256/apps");
    fs::create_dir_all(&icons)?;
    packaging().arg("icon").arg(icons.join("gridplay.png")).run()?;
    write(&share.join("applications/gridplay.desktop"), DESKTOP_ENTRY)?;
    third_party(["licences", target]).arg(share.join("doc/gridplay")).args(PACKAGES).run()?;
    archive(Command::new("tar").arg("-czf"), name, "tar.gz")
}

/// The programs are at the top, to be started with a double click.
fn pack_for_windows(built: &Path, name: &str, target: &str) -> Result<PathBuf> {
    let folder = fresh_output(name)?;
    for program in PROGRAMS {
        let file = format!("{program}.exe");
        fs::copy(built.join(&file), folder.join(&file))?;
        if WINDOWED.contains(&program) {
            packaging().arg("embed-icon").arg(folder.join(&file)).run()?;
        }
    }
    write_completions("powershell", &folder, "completions/PROGRAM.ps1")?;
    third_party(["licences", target]).arg(folder.join("licences")).args(PACKAGES).run()?;
    // Windows has no `zip`, but its `tar` writes one.
    let (program, flags) = if cfg!(windows) { ("tar", "-acf") } else { ("zip", "-qr9") };
    archive(Command::new(program).arg(flags), name, "zip")
}

/// Packs a folder of `dist`, with a command that takes the archive and then the folder.
fn archive(command: &mut Command, folder: &str, extension: &str) -> Result<PathBuf> {
    let (dist, file) = (root().join("dist"), format!("{folder}.{extension}"));
    let path = dist.join(&file);
    // `zip` would add to an old one.
    if path.exists() {
        fs::remove_file(&path)?;
    }
    command.args([&file, folder]).current_dir(dist).run()?;
    Ok(path)
}

/// The scripts come from programs built for this computer, which may not run the target's.
fn write_completions(shell: &str, folder: &Path, place: &str) -> Result {
    let file = |program| folder.join(place.replace("PROGRAM", program));
    for program in WINDOWED {
        write(&file(program), &packaging().args(["completions", shell, program]).read()?)?;
    }
    let mut cli = cargo(["run", "--quiet", "--package=gridplay-cli", "--", "completions", shell]);
    write(&file("gridplay-cli"), &cli.read()?)
}

fn packaging() -> Command {
    cargo(["run", "--quiet", "--package=gridplay-desktop", "--example=packaging", "--"])
}

fn write(file: &Path, text: &str) -> Result {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    Ok(fs::write(file, text)?)
}
