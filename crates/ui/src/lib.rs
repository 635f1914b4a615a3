//! What every screen and scene is built from: input types, widgets, the semantic tree, phrases,
//! settings and sounds.
//!
//! This crate must not know any game or session, nor windows, disks or clocks. Code draws on a
//! [`Ui`], declares its text with [`phrases!`], and its keys and options as [`settings`].

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod input;
mod sound;
mod widgets;

pub mod language;
pub mod settings;

pub use input::{
    Device, Gamepad, GamepadButton, GamepadChange, GamepadState, Key, MouseButton, MouseInput,
    TouchGesture, TouchPhase,
};
pub use language::{Language, Phrase, Translatable};
pub use sound::Sound;
pub use widgets::*;

/// Milliseconds on the window's clock, which never stops or goes back.
pub type Millis = u64;
