//! What both native frontends share: the flags, the data folder, the clipboard, the sound device
//! and the worker thread.
//!
//! This crate must not know either window library, or any particular game.
//!
//! A frontend reads its [`Flags`], starts a [`Desktop`], and opens a [`Window`]. Then it passes
//! the window's events to the [`InputSender`], and paints whenever [`Desktop::frame`] says so.
//! `x11`, `win32` and [`mac`] make inputs of each platform's events.

mod connection;
mod desktop;
mod error;
mod files;
mod flags;
mod fonts;
mod icon;
mod input_sender;
mod keyboard;
pub mod mac;
mod services;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(windows)]
pub mod win32;
#[cfg(target_os = "linux")]
pub mod x11;

pub use desktop::{Desktop, Repaint, TITLE, Window, unique_title};
pub use error::{Error, report};
pub use flags::Flags;
pub use gridplay_disk::{DiskStorage, default_data_dir};
pub use icon::icon_pixels;
pub use input_sender::InputSender;
