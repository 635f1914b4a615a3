//! The types that pass between a [`Client`](crate::Client), its socket and its user.

use crate::{Checkpoint, Entry, Refusal, Seat, limits};

/// What a client asks of its host's WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Opens a new socket to the room's [`socket_url`](crate::RoomLink::socket_url).
    Open,
    /// Sends one text message.
    Send(String),
    /// Closes the socket after what was sent. The host must report nothing more of that socket.
    Close,
}

/// What happened to the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is ready to send.
    Opened,
    /// One text message came.
    Text(String),
    /// It closed, broke or could not be opened.
    Closed,
}

/// What a client tells its user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The client has its seat. This comes once, and first.
    Welcome {
        /// Its seat. After a reload, the entries that follow may have messages from this seat.
        seat: Seat,
        /// The address for [`for_friends`](crate::RoomLink::for_friends).
        address: Option<String>,
    },
    /// The state before the first entry. This comes once, and second.
    Checkpoint(Checkpoint),
    /// The next entry of the log.
    Entry(Entry),
    /// The entries from before this connection have all come, and those that follow are news.
    CaughtUp,
    /// The connection was lost, and the client is trying again. `CaughtUp` or `Ended` will follow.
    Lost,
    /// The client has stopped. This comes last.
    Ended(Ending),
}

/// Why a client stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    /// Its user asked it to.
    #[error("you left the room")]
    Left,
    /// No server answered at the start.
    #[error("no Gridplay server answers at this address")]
    Unreachable,
    /// The connection was lost, and no server answered while the seat would have been held.
    #[error("the server no longer answers")]
    ServerLost,
    /// The server broke the protocol.
    #[error("the server's answer makes no sense")]
    Malformed,
    /// The server turned the client away.
    #[error(transparent)]
    Refused(Refusal),
}

/// A text that is over [`limits::TEXT_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a message may have at most {} bytes", limits::TEXT_BYTES)]
pub struct TooLong;
