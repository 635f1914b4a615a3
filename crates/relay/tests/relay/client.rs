//! The player's end, against a server that is written out line by line.

use gridplay_relay::{Client, Ending, Event, SocketCommand, SocketEvent, TooLong, limits};

const WELCOME: &str = "welcome 70 0 0 0 1 0\ncheckpoint\n0 0 joined human A\n";

fn told(message: &str) -> Client {
    let mut client = Client::new(crate::identity(1));
    assert_eq!(client.poll(0), Some(SocketCommand::Open));
    client.handle(SocketEvent::Opened, 0);
    client.poll(0).unwrap();
    client.handle(SocketEvent::Text(message.into()), 0);
    client
}

#[test]
fn a_server_that_makes_no_sense_ends_the_client() {
    for message in [
        "<html>".into(),
        "0 0 left".into(),
        "welcome 70 0 0 0 1 0".into(),
        format!("welcome 70 0 0 0 1 0\n{}checkpoint", "member 1 here bot B\n".repeat(17)),
        format!("{WELCOME}{WELCOME}"),
        format!("{WELCOME}1 0 > words put in its mouth"),
        format!("{WELCOME}{}", "1 1 > x\n".repeat(10_000)),
    ] {
        let mut client = told(&message);
        let last = std::iter::from_fn(|| client.next_event()).last();
        assert_eq!(last, Some(Event::Ended(Ending::Malformed)), "{message:.80}");
        assert_eq!(client.poll(0), Some(SocketCommand::Close));
        assert_eq!(client.wake_at(), None);
    }
}

#[test]
fn leaving_sends_what_was_said_first() {
    let mut client = told(WELCOME);
    client.say("good game").unwrap();
    client.leave();
    let commands: Vec<_> = std::iter::from_fn(|| client.poll(0)).collect();
    let send = |text: &str| SocketCommand::Send(text.into());
    assert_eq!(commands, [send("say good game\n"), send("leave\n"), SocketCommand::Close]);
}

#[test]
fn a_checkpoint_covers_only_the_entries_that_were_read() {
    let mut client = told(&format!("{WELCOME}1 1 > unread"));
    while !matches!(client.next_event(), Some(Event::Entry(_))) {}
    client.checkpoint("state").unwrap();
    assert_eq!(client.poll(0), Some(SocketCommand::Send("checkpoint 1 state\n".into())));
}

#[test]
fn the_longest_texts_fit_in_a_message_and_longer_ones_are_refused() {
    let mut client = told(&format!("{WELCOME}beat 0 0"));
    let longest = "\n".repeat(limits::TEXT_BYTES);
    client.checkpoint(&longest).unwrap();
    client.say(&longest).unwrap();
    assert_eq!(client.say(&format!("{longest}x")), Err(TooLong));
    for now in [0, 1000] {
        let Some(SocketCommand::Send(message)) = client.poll(now) else { panic!() };
        assert!((2 * longest.len()..=limits::CLIENT_MESSAGE_BYTES).contains(&message.len()));
    }
}
