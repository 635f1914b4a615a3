//! A player's view of a live room: who is there, what is played, and who came where.
//!
//! The relay gives every client the same entries in the same order, each with the server's time.
//! All that players must agree on is worked out from those alone: the [`Member`]s, the host, and
//! each [`Contest`] with its places. A contest is one race or one match of versus. Its players
//! send the lines of their records, and everyone plays those through the rules.
//!
//! A player's own game is an ordinary session, which takes input at once. [`Room::sync`] sends
//! what it has gained, and gives it what the rival has sent.
//!
//! The crate must not know sockets, clocks, the screen or any particular game. A host carries out
//! [`SocketCommand`]s, reports [`SocketEvent`]s and passes in the time.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bot;
mod choice;
mod contest;
mod link;
mod lobby;
mod message;
mod room;
mod session;
mod state;

pub use bot::RoomBot;
pub use choice::{Choice, ChoiceError, Format, MOST_PLAYERS, RoomGame};
pub use contest::{COUNTDOWN, Contest, Ending, Player};
pub use gridplay_core::Progress;
pub use gridplay_relay::{
    BadLink, Ending as RoomEnding, Person, Refusal, RoomLink, RoomName, Seat, SocketCommand,
    SocketEvent,
};
pub use link::find_link;
pub use lobby::Member;
pub use room::{Room, Status, version};
pub use session::RoomSession;
