//! What becomes of games that two devices have.

use gridplay_backup::Restored;
use gridplay_core::mines::Mines;
use gridplay_core::{Rng, Status};
use gridplay_daily::Calendar;
use gridplay_session::{Date, Filter, Origin, Storage, StoredGame};

use crate::device::{Device, LOSE, NOW, WIN};

const NOTHING: Restored = Restored {
    results: 0,
    replays: 0,
    saves: 0,
    advanced: 0,
    notes: 0,
    settings: 0,
    discarded: 0,
    left_deleted: 0,
    left_open: 0,
    left_settings: false,
};

/// Two devices that have the same game in progress.
fn with_one_game() -> (Device, Device) {
    let (phone, desk) = (Device::default(), Device::default());
    phone.play(1, "flag 0,0");
    desk.restore(&phone.back_up());
    (phone, desk)
}

#[test]
fn a_new_device_gets_the_same_files_and_no_others() {
    let (old, new) = (Device::well_used(1), Device::default());
    let files = old.files();
    for unknown in ["notes.txt", "replays/a.gridplay.77.tmp", "locks/saves-mines.lock"] {
        old.storage.put(unknown, "not Gridplay's");
    }
    let counts = Restored {
        results: 4,
        replays: 3,
        saves: 2,
        notes: 2,
        settings: 1,
        discarded: 3,
        ..NOTHING
    };
    assert_eq!(new.restore(&old.back_up()), counts);
    assert_eq!(new.files(), files);
    assert_eq!(old.restore(&old.back_up()), NOTHING);
}

#[test]
fn another_game_at_the_same_path_joins_those_set_aside() {
    let (phone, desk) = (Device::well_used(1), Device::well_used(11));
    desk.restore(&phone.back_up());
    assert_eq!(desk.saves(), [16, 4, 6, 14].map(|seed| (seed, false)));
    assert_eq!((desk.replays().len(), desk.window().deleted().len()), (6, 4));
    assert_eq!(desk.storage.list("damaged").unwrap().len(), 2);
}

#[test]
fn a_game_gains_the_moves_that_were_made_elsewhere_and_never_goes_back() {
    let (phone, desk) = with_one_game();
    let earlier = phone.back_up();
    phone.play_on("flag 3,4");
    desk.play(2, "flag 0,0");
    assert_eq!(desk.restore(&phone.back_up()), Restored { advanced: 1, ..NOTHING });
    assert_eq!(desk.files()["saves/aside/mines-1.gridplay"], phone.files()["saves/mines.gridplay"]);
    assert_eq!(desk.restore(&earlier), NOTHING);
    assert_eq!(desk.saves(), [(2, false), (1, false)]);
}

#[test]
fn a_game_that_was_finished_elsewhere_is_finished_here_with_one_result() {
    let (phone, desk) = with_one_game();
    let (unfinished, outcome) = (desk.back_up(), phone.play_on(WIN).unwrap());
    let restored = desk.restore(&phone.back_up());
    assert_eq!(restored, Restored { results: 1, replays: 1, advanced: 1, ..NOTHING });
    assert_eq!((desk.saves(), desk.replays()), (vec![], vec![outcome]));
    assert_eq!([desk.restore(&phone.back_up()), phone.restore(&unfinished)], [NOTHING; 2]);
}

#[test]
fn a_game_that_went_two_ways_is_kept_twice_and_counts_as_assisted() {
    let (phone, desk) = with_one_game();
    phone.play_on("flag 3,4");
    desk.play_on("flag 4,4");
    assert_eq!(desk.restore(&phone.back_up()), Restored { saves: 1, ..NOTHING });
    assert_eq!(desk.saves(), [(1, true), (1, true)]);
}

#[test]
fn a_look_at_a_game_does_not_make_it_go_two_ways() {
    let (phone, desk) = with_one_game();
    let wait = "{\"at\":5000,\"do\":\"wait\"}\n";
    phone.storage.append("saves/mines.gridplay", wait).unwrap();
    desk.play_on("flag 4,4");
    assert_eq!(desk.restore(&phone.back_up()), NOTHING);
    assert_eq!(phone.restore(&desk.back_up()), Restored { advanced: 1, ..NOTHING });
    assert_eq!(phone.files()["saves/mines.gridplay"], desk.files()["saves/mines.gridplay"]);
    assert_eq!([phone.saves(), desk.saves()], [[(1, false)]; 2]);
}

#[test]
fn a_game_that_a_window_has_open_waits_for_the_next_restore() {
    let (phone, desk) = with_one_game();
    phone.play_on("flag 3,4");
    let mut window = desk.window();
    let session = window.resume_latest::<Mines>(NOW);
    assert_eq!(desk.restore(&phone.back_up()), Restored { left_open: 1, ..NOTHING });
    drop((session, window));
    assert_eq!(desk.restore(&phone.back_up()), Restored { advanced: 1, ..NOTHING });
}

#[test]
fn a_replay_gains_a_later_ending_and_one_that_was_cut_short_is_completed() {
    let (phone, desk) = (Device::default(), Device::default());
    let first = phone.play(1, WIN).unwrap();
    phone.play(2, "open 0,0;undo;open 0,0;undo");
    desk.restore(&phone.back_up());
    phone.play_on(WIN);
    desk.storage.put(&first.path(), "");
    let restored = desk.restore(&phone.back_up());
    assert_eq!(restored, Restored { results: 1, replays: 2, advanced: 1, ..NOTHING });
    assert_eq!((desk.saves(), desk.replays()), (vec![], phone.replays()));
    for outcome in desk.replays() {
        assert_eq!(desk.window().record(&outcome), phone.window().record(&outcome));
    }
}

