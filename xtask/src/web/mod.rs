//! `cargo xtask web`

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Run, cargo, files_under, fresh_output, root, rustc, target_dir, third_party};
use crate::{Result, Task};

pub const TASK: Task = Task {
    name: "web",
    arguments: "[--debug] [--serve [PORT]]",
    about: "Build the web page into dist/web, and serve it on this computer",
    run,
};

const PACKAGE: &str = "frontend-macroquad";
const TARGET: &str = "wasm32-unknown-unknown";
/// The files whose addresses are the same in every version. The others go into a folder.
const AT_TOP: [&str; 3] = ["index.html", "manifest.webmanifest", "service-worker.js"];

fn run(args: &[String]) -> Result {
    let mut args: Vec<&str> = args.iter().map(String::as_str).collect();
    let is_debug = args.contains(&"--debug");
    args.retain(|&arg| arg != "--debug");
    match args[..] {
        [] => {
            println!("The page is in {}", build(is_debug)?.display());
            Ok(())
        }
        ["--serve"] => serve(is_debug, &[]),
        ["--serve", port] if port.parse::<u16>().is_ok() => serve(is_debug, &["--listen", port]),
        _ => Err(format!("expected {}", TASK.arguments).into()),
    }
}

/// Builds the page, and runs the server on it with these arguments.
pub fn serve(is_debug: bool, args: &[&str]) -> Result {
    let page = build(is_debug)?;
    let profile = if is_debug { "--profile=dev" } else { "--release" };
    let mut command = cargo(["run", profile, "--package=gridplay-server", "--", "--page"]);
    crate::shell::hand_over(command.arg(page).args(args))
}

/// A debug page is large and slow, comes in one piece and is not kept offline, but builds in seconds.
fn build(is_debug: bool) -> Result<PathBuf> {
    let library = rustc(["--print", "target-libdir", "--target", TARGET]).read()?;
    if !Path::new(library.trim()).exists() {
        let advice =
            format!("rustup target add {TARGET}\n(conda-forge has it as rust-std-{TARGET})");
        return Err(format!("Rust's wasm target is missing. Get it with:\n    {advice}").into());
    }
    let program = compile(is_debug)?;
    let page = fresh_output("web")?;
    let scripts = page.join("build");
    fs::create_dir(&scripts)?;
    fs::copy(program, scripts.join("gridplay.wasm"))?;
    // The loader must be that of the very miniquad that was built in.
    let miniquad = third_party(["folder", TARGET, "miniquad"]).read()?;
    let loader = Path::new(miniquad.trim_end()).join("js/gl.js");
    for file in
        files_under(&root().join("crates").join(PACKAGE).join("web"))?.iter().chain([&loader])
    {
        let name = file.file_name().unwrap_or_default();
        let folder = if AT_TOP.iter().any(|top| name == *top) { &page } else { &scripts };
        fs::copy(file, folder.join(name))?;
    }
    third_party(["licences", TARGET]).arg(page.join("licences")).arg(PACKAGE).run()?;
    if !is_debug {
        let report = target_dir()?.join("first-part.txt");
        cargo(["run", "--package=gridplay-page-packer", "--"]).arg(&page).arg(report).run()?;
    }
    Ok(page)
}

/// Gives the path of the wasm file.
fn compile(is_debug: bool) -> Result<PathBuf> {
    let mut command = cargo(["rustc", "--package", PACKAGE, "--target", TARGET]);
    if !is_debug {
        // The coaches' inner loops need vector instructions, which browsers have had since 2023.
        let simd = format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
        // These say what refers to what, which the packer needs to cut the program into parts.
        let relocations = ["--", "-Clink-arg=--emit-relocs", "-Cstrip=none"];
        command.args(["--profile=web", "--config", &simd]).args(relocations);
    }
    command.run()?;
    let folder = if is_debug { "debug" } else { "web" };
    Ok(target_dir()?.join(TARGET).join(folder).join("gridplay-macroquad.wasm"))
}
