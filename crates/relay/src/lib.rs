//! The protocol between a room's players and `gridplay-server`, and both of its ends.
//!
//! A room is one log. The server puts each message, join, drop, return and leave in it as an
//! [`Entry`], and every client gets every entry once and in that order, its own messages too. So
//! clients that work out their state from the entries alone always agree.
//!
//! - [`Client`] is a player's end. It reconnects, sends again what was lost, and keeps to the
//!   [`limits`]. Its host only carries out [`SocketCommand`]s and reports [`SocketEvent`]s.
//! - [`Room`] is the server's end.
//! - [`Simulation`] joins the two by a seeded network, for tests.
//!
//! This crate must not know any game, sockets or clocks.
//!
//! ```
//! use gridplay_relay::{Client, Delay, Entry, EntryKind, Event, Identity, Person, Simulation, Token};
//!
//! let person = Person::new("Host", false);
//! let mut client = Client::new(Identity { version: "1".into(), token: Token(7), person });
//! client.say("ready")?;
//!
//! let mut network = Simulation::new(1);
//! let line = network.add_line(Delay { least: 100, jitter: 50 });
//! for now in 0..1000 {
//!     network.advance(now);
//!     network.exchange(line, &mut client);
//! }
//! let events: Vec<Event> = std::iter::from_fn(|| client.next_event()).collect();
//! assert!(matches!(
//!     events.last(),
//!     Some(Event::Entry(Entry { kind: EntryKind::Said(text), .. })) if text == "ready"
//! ));
//! # Ok::<(), gridplay_relay::TooLong>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod allowance;
mod client;
mod entry;
pub mod limits;
mod link;
mod refusal;
mod room;
mod simulation;
pub mod wire;

pub use client::{Client, Ending, Event, SocketCommand, SocketEvent, TooLong};
pub use entry::{Checkpoint, Entry, EntryKind, Identity, Member, Person, Seat, Token};
pub use link::{BadLink, RoomLink, RoomName};
pub use refusal::Refusal;
pub use room::{ConnectionId, LogBudget, Outgoing, Room};
pub use simulation::{Delay, LineId, Simulation};

/// A time or a duration in milliseconds. Each end has its own clock, which never goes back.
pub type Millis = u64;
