//! Gridplay's screens, and the frame loop that feeds them.
//!
//! This crate must not know windows, disks, clocks or threads. A frontend makes an [`App`], and in
//! each frame gives it [`Input`]s and gets back a draw list, [`Request`]s and the time of the next
//! wanted frame. That one call, [`App::frame`], is the whole boundary.
//!
//! A game joins by a [`Scene`](gridplay_scenes::Scene) and a row in [`GAMES`].

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

// Each module uses only those that are listed before it.
mod boundary;

mod context;

mod files;

mod preferences;

mod charts;

mod screens;

mod live_game;

mod viewer;

mod play;

mod learn;

mod registry;

mod app;

pub use app::App;
pub use boundary::*;
pub use context::Entry;
pub use files::{Opened, export, open};
pub use gridplay_files::{Export, MAX_FILE_BYTES, OpenError};
pub use gridplay_parts::{Download, Part, Progress};
pub use gridplay_room::SocketEvent;
pub use gridplay_scenes::icon;
pub use gridplay_ui::{GamepadState, Key, Language, MouseButton, SMALLEST, Sound, TouchPhase};
pub use registry::{GAMES, game_infos, work};
