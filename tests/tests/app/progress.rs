//! Progress, the result card, and what success looks and sounds like.

use gridplay_app::{GAMES, Input, Request, Sound};
use gridplay_core::{RankBy, Setup};
use gridplay_progress::{Better, Medal, Medals};
use gridplay_render::Command;
use gridplay_review::Summaries;
use gridplay_session::StorageError;
use gridplay_tests::history::{BEGINNER, CLASSIC, MARATHON, PastGame};
use gridplay_tests::tour::{self, BLOCKS};
use gridplay_tests::{Player, Rig};
use gridplay_ui::language::{clock, grouped};

fn races(seconds: &[u64]) -> impl Iterator<Item = PastGame> {
    let race = |&time: &u64| PastGame {
        table: BEGINNER,
        won: time > 0,
        score: 0,
        time_ms: time * 1000,
        accuracy: 80,
    };
    seconds.iter().map(race)
}

fn progress(rig: &Rig) -> Player {
    let mut player = rig.home();
    player.click("Progress");
    player
}

fn has_heard(player: &Player, sound: Sound) -> bool {
    player.requests.iter().any(|request| matches!(request, Request::Sound(one, _) if *one == sound))
}

fn sparks(player: &Player) -> usize {
    player.list().dump_group("celebration").lines().count().saturating_sub(2)
}

/// Two games of Marathon, as release 1 stored them.
fn release_1() -> Rig {
    let (rig, folder) =
        (Rig::default(), concat!(env!("CARGO_MANIFEST_DIR"), "/records/release-1-folder"));
    let replays =
        std::fs::read_dir(format!("{folder}/replays")).expect("the folder is in the repository");
    let replays = replays.map(|file| {
        format!("replays/{}", file.expect("the folder is in the repository").file_name().display())
    });
    for path in replays.chain(["results.jsonl".into()]) {
        rig.storage.put(
            &path,
            std::fs::read_to_string(format!("{folder}/{path}"))
                .expect("the folder is in the repository"),
        );
    }
    rig
}

#[test]
fn every_preset_has_medals_that_rise_and_are_in_the_manual() {
    let manual = include_str!("../../../docs/progress.md");
    for entry in &GAMES {
        for mode in entry.info.modes {
            let setup = Setup::of_mode(entry.info.modes, mode, 0);
            let is_preset = mode.name != "custom" && mode.rank_by != RankBy::Practice;
            assert_eq!(
                Medals::find(entry.about.medals, &setup).is_some(),
                is_preset,
                "{}",
                mode.name
            );
        }
        for table in entry.about.medals {
            let setup = Setup::parse(entry.info.modes, table.preset, 0).unwrap();
            let (medals, rank_by) =
                (Medals::find(entry.about.medals, &setup).unwrap(), setup.mode().rank_by);
            let needed = Medal::ALL.map(|medal| medals.threshold(medal));
            assert!(
                needed.is_sorted_by(|easier, harder| Better::of(rank_by).beats(harder, easier))
            );
            let texts = needed
                .map(|one| if rank_by == RankBy::Time { clock(one, 0) } else { grouped(one) });
            let row = format!("| `{}` | {} |", table.preset, texts.join(" | "));
            assert!(manual.contains(&row), "docs/progress.md lacks {row}");
        }
    }
}

#[test]
fn it_shows_the_averages_and_the_next_medal() {
    progress(Rig::default().with_history(races(&[50, 12, 0, 20, 31, 30])))
        .sees("BEST 0:12.00")
        .sees("Next: Gold, 2.00 s away")
        .sees("Average of 5 0:27.00 Best 0:27.00")
        .sees("Average of 12 – Play 6 more")
        .sees("YOUR LAST 5 WINNING TIMES");
    progress(Rig::default().with_history(races(&[0, 20, 0, 31, 30])))
        .sees("Average of 5 – 2 were lost");
}

#[test]
fn an_empty_table_shows_its_medals_and_starts_its_game() {
    let mut player = progress(&Rig::default());
    player.click("Mines").sees("Finish a game").sees("Next: Bronze, at 1:00");
    player.click("Play").sees("MINES LEFT").sees("Beginner");
}