#[test]
fn deleted_games_stay_deleted_until_they_are_gone_for_good() {
    let device = Device::default();
    let replay = StoredGame::Replay(device.play(1, WIN).unwrap());
    device.play(2, "flag 0,0");
    let (backup, mut window) = (device.back_up(), device.window());
    let save = StoredGame::Save(window.saves::<Mines>(NOW)[0].id);
    let deleted = window.delete(&[replay, save], NOW).deleted;
    assert_eq!(device.restore(&backup), Restored { left_deleted: 2, ..NOTHING });

    // Nor does a deletion travel to a device that still has the games.
    let other = Device::default();
    other.restore(&backup);
    assert_eq!(other.restore(&device.back_up()), NOTHING);

    let deleted: Vec<_> = deleted.into_iter().map(StoredGame::Deleted).collect();
    window.delete_for_good(&deleted).unwrap();
    assert_eq!(device.restore(&backup), Restored { replays: 1, saves: 1, ..NOTHING });
    assert_eq!((device.saves(), device.replays().len()), (vec![(2, false)], 1));
}

#[test]
fn an_old_save_of_a_game_whose_replay_is_gone_cannot_count_a_second_time() {
    let device = Device::default();
    device.play(1, "flag 4,0");
    let backup = device.back_up();
    let replay = StoredGame::Replay(device.play_on(LOSE).unwrap());
    device.window().delete_for_good(&[replay]).unwrap();
    device.restore(&backup);
    assert_eq!(device.saves(), [(1, true)]);
}

#[test]
fn a_damaged_save_is_restored_once_though_the_library_moves_it() {
    let (old, new) = (Device::default(), Device::default());
    old.play(1, "flag 0,0");
    let record = old.files()["saves/mines.gridplay"].clone();
    old.storage.put("saves/mines.gridplay", [record.as_bytes(), b"\xff\n"].concat());
    new.restore(&old.back_up());
    assert_eq!(new.saves(), [(1, false)]);
    assert_eq!(new.restore(&old.back_up()), NOTHING);
}

#[test]
fn of_two_tries_at_a_daily_both_devices_show_the_first() {
    let (phone, desk) = (Device::default(), Device::default());
    phone.play_as(Origin::Daily, NOW, 7, LOSE);
    desk.play_as(Origin::Daily, NOW + 60, 7, WIN);
    desk.restore(&phone.back_up());
    phone.restore(&desk.back_up());
    for device in [phone, desk] {
        let results = device.window().results();
        let calendar = Calendar::of(&results);
        assert_eq!(calendar.result(Date::of(NOW), "mines").unwrap().standing.status, Status::Lost);
        assert_eq!(results.statistics(&Filter::default()).games, 2);
    }
}

#[test]
fn a_late_try_at_a_daily_does_not_break_the_streak_of_one_begun_on_the_day() {
    let (phone, desk, today) = (Device::default(), Device::default(), Date::of(NOW));
    desk.play_as(Origin::PastDaily(today), NOW + 86_400, 7, WIN);
    phone.play_as(Origin::Daily, NOW, 7, "flag 0,0");
    let mut window = phone.window();
    let mut session = window.resume_latest::<Mines>(NOW).unwrap();
    session.run_line(WIN).unwrap();
    window.save(&mut session, NOW + 2 * 86_400);
    desk.restore(&phone.back_up());
    assert_eq!(Calendar::of(&desk.window().results()).streak(today), 1);
}

#[test]
fn a_daily_in_progress_is_assisted_once_the_other_device_s_try_is_known() {
    let (phone, desk) = (Device::default(), Device::default());
    phone.play_as(Origin::Daily, NOW, 7, LOSE);
    desk.play_as(Origin::Daily, NOW + 60, 7, "flag 0,0");
    let (finished, unfinished) = (phone.back_up(), desk.back_up());
    desk.restore(&finished);
    phone.restore(&unfinished);
    assert_eq!([desk.saves(), phone.saves()], [[(7, true)]; 2]);
}

#[test]
fn boards_are_known_as_seen_though_release_1_listed_none() {
    let (old, new) = (Device::default(), Device::default());
    for (device, seed) in [(&old, 1), (&new, 2)] {
        device.play(seed, WIN);
        device.storage.remove("seen.jsonl").unwrap();
    }
    new.restore(&old.back_up());
    assert_eq!([1, 2, 3].map(|seed| new.window().has_seen("mines", seed)), [true, true, false]);
}

#[test]
fn two_devices_that_play_and_swap_backups_at_random_end_with_the_same_games() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let devices = [Device::default(), Device::default()];
        let mut backups = Vec::new();
        for turn in 1..25 {
            let device = &devices[rng.below(2)];
            let script = ["flag 4,0", "flag 2,4", WIN, LOSE, "open 0,0;undo"][rng.below(5)];
            match rng.below(4) {
                0 if !backups.is_empty() => {
                    device.restore(rng.choose::<Vec<u8>>(&backups).unwrap());
                }
                1 | 2 if !device.saves().is_empty() => drop(device.play_on(script)),
                _ => drop(device.play(turn, script)),
            }
            backups.push(device.back_up());
        }
        let [phone, desk] = &devices;
        for (from, to) in [(phone, desk), (desk, phone), (phone, desk)] {
            to.restore(&from.back_up());
            to.saves();
        }
        let [one, other] = [phone, desk].map(|device| {
            let mut saves = device.saves();
            saves.sort_unstable();
            let mut replays: Vec<_> = device.replays().iter().map(|one| one.path()).collect();
            replays.sort_unstable();
            (saves, replays)
        });
        assert_eq!(one, other, "seed {seed}");
    }
}
