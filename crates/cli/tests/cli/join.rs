//! `join`, against the real server.

use std::process::Child;
use std::thread;
use std::time::Duration;

use clap::Parser;
use gridplay_server::{Options, Server};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::Shell;

/// A server, which runs until this is dropped, and a room on it.
struct Room {
    link: String,
    _running: oneshot::Sender<()>,
}

impl Room {
    fn new() -> Self {
        let server = Server::bind(Options::parse_from(["", "--listen=127.0.0.1:0"])).unwrap();
        let link = format!("{}#room=test", server.url());
        let (running, stopped) = oneshot::channel();
        thread::spawn(move || server.run(async { _ = stopped.await }));
        Self { link, _running: running }
    }

    /// Starts a bot, which saves its game under its name.
    fn join(&self, shell: &Shell, name: &str, args: &str) -> Child {
        let link = &self.link;
        shell
            .spawn(&format!("join {link} {args} --effort quick --name {name} --save {name} --json"))
    }
}

fn outcome(child: Child) -> Value {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Waits until a bot's game has begun.
fn wait_for_save(shell: &Shell, name: &str) {
    while !shell.dir().join(name).exists() {
        thread::sleep(Duration::from_millis(20));
    }
}

/// Checks that two bots print the same places and keep records that bear them out.
fn play(game: &str, paces: [u32; 2]) -> Value {
    let (room, shell) = (Room::new(), Shell::new());
    let first = room.join(&shell, "A", &format!("{game} --players 2 --pace {}", paces[0]));
    let second = room.join(&shell, "B", &format!("--pace {}", paces[1]));
    let [first, second] = [first, second].map(outcome);
    assert_eq!(first["places"], second["places"]);
    for place in first["places"].as_array().unwrap() {
        let kept = shell.json(&format!("show {}", place["name"].as_str().unwrap()), "");
        let seen = [&place["ending"], &place["score"], &place["moves"], &first["code"]];
        assert_eq!(seen, [&kept["status"], &kept["score"], &kept["moves"], &kept["code"]]);
        assert_eq!((&place["bot"], &kept["assisted"]), (&json!(true), &json!(true)));
    }
    first
}

#[test]
fn two_bots_race_in_mines() {
    let outcome = play("mines --mode intermediate --seed 5", [0, 0]);
    assert_eq!((&outcome["seed"], &outcome["places"][1]["done"]), (&json!("5"), &json!(216)));
}

#[test]
fn two_bots_race_in_blocks() {
    assert_eq!(play("blocks", [0, 0])["mode"], "sprint");
    assert_eq!(play("blocks --mode dig --seed 1", [0, 0])["places"][1]["done"], 10);
}

#[test]
fn equal_bots_tie_in_the_race_of_a_room_where_nobody_names_a_game() {
    let outcome = play("", [0, 10]);
    assert_eq!((&outcome["mode"], &outcome["places"][1]["place"]), (&json!("race"), &json!(1)));
}

#[test]
fn a_quick_bot_beats_a_slow_one_in_versus() {
    let outcome = play("blocks --mode versus", [0, 700]);
    assert_eq!((&outcome["place"], &outcome["places"][0]["done"]), (&json!(1), &json!(3)));
}

#[test]
fn each_is_told_and_keeps_a_record_when_the_server_stops() {
    let (room, shell) = (Room::new(), Shell::new());
    let join = |name| room.join(&shell, name, "blocks --mode versus --players 2 --pace 1000000");
    let players = ["A", "B"].map(join);
    wait_for_save(&shell, "A");
    wait_for_save(&shell, "B");
    drop(room);
    for child in players {
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains("server"));
    }
    assert_eq!(shell.json("show A", "")["mode"], "versus");
}

#[test]
fn bad_arguments_are_refused_before_any_connection() {
    let shell = Shell::new();
    shell.write("notes", "text");
    let link = "http://127.0.0.1:0/#room=x";
    for (args, status, message) in [
        ("lines --mode easy", 2, "easy cannot be played in a room; the modes that can are race"),
        ("blocks --mode versus --players 3", 2, "versus is for 2 players"),
        ("mines --set mines=81", 2, "mines is at most "),
        ("--players 9", 2, "invalid value '9'"),
        ("--mode sprint", 2, "--mode, --seed, --set and --position need a game"),
        ("--save notes", 1, "notes: this is no record"),
    ] {
        shell.refuses(&format!("join {link} {args}"), "", status, message);
    }
    shell.refuses("join http://127.0.0.1:0/", "", 2, "a room's link looks like ");
}
