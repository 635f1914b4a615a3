use crate::support::{Running, program};

#[test]
fn it_prints_its_address_first_and_says_how_to_let_friends_in() {
    let server = Running::start(&[]);
    let port = server.host.strip_prefix("127.0.0.1:").unwrap();
    assert!(server.greeting[2].ends_with(&format!("--listen 0.0.0.0:{port}")));
    assert!(server.get("/", &[]).contains("serves no page"));
}

#[test]
fn it_listens_on_this_computer_alone_unless_it_is_told_otherwise() {
    use clap::Parser;
    let options = gridplay_server::Options::parse_from(["gridplay-server"]);
    assert_eq!(options.listen.to_string(), "127.0.0.1:8000");
}

#[test]
fn players_are_told_the_address_for_friends() {
    let server = Running::start(&["--url=https://play.example.org/games"]);
    assert_eq!(server.greeting[2], "Friends can join at https://play.example.org/games/");
    assert!(server.join("a", 1).expect("welcome").ends_with(" https://play.example.org/games/"));
}

#[test]
fn a_taken_port_and_a_missing_page_are_explained() {
    let server = Running::start(&[]);
    let empty = tempfile::tempdir().unwrap();
    for (flag, advice) in [
        (format!("--listen={}", server.host), "name another address or port with --listen"),
        (format!("--page={}", empty.path().display()), "`cargo xtask web` builds the page"),
    ] {
        let output = program().arg(flag).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains(advice));
    }
}

#[cfg(unix)]
#[test]
fn players_are_told_when_it_is_stopped() {
    let mut server = Running::start(&[]);
    let mut player = server.join("a", 1);
    let terminate = format!("kill {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    player.expect("refused stopped");
    drop(player);
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_restarted_server_does_not_pass_for_the_old_room() {
    let welcome = Running::start(&[]).join("a", 1).expect("welcome");
    let room_id = welcome.split(' ').nth(1).unwrap();
    let server = Running::start(&[]);
    let _quicker = server.join("a", 2);
    let mut player = server.open("a", &[]).unwrap();
    player.send(&format!("hello 1 v1 1 resume {room_id} 1 human Player 1"));
    player.expect("refused room-gone");
}
