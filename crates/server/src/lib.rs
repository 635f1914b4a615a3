//! Serves Gridplay's page, and relays its rooms over WebSocket. docs/server.md is its manual.
//!
//! The protocol is in [`gridplay_relay`]. This crate adds sockets, a clock, and the limits that
//! span rooms. It must not know any game, and it writes no file.

mod addresses;
mod options;
mod rooms;
mod routes;
mod server;
mod socket;
mod trust;
mod visitors;

pub use options::Options;
pub use server::{Server, StartError};
pub use trust::{Site, Trust};
