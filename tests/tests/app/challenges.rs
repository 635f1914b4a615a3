//! Challenging a friend, answering, and racing a replay.

use gridplay_app::{Input, Request};
use gridplay_tests::{Player, Rig, tour};

fn open(text: &str) -> Player {
    let mut player = Rig::default().home();
    player.send([Input::Paste(text.into())]);
    player
}

fn give_up(player: &mut Player) -> &mut Player {
    player.keys("Esc").click("Give up").click("Yes, give up").wait(1000)
}

#[test]
fn a_friend_races_the_same_board_and_the_answer_says_who_won() {
    let mut friend = tour::challenged(&Rig::default());
    friend.sees("Red Fox challenges you").keys("Enter Space").wait(700).sees("Red Fox");
    let mut challenger = Rig::default().play("mines beginner");
    let board = |player: &mut Player| player.semantics.cell((4, 4)).unwrap().name().to_owned();
    assert_eq!(board(&mut friend), board(challenger.keys("Space").wait(700)));

    give_up(&mut friend).sees("Red Fox won").click("Answer").type_text("小明").keys("Enter");
    let answer = friend.clipboard().unwrap();
    assert!(answer.len() <= 300);
    open(answer).sees("小明 did not beat the challenge of");
}

#[test]
fn a_race_keeps_its_ghost_through_a_restart_of_the_program_or_the_game() {
    let rig = Rig::default();
    tour::challenged(&rig).keys("Enter Space").wait(700).send([Input::Close]);
    let mut player = rig.launch(gridplay_app::Start::Resume("mines")).unwrap();
    player.click("Resume").sees("Red Fox").keys("r Space").wait(3000).sees("Red Fox");
    give_up(&mut player).click("Answer").sees("on a known board");
}

#[test]
fn help_is_named_in_a_challenge_and_a_name_is_remembered() {
    let rig = Rig::default();
    let mut player = rig.play("mines beginner");
    player.keys("w w").wait(30_000).click("Challenge a friend").type_text("Owl").wait(1000);
    open(player.click("Copy the code").clipboard().unwrap())
        .sees("Owl challenges")
        .sees("with help");
    assert!(rig.file("settings.toml").contains("name = \"Owl\""));
}

#[test]
fn an_imported_expert_replay_is_raced_from_its_first_cell_and_fits_a_code() {
    let mut player = Rig::default().play("mines expert");
    player.click_cell((3, 3)).wait(900);
    give_up(&mut player).click("Review").click("Export").click("Save as .rawvf");
    let Some(Request::Export(export)) = player.requests.pop() else { panic!("no export") };
    let bytes = gridplay_app::export(&gridplay_app::GAMES, &export).unwrap();

    let mut racer = Rig::default().home();
    racer.send([Input::File { name: "a.rawvf".into(), bytes: Ok(bytes) }]).click("Race");
    racer.sees("Ghost").keys("Space").wait(900);
    give_up(&mut racer).sees("A draw").click("Challenge a friend").click("Copy the code");
    let mut friend = open(racer.clipboard().unwrap());
    give_up(friend.keys("Enter Space").wait(900)).sees("A draw");
}

#[test]
fn a_game_that_goes_on_cannot_be_raced() {
    let mut player = Rig::default().play("mines beginner");
    player.keys("Space h h").wait(900).keys("Esc Esc").click("Replay, export");
    let race = player.semantics.elements.iter().find(|element| element.name() == "Race");
    assert!(race.unwrap().node.is_disabled());
}
