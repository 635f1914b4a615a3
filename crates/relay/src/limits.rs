//! The sizes, rates and times that both ends keep to. docs/server.md states them for users.

use crate::Millis;

/// The most bytes in the text of one message or checkpoint.
pub const TEXT_BYTES: usize = 16 << 10;
/// The most bytes in a WebSocket message from a client. Escapes can double a text.
pub const CLIENT_MESSAGE_BYTES: usize = 40 << 10;
/// The most bytes in a WebSocket message from the server.
pub const SERVER_MESSAGE_BYTES: usize = 64 << 10;
/// The most characters in a player's name.
pub const NAME_CHARS: usize = 24;
/// The most bytes in a client's version.
pub const VERSION_BYTES: usize = 64;

/// The most seats in a room, for players and watchers together.
pub const SEATS: usize = 16;
/// The most connections to a room. A returning player has two for a moment.
pub const ROOM_CONNECTIONS: usize = 2 * SEATS;

/// What a client may send in a second, over time.
pub const BYTES_PER_SECOND: u64 = 32 << 10;
/// A shorter WebSocket message counts as this long, which makes 128 messages a second.
pub const LEAST_MESSAGE_COST: u64 = 256;
/// How far ahead of the rate a client lets itself get.
pub const CLIENT_BURST: Millis = 1_000;
/// How far ahead of the rate the server lets a client get. A line that stalls delivers all that was
/// sent meanwhile at once, so this is more than [`CLIENT_BURST`] and [`SILENCE`] together.
pub const SERVER_BURST: Millis = 12_000;

/// The most bytes that one seat may add to the log between two checkpoints.
pub const SEAT_LOG_BYTES: usize = 1 << 20;
/// What that falls to while the server's [`LogBudget`](crate::LogBudget) is used up.
pub const ASSURED_SEAT_LOG_BYTES: usize = 64 << 10;
/// A room whose log holds this many seats' worth gives no new seat. Those who have one are not
/// stopped, or someone could put them out by joining again and again to fill the log.
pub const ROOM_LOG_SHARES: usize = 8;

/// The time between the server's heartbeats.
pub const HEARTBEAT: Millis = 2_000;
/// A client gives up a connection after this long without a message, and the server after this long
/// without the answer to a heartbeat.
pub const SILENCE: Millis = 8_000;
/// How long a seat is held after its connection is lost.
pub const SEAT_HOLD: Millis = 45_000;
/// A room in which nobody has joined or said anything for this long is closed.
pub const IDLE: Millis = 60 * 60_000;
