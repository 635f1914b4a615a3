use gridplay_relay::{BadLink, RoomLink, RoomName};

fn link(text: &str) -> RoomLink {
    text.parse().unwrap()
}

#[test]
fn the_socket_is_beside_the_page() {
    for (text, socket) in [
        ("http://127.0.0.1:8000/#room=a", "ws://127.0.0.1:8000/room/a"),
        (" HTTP://Laptop:8000#room=A_b-1\n", "ws://laptop:8000/room/A_b-1"),
        ("http://[::1]:8000//#room=a", "ws://[::1]:8000/room/a"),
        ("https://example.org/play/index.html?x=/y#room=a", "wss://example.org/play/room/a"),
    ] {
        assert_eq!(link(text).socket_url(), socket);
        assert_eq!(link(&link(text).to_string()), link(text));
    }
}

#[test]
fn a_wrong_link_is_refused() {
    for text in ["", "a", "ftp://h/#room=a", "http:///#room=a", "http://u@h/#room=a", "http://h/"] {
        assert_eq!(text.parse::<RoomLink>(), Err(BadLink::Address), "{text}");
    }
    for name in ["", "a/b", "..", "a b", "é", &"a".repeat(65)] {
        assert_eq!(format!("http://h/#room={name}").parse::<RoomLink>(), Err(BadLink::Name));
    }
}

#[test]
fn only_a_local_link_is_moved_for_friends() {
    let lan = Some("http://192.168.1.5:81/");
    for host in ["127.0.0.1:81", "localhost:81", "[::1]:81", "0.0.0.0:81"] {
        let local = link(&format!("http://{host}/#room=a"));
        assert_eq!(local.for_friends(lan).to_string(), "http://192.168.1.5:81/#room=a");
        assert!(local.for_friends(None).is_local());
    }
    let public = link("https://127.example.org/#room=a");
    assert_eq!(public.for_friends(lan), public);
}

#[test]
fn each_of_eighty_bits_changes_a_generated_name() {
    let mut names: Vec<String> =
        (0..80).map(|bit| RoomName::generate(1 << bit).as_str().into()).collect();
    names.push(RoomName::generate(0).as_str().into());
    assert!(names.iter().all(|name| name.parse::<RoomName>().is_ok()));
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 81);
}
