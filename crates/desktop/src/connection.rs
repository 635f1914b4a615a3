//! The WebSocket to a room.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridplay_app::SocketRequest;
use gridplay_socket::Socket;

use crate::InputSender;

/// How long an exit waits for the last message, which tells the room that the player has left.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Connection {
    socket: Option<Socket>,
    /// It rises with each socket that is opened or closed, so that an earlier socket's events can
    /// be told from this one's while both wait in the inbox.
    number: u64,
    closing: Option<JoinHandle<()>>,
}

impl Connection {
    pub fn serve(&mut self, request: SocketRequest, sender: &InputSender) {
        match (request, &self.socket) {
            (SocketRequest::Open(url), _) => {
                self.number += 1;
                let (number, sender) = (self.number, sender.clone());
                let report = move |event| sender.send_from_socket(number, event);
                self.socket = Some(Socket::open(&url, report));
            }
            (SocketRequest::Send(text), Some(socket)) => socket.send(text),
            (SocketRequest::Send(_), None) => {}
            (SocketRequest::Close, _) => {
                self.number += 1;
                if let Some(socket) = self.socket.take() {
                    self.closing = Some(thread::spawn(|| socket.close(PATIENCE)));
                }
            }
        }
    }

    /// Whether events with this number are still wanted.
    pub fn is_current(&self, number: u64) -> bool {
        self.number == number
    }

    /// Waits until the socket that was last closed has sent everything.
    pub fn finish(&mut self) {
        if let Some(closing) = self.closing.take() {
            _ = closing.join();
        }
    }
}

pub fn new_secret() -> u128 {
    let mut bytes = [0; size_of::<u128>()];
    getrandom::fill(&mut bytes).expect("the system has randomness, as the standard library needs");
    u128::from_le_bytes(bytes)
}
