//! The window that macroquad is asked for.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Platform;
use macroquad::window;

/// A window that draws only when an event that macroquad hears, or the host, asks it to.
pub fn configuration(title: &str) -> Conf {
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
    Conf { miniquad_conf, update_on: Some(update_on), ..Default::default() }
}
