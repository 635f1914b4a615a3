#![no_main]

use std::io::Write;
use std::rc::Rc;

use gridplay_backup::{Backup, Restore, Task};
use gridplay_fuzz::accepted;
use gridplay_session::{MemoryStorage, Storage};
use rawzip::ZipArchiveWriter;
use rawzip::path::EntryPath;

// Checksums keep a fuzzer out of a zip archive. So an input that is no archive is read as two sets of
// files, parted by `|`: those of a device, and those of a backup. `@` parts the files, and each has
// its path on its first line.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let storage = MemoryStorage::default();
    if bytes.starts_with(b"PK") {
        return restore(&storage, bytes.into());
    }
    let mut halves = bytes.splitn(2, |&byte| byte == b'|');
    for (path, contents) in files(halves.next().unwrap_or_default()) {
        storage.put(&String::from_utf8_lossy(path), contents);
    }
    restore(&storage, zip(files(halves.next().unwrap_or_default())));
});

/// A backup is refused with nothing written, or it only adds, and adds nothing a second time.
fn restore(storage: &MemoryStorage, backup: Vec<u8>) {
    let run = |backup| Restore::new(Rc::new(storage.clone()), backup)?.finish();
    let before = contents(storage);
    if accepted(run(backup.clone())).is_none() {
        return assert_eq!(contents(storage), before);
    }
    let after = contents(storage);
    for (path, bytes) in before.iter().filter(|(path, _)| path != "settings.toml") {
        assert!(storage.read(path, usize::MAX).expect("no file is removed").starts_with(bytes));
    }
    run(backup).expect("what was restored once");
    assert_eq!(contents(storage), after);
    if let Ok(own) = Backup::new(Rc::new(storage.clone()), 0).and_then(Task::finish) {
        run(own.bytes).expect("our own backup");
    }
}

fn contents(storage: &MemoryStorage) -> Vec<(String, Vec<u8>)> {
    let with_bytes = |path: String| (path.clone(), storage.read(&path, usize::MAX).expect("a file"));
    storage.paths().into_iter().map(with_bytes).collect()
}

fn files(text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    text.split(|&byte| byte == b'@').filter_map(|file| {
        let end = file.iter().position(|&byte| byte == b'\n')?;
        Some((&file[..end], &file[end + 1..]))
    })
}

fn zip<'a>(files: impl Iterator<Item = (&'a [u8], &'a [u8])>) -> Vec<u8> {
    let manifest = (&b"gridplay-backup.json"[..], &br#"{"gridplay":1}"#[..]);
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, contents) in [manifest].into_iter().chain(files) {
        let Ok((mut file, checksum)) = zip.new_file(EntryPath::verbatim(path)).start() else {
            continue;
        };
        let mut writer = checksum.wrap(&mut file);
        writer.write_all(contents).expect("memory");
        let (_, descriptor) = writer.finish().expect("memory");
        file.finish(descriptor).expect("memory");
    }
    zip.finish().expect("memory")
}
