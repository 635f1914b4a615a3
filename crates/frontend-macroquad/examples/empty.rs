//! The least that a macroquad program costs, for `cargo xtask bench light` to measure beside ours.

use macroquad::prelude::*;

fn main() {
    let mut conf = Conf { window_width: 1040, window_height: 720, ..Default::default() };
    conf.platform.blocking_event_loop = true;
    macroquad::Window::from_config(conf, async {
        loop {
            // The benchmark takes three colours for a drawn window.
            draw_rectangle(100.0, 0.0, 100.0, 720.0, RED);
            draw_rectangle(200.0, 0.0, 100.0, 720.0, BLUE);
            next_frame().await;
        }
    });
}
