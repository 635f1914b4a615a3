//! Kills, full disks, other windows and slow browsers.

use std::rc::Rc;

use gridplay_backup::{Backup, BackupError, Task};
use gridplay_session::{Filter, StorageError};

use crate::device::{Device, NOW, WIN};

/// What a player can tell of a device. Lists may differ by a torn line.
fn state(device: &Device) -> impl PartialEq + std::fmt::Debug + use<> {
    let (saves, replays) = (device.saves(), device.replays());
    let mut files = device.files();
    for (_, text) in files.iter_mut().filter(|(path, _)| path.ends_with(".jsonl")) {
        let is_whole = |line: &&str| serde_json::from_str::<serde_json::Value>(line).is_ok();
        let mut lines: Vec<_> = text.lines().filter(is_whole).collect();
        lines.sort_unstable();
        *text = lines.join("\n");
    }
    (saves, replays, files)
}

#[test]
fn a_restore_that_is_stopped_at_any_write_is_completed_by_the_next() {
    let (phone, desk) = (Device::well_used(1), Device::well_used(11));
    phone.play(20, "flag 0,0");
    desk.restore(&Device::with(&phone.files().split_off("saves/mines")).back_up());
    phone.play_on(WIN);
    let (backup, start) = (phone.back_up(), desk.files());
    assert_eq!(desk.restore(&backup).advanced, 1);
    let whole = state(&desk);
    for error in [StorageError::Full, StorageError::Other("killed".into())] {
        let mut writes = 0;
        loop {
            let device = Device::with(&start);
            device.storage.fail_after(writes, error.clone());
            let Err(failure) = device.try_restore(&backup) else { break };
            assert!(matches!(failure, BackupError::Storage { error: found, .. } if found == error));
            device.storage.mend();
            // Every replay that takes up room can be seen, and so deleted.
            let stored = device.files().keys().filter(|path| path.starts_with("replays/")).count();
            assert_eq!(device.replays().len(), stored);
            device.restore(&backup);
            assert_eq!(state(&device), whole, "stopped after {writes} writes");
            writes += 1;
        }
        assert!(writes > 12);
    }
}

#[test]
fn replays_that_must_be_fetched_are_waited_for() {
    let (page, desk) = (Device::default(), Device::default());
    page.play(1, "flag 0,0");
    let unfinished = page.back_up();
    page.play_on(WIN);
    for seed in 2..200 {
        page.play(seed, WIN);
    }
    let files = page.files();
    page.storage.unload("replays");
    assert_eq!(page.try_restore(&unfinished), Ok(Default::default()));
    desk.restore(&page.back_up());
    assert_eq!(desk.files(), files);
}

#[test]
fn a_game_that_another_window_finishes_during_a_backup_is_in_it_with_its_result() {
    let (old, new) = (Device::default(), Device::default());
    old.play(1, "flag 0,0");
    let backup = Backup::new(Rc::new(old.storage.clone()), NOW).unwrap();
    let outcome = old.play_on(WIN).unwrap();
    new.restore(&backup.finish().unwrap().bytes);
    assert_eq!(new.replays(), [outcome]);
    assert_eq!(new.window().results().statistics(&Filter::default()).wins, 1);
}

#[test]
fn no_backup_is_made_of_nothing_or_without_a_file_that_cannot_be_read() {
    let device = Device::default();
    let back_up =
        || Backup::new(Rc::new(device.storage.clone()), NOW).unwrap().finish().unwrap_err();
    assert_eq!(back_up(), BackupError::Empty);
    device.storage.put("settings.toml", " ".repeat(2 << 20));
    assert_eq!(back_up().to_string(), "settings.toml is too large; the limit is 1 MiB");
}
