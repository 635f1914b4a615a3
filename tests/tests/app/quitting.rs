//! Nothing unsaved is dropped without a question.

use gridplay_app::{Input, Request, Start};
use gridplay_session::StorageError;
use gridplay_tests::{Player, Rig};

fn has_quit(player: &Player) -> bool {
    player.requests.iter().any(|request| matches!(request, Request::Quit))
}

fn with_unsaved_game(rig: &Rig) -> Player {
    let mut player = rig.play("mines beginner");
    rig.storage.fail_after(0, StorageError::Full);
    player.keys("f");
    player
}

#[test]
fn with_everything_saved_there_is_no_question() {
    assert!(has_quit(Rig::default().play("mines beginner").keys("f Ctrl+Q")));
}

#[test]
fn an_unsaved_game_can_be_kept_elsewhere_and_opens_from_there() {
    let mut player = with_unsaved_game(&Rig::default());
    player.keys("Ctrl+Q Ctrl+Q").sees("1 game could not be saved").keys("Esc").sees("MINES LEFT");
    player.send([Input::QuitRequested { can_cancel: true }]).click("Save to downloads");
    player.send([Input::Exported(Err("it is full too".into()))]).sees("it is full too");
    player.click("Save to downloads").send([Input::Exported(Ok("/home/a.gridplay".into()))]);
    assert!(!has_quit(player.sees("Saved as /home/a.gridplay")));
    assert!(has_quit(player.click("Quit")));

    let download = player.requests.into_iter().find_map(|request| match request {
        Request::Download { name, bytes } => Some(Start::File { name, bytes }),
        _ => None,
    });
    Rig::default().launch(download.unwrap()).unwrap().sees("MINES LEFT 9");
}

#[test]
fn the_question_ends_when_the_player_insists_or_saving_catches_up() {
    assert!(has_quit(with_unsaved_game(&Rig::default()).keys("Ctrl+Q").click("Quit anyway")));
    let rig = Rig::default();
    let mut player = with_unsaved_game(&rig);
    assert!(!has_quit(player.keys("Ctrl+Q").wait(3000)));
    rig.storage.mend();
    assert!(has_quit(player.wait(1500)));
    assert!(rig.file("saves/mines.gridplay").contains("flag"));
}

#[test]
fn quitting_waits_for_an_export_and_tells_of_its_failure() {
    for (result, quits) in [(Ok("a.gif".to_owned()), true), (Err("no space".to_owned()), false)] {
        let mut player = Rig::default().play("blocks practice");
        player.keys("Space Esc").click("Replay, export").click("Export").keys("Enter");
        assert!(!has_quit(player.keys("Ctrl+Q").sees("still being written")));
        player.send([Input::Exported(result)]);
        assert_eq!((has_quit(&player), player.text().contains("no space")), (quits, !quits));
    }
}
