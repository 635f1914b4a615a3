//! Never losing a game: saves, scores, replays and shared games.

use gridplay_app::{Input, Start};
use gridplay_session::StorageError;
use gridplay_tests::{Player, Rig};

/// Ends a short game of Blocks, which leaves a score and a replay.
fn give_up(rig: &Rig) -> Player {
    let mut player = rig.play("blocks marathon");
    player.keys("Space Space Esc").click("Give up").click("Yes, give up").wait(800);
    player
}

#[test]
fn a_killed_game_goes_on_with_its_undo_history() {
    let rig = Rig::default();
    let board =
        rig.play("lines easy").keys("h h Enter h Enter").wait(2000).list().dump_group("balls");
    let mut player = rig.home();
    assert_eq!(player.click("Continue").list().dump_group("balls"), board);
    player.keys("u u").sees("0 moves");
}

#[test]
fn a_timed_game_resumes_paused() {
    let rig = Rig::default();
    rig.play("mines expert").keys("Space").wait(2500).send([Input::Close]);
    rig.launch(Start::Resume("mines")).unwrap().wait(9000).sees("Paused").sees("TIME 2.5");
}

#[test]
fn another_game_sets_the_first_aside_and_an_untouched_one_is_not_kept() {
    let rig = Rig::default();
    let mut player = rig.play("mines expert");
    player
        .keys("Space n n f")
        .click("Home")
        .click("Set aside (1)")
        .click("Delete")
        .click("Bring back 1");
    player.click("Mines · Expert · no guessing").sees("MINES LEFT 99").sees("Paused");
}

#[test]
fn a_full_disk_is_shown_until_saving_catches_up() {
    let rig = Rig::default();
    let mut player = rig.play("mines beginner");
    rig.storage.fail_after(0, StorageError::Full);
    player.keys("f").wait(5000).sees("not being saved").sees("MINES LEFT 9");
    rig.storage.mend();
    assert!(!player.wait(2000).text().contains("Games are not being saved"));
    assert!(rig.file("saves/mines.gridplay").contains("flag 4,4"));
}

#[test]
fn the_good_part_of_a_damaged_save_is_offered() {
    let rig = Rig::default();
    rig.play("mines beginner").keys("f Left f Left f");
    rig.storage
        .put("saves/mines.gridplay", rig.file("saves/mines.gridplay").replace("flag 3,4", "fl?g"));
    rig.home().sees("A saved game is damaged").click("Continue").sees("MINES LEFT 9");
}

#[test]
fn deleting_a_replay_loses_no_score_and_has_a_way_back() {
    let mut player = give_up(&Rig::default());
    player
        .sees("A new best")
        .click("Home")
        .click("Replays")
        .click("Delete all 1")
        .click("Yes, delete")
        .sees("Each game that you finish");
    player
        .click("Bring back 1")
        .sees("Blocks · Marathon")
        .click("Delete")
        .keys("Esc")
        .click("Progress")
        .sees("Games 1");
}

#[test]
fn delete_all_asks_first_and_its_games_can_be_reached_after_a_new_start() {
    let rig = Rig::default();
    let mut player = rig.play("mines expert");
    player.keys("f n f n f").click("Home").click("Set aside (2)").click("Delete all 2");
    player.sees("Delete 2 games?").keys("Enter").click("Delete all 2").click("Yes, delete");
    let mut player = rig.home();
    player.click("Deleted").click("Delete").sees("no way back").click("Delete for good");
    player.click("Mines · Expert · no guessing").sees("No deleted game").keys("Esc");
    player.sees("Set aside (1)");
}

#[test]
fn a_full_disk_says_before_a_deletion_that_there_is_no_way_back() {
    let rig = Rig::default();
    let mut player = give_up(&rig);
    player.click("Home").click("Replays");
    rig.storage.fail_after(0, StorageError::Full);
    player.click("Delete").sees("no way back").click("Cancel").sees("Blocks · Marathon");
    player.click("Delete").click("Delete for good").sees("Each game that you finish");
    assert!(!player.text().contains("Bring back"));
}

