//! The real program, over real sockets on this computer.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod page;
mod rooms;
mod start_and_stop;
mod support;
