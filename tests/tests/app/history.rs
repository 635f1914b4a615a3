//! What a browser's Back, Forward and Reload do.

use gridplay_app::{Download, Input, Part, Place, Request};
use gridplay_tests::{Player, Rig};

type Script = fn(&mut Player) -> &mut Player;

fn open(rig: &Rig, places: Vec<Option<Place>>) -> Player {
    let mut player = rig.home();
    player.send(places.into_iter().flatten().map(Input::Reopen));
    player
}

fn follow(rig: &Rig, link: &str) -> Player {
    open(rig, vec![Some(Place::Link(link.into()))])
}

fn reload(rig: &Rig, mut player: Player) -> Player {
    let places = player.app.places();
    player.send([Input::Close]);
    drop(player);
    open(rig, places)
}

fn back(player: &mut Player) -> &mut Player {
    player.skip(600).send([Input::Back])
}

fn depth(player: &Player) -> usize {
    player.app.places().len()
}

fn give_up(player: &mut Player) -> &mut Player {
    player.keys("Space Space Space Esc").click("Give up").click("Yes, give up").wait(800)
}

#[test]
fn a_reload_shows_the_same_screen_over_the_same_screens() {
    let scripts: [(&str, Script); 11] = [
        ("", |p| p.click("Settings").click("Mines")),
        ("", |p| p.click("Progress")),
        ("", |p| p.click("Replays")),
        ("", |p| p.click("Open")),
        ("", |p| p.skip(600).click("Today")),
        ("", |p| p.click("Learn")),
        ("", |p| p.click("Learn").skip(600).click("Rush")),
        ("", |p| p.click("Modes").click("Expert")),
        ("mines expert", |p| p.keys("F1")),
        ("mines beginner", |p| p),
        ("blocks practice", |p| p.keys("Space Space Esc").click("Settings")),
    ];
    for (game, script) in scripts {
        let rig = Rig::default();
        let mut player = if game.is_empty() { rig.home() } else { rig.play(game) };
        let (text, places) = (script(&mut player).wait(500).text(), player.app.places());
        let mut player = reload(&rig, player);
        assert_eq!(player.app.places(), places);
        assert_eq!(player.wait(500).text(), text, "{places:?}");
        assert_eq!(depth(back(&mut player)), places.len() - 1, "{places:?}");
    }
}

#[test]
fn a_reload_goes_on_with_this_tabs_game_and_not_with_the_latest() {
    let rig = Rig::default();
    let mut player = rig.play("blocks marathon");
    let places = player.wait(3000).keys("Space Space").app.places();
    drop(player);
    rig.play("blocks practice").keys("Space");
    open(&rig, places).sees("Marathon").sees("Resume");
}

#[test]
fn a_game_that_has_ended_comes_back_as_its_replay_until_that_is_deleted() {
    let rig = Rig::default();
    let mut player = rig.play("blocks practice");
    give_up(&mut player);
    let mut player = reload(&rig, player);
    player.sees("Export").keys("Left");
    let places = player.app.places();
    assert!(matches!(places[..], [Some(Place::Replay { moves: 2, .. })]), "{places:?}");
    let mut player = reload(&rig, player);
    assert_eq!(player.app.places(), places);

    back(&mut player).click("Replays").click("Delete all 1").skip(600).click("Yes, delete");
    assert_eq!(depth(&open(&rig, places)), 0);
}

#[test]
fn a_place_is_kept_while_its_code_is_downloaded() {
    let rig = Rig::default();
    let mut player = rig.play("blocks practice");
    let places = player.keys("Space F1").app.places();
    drop(player);
    Download::of(Part::First).set_current();
    let mut player = open(&rig, places.clone());
    assert_eq!(player.sees("One moment").app.places(), places);
    Download::of(Part::Screens).set_current();
    assert_eq!(player.send([]).sees("Help").app.places(), places);
}

#[test]
fn an_old_entry_does_not_let_a_board_count_twice() {
    let rig = Rig::default();
    let mut player = rig.play("blocks marathon");
    let before_any_move = player.app.places();
    give_up(player.wait(3000));
    drop(player);
    give_up(open(&rig, before_any_move).wait(3000));
    let results = rig.file("results.jsonl");
    let ranked: Vec<_> =
        results.split(r#""ranked":"#).skip(1).map(|rest| rest.starts_with("true")).collect();
    assert_eq!(ranked, [true, false]);
}

#[test]
fn back_closes_a_dialog_first_but_leaves_a_game_at_once() {
    let mut player = Rig::default().play("blocks practice");
    give_up(&mut player);
    back(&mut player).click("Replays").click("Delete all 1").sees("Cancel");
    assert!(!back(&mut player).text().contains("Cancel"));
    assert_eq!(depth(&player), 1);
    assert_eq!(depth(back(&mut player)), 0);
    assert_eq!(depth(back(&mut player)), 0);
    assert_eq!(depth(back(Rig::default().play("blocks marathon").keys("Esc"))), 0);
}

#[test]
fn a_link_holds_until_its_game_is_begun_or_left() {
    let code = Rig::default().play("mines beginner").keys("Ctrl+C").clipboard().unwrap().to_owned();
    let link = Some(Place::Link(code.clone()));
    let open = || follow(&Rig::default(), &code);
    let holds = |player: &mut Player| player.app.places().first() == Some(&link);
    assert!(holds(open().keys("Left F1")));
    assert!(!holds(open().keys("f")) && !holds(open().keys("n")) && !holds(open().click("Home")));
}

#[test]
fn a_link_may_name_a_game_and_a_bad_one_is_explained() {
    follow(&Rig::default(), "mines").sees("MINES LEFT");
    let player = follow(&Rig::default(), "nonsense");
    assert_eq!(depth(&player), 0);
    assert_ne!(player.text(), Rig::default().home().text());
}

#[test]
fn a_page_neither_lists_quit_nor_takes_its_key() {
    for can_quit in [true, false] {
        let mut player = Rig { can_quit, ..Rig::default() }.play("lines easy");
        assert_eq!(player.keys("F1").text().contains("Quit"), can_quit);
        let quits = player.keys("Ctrl+Q").requests.iter().any(|one| matches!(one, Request::Quit));
        assert_eq!(quits, can_quit);
    }
}
