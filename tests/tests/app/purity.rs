//! Clippy keeps disks, clocks and threads out of the pure crates.

use std::fs;
use std::path::Path;

/// The crates that deal with the machine. Every other is pure.
const HOSTS: [&str; 12] = [
    "bench",
    "cli",
    "desktop",
    "disk",
    "frontend-macroquad",
    "frontend-minifb",
    "outside-bot",
    "page-packer",
    "server",
    "snapshot-page",
    "socket",
    "train",
];

#[test]
fn every_pure_crate_turns_the_lints_on() {
    const LINTS: &str = "\n#![deny(clippy::disallowed_methods, clippy::disallowed_types)]";
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    for folder in fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().path()) {
        if folder.join("Cargo.toml").exists() && !HOSTS.iter().any(|host| folder.ends_with(host)) {
            let source = fs::read_to_string(folder.join("src/lib.rs")).unwrap();
            assert!(source.contains(LINTS), "{} lacks {LINTS}", folder.display());
        }
    }
}

/// Never called. Clippy fails if it does not object to one of these, as when its list is lost.
fn _what_clippy_must_catch() {
    #[expect(clippy::disallowed_methods)]
    let _disk = fs::read("file");
    #[expect(clippy::disallowed_types)]
    let _clock = std::time::Instant::now();
    #[expect(clippy::disallowed_methods)]
    let _thread = std::thread::spawn(|| ());
}
