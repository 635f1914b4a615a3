use gridplay_relay::limits;
use tungstenite::Message;

use crate::support::Running;

#[test]
fn a_room_shares_one_log_and_other_rooms_hear_nothing() {
    let server = Running::start(&[]);
    let mut players = [server.join("a", 1), server.join("a", 2), server.join("b", 3)];
    players[0].send("say <b>one</b>");
    players[1].expect("one");
    players[1].send("say last");
    players[2].send("say last");
    for player in &mut players {
        player.expect("> last");
    }
    let log = ["0 joined human Player 1", "1 joined human Player 2", "0 > <b>one</b>", "1 > last"];
    assert_eq!(players[0].entries(), log);
    assert_eq!(players[1].entries(), log);
    assert_eq!(players[2].entries(), ["0 joined human Player 3", "0 > last"]);
}

#[test]
fn a_closed_socket_keeps_its_seat_for_its_token_alone() {
    let server = Running::start(&[]);
    let mut host = server.join("a", 1);
    drop(server.join("a", 2));
    host.expect("1 dropped");
    let mut namesake = server.open("a", &[]).unwrap();
    namesake.send("hello 1 v1 3 new human Player 2");
    host.expect("2 joined human Player 2");
    let _back = server.join("a", 2);
    host.expect("1 returned");
}

#[test]
fn only_its_own_page_and_the_named_sites_may_open_a_socket() {
    let server = Running::start(&["--allow-origin=https://static.example.org"]);
    let own = format!("http://{}", server.host);
    let refusal = |headers: &[(&'static str, &str)]| server.open("a", headers).err();
    assert_eq!(refusal(&[("Origin", &own)]), None);
    assert_eq!(refusal(&[("Origin", "https://static.example.org")]), None);
    assert_eq!(refusal(&[("Origin", "https://other.example")]), Some(403));
    assert_eq!(refusal(&[("Origin", "null")]), Some(403));
    let rebound = [("Origin", "http://rebound.example"), ("Host", "rebound.example")];
    assert_eq!(refusal(&rebound), Some(403));
    assert_eq!(server.open("a%20b", &[]).err(), Some(400));
}

#[test]
fn a_full_server_says_so_and_has_space_again_when_players_leave() {
    let server = Running::start(&["--max-rooms=1", "--max-connections=2"]);
    let mut players = vec![server.join("a", 1), server.join("a", 2)];
    server.open("a", &[]).unwrap().expect("refused server-full");
    players.pop();
    players[0].expect("dropped");
    server.open("b", &[]).unwrap().expect("refused server-full");
    let is_let_in = |room| {
        let mut player = server.open(room, &[]).unwrap();
        player.send("hello 1 v1 2 new human");
        let is_welcome = player.expect(" ").starts_with("welcome");
        player.send("leave");
        is_welcome
    };
    while !is_let_in("a") {}
    players[0].send("leave");
    while !is_let_in("b") {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}

#[test]
fn a_client_that_breaks_a_limit_is_dropped_and_the_others_play_on() {
    let server = Running::start(&[]);
    let mut host = server.join("a", 0);
    let too_long = "x".repeat(limits::CLIENT_MESSAGE_BYTES + 1);
    let floods = [
        (Message::text("say x\n"), 20_000, "refused too-fast"),
        (Message::Pong(Vec::new().into()), 20_000, "refused too-fast"),
        (Message::text(too_long), 1, "refused malformed"),
        (Message::binary(vec![0]), 1, "refused malformed"),
        (Message::text("rooms\n"), 1, "refused malformed"),
    ];
    for (seat, (message, count, refusal)) in (1..).zip(floods) {
        let mut flooder = server.join("a", seat);
        for _ in 0..count {
            let _ = flooder.socket.write(message.clone());
        }
        let _ = flooder.socket.flush();
        flooder.expect(refusal);
        host.expect(&format!("{seat} left"));
        host.send(&format!("say after {seat}"));
        host.expect(&format!("> after {seat}"));
    }
}

#[test]
fn a_client_that_reads_nothing_holds_nobody_up_and_is_dropped() {
    let server = Running::start(&[]);
    let mut host = server.join("a", 0);
    let _deaf = server.join("a", 1);
    for number in 0..20 {
        host.send(&format!("say {} {number}.", "x".repeat(limits::TEXT_BYTES - 10)));
        host.expect(&format!(" {number}."));
    }
    host.expect("1 dropped");
    assert!(!host.entries().contains(&"0 dropped"));
}
