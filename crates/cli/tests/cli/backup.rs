//! `backup` and `restore`, on real folders.

use std::fs;
use std::path::Path;

use crate::Shell;

fn records() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/records")
}

/// Backups must restore for ever. If this fails, fix the code and not the files.
#[test]
fn a_backup_of_format_1_gives_the_folder_that_it_was_made_of() {
    let shell = Shell::new();
    let backup = fs::read(records().join("format-1.gridbackup")).unwrap();
    let report = "new results: 2\nnew replays: 2\nnew games in progress: 6\nnew settings: 4\n\
        new deleted or damaged games: 1\n";
    assert_eq!(shell.text("restore - --data-dir data", &backup), report);
    let original = records().join("release-1-folder");
    for folder in ["", "saves", "saves/aside", "replays", "deleted"] {
        for entry in fs::read_dir(original.join(folder)).unwrap().map(Result::unwrap) {
            if let Ok(text) = fs::read_to_string(entry.path()) {
                let name = entry.file_name().into_string().unwrap();
                assert_eq!(shell.read(&format!("data/{folder}/{name}")), text, "{name}");
            }
        }
    }
    let again = shell.text("restore - --data-dir data", &backup);
    assert_eq!(again, "Everything in this backup is here already.\n");
}

#[test]
fn a_backup_replaces_no_file_unasked_and_a_bad_one_makes_no_folder() {
    let shell = Shell::new();
    shell.refuses("backup --data-dir one", "", 1, "one: there is nothing to back up");
    fs::create_dir_all(shell.dir().join("one/saves")).unwrap();
    shell.text("play mines --seed 1 --save one/saves/mines.gridplay", "flag 0,0");
    let made = shell.json("backup --data-dir one", "");
    let name = made["file"].as_str().unwrap();
    assert!(name.starts_with("gridplay-2") && name.ends_with(".gridbackup"), "{name}");
    assert_eq!(made["games"], 1);
    shell.refuses(
        &format!("backup {name} --data-dir one"),
        "",
        1,
        &format!("{name}: the file exists"),
    );
    shell.text(&format!("backup {name} --data-dir one --force"), "");

    let cut = &fs::read(shell.dir().join(name)).unwrap()[..200];
    shell.refuses("restore - --data-dir two", cut, 1, "stdin: the backup is damaged: its end is");
    assert!(!shell.dir().join("two").exists());
    assert_eq!(shell.json(&format!("restore {name} --data-dir two"), "")["saves"], 1);
    assert_eq!(shell.read("two/saves/mines.gridplay"), shell.read("one/saves/mines.gridplay"));
}
