//! Backups between devices that play as windows do.

#![expect(clippy::unwrap_used, reason = "a failure is a failed test")]

mod device;
mod faults;
mod games;
mod lists;
mod refusals;
mod settings;
