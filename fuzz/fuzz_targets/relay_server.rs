#![no_main]

use gridplay_relay::wire::{self, ServerLine};
use gridplay_relay::{
    Client, Event, Identity, LogBudget, Outgoing, Person, Room, SocketCommand, SocketEvent, Token,
    limits,
};

// Each part between two `|` is a step: a digit that picks one of four sockets, a letter for what
// happens, and a message. A real client sits in the room, and must come to no harm.
libfuzzer_sys::fuzz_target!(|script: &str| {
    let budget = LogBudget::new(usize::MAX);
    let mut room = Room::new(1, None, budget.clone());
    let person = Person::new("Host", false);
    let token = Token(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c834);
    let mut host = Client::new(Identity { version: "v".into(), token, person });
    let host_id = room.connect(0).unwrap();
    let mut sockets = [(); 4].map(|()| room.connect(0).unwrap());
    let mut now = 0;
    host.poll(now);
    host.handle(SocketEvent::Opened, now);

    let mut let_host_play = |room: &mut Room, now| loop {
        if let Some(SocketCommand::Send(text)) = host.poll(now) {
            room.receive(host_id, &text, now);
        } else if let Some(event) = host.next_event() {
            assert!(!matches!(event, Event::Lost | Event::Ended(_)), "{event:?}");
        } else {
            match room.poll(host_id, now) {
                Some(Outgoing::Text(text)) => host.handle(SocketEvent::Text(text), now),
                None => return,
                Some(other) => panic!("{other:?}"),
            }
        }
    };
    let_host_play(&mut room, now);
    for step in script.split('|').take(100) {
        let (&[digit, letter, ..], Some(message)) = (step.as_bytes(), step.get(2..)) else {
            continue;
        };
        let socket = &mut sockets[usize::from(digit) % 4];
        match letter {
            b'o' => *socket = room.connect(now).unwrap_or(*socket),
            b'c' => room.disconnect(*socket, now),
            b'w' => {
                for _ in 0..digit % 16 {
                    now += 3000;
                    room.tick(now);
                    let_host_play(&mut room, now);
                }
            }
            b'r' => {
                if let Some(Outgoing::Text(text)) = room.poll(*socket, now) {
                    assert!(text.len() <= limits::SERVER_MESSAGE_BYTES);
                    assert!(wire::lines::<ServerLine>(&text).all(|line| line.is_ok()));
                }
            }
            // Long enough to fill a block of the log.
            b'l' => room.receive(*socket, &format!("{message}{}", "x".repeat(4000)), now),
            _ => room.receive(*socket, message, now),
        }
        let_host_play(&mut room, now);
    }
    drop(room);
    assert_eq!(budget.used_bytes(), 0);
});
