//! Back up and Restore, the warning of a browser's clearing, and replays that must be fetched.

use gridplay_app::{Input, Request, Start};
use gridplay_session::{Storage, StorageError};
use gridplay_tests::{Player, Rig};

/// Ends a short game of Blocks, which leaves a score and a replay.
fn finish_game(rig: &Rig) -> Player {
    let mut player = rig.play("blocks marathon");
    player.keys("Space Space Esc").click("Give up").click("Yes, give up").wait(800);
    player
}

/// Takes the backup that the player has just asked for.
fn downloaded(player: &mut Player) -> Vec<u8> {
    let requests = std::mem::take(&mut player.wait(200).requests);
    let mut downloads = requests.into_iter().filter_map(|request| match request {
        Request::Download { name, bytes } => Some((name, bytes)),
        _ => None,
    });
    let (name, bytes) = downloads.next().expect("a download");
    assert_eq!(name, "gridplay-2027-01-04.gridbackup");
    bytes
}

fn backup_of_a_game() -> Vec<u8> {
    let rig = Rig::default();
    finish_game(&rig);
    rig.play("mines expert").keys("Space");
    // The settings that were changed a moment ago are in it too.
    downloaded(rig.home().click("Settings").click("Light").click("Back up"))
}

fn dropped(bytes: Vec<u8>) -> [Input; 1] {
    [Input::File { name: "phone.gridbackup".into(), bytes: Ok(bytes) }]
}

fn asked_to_keep_storage(player: &mut Player) -> usize {
    player.requests.iter().filter(|request| matches!(request, Request::KeepStorage)).count()
}

#[test]
fn a_backup_says_where_it_went_or_why_it_did_not() {
    let rig = Rig::default();
    finish_game(&rig);
    let mut player = rig.home();
    downloaded(player.click("Settings").click("Back up"));
    assert!(player.app.could_lose_work());
    player.send([Input::Exported(Ok("Downloads/b".into()))]).sees("Saved as Downloads/b");
    downloaded(player.sees("It holds 1 game,").click("Done").click("Back up"));
    player.send([Input::Exported(Err("no room".into()))]).sees("No backup was made: no room");
}

#[test]
fn a_restore_brings_games_scores_and_settings_into_the_open_window() {
    let (backup, rig) = (backup_of_a_game(), Rig::with_settings(""));
    let mut player = rig.home();
    let dark = player.list().theme;
    player.click("Settings").click("Restore");
    assert!(matches!(player.requests.last(), Some(Request::Browse(None))));
    player
        .send(dropped(backup.clone()))
        .wait(300)
        .sees("1 new result")
        .sees("1 new game in progress");
    assert!(player.list().theme != dark);
    player.click("Done").sees("Continue").click("Replays").sees("Blocks · Marathon");
    player.send(dropped(backup)).wait(300).sees("is here already");
}

#[test]
fn a_backup_that_is_dropped_on_its_own_game_brings_that_game_up_to_date() {
    let (phone, desk) = (Rig::default(), Rig::default());
    let mut there = phone.play("lines easy");
    there.keys("h h Enter").wait(2000);
    desk.storage.put("saves/lines.gridplay", phone.file("saves/lines.gridplay"));
    there.keys("h Enter").wait(2000);
    let backup = downloaded(phone.home().click("Settings").click("Back up"));
    let mut here = desk.launch(Start::Resume("lines")).unwrap();
    here.send(dropped(backup)).wait(300).sees("1 game brought up to date");
    here.click("Done").click("Continue").sees("2 moves");
}

#[test]
fn a_backup_has_the_moves_that_a_full_storage_refused() {
    let (full, other) = (Rig::default(), Rig::default());
    let mut player = full.play("lines easy");
    player.keys("h h Enter").wait(2000);
    full.storage.fail_after(0, StorageError::Full);
    player.keys("h Enter").wait(2000).keys("Esc").click("Home");
    let backup = downloaded(player.click("Settings").click("Back up"));
    let mut there = other.home();
    there.send(dropped(backup)).wait(300).sees("1 new game in progress");
    there.click("Done").click("Continue").sees("2 moves");
}