#[test]
fn the_plots_go_back_as_far_as_the_player_chooses() {
    let mut player = progress(Rig::default().with_history(PastGame::improving(MARATHON, 130)));
    player.sees("YOUR LAST 100 SCORES").click("All").sees("YOUR LAST 130 SCORES");
    player.click("Last 20").sees("YOUR LAST 20 SCORES").sees("FINESSE").sees("PIECES A SECOND");
}

#[test]
fn games_of_release_1_are_reviewed_once_and_never_rewritten() {
    let rig = release_1();
    let before: Vec<_> =
        rig.storage.paths().into_iter().map(|path| (rig.file(&path), path)).collect();
    progress(&rig).sees("BEST 228").sees("Games 2").sees("FINESSE").sees("PIECES A SECOND");
    assert_eq!(rig.file("reviews.jsonl").trim().lines().count(), 2);
    for (text, path) in before {
        assert_eq!(rig.file(&path), text, "{path}");
    }
    assert!(
        rig.home()
            .hold_jobs()
            .click("Progress")
            .sees("FINESSE")
            .take_jobs()
            .iter()
            .all(|job| job.game != "blocks")
    );
}

#[test]
fn a_full_storage_loses_no_trend() {
    let rig = release_1();
    let mut player = rig.home();
    rig.storage.fail_after(0, StorageError::Full);
    player.click("Progress").sees("FINESSE");
    rig.storage.mend();
    progress(&rig);
    assert_eq!(Summaries::read(&rig.storage).unwrap().latest_first().count(), 2);
}

#[test]
fn a_figure_explains_itself_to_the_mouse_a_finger_and_the_keys() {
    let rig = Rig::default();
    rig.with_history(PastGame::improving(BEGINNER, 6));
    let meaning = "Your speed: the clicks";
    let mut player = progress(&rig);
    assert!(!player.text().contains(meaning));
    let term =
        player.semantics.with_role(accesskit::Role::Term).find(|term| term.name() == "3BV/s");
    let (id, place) = term.map(|term| (term.id, term.rect.centre())).unwrap();
    player.send([Input::PointerMove(place)]).sees(meaning);
    progress(&rig).tap(place).sees(meaning);
    let mut player = progress(&rig);
    assert!((0..40).any(|_| player.keys("Tab").semantics.focused().id == id));
    player.sees(meaning);
}

#[test]
fn the_card_sets_a_win_beside_the_earlier_ones_at_every_size() {
    let rig = Rig::default();
    let mut player = tour::mines_won(rig.with_history(races(&[90, 80, 70, 60])));
    assert!(has_heard(&player, Sound::NewBest));
    for (width, height) in [(1040, 720), (390, 720), (360, 480), (844, 480)] {
        player.resize(width, height).sees("You won · A new best").sees("faster than your best");
        player.sees("Average of 5 1:10.00").sees("Bronze");
        assert!(player.group("plot").is_some(), "no trend at {width}x{height}");
    }
    assert_eq!(rig.file("reviews.jsonl").trim().lines().count(), 5);
}

#[test]
fn a_first_win_is_celebrated_and_says_how_to_get_a_trend() {
    let mut player = tour::mines_won(&Rig::default());
    assert!(has_heard(&player, Sound::Win) && !has_heard(&player, Sound::NewBest));
    player.sees("Your first result").sees("Two wins in this mode");
}

#[test]
fn the_card_does_not_wait_for_its_review() {
    let mut player = Rig::default().play("blocks marathon");
    player
        .hold_jobs()
        .keys("Left Right Left Right Space Esc")
        .click("Give up")
        .click("Yes, give up");
    player.wait(800).sees("Reviewing your game").sees("Play again");
    while let Some(job) = player.held_jobs.as_mut().and_then(Vec::pop) {
        player.answer(&job);
    }
    player.sees("NEXT STEP").sees("1 time");
}