#[test]
fn bring_back_goes_when_another_window_needs_the_space() {
    let rig = Rig::default();
    let mut player = give_up(&rig);
    player.click("Home").click("Replays").click("Delete").sees("Bring back 1");
    rig.storage.fail_after(0, StorageError::Full);
    rig.play("mines beginner").keys("f").sees("Free some").sees("removed for good");
    assert!(!player.wait(100).text().contains("Bring back"));
}

#[test]
fn a_mode_keeps_its_values_while_another_is_looked_at() {
    let mut player = Rig::default().play("lines custom width=7");
    let form = player.keys("Esc").click("Modes").text();
    assert_eq!(player.click("Easy").click("Custom").text(), form);
}

#[test]
fn replays_are_filtered() {
    let mut player = give_up(&Rig::default());
    player
        .click("Home")
        .click("Replays")
        .click("Wins")
        .sees("Delete all 0")
        .click("Losses")
        .sees("Delete all 1");
    player.click("Mines").sees("Delete all 0");
}

#[test]
fn playing_from_a_replay_is_assisted_and_leaves_it_alone() {
    let rig = Rig::default();
    let mut player = give_up(&rig);
    let replay = rig.storage.paths().into_iter().find(|path| path.starts_with("replays/")).unwrap();
    let record = rig.file(&replay);
    player
        .click("Review")
        .keys("Down Down Down Left")
        .sees("MOVE 2 · ")
        .click("Play from here")
        .sees("Assisted")
        .wait(1000)
        .keys("Space");
    assert_eq!(rig.file(&replay), record);
}

#[test]
fn a_replay_plays_to_its_end_and_can_be_scrubbed() {
    let mut player = give_up(&Rig::default());
    let end = player.click("Review").keys("Down Down Down").list().dump_group("stack");
    let timeline = player.widget("Timeline");
    assert_ne!(
        player
            .click_at(gridplay_app::MouseButton::Left, timeline.origin())
            .list()
            .dump_group("stack"),
        end
    );
    assert_eq!(player.keys("Space").wait(3000).list().dump_group("stack"), end);
}

#[test]
fn a_share_code_gives_the_same_board_pasted_or_typed() {
    let mut player = Rig::default().play("mines intermediate");
    let board = player.keys("Left Space Ctrl+C").wait(900).list().dump_group("cells");
    let code = player.clipboard().unwrap().to_lowercase();
    let opened = |player: &mut Player| player.keys("Space").wait(900).list().dump_group("cells");
    assert_eq!(opened(Rig::default().home().send([Input::Paste(code.clone())])), board);
    assert_eq!(opened(Rig::default().home().click("Open").type_text(&code).keys("Enter")), board);
    Rig::default().home().send([Input::Paste(code[..code.len() - 1].into())]).sees("typo");
}

#[test]
fn the_daily_game_is_the_same_for_everyone_and_counts_once() {
    let daily = |rig: &Rig| {
        let mut player = rig.home();
        player.click("Play daily Mines").keys("Space").wait(900);
        player
    };
    let (one, other) = (Rig::default(), Rig::default());
    other.play("lines easy").keys("h h Enter");
    let mut player = daily(&one);
    assert_eq!(player.list().dump_group("cells"), daily(&other).list().dump_group("cells"));
    player
        .keys("Esc")
        .click("Give up")
        .click("Yes, give up")
        .click("Home")
        .sees("1 day")
        .click("Today")
        .click("Play daily Mines again");
    player
        .keys("Space Esc")
        .click("Give up")
        .click("Yes, give up")
        .click("Home")
        .click("Progress")
        .sees("Games 1");
}

#[test]
fn a_board_that_was_seen_cannot_be_played_for_a_score() {
    let mut player = give_up(&Rig::default());
    let code = player.keys("Ctrl+C").clipboard().unwrap().to_owned();
    player
        .send([Input::Paste(code)])
        .keys("Space Esc")
        .click("Give up")
        .click("Yes, give up")
        .wait(800)
        .sees("does not enter the scores");
}

#[test]
fn a_code_that_is_copied_before_the_first_click_is_of_the_senders_board() {
    let open = |player: &mut Player| player.click_cell((0, 0)).wait(900).list().dump_group("cells");
    let mut sender = Rig::default().play("mines intermediate");
    let code = sender.keys("Ctrl+C").clipboard().unwrap().to_owned();
    assert_eq!(open(Rig::default().home().send([Input::Paste(code)])), open(&mut sender));
}