#[test]
fn a_damaged_backup_and_a_full_disk_are_told_apart() {
    let (backup, rig) = (backup_of_a_game(), Rig::default());
    let start = Start::File { name: "cut.gridbackup".into(), bytes: backup[..900].into() };
    let mut player = rig.launch(start).unwrap();
    player.sees("Nothing was restored: the backup is damaged").click("Done").wait(1000);
    rig.storage.fail_after(2, StorageError::Full);
    player.send(dropped(backup)).wait(300).sees("The restore has stopped: there is no space left");
}

#[test]
fn a_page_asks_to_keep_its_storage_once_there_is_something_to_lose_and_warns_once() {
    let rig = Rig { can_quit: false, ..Rig::default() };
    assert_eq!(asked_to_keep_storage(rig.home().wait(100)), 0);
    let mut player = rig.play("mines expert");
    assert_eq!(asked_to_keep_storage(player.keys("Space")), 0);
    assert_eq!(asked_to_keep_storage(player.click("Home").click("Replays").keys("Esc")), 1);
    assert!(!player.text().contains("may clear"));
    downloaded(player.send([Input::StorageMayBeCleared]).sees("may clear").click("Back up"));
    assert!(!player.keys("Esc").sees("Continue").text().contains("may clear"));

    let mut later = rig.home();
    assert_eq!(asked_to_keep_storage(&mut later), 1);
    assert!(!later.send([Input::StorageMayBeCleared]).text().contains("may clear"));
    assert_eq!(asked_to_keep_storage(&mut Rig { can_quit: true, ..rig }.home()), 0);
}

#[test]
fn a_replay_opens_when_it_has_been_fetched_unless_the_player_has_left() {
    let rig = Rig::default();
    finish_game(&rig);
    for leaves in [true, false] {
        rig.storage.unload("replays");
        let mut player = rig.home();
        player.click("Replays").click("Blocks · Marathon").skip(10).sees("Any result");
        if leaves {
            player.keys("Esc");
        }
        rig.storage.finish_loading();
        assert_eq!(player.skip(10).text().contains("Play from here"), !leaves);
    }
}

/// A game of Lines that counts, and is given up after a few moves.
fn careless_game(rig: &Rig) {
    let mut player = rig.play("lines classic");
    for _ in 0..4 {
        let is_empty = |cell| player.semantics.cell(cell).expect("a cell").name().contains("Empty");
        let mut cells = (0..72).map(|at| (at % 8, at / 8));
        let (x, y) = cells
            .find(|&(x, y)| !is_empty((x, y)) && is_empty((x + 1, y)))
            .expect("a ball that can move");
        player.click_cell((x, y)).click_cell((x + 1, y)).skip(1500);
    }
    player.keys("Esc").skip(600).click("Give up").skip(600).click("Yes, give up").wait(1000);
}

/// Each screen must come to show what it shows where replays are read at once.
#[test]
fn screens_that_read_replays_by_themselves_wait_for_them() {
    for (buttons, last) in
        [(&[][..], "Progress"), (&[], "Learn"), (&["Replays", "Delete"], "Deleted")]
    {
        let [at_once, fetched] = [false, true].map(|must_fetch| {
            let rig = Rig::default();
            careless_game(&rig);
            rig.storage.remove("reviews.jsonl").unwrap();
            let mut player = rig.home();
            for button in buttons {
                player.click(button);
            }
            if must_fetch {
                rig.storage.unload("replays");
                rig.storage.unload("deleted");
            }
            player.click(last).skip(10);
            rig.storage.finish_loading();
            (player.skip(10).wait(500).text(), rig.file("reviews.jsonl"))
        });
        assert_eq!(fetched, at_once);
    }
}
