//! Gridplay's screens, widgets, input mapping and animation.
//!
//! This crate must not know windows, disks, clocks or threads. A frontend makes an [`App`], and in
//! each frame gives it [`Input`]s and gets back a draw list, [`Request`]s and the time of the next
//! wanted frame. That one call, [`App::frame`], is the whole boundary.
//!
//! A game joins by a [`play::Scene`] and a row in [`GAMES`]. It draws on a [`ui::Ui`], and declares
//! its text with [`phrases!`] and its keys and options as [`settings`].

mod app;
mod arguments;
mod boundary;
mod export;
mod games;
mod icon;
mod language;
mod open;
mod registry;
mod screens;
mod shell;
mod sound;
mod viewer;

pub mod play;
pub mod settings;
pub mod ui;

pub use app::App;
pub use arguments::{is_file_name, is_pasted, parse_size, position};
pub use boundary::*;
pub use export::{Export, ExportError, Moment, Source};
pub use games::Lattice;
pub use icon::icon;
pub use language::{Language, Phrase, Wording};
pub use open::{MAX_FILE_BYTES, OpenError, OpenGame, Opened, RECORD_ENDING, open};
pub use registry::{Entry, GAMES, kinds, work};
pub use sound::Sound;
