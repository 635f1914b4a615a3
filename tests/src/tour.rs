//! A way to every screen. Each stop has a snapshot, is checked in every language and size, and is
//! timed by the benchmark.

use gridplay_app::{Folder, FolderItem, GamepadState, Input, MouseButton, Request, Start};
use gridplay_core::Cell;
use gridplay_session::{Storage, StorageError};

use crate::history::{BEGINNER, MARATHON, PastGame};
use crate::{Player, Rig, room_stops};

/// A name, and the script that leads there from an empty data folder.
pub type Stop = (&'static str, fn(&Rig) -> Player);

/// Every stop.
pub const STOPS: &[Stop] = &[
    ("home", Rig::home),
    ("home_with_games", with_games),
    ("set_aside", |rig| then(with_games(rig), |p| p.click("Set aside (1)"))),
    ("home_with_dailies", with_dailies),
    ("today", |rig| then(rig.home(), |p| p.click("Today"))),
    ("today_played", |rig| then(with_dailies(rig), |p| p.click("Today"))),
    ("today_past", |rig| {
        then(with_dailies(rig), |p| p.click("Today").click("2027-01-02, 1 played"))
    }),
    ("open", |rig| {
        then(rig.home(), |p| {
            p.click("Open").type_text("LINES-4X").send([Input::Folder(Ok(folder()))])
        })
    }),
    ("progress", |rig| {
        rig.with_history(PastGame::improving(BEGINNER, 40));
        then(rig.home(), |p| p.click("Progress"))
    }),
    ("progress_early", |rig| then(with_results(rig), |p| p.click("Progress"))),
    ("progress_empty", |rig| then(rig.home(), |p| p.click("Progress"))),
    ("replays", |rig| then(with_results(rig), |p| p.click("Replays").click("Delete"))),
    ("delete_all", |rig| then(with_results(rig), |p| p.click("Replays").click("Delete all 3"))),
    ("deleted", |rig| {
        then(with_results(rig), |p| p.click("Replays").click("Delete").click("Deleted"))
    }),
    ("settings", |rig| then(rig.home(), |p| p.click("Settings"))),
    ("settings_keys", |rig| {
        then(rig.home(), |p| p.click("Settings").click("Keys").click("P").keys("h"))
    }),
    ("settings_binding", |rig| {
        then(rig.home(), |p| p.click("Settings").click("Lines").click("Space"))
    }),
    ("settings_blocks", |rig| then(rig.home(), |p| p.click("Settings").click("Blocks"))),
    ("settings_gamepad", |rig| {
        let found = Input::Gamepad(GamepadState::default());
        then(rig.home(), |p| p.click("Settings").click("Mines").send([found]))
    }),
    ("friends", |rig| then(rig.home(), |p| p.click("Friends"))),
    ("room_connecting", room_stops::connecting),
    ("room_no_server", room_stops::no_server),
    ("room_alone", room_stops::alone),
    ("room_on_this_computer", room_stops::on_this_computer),
    ("room_host", room_stops::host),
    ("room_guest", room_stops::guest),
    ("room_countdown", room_stops::countdown),
    ("room_mines", room_stops::mines),
    ("room_sprint", room_stops::sprint),
    ("room_versus", room_stops::versus),
    ("room_menu", room_stops::menu),
    ("room_watching", room_stops::watching),
    ("room_results", room_stops::results),
    ("room_mines_results", room_stops::mines_results),
    ("room_server_gone", room_stops::server_gone),
    ("home_may_be_cleared", |rig| then(with_games(rig), |p| p.send([Input::StorageMayBeCleared]))),
    ("backed_up", |rig| {
        let saved = Input::Exported(Ok("Downloads/gridplay-2027-01-04.gridbackup".into()));
        then(backing_up(rig), |p| p.wait(200).send([saved]))
    }),
    ("restored", restored),
    ("not_saved", not_saved),
    ("not_saved_quit", |rig| then(not_saved(rig), |p| p.keys("Ctrl+Q"))),
    ("lines", |rig| {
        then(rig.play_from("lines hard", LINES), |p| p.click_cell((0, 7)).hover_cell((4, 4)))
    }),
    ("lines_hint", |rig| then(rig.play_from("lines classic", CROWDED), |p| p.keys("h"))),
    ("lines_race", |rig| rig.play("lines race")),
    ("lines_race_help", |rig| then(rig.play("lines race"), |p| p.keys("F1"))),
    ("lines_warning", |rig| then(rig.play("lines lines98"), |p| p.keys("h"))),
    ("lines_modes", |rig| then(rig.play("lines custom"), |p| p.keys("Esc").click("Modes"))),
    ("lines_help", |rig| then(rig.play("lines easy"), |p| p.keys("F1"))),
    ("lines_result", lines_lost),
    ("lines_review", |rig| then(lines_careless(rig), |p| p.click("Review"))),
    ("lines_review_board", |rig| then(lines_careless(rig), |p| p.click("Review").keys("Enter"))),
    ("lines_follow", |rig| {
        then(lines_careless(rig), |p| p.click("Review").click("Show what follows").wait(2000))
    }),
    ("lines_retry", |rig| then(lines_careless(rig), |p| p.click("Review").click("Retry"))),
    ("lines_coached", |rig| {
        let mut player = rig.play_from("lines classic", CROWDED);
        player.keys("Esc").click("Coached game").click_cell((0, 4)).click_cell((1, 4)).wait(1000);
        player
    }),
    ("blocks", |rig| then(rig.play_from("blocks marathon", BLOCKS), |p| p.keys("c").wait(3000))),
    ("blocks_hint", |rig| then(rig.play_from("blocks practice", BLOCKS), |p| p.keys("h"))),
    ("blocks_countdown", |rig| rig.play("blocks sprint")),
    ("blocks_versus", |rig| {
        then(rig.play("blocks versus"), |p| p.wait(2000).keys("Space").wait(4000))
    }),
    ("blocks_retro", |rig| rig.play("blocks retro")),
    ("blocks_paused", |rig| then(rig.play("blocks marathon"), |p| p.keys("Space Esc"))),
    ("blocks_modes", |rig| then(rig.play("blocks marathon"), |p| p.keys("Esc").click("Modes"))),
    ("blocks_help", |rig| then(rig.play("blocks versus"), |p| p.keys("F1"))),
    ("blocks_result", blocks_lost),
    ("blocks_result_best", |rig| {
        then(blocks_lost(rig.with_history(PastGame::improving(MARATHON, 24))), |p| p.wait(5000))
    }),
    ("blocks_review", |rig| then(blocks_slow(rig), |p| p.click("Review"))),
    ("blocks_review_figures", |rig| then(blocks_slow(rig), |p| p.click("Review").click("Figures"))),
    ("fumen", |rig| rig.launch(Start::Text(fumen(rig))).expect("a fumen opens")),
    ("mines", mines),
    ("mines_nudge", |rig| then(mines(rig), |p| p.keys("h"))),
    ("mines_proof", |rig| then(mines(rig), |p| p.keys("h h"))),
    ("mines_odds", |rig| then(mines(rig), |p| p.keys("o"))),
    ("mines_expert", |rig| then(rig.play("mines expert"), |p| p.click_cell((15, 8)).wait(1200))),
    ("mines_large", |rig| {
        then(rig.play("mines custom width=100 height=100 mines=1500"), |p| {
            p.keys("Space").wait(1200)
        })
    }),
    ("mines_modes", |rig| then(rig.play("mines custom"), |p| p.keys("Esc").click("Modes"))),
    ("mines_help", |rig| then(rig.play("mines beginner"), |p| p.keys("F1"))),
    ("mines_result", mines_lost),
    ("mines_result_won", |rig| mines_won(rig.with_history(PastGame::improving(BEGINNER, 24)))),
    ("mines_result_wide", |rig| {
        let mut player = rig.play("mines expert");
        player.click_cell((15, 8)).wait(2000).keys("Esc").click("Give up").click("Yes, give up");
        then(player, |p| p.wait(1000))
    }),
    ("challenge_send", |rig| then(mines_won(rig), |p| p.click("Challenge a friend"))),
    ("challenge", challenged),
    ("challenge_race", |rig| then(challenged(rig), |p| p.click("Race").keys("Space").wait(1500))),
    ("challenge_result", |rig| {
        let mut player = challenged(rig);
        player.click("Race").keys("Space w").wait(30_000);
        player
    }),
    ("mines_review", |rig| then(mines_lost(rig), |p| p.click("Review"))),
    ("home_first_time", |rig| {
        rig.storage.remove("settings.toml").expect("the rig has settings");
        rig.home()
    }),
    ("learn", learn),
    ("learn_lesson", |rig| then(learn(rig), |p| p.click("Finding mines"))),
    ("learn_rush", |rig| then(learn(rig), |p| p.click("Rush · best 17"))),
    ("puzzle", puzzle),
    ("puzzle_failed", |rig| then(puzzle(rig), |p| p.click_cell((0, 0)).wait(1000))),
    ("puzzle_menu", |rig| then(puzzle(rig), |p| p.keys("p"))),
    ("export", |rig| then(mines_lost(rig), |p| p.click("Review").click("Export"))),
];

/// The ball at 0,7 finishes a line at 4,4.
pub const LINES: &str = "next: 3 1 6\nawards: star star super
    1...5..2.
    .6..5...7
    ..3.5.4..
    7...*..1.
    .......6.
    .264..3..
    ...1.2...
    53....772
    4..6..7.1";

/// Only the line that the ball at 0,4 finishes at 4,0 can save this board.
pub const CROWDED: &str = "next: 7 6 7\n5555.\n3412.\n1234.\n2341.\n5....";

/// The I that is in play clears four lines on the right.
pub const BLOCKS: &str = "queue: ITSLOZJ
    LL......S.
    LZZ.OOJSS.
    LGZZOOJJS.
    GGGGGGGGG.
    GGGGGGGGG.
    GGGGGGGGG.
    GGGGGGGGG.";

/// The numbers make a 1-2-1 under the mines at 1,2 and 3,2.
pub const MINES: &str = "*....\n..*..\n.*.*.\n11211\n00000";

fn then(mut player: Player, script: impl FnOnce(&mut Player) -> &mut Player) -> Player {
    script(&mut player);
    player
}

fn mines(rig: &Rig) -> Player {
    rig.play_from("mines beginner", MINES)
}

fn puzzle(rig: &Rig) -> Player {
    rig.play_from("mines beginner", &format!("goal: safe\n{MINES}"))
}

/// The Learn screen of Mines, after some puzzles, a rush and a lost game.
fn learn(rig: &Rig) -> Player {
    let puzzles = (0..24).map(|index| {
        let (level, solved) = (2 + index / 6, index % 4 != 1);
        let theme = if solved { "one-number" } else { "mine-total" };
        format!(r#""puzzle":{{"theme":"{theme}","level":{level},"solved":{solved}}}"#)
    });
    let lines = (0..)
        .zip(puzzles.chain([r#""rush":17"#.into(), r#""lesson":"first-steps""#.into()]))
        .map(|(id, note)| format!(r#"{{"gridplay":1,"id":"{id}","at":1799000000,{note}}}"#) + "\n");
    rig.storage.put("learn/mines.jsonl", lines.collect::<String>());
    mines_lost(rig);
    then(rig.home(), |p| p.click("Learn").wait(600).click("Mines").wait(600))
}

fn mines_lost(rig: &Rig) -> Player {
    let mut player = mines(rig);
    player.click_at(MouseButton::Right, player.cell((4, 0)));
    then(player, |p| p.click_cell((0, 2)).wait(4200).click_cell((0, 0)).wait(1000))
}

/// Wins a ranked game of Beginner, with the clicks that the coach made in another folder.
pub fn mines_won(rig: &Rig) -> Player {
    let other = Rig::default();
    other.play("mines beginner").keys("w w").wait(30_000);
    let replay = other.storage.paths().into_iter().find(|path| path.starts_with("replays/"));
    let record = other.file(&replay.expect("the coach has won"));
    let mut player = rig.play("mines beginner");
    for rest in record.split(r#""do":""#).skip(1) {
        let mut words = rest.split([' ', '"']);
        let button = match words.next() {
            Some("open" | "chord") => MouseButton::Left,
            Some("flag") => MouseButton::Right,
            _ => continue,
        };
        let Cell { x, y } =
            words.next().and_then(|cell| cell.parse().ok()).expect("a cell follows");
        let place = player.cell((x.into(), y.into()));
        player.wait(600).click_at(button, place);
    }
    then(player, |p| p.wait(2000))
}

/// Opens the challenge of a friend who has won a game of Beginner.
pub fn challenged(rig: &Rig) -> Player {
    let mut friend = mines_won(&Rig::default());
    friend.click("Challenge a friend").type_text("Red Fox").keys("Enter");
    let code = friend.clipboard().expect("the code was copied").into();
    rig.launch(Start::Text(code)).expect("a challenge opens")
}

fn lines_lost(rig: &Rig) -> Player {
    let player = rig.play_from("lines classic", "next: 7 6 7\n12345\n34512\n5123.\n23451\n4512.");
    then(player, |p| p.click_cell((3, 2)).click_cell((4, 2)).wait(1000))
}

/// A game of Lines that is given up after twelve moves, each of some ball to the cell on its right.
pub fn lines_careless(rig: &Rig) -> Player {
    let mut player = rig.play_from("lines hard", LINES);
    for turn in 0..12 {
        let is_empty =
            |cell| player.semantics.cell(cell).is_some_and(|cell| cell.name().contains("Empty"));
        let mut cells = (0..81).map(|place| (place + 29 * turn) % 81).map(|at| (at % 9, at / 9));
        let ball = cells.find(|&(x, y)| !is_empty((x, y)) && is_empty((x + 1, y)));
        let (x, y) = ball.expect("some ball can move");
        player.click_cell((x, y)).click_cell((x + 1, y)).skip(1500);
    }
    give_up(player)
}

fn give_up(player: Player) -> Player {
    then(player, |p| {
        p.keys("Esc").skip(600).click("Give up").skip(600).click("Yes, give up").wait(1000)
    })
}

/// A sprint that is given up after some finesse faults and two stalls.
pub fn blocks_slow(rig: &Rig) -> Player {
    let mut player = rig.play("blocks sprint");
    player.wait(3000);
    for piece in 0..12 {
        let shift =
            ["Left Left Left Left Left", "Right Right Right Right Right", "Left Right"][piece % 3];
        player.skip(if piece % 5 == 4 { 4000 } else { 300 });
        for key in shift.split(' ').chain(["Space"]) {
            player.keys(key).skip(100);
        }
    }
    give_up(player)
}

fn blocks_lost(rig: &Rig) -> Player {
    let mut player = rig.play("blocks marathon");
    while player.group("result").is_none() {
        player.keys("Left Right Space").wait(800);
    }
    player
}

fn fumen(rig: &Rig) -> String {
    let player =
        then(blocks_lost(rig), |p| p.click("Review").click("Export").click("Copy as fumen"));
    player.clipboard().expect("the fumen is copied").into()
}

/// The home screen, with a game of each kind in progress and one set aside.
fn with_games(rig: &Rig) -> Player {
    rig.play("blocks marathon").keys("Left Left Left Space Space x Right Right Right Right Space");
    rig.play("mines beginner").click_cell((4, 4));
    rig.play("mines intermediate").click_cell((8, 8));
    rig.play_from("lines hard", LINES).click_cell((0, 7)).click_cell((4, 4));
    rig.home()
}

/// The home screen, after three short games of Blocks.
fn with_results(rig: &Rig) -> Player {
    let mut player = rig.play("blocks marathon");
    for keys in ["Space Left Left Space", "Space", "Space Space Space"] {
        player
            .keys(keys)
            .wait(2000)
            .keys("Esc")
            .click("Give up")
            .click("Yes, give up")
            .wait(1000)
            .click("Play again");
    }
    rig.home()
}

/// The home screen, with a streak of two days, a past day played late, and a daily in progress.
fn with_dailies(rig: &Rig) -> Player {
    const DAY: u64 = 24 * 3600;
    let today = Player::FIRST_CLOCK.unix_time;
    let results = [
        race_result(r#""daily""#, today - DAY, 7, 96),
        race_result(r#"{"past-daily":"2027-01-02"}"#, today, 7, 124),
        race_result(r#""daily""#, today, 4, 204),
    ];
    rig.storage.put("results.jsonl", results.concat());
    rig.home().click("Play daily Mines").keys("Space");
    rig.home()
}

/// A line of `results.jsonl` for a race of Lines. `origin` is JSON, and `score` names the replay.
pub fn race_result(origin: &str, time: u64, colours: u8, score: u64) -> String {
    let game = format!(r#""game":"lines","mode":"race","options":"colours={colours}""#);
    let start = format!(r#""origin":{origin},"ranked":true,"started":{time},"ended":{time}"#);
    let result = format!(r#""won":true,"score":{score},"moves":40,"time_ms":1,"assisted":false"#);
    let end = format!(r#""retries":0,"result":{{{result}}},"replay":"{score}.gridplay""#);
    format!("{{\"gridplay\":1,{game},{start},{end}}}\n")
}

fn backing_up(rig: &Rig) -> Player {
    with_games(rig);
    then(with_results(rig), |p| p.click("Settings").click("Back up"))
}

fn restored(rig: &Rig) -> Player {
    let requests = then(backing_up(&Rig::default()), |p| p.wait(200)).requests;
    let files = requests.into_iter().filter_map(|request| match request {
        Request::Download { name, bytes } => Some(Input::File { name, bytes: Ok(bytes) }),
        _ => None,
    });
    then(rig.home(), |p| p.send(files).wait(300))
}

fn not_saved(rig: &Rig) -> Player {
    rig.storage.put("settings.toml", "[look]\ntheme = 'sepia'\n");
    let player = rig.play("mines beginner");
    rig.storage.fail_after(0, StorageError::Full);
    then(player, |p| p.keys("f"))
}

fn folder() -> Folder {
    let item = |name: &str| FolderItem {
        name: name.into(),
        path: format!("/games/{name}"),
        is_folder: !name.contains('.'),
    };
    Folder {
        path: "/games".into(),
        parent: Some("/".into()),
        entries: ["notes.pdf", "expert.AVF", "old"].map(item).into(),
    }
}
