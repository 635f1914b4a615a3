//! Gridplay in a macroquad window or a web page: window events in, GPU quads out.
//!
//! This crate must not know any game. It draws the quads that `gridplay_raster` makes of the draw
//! list, with their sprites in an atlas.

#![windows_subsystem = "windows"]

mod atlas;
#[cfg(not(target_os = "linux"))]
mod events;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;
mod painter;

use std::process::ExitCode;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Platform;
use macroquad::texture::FilterMode;
use macroquad::window;

fn main() -> ExitCode {
    host::main()
}

/// A window that draws only when an event that macroquad hears, or the host, asks it to.
fn configuration(title: &str) -> Conf {
    let platform =
        Platform { blocking_event_loop: true, linux_wm_class: "gridplay", ..Default::default() };
    let miniquad_conf = window::Conf {
        window_title: title.into(),
        high_dpi: true,
        icon: None,
        platform,
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf {
        miniquad_conf,
        update_on: Some(update_on),
        default_filter_mode: FilterMode::Nearest,
        draw_call_vertex_capacity: 4 * (painter::BATCH + 1),
        draw_call_index_capacity: 6 * (painter::BATCH + 1),
    }
}
