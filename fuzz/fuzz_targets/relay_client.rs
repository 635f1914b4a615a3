#![no_main]

use gridplay_relay::{Client, Event, Identity, Person, SocketEvent, Token, limits};

// Each part between two `|` is a step: a letter for what happens, and a text.
libfuzzer_sys::fuzz_target!(|script: &str| {
    let person = Person::new("Guest", false);
    let mut client = Client::new(Identity { version: "v".into(), token: Token(1), person });
    let mut now = 0;
    let mut has_ended = false;
    client.poll(now);
    for step in script.split('|') {
        let (Some(letter), Some(text)) = (step.bytes().next(), step.get(1..)) else { continue };
        match letter {
            b'o' => client.handle(SocketEvent::Opened, now),
            b'c' => client.handle(SocketEvent::Closed, now),
            b'w' => now += 500 * text.len() as u64,
            b's' => drop(client.say(text)),
            b'k' => drop(client.checkpoint(text)),
            b'l' => client.leave(),
            _ => client.handle(SocketEvent::Text(text.into()), now),
        }
        while client.poll(now).is_some() {}
        assert!(client.wake_at().is_none_or(|at| at > now));
        client.room_time(now);
        while let Some(event) = client.next_event() {
            assert!(!has_ended);
            match event {
                Event::Checkpoint(checkpoint) => assert!(checkpoint.members.len() <= limits::SEATS),
                Event::Ended(ending) => {
                    assert!(!ending.to_string().contains(char::is_control));
                    has_ended = true;
                }
                _ => {}
            }
        }
    }
});
