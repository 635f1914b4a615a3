//! The rules, played through scripts.

mod handling;
mod modes;
mod moves;
mod remote;
mod scoring;
mod timing;

use super::*;
use crate::{Game, Setup, SetupError, Status};

/// `mode` may be followed by `key=value` words. A position's lines are split by `/`.
fn try_start(mode: &str, position: &str) -> Result<Blocks, SetupError> {
    let mut setup = Setup::parse(Blocks::MODES, mode, 1)?;
    if !position.is_empty() {
        setup.position = Some(position.replace('/', "\n"));
    }
    Blocks::start(&setup)
}

fn start(mode: &str, position: &str) -> Blocks {
    try_start(mode, position).unwrap()
}

/// Plays steps split by commas: an action, `N*action` for several, or `@MS` to move the clock.
fn play(game: &mut Blocks, script: &str) -> Vec<Change> {
    let mut events = Vec::new();
    for step in script.split(',').map(str::trim).filter(|step| !step.is_empty()) {
        if let Some(time) = step.strip_prefix('@') {
            game.advance_to(time.parse().unwrap(), &mut events);
            continue;
        }
        let (times, action) = step.split_once('*').unwrap_or(("1", step));
        for _ in 0..times.parse().unwrap() {
            game.apply(&action.parse().unwrap(), &mut events).unwrap();
        }
    }
    events.into_iter().map(|event| event.change).collect()
}

fn after(mode: &str, position: &str, script: &str) -> Blocks {
    let mut game = start(mode, position);
    play(&mut game, script);
    game
}

#[track_caller]
fn check(mode: &str, position: &str, script: &str, rows: &str) {
    assert_eq!(after(mode, position, script).rows().join("/"), rows);
}

fn corner(game: &Blocks) -> (i8, i8) {
    let Point { x, y } = game.player().piece().unwrap().corner();
    (x, y)
}

fn status(game: &Blocks) -> Status {
    game.standing().status
}

#[test]
fn actions_read_back_from_their_text() {
    for text in [
        "left",
        "down repeat",
        "flip",
        "rival cw",
        "rival ready",
        "rival remote",
        "take garbage 4",
        "take win",
        "rival at 20 cw",
        "rival at 0 take round",
        "rival at 9 forfeit",
    ] {
        assert_eq!(text.parse::<Action>().unwrap().to_string(), text);
    }
    assert_eq!(" LEFT  Repeat\r".parse(), Ok(Action::Repeat(PieceControl::Left)));
    for text in ["", "up", "drop repeat", "rival", "rival left repeat", "take", "rival at left"] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}

#[test]
fn a_bad_position_names_its_cause() {
    let fault = |mode, position| try_start(mode, position).unwrap_err().to_string();
    assert_eq!(fault("practice", "queue: TX"), "line 1: `X` is not a piece; use IJLOSTZ");
    assert_eq!(fault("practice", "hold: TI"), "line 1: only one piece can be on hold");
    assert_eq!(fault("retro", "hold: T"), "line 1: this mode has no hold");
    assert_eq!(fault("retro", "G..."), "line 1: this row has 4 cells, and the field is 13 wide");
    assert_eq!(
        fault("sprint", "G........./GGGGGGGGGG"),
        "line 2: this row is full, so it would have cleared"
    );
    let tall = "G........./".repeat(41);
    assert_eq!(fault("sprint", &tall), "there are 41 rows, and the field is 40 high");
}

/// Stored games depend on these values. If this fails, fix the code and not the values.
#[test]
fn deals_are_pinned() {
    let dealt = |mode| -> String {
        let mut game = start(mode, "");
        let changes = play(&mut game, "drop, 4*left, drop, 4*right, drop");
        let locked = changes.iter().filter_map(|change| match change {
            Change::Locked { piece, .. } => Some(piece.kind),
            _ => None,
        });
        let coming = game.player().piece().map(|piece| piece.kind).into_iter();
        locked
            .chain(coming)
            .chain(game.player().previews().to_vec())
            .map(PieceKind::letter)
            .collect()
    };
    assert_eq!((dealt("marathon").as_str(), dealt("retro").as_str()), ("OZIJTSLIL", "LZSJT"));
    assert_eq!(start("dig", "").rows()[..3], ["GGGGGGGGG.", "GGG.GGGGGG", "GGGGGGGG.G"]);
}

#[test]
fn a_positions_queue_is_followed_by_whole_bags() {
    let game = start("practice", "queue: T T T");
    let board = game.player();
    assert_eq!(board.previews()[..2], [PieceKind::T, PieceKind::T]);
    let mut bag = [&board.previews()[2..], &board.unseen()].concat();
    bag.sort();
    assert_eq!(bag, PieceKind::ALL);
}
