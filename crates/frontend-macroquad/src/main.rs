//! Gridplay in a macroquad window or a web page: window events in, GPU quads out.
//!
//! This crate must not know any game. It draws the quads that `gridplay_raster` makes of the draw
//! list, with their sprites in an atlas.

#![windows_subsystem = "windows"]

mod atlas;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;
mod painter;
// Tests run on the desktop, and this part of the page needs no browser.
#[cfg(test)]
#[path = "web/keyboard.rs"]
mod web_keyboard;

use std::process::ExitCode;

fn main() -> ExitCode {
    host::main()
}
