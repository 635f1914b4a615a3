//! Making a room, and the ways into one.

use accesskit::Role;
use gridplay_app::{Input, Request, SocketEvent, SocketRequest, Start};
use gridplay_relay::wire::{self, ServerLine};
use gridplay_relay::{Refusal, Simulation, limits};
use gridplay_tests::{Party, Player, Rig};

const SOCKET: &str = "ws://192.168.1.20:8000/room/7f3k9q2mx4b8c6ht";

fn opened_sockets(player: &Player) -> Vec<&str> {
    let urls = player.requests.iter().filter_map(|request| match request {
        Request::Socket(SocketRequest::Open(url)) => Some(url.as_str()),
        _ => None,
    });
    urls.collect()
}

#[test]
fn nothing_connects_until_the_player_makes_a_room_and_each_room_is_new() {
    let mut player = Rig::default().home();
    player.click("Friends").sees("cargo xtask serve").sees("Challenges need no server").wait(5000);
    assert_eq!(opened_sockets(&player), [""; 0]);
    player.click("Make a room").sees("Connecting…").keys("Esc").click("Make a room");
    let [first, second] = opened_sockets(&player)[..] else { panic!("two sockets were opened") };
    assert!(first.starts_with("ws://127.0.0.1:8000/room/") && first != second);
}

#[test]
fn a_page_makes_its_rooms_on_its_own_server() {
    let mut player = Rig { page: Some("https://play.example/games/"), ..Rig::default() }.home();
    assert!(!player.click("Friends").text().contains("cargo"));
    player.click("Make a room");
    assert!(opened_sockets(&player)[0].starts_with("wss://play.example/games/room/"));
}

#[test]
fn the_code_on_a_hosts_phone_stays_in_place_as_friends_join() {
    let mut party = Party::of(&["Fox"]);
    let place = party.player(0).resize(390, 720).group("invite");
    assert!(place.is_some_and(|place| place.bottom() < 720));
    party.invite(&Rig::default(), "Heron").player(0).sees("Heron");
    assert_eq!(party.player(0).group("invite"), place);
}

#[test]
fn the_last_server_is_remembered() {
    let mut party = Party::of(&["Fox"]);
    party.player(0).send([Input::Close]);
    party.guests[0].rig.home().click("Friends").sees("192.168.1.20:8000");
}

#[test]
fn a_link_opens_from_the_address_the_clipboard_and_either_field() {
    let page = Rig { page: Some("http://192.168.1.20:8000/"), ..Rig::default() };
    let mut players = [(); 3].map(|()| Rig::default().home());
    players[0].send([Input::Paste(format!("Come and play: {}!", Party::LINK))]);
    players[1].click("Open").type_text(Party::LINK).keys("Enter");
    let field =
        players[2].click("Friends").semantics.with_role(Role::TextInput).last().unwrap().rect;
    players[2].tap(field.centre()).type_text(Party::LINK).keys("Enter");
    let from_address = page.launch(Start::Text("room=7f3k9q2mx4b8c6ht".into())).unwrap();
    for player in players.iter().chain([&from_address]) {
        assert_eq!(opened_sockets(player), [SOCKET]);
    }
}

#[test]
fn a_field_that_holds_no_link_says_what_one_looks_like() {
    let mut player = Rig::default().home();
    player.click("Friends").click("Join").sees("A room's link looks like");
    assert_eq!(opened_sockets(&player), [""; 0]);
}

#[test]
fn a_host_on_the_servers_computer_shares_the_address_that_phones_can_reach() {
    let mut party = Party::default();
    party.network = Simulation::with_address(1, Some("http://192.168.1.20:8000/".into()));
    let mut player = Rig::default().home();
    player.click("Friends").click("Make a room");
    party.connect(Rig::default(), player).wait(300).click(0, "Share the link");
    assert!(party.player(0).clipboard().unwrap().starts_with("http://192.168.1.20:8000/#room="));
}

#[test]
fn the_others_see_a_guest_come_take_a_name_and_go() {
    let mut party = Party::of(&["Fox", ""]);
    party.player(0).sees("Player has joined.");
    party.player(1).type_text("鹭 {0}");
    party.wait(200).player(0).sees("鹭 {0}");
    party.player(1).send([Input::Close]);
    party.wait(200).player(0).sees("鹭 {0} has left.").sees("Waiting for friends");
}

#[test]
fn something_else_opens_only_after_the_room_is_left() {
    let mut party = Party::of(&["Fox", "Heron"]);
    let code = Rig::default().play("lines easy").keys("Ctrl+C").clipboard().unwrap().to_owned();
    party.player(1).send([Input::Paste(code.clone())]).sees("Leave the room to open").keys("Esc");
    party.wait(600).click(1, "Leave the room").player(0).sees("Heron has left.");
    assert_eq!(party.guests[1].rig.room_ticket, None);
    party.player(1).send([Input::Paste(code)]).sees("Hint");
}

#[test]
fn a_full_room_says_so_and_lets_in_the_next_once_a_seat_is_free() {
    let mut party = Party::of(&["Fox"]);
    for _ in 1..limits::SEATS {
        party.invite_bot(1000);
    }
    party.invite(&Rig::default(), "Heron").player(1).sees("The room is full");
    party.player(0).keys("Esc").click("Leave the room");
    party.wait(200).click(1, "Try again").wait(200).player(1).sees("you · host");
}

#[test]
fn another_version_is_refused_by_name() {
    let refusal = Refusal::Version { room: "0.9.0".into(), client: "1.1.0".into() };
    let text = wire::message(&ServerLine::Refused(refusal));
    let mut player = Rig::default().launch(Start::Text(Party::LINK.into())).unwrap();
    player.send([SocketEvent::Opened, SocketEvent::Text(text)].map(Input::Socket));
    player.sees("The room plays Gridplay 0.9.0, and this is 1.1.0.");
}

#[test]
fn the_lobby_reads_as_its_invitation_its_players_and_its_game() {
    let mut party = Party::of(&["Heron"]);
    party.invite_bot(1000).invite(&Rig::default(), "Fox").wait(3000);
    insta::assert_snapshot!(party.player(1).semantics.dump());
}
