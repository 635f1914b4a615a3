//! Files that must not be restored. None of them may change anything.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use gridplay_backup::is_backup;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::device::{Device, WIN};

const MANIFEST: (&str, &str) = ("gridplay-backup.json", r#"{"gridplay":1}"#);
const RESULTS: (&str, &str) = ("results.jsonl", "{}");

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, text) in files {
        let file = zip.new_file(EntryPath::verbatim(path.as_bytes()));
        let (mut file, checksum) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = checksum.wrap(DeflateEncoder::new(&mut file, Compression::default()));
        writer.write_all(text.as_bytes()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        file.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// Sets the unpacked length of every file but the manifest in an archive's list.
fn with_length(mut zip: Vec<u8>, length: u32) -> Vec<u8> {
    let starts = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02"));
    for start in Vec::from_iter(starts.skip(1)) {
        zip[start + 24..start + 28].copy_from_slice(&length.to_le_bytes());
    }
    zip
}

#[track_caller]
fn refusal(backup: &[u8]) -> String {
    let device = Device::default();
    let error = device.try_restore(backup).unwrap_err();
    assert_eq!(device.storage.paths(), [""; 0]);
    error.to_string()
}

#[test]
fn a_path_that_leads_elsewhere_is_named() {
    for path in [
        "../results.jsonl",
        "/replays/a.gridplay",
        "replays/../../a.gridplay",
        "replays/..gridplay",
        r"replays/..\..\a.gridplay",
        "C:/a.gridplay",
        "replays/a.gridplay:stream",
        "replays/A.gridplay",
        "replays/nul.gridplay",
        "learn/com1.jsonl",
        "deleted/1-con.gridplay",
        "deleted/1-...gridplay",
        "saves/aside/mines-4294967295.gridplay",
        "saves/run.sh",
        "locks/saves-mines.lock",
    ] {
        let expected =
            format!("the backup holds the path `{path}`, which is no place for Gridplay's data");
        assert_eq!(refusal(&zip(&[MANIFEST, RESULTS, (path, "x")])), expected);
    }
    assert!(refusal(&zip(&[MANIFEST, ("a\x1b[2Jb", "")])).contains("`a[2Jb`"));
}

#[test]
fn other_files_and_newer_backups_are_told_apart() {
    for other in [Vec::new(), b"{\"gridplay\":1}\n".into(), zip(&[RESULTS])] {
        assert_eq!(refusal(&other), "this is not a Gridplay backup");
        assert!(!is_backup("a.zip", &other) && is_backup("a.GridBackup", &other));
    }
    let newer = zip(&[(MANIFEST.0, r#"{"gridplay":2}"#), ("friends/list", "")]);
    assert_eq!(refusal(&newer), "a newer Gridplay wrote this backup: its format is 2, not 1");
    assert!(is_backup("renamed.zip", &newer));
    let twice = zip(&[MANIFEST, RESULTS, RESULTS]);
    assert_eq!(refusal(&twice), "the backup is damaged: it holds results.jsonl twice");
}

#[test]
fn a_backup_that_another_program_has_zipped_again_restores() {
    let backup = zip(&[("learn/", ""), ("learn/mines.jsonl", "{}"), MANIFEST]);
    assert_eq!(Device::default().restore(&backup).notes, 1);
}

#[test]
fn sizes_are_refused_by_what_the_list_says_and_a_list_that_lies_is_damage() {
    let names = Vec::from_iter((0..40).map(|number| format!("replays/{number}.gridplay")));
    let replays = names.iter().map(|name| (name.as_str(), "text"));
    let replays = zip(&Vec::from_iter([MANIFEST].into_iter().chain(replays)));
    let settings = zip(&[MANIFEST, ("settings.toml", "")]);
    for (backup, length, cause) in [
        (&settings, 2 << 20, "settings.toml is too large; the limit is 1 MiB"),
        (&replays, 120 << 20, "the backup is too large; the limit is 4 GiB when unpacked"),
        (&replays, 1 << 20, "the backup is too large; the limit is 200 times its own size"),
        (&replays, 3, "the backup is damaged: replays/0.gridplay: "),
        (&replays, 5, "the backup is damaged: replays/0.gridplay: "),
    ] {
        let refusal = refusal(&with_length(backup.clone(), length));
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn a_list_that_would_grow_too_long_to_be_read_is_refused() {
    let device = Device::default();
    device.storage.put("learn/mines.jsonl", vec![0xff; 64 << 20]);
    let error = device.try_restore(&zip(&[MANIFEST, RESULTS, ("learn/mines.jsonl", "{}")]));
    assert_eq!(
        error.unwrap_err().to_string(),
        "learn/mines.jsonl is too large; the limit is 64 MiB"
    );
    assert_eq!(device.storage.paths(), ["learn/mines.jsonl"]);
}

#[test]
fn any_cut_is_refused_and_any_changed_byte_is_refused_or_changes_nothing() {
    let old = Device::default();
    old.play(1, WIN);
    let (backup, files) = (old.back_up(), old.files());
    let mut refused = 0;
    for at in 0..backup.len() {
        refusal(&backup[..at]);
        let mut damaged = backup.clone();
        damaged[at] ^= 1 << (at % 8);
        let new = Device::default();
        if new.try_restore(&damaged).is_ok() {
            assert_eq!(new.files(), files, "byte {at}");
        } else {
            assert_eq!(new.storage.paths(), [""; 0], "byte {at}");
            refused += 1;
        }
    }
    assert!(refused > backup.len() / 2);
}
