//! The connection to a room. The other end is `web/socket.js`.

use gridplay_app::{SocketEvent, SocketRequest};
use serde::{Deserialize, Serialize};

use super::bridge::{exchange, tell};

/// A [`SocketEvent`] as the script reports it.
#[derive(Serialize, Deserialize)]
pub enum SocketNews {
    Opened,
    Text(String),
    Closed,
}

impl SocketNews {
    pub fn event(self) -> SocketEvent {
        match self {
            Self::Opened => SocketEvent::Opened,
            Self::Text(text) => SocketEvent::Text(text),
            Self::Closed => SocketEvent::Closed,
        }
    }
}

pub fn serve(request: SocketRequest) {
    match request {
        SocketRequest::Open(url) => tell("openSocket", url),
        SocketRequest::Send(text) => tell("sendOnSocket", text),
        SocketRequest::Close => tell("closeSocket", ()),
    }
}

pub fn secret() -> u128 {
    let bytes = exchange("randomBytes", size_of::<u128>(), &[]);
    u128::from_le_bytes(bytes.try_into().expect("the script matches this build"))
}
