//! Races and matches.

use gridplay_app::{Input, Language, Request};
use gridplay_render::Command;
use gridplay_tests::{Party, Player, Rig};

use super::{cells, give_up, places, replays, stack};

fn boards_of_others(player: &Player) -> usize {
    let is_board = |command: &&Command| matches!(command, Command::Group { name: "player", .. });
    player.list().commands.iter().filter(is_board).count()
}

#[test]
fn all_agree_on_the_places_and_a_rematch_adds_to_the_tally() {
    let mut party = Party::of(&["Fox", "Heron"]);
    party
        .start("Blocks", "Versus")
        .invite(&Rig::default(), "Otter")
        .player(2)
        .sees("You are watching");
    give_up(&mut party, 1);
    party.player(0).sees("You won!");
    let expected = ["Place 1, Fox, Won, 1 win", "Place 2, Heron, Gave up, 0 wins"];
    for index in 0..3 {
        assert_eq!(places(party.player(index)), expected);
    }

    // The one who has waited plays the winner.
    party.click(0, "Rematch").player(2).sees("1 of 2 ready");
    party.click(2, "Rematch").wait(3000).player(1).sees("You are watching");
    give_up(&mut party, 2);
    assert_eq!(places(party.player(1))[0], "Place 1, Fox, Won, 2 wins");
}

#[test]
fn racers_have_one_board_and_no_input_counts_before_the_start() {
    let mut party = Party::of(&["Fox", "Heron"]);
    party.click(0, "Blocks").click(0, "Dig").click(0, "Start");
    party.player(0).keys("Space Space");
    party.wait(3000);
    assert_eq!(cells(party.player(0)), cells(party.player(1)));
    assert_eq!(stack(party.player(0).keys("Space")).len(), 4, "own input waits for nothing");
}

#[test]
fn a_race_in_mines_shows_progress_and_no_rivals_board_even_to_a_watcher() {
    let mut party = Party::of(&["Fox"]);
    party.invite_bot(200).start("Mines", "Expert").wait(1000).invite(&Rig::default(), "Heron");
    for index in 0..2 {
        assert_eq!(boards_of_others(party.player(index).sees("Coach").sees("%")), 0);
    }
    let mut party = Party::of(&["Fox", "Heron"]);
    assert_eq!(boards_of_others(party.start("Lines", "Race").player(0)), 1);
}

#[test]
fn there_is_no_help_no_way_back_and_no_pause() {
    let mut party = Party::of(&["Fox", "Heron"]);
    party.start("Blocks", "Sprint");
    let before = stack(party.player(0).keys("Space"));
    party.player(0).hold_jobs().keys("h h w Ctrl+Z Ctrl+Z r n F1");
    assert_eq!((stack(party.player(0)), party.player(0).take_jobs().len()), (before, 0));

    party.player(0).send([Input::FocusLost]);
    party.wait(2000).player(0).sees("0:02.").keys("p").sees("The game goes on");
    party.wait(2000).player(0).sees("0:04.").keys("Esc Tab");
    party.wait(2000).player(0).sees("0:06.");
}

#[test]
fn a_game_is_kept_as_one_unranked_replay_beside_the_players_own_save() {
    let rig = Rig::default();
    rig.play("blocks marathon").keys("Space").send([Input::Close]);
    let save = rig.file("saves/blocks.gridplay");
    let mut party = Party::default();
    party.invite(&rig, "Fox").invite_bot(500).start("Blocks", "Sprint");
    party.player(0).keys("Space");
    give_up(&mut party, 0);
    party.player(0).keys("Esc Esc").click("Leave the room").click("Replays").sees("Not ranked");
    assert_eq!((replays(&rig).len(), rig.file("saves/blocks.gridplay")), (1, save));
}

#[test]
fn a_review_leads_back_to_the_room_and_gives_way_to_the_next_start() {
    let mut party = Party::of(&["Fox", "Heron"]);
    party.start("Blocks", "Versus").player(1).keys("Space Space");
    give_up(&mut party, 1);
    // This is longer than a silent player keeps their connection.
    party.click(1, "Review").wait(10_000).player(1).keys("Esc").sees("Fox won");
    assert!(!party.player(0).text().contains("offline"));
    party.click(1, "Review").click(0, "Lobby").click(0, "Start").wait(3000);
    assert_eq!(stack(party.player(1).keys("Space")).len(), 4);
}

#[test]
fn garbage_from_the_rival_rises_in_the_well() {
    let mut party = Party::of(&["Fox"]);
    party.invite_bot(100).start("Blocks", "Versus").wait(2500).player(0).keys("Space");
    assert!(cells(party.wait(100).player(0)).contains(&"Garbage".into()));
}

#[test]
fn the_end_of_a_contest_is_announced_and_sounds() {
    let mut party = Party::of(&["Fox", "Heron"]);
    party.start("Blocks", "Versus");
    party.player(1).keys("Esc").click("Give up");
    // A script hears only what is said in the last frame of a wait.
    for _ in 0..60 {
        party.wait(20);
    }
    let winner = party.player(0);
    let is_win = |request: &Request| matches!(request, Request::Sound(gridplay_app::Sound::Win, _));
    assert_eq!(winner.requests.iter().filter(|request| is_win(request)).count(), 1);
    assert!(winner.semantics.announcements().contains(&"You won!"));
}

#[test]
fn eight_long_names_fit_every_page_in_the_smallest_window() {
    let name = "W".repeat(24);
    let mut party = Party::of(&[name.as_str(); 8]);
    let check = |party: &mut Party| {
        for (language, (width, height)) in [Language::English, Language::TraditionalChinese]
            .into_iter()
            .flat_map(|language| [(language, (360, 480)), (language, (1040, 720))])
        {
            party.player(1).app.set_language(language);
            assert_eq!(party.player(1).resize(width, height).app.overflows(), [""; 0]);
        }
        party.player(1).app.set_language(Language::English);
    };
    check(&mut party);
    check(party.start("Lines", "Race"));
    give_up(&mut party, 1);
    check(&mut party);
}
