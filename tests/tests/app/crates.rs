//! The arrows between the crates, as docs/architecture.md draws them.

use std::process::Command;

use serde_json::Value;

/// Each package, and all of the workspace that it may use outside its tests and benchmarks.
const ARROWS: &[(&str, &str)] = &[
    ("parts", ""),
    ("core", ""),
    ("coach", "parts core"),
    ("session", "parts core coach"),
    ("review", "core coach session"),
    ("learn", "parts core coach session review"),
    ("daily", "core coach session"),
    ("progress", "core session review"),
    ("backup", "session review learn"),
    ("formats", "parts core"),
    ("outside-bot", "core coach formats"),
    ("disk", "session"),
    ("relay", ""),
    ("socket", "relay"),
    ("room", "parts core coach session relay"),
    ("server", "relay"),
    ("render", "parts"),
    ("raster", "render"),
    ("ui", "render"),
    ("aria", ""),
    ("scenes", "core coach session review daily learn progress formats render ui"),
    ("files", "parts core coach session review learn formats render raster ui scenes backup"),
    (
        "app",
        "parts core coach session review daily learn progress formats render ui scenes files room backup",
    ),
    ("desktop", "core session outside-bot disk render raster files app socket backup"),
    ("frontend-macroquad", "parts aria session render raster files app desktop backup"),
    ("frontend-minifb", "render raster app desktop"),
    (
        "cli",
        "core coach session review learn formats outside-bot disk ui files app room socket backup",
    ),
    ("train", "core coach"),
    ("bench", ""),
    ("snapshot-page", "render raster"),
    ("tests", "core coach session relay room render ui app snapshot-page"),
    ("page-packer", "parts raster scenes"),
    ("xtask", ""),
];

#[test]
fn no_crate_knows_more_than_it_may() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let name = |package: &Value| {
        package["name"].as_str().unwrap().trim_start_matches("gridplay-").to_owned()
    };
    let mut faults = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let (_, allowed) = ARROWS
            .iter()
            .find(|arrow| arrow.0 == name(package))
            .unwrap_or_else(|| panic!("{} has no row", name(package)));
        let is_own = |used: &&Value| used["path"].is_string() && used["kind"].is_null();
        let used = package["dependencies"].as_array().unwrap().iter().filter(is_own).map(name);
        faults.extend(
            used.filter(|used| !allowed.split(' ').any(|one| one == used))
                .map(|used| format!("{} uses {used}", name(package))),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn neither_window_nor_xtask_builds_the_server() {
    let built_for = |packages: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        command.args(["tree", "--edges=normal,build", "--prefix=none"]);
        for package in packages {
            command.args(["--package", package]);
        }
        let tree = command.output().unwrap();
        assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
        String::from_utf8(tree.stdout).unwrap()
    };
    let server = built_for(&["gridplay-server"]);
    let others = built_for(&["frontend-macroquad", "frontend-minifb", "xtask"]);
    for package in ["gridplay-server ", "axum ", "hyper ", "tokio "] {
        let is_in = |tree: &str| tree.lines().any(|line| line.starts_with(package));
        assert!(is_in(&server) && !is_in(&others), "{package}");
    }
}
