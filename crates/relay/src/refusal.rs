//! Why the server turns a client away.

/// The server's last word on a connection. The client does not try again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The server and the client do not speak the same protocol.
    #[error("the server speaks protocol {server}, and this program speaks protocol {client}")]
    Protocol {
        /// The server's protocol.
        server: u32,
        /// The client's protocol.
        client: u32,
    },
    /// The room's players have another version.
    #[error("the room plays version {room}, and this is version {client}")]
    Version {
        /// The version of the first to arrive.
        room: String,
        /// The client's version.
        client: String,
    },
    /// Every seat is taken.
    #[error("the room is full")]
    RoomFull,
    /// The server has all the rooms or connections that it allows.
    #[error("the server is full")]
    ServerFull,
    /// The client came back to a room that is no more. A new client can join under the same name.
    #[error("the room is gone: the server was restarted, or everyone was away too long")]
    RoomGone,
    /// The client came back after its seat was given up. A new client can join.
    #[error("the seat was given up after too long away")]
    SeatLost,
    /// Another connection came with the seat's token.
    #[error("the seat is now played from another window")]
    Replaced,
    /// The client sent more than the rate allows.
    #[error("this program sent too much too quickly")]
    TooFast,
    /// The seat, the room or the server has no space left for the log.
    #[error("the round is too long for the server to keep")]
    LogFull,
    /// Nothing was said in the room for too long.
    #[error("the room was closed because nobody played")]
    Idle,
    /// The client broke the protocol.
    #[error("the server did not understand this program")]
    Malformed,
    /// The server is shutting down.
    #[error("the server was stopped")]
    Stopped,
}