#[test]
fn passing_the_best_is_celebrated_once_while_the_game_goes_on() {
    let rig = Rig::default();
    rig.with_history([PastGame {
        table: MARATHON,
        won: false,
        score: 50,
        time_ms: 9000,
        accuracy: 50,
    }]);
    let mut player = rig.play("blocks marathon");
    assert!(!has_heard(player.keys("Space").wait(500), Sound::NewBest));
    player.keys("Space").wait(500).sees("You have passed your best!");
    assert!(has_heard(&player, Sound::NewBest) && sparks(&player) > 0);
    player.requests.clear();
    assert!(!has_heard(player.keys("Space").wait(500), Sound::NewBest));
}

#[test]
fn lines_shows_the_climb_toward_the_best() {
    let rig = Rig::default();
    assert!(rig.play("lines classic").group("climb").is_none());
    rig.with_history([PastGame {
        table: CLASSIC,
        won: false,
        score: 40,
        time_ms: 9000,
        accuracy: 50,
    }]);
    let mut player = rig.play_from("lines classic", tour::CROWDED);
    player.click_cell((0, 4)).click_cell((4, 0)).wait(2000);
    let track = player.group("climb").unwrap();
    let is_filled = |command: &Command| {
        command.bounds().is_some_and(|bar| bar.origin() == track.origin() && bar.w == track.w / 4)
    };
    assert!(player.list().commands.iter().any(is_filled), "10 points of 40 fill a quarter");
}

#[test]
fn each_feat_has_its_sound_and_sparks_which_the_motion_setting_turns_off() {
    type Script = fn(&mut Player) -> &mut Player;
    let long_line = "next: 2 3 4\n111.11.\n...1...\n.......\n.......\n......5";
    let t_slot = "queue: TIO\nGG........\nG...GGGGGG\nGG.GGGGGGG";
    let feats: [(&str, &str, Script, Sound); 4] = [
        (
            "lines classic",
            long_line,
            |p| p.click_cell((3, 1)).click_cell((3, 0)),
            Sound::LargeClear,
        ),
        ("blocks practice", BLOCKS, |p| p.keys("h h"), Sound::LargeClear),
        ("blocks practice", t_slot, |p| p.keys("h h"), Sound::Spin),
        ("blocks practice", "queue: IOT\nGGG....GGG", |p| p.keys("Space"), Sound::PerfectClear),
    ];
    for (game, position, script, sound) in feats {
        for motion in ["normal", "off"] {
            let rig = Rig::default();
            rig.storage.put(
                "settings.toml",
                format!("look.motion = '{motion}'\n{}", rig.file("settings.toml")),
            );
            let mut player = rig.play_from(game, position);
            script(&mut player);
            assert!((0..200).any(|_| has_heard(player.wait(20), sound)), "no {sound:?}");
            assert!(player.wait(50).group("celebration").is_some(), "{sound:?} shows nothing");
            assert_eq!(sparks(&player) > 0, motion == "normal", "{sound:?}");
            assert!(player.wait(1400).group("celebration").is_none(), "{sound:?} lasts too long");
        }
    }
}

#[test]
fn a_weak_theme_and_a_fatal_move_lead_to_puzzles() {
    let mut player = progress(Rig::default().with_history(PastGame::improving(BEGINNER, 6)));
    player.sees("18 of 30 missed in games").click("Train");
    assert!(!player.text().contains("WEAK THEMES") && player.semantics.cell((0, 0)).is_some());

    let mut player = Rig::default().play_from("mines beginner", tour::MINES);
    player.click_cell((1, 2)).wait(1000).sees("THE LAST MOVE").click("Train");
    assert!(player.group("result").is_none());
    player.keys("Esc").sees("THE LAST MOVE");
}

#[test]
fn the_card_of_a_daily_has_its_par_and_copies_no_code() {
    let mut player = Rig::default().home();
    player.click("Play daily Mines").keys("Space").wait(1000);
    player.keys("Esc").click("Give up").click("Yes, give up").wait(1000);
    player.sees("par ").click("Copy result");
    assert!(player.clipboard().unwrap().starts_with("Gridplay 2027-01-04\n"));
}
