//! The app on a web page whose later parts have not come. Code that is not loaded panics here, just
//! as it would trap there.

use gridplay_app::{Download, GAMES, Input, Part, Progress, Request, Start};
use gridplay_core::{Rng, Setup};
use gridplay_session::share_code;
use gridplay_tests::{Player, Rig, tour};

use crate::random_input::act;

fn only_first_part() -> Rig {
    Download::of(Part::First).set_current();
    Rig::default()
}

#[test]
fn each_game_can_be_played_from_the_first_part() {
    let rig = only_first_part();
    rig.play_from("lines classic", &format!("1........\n{}", ".........\n".repeat(8)))
        .click_cell((0, 0))
        .click_cell((1, 0));
    assert!(rig.file("saves/lines.gridplay").contains("move 0,0 1,0"));
    rig.play("blocks marathon").wait(2000).keys("Space");
    assert!(rig.file("saves/blocks.gridplay").contains("\"drop\""));
    rig.play("mines expert deal=no-guess").click_cell((15, 8));
    assert!(rig.file("saves/mines.gridplay").contains("open 15,8"));
}

#[test]
fn a_share_code_opens_from_the_first_part() {
    let rig = only_first_part();
    let info = GAMES[2].info;
    let code = share_code(&info, &Setup::named(info.modes, "beginner", 3).unwrap()).unwrap();
    rig.launch(Start::Text(code)).unwrap().click_cell((4, 4));
    assert!(rig.file("saves/mines.gridplay").contains("open 4,4"));
}

#[test]
fn a_challenge_opens_from_the_first_part() {
    let mut friend = tour::mines_won(&Rig::default());
    friend.click("Challenge a friend").type_text("Red Fox").keys("Enter");
    let link = Start::Text(friend.clipboard().unwrap().into());
    let rig = only_first_part();
    rig.launch(link).unwrap().sees("Red Fox").keys("Enter").sees("Red Fox").sees("Hint");
}

#[test]
fn a_screen_opens_when_its_code_has_come() {
    let mut player = only_first_part().home();
    player.click("Settings").sees("Loading… 0%");
    let mut show = |progress, text| {
        Download { loaded: Part::First, progress }.set_current();
        player.send([]).sees(text);
    };
    show(Progress::Coming { screens: 40, coach: 10 }, "Loading… 40%");
    show(Progress::Offline, "No connection");
    show(Progress::Outdated, "Reload the page");
    player.load(Part::Screens).sees("Language").keys("Esc").sees("Replays");
}

#[test]
fn a_player_can_leave_a_screen_that_is_loading() {
    let mut player = only_first_part().home();
    player.click("Settings").keys("Esc").load(Part::Screens).sees("Replays");
}

#[test]
fn pasted_text_is_read_when_the_formats_have_come() {
    let mut player = only_first_part().home();
    player.send([Input::Paste("nonsense".into())]).sees("Loading");
    player.load(Part::Screens).sees("nonsense").sees("Replays");
}

#[test]
fn an_early_hint_says_what_it_waits_for() {
    let mut player = only_first_part().play("blocks practice");
    player.keys("h").sees("The coach is on its way");
    player.load(Part::Screens).sees("The coach is on its way");
    player.load(Part::Coach).sees("Play it");
}

#[test]
fn a_match_waits_for_its_rival() {
    let rig = only_first_part();
    let mut player = rig.play("blocks versus");
    player.load(Part::Screens).wait(3000).sees("The coach is on its way");
    player.load(Part::Coach).wait(2000).keys("Space");
    assert!(rig.file("saves/blocks.gridplay").contains("\"drop\""));
}

#[test]
fn a_game_that_ends_early_is_reviewed_when_the_coach_has_come() {
    let mut player = only_first_part().play("blocks marathon");
    player.wait(2000);
    while !player.text().contains("Reviewing your game") {
        player.keys("Space").wait(800);
    }
    player.sees("The coach is on its way").load(Part::Coach).sees("Train");
}

#[test]
fn chinese_asks_for_the_browsers_letters_until_its_own_font_has_come() {
    let mut player = Rig { locale: "zh-CN", ..only_first_part() }.home();
    let has_boxes = |player: &Player| {
        player.list().commands.iter().any(|command| match command {
            gridplay_render::Command::Text { run, .. } => {
                run.glyphs().iter().any(|one| one.id == 0)
            }
            _ => false,
        })
    };
    assert!(has_boxes(&player));
    let asks = |request: &Request| matches!(request, Request::Fonts(all) if all.contains(&'雷'));
    assert!(player.requests.iter().any(asks));
    assert!(!has_boxes(player.load(Part::Coach)));
}

#[test]
fn a_replay_can_be_copied_before_the_coach_has_come() {
    let mut player = only_first_part().play("blocks marathon");
    player.load(Part::Screens).wait(2000).keys("Space Esc");
    player.skip(600).click("Give up").skip(600).click("Yes, give up");
    player.wait(1000).click("Review").click("Export").click("Copy as fumen");
    assert!(player.clipboard().unwrap().starts_with("v115@"));
}

/// Set `ROUNDS` for a longer search.
#[test]
fn no_input_reaches_code_that_has_not_come() {
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut rng = Rng::new(1);
    let games = ["", "lines easy", "blocks sprint", "blocks versus", "mines beginner"];
    for game in games.into_iter().cycle().take(games.len() * rounds) {
        let rig = only_first_part();
        let mut player = if game.is_empty() { rig.home() } else { rig.play(game) };
        for part in [Part::First, Part::Screens, Part::Coach] {
            player.load(part);
            for step in 0..300 {
                player.app.set_wants_semantics(step % 8 == 0);
                act(&mut player, &mut rng);
            }
        }
    }
}

#[test]
fn whatever_is_stored_opens_from_the_first_part() {
    for (_, go) in tour::STOPS {
        let rig = Rig::default();
        Download::of(Part::Coach).set_current();
        drop(go(&rig));
        // The next visit finds whatever that left in the storage.
        Download::of(Part::First).set_current();
        rig.home().sees("Replays");
        for entry in &GAMES {
            rig.launch(Start::Resume(entry.info.name)).unwrap().wait(100);
        }
    }
}
