//! Sessions, records and the library, through the public interface and for every game.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod challenges;
mod codes;
mod deleting;
mod faults;
mod library;
mod opponent;
mod properties;
mod ranking;
mod records;
mod support;
