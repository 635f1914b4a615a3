//! The client against a WebSocket server on this machine.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use gridplay_relay::{SocketEvent, limits};
use gridplay_socket::Socket;
use tungstenite::{Message, WebSocket};

/// A client, its events, and the server's end of its connection.
fn connect() -> (Socket, Receiver<SocketEvent>, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (socket, events) = open(&format!("ws://{}/room/x", listener.local_addr().unwrap()));
    (socket, events, listener.accept().unwrap().0)
}

fn open(url: &str) -> (Socket, Receiver<SocketEvent>) {
    let (sender, events) = mpsc::channel();
    (Socket::open(url, move |event| _ = sender.send(event)), events)
}

fn texts_until_closed(server: &mut WebSocket<TcpStream>) -> Vec<String> {
    let messages = std::iter::from_fn(|| server.read().ok()).filter(Message::is_text);
    messages.map(|message| message.to_string()).collect()
}

#[test]
fn messages_pass_both_ways_until_the_server_closes() {
    let (socket, events, stream) = connect();
    socket.send("early".into());
    let mut server = tungstenite::accept(stream).unwrap();
    assert_eq!(events.recv(), Ok(SocketEvent::Opened));
    assert_eq!(server.read().unwrap(), Message::text("early"));
    for text in ["one", "二"] {
        server.send(Message::text(text)).unwrap();
        assert_eq!(events.recv(), Ok(SocketEvent::Text(text.into())));
        socket.send(text.into());
        assert_eq!(server.read().unwrap(), Message::text(text));
    }
    server.close(None).unwrap();
    assert!(texts_until_closed(&mut server).is_empty());
    drop(server);
    assert_eq!((events.recv(), socket.failure()), (Ok(SocketEvent::Closed), None));
}

#[test]
fn a_dropped_socket_delivers_what_was_sent_and_reports_nothing_more() {
    let (socket, events, stream) = connect();
    let mut server = tungstenite::accept(stream).unwrap();
    assert_eq!(events.recv(), Ok(SocketEvent::Opened));
    let texts: Vec<_> = (0..50).map(|number| format!("{number:>10000}")).collect();
    for text in &texts {
        socket.send(text.clone());
    }
    drop(socket);
    server.send(Message::text("late")).unwrap();
    assert_eq!(texts_until_closed(&mut server), texts);
    assert_eq!(events.iter().count(), 0);
}

#[test]
fn a_message_over_the_limit_breaks_the_socket() {
    let (socket, events, stream) = connect();
    let mut server = tungstenite::accept(stream).unwrap();
    let _ = server.send(Message::text("x".repeat(limits::SERVER_MESSAGE_BYTES + 1)));
    assert!(events.iter().take(2).eq([SocketEvent::Opened, SocketEvent::Closed]));
    assert!(socket.failure().unwrap().contains("too long"));
}

#[test]
fn a_failure_to_open_is_reported_with_its_cause() {
    let (socket, events, mut stream) = connect();
    stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
    assert_eq!(events.recv(), Ok(SocketEvent::Closed));
    assert!(socket.failure().unwrap().contains("404"));

    let (socket, events) = open("no address");
    assert_eq!(events.recv(), Ok(SocketEvent::Closed));
    assert!(socket.failure().is_some());
    socket.close(Duration::MAX);
}
