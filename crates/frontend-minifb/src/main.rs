//! Gridplay in a minifb window: window events in, pixels out.
//!
//! This crate must not know any game. It paints the draw list on the CPU, where it changed.

#![windows_subsystem = "windows"]

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod surface;

// A Mac's events are tested on every platform.
#[cfg(all(test, not(target_os = "macos")))]
#[path = "macos/events.rs"]
mod mac_events;

use std::process::ExitCode;

use gridplay_desktop::{Desktop, Error, Flags, TITLE, report};
use gridplay_raster::Canvas;
use minifb::{ScaleMode, Window, WindowOptions};
use surface::Surface;

fn main() -> ExitCode {
    report(run(&Flags::read(env!("CARGO_BIN_NAME"))))
}

fn run(flags: &Flags) -> Result<(), Error> {
    let (mut desktop, mut surface) = Surface::open(flags)?;
    let played = play(&mut desktop, &mut surface);
    desktop.close().and(played)
}

fn play(desktop: &mut Desktop, surface: &mut Surface) -> Result<(), Error> {
    let mut canvas = Canvas::default();
    while desktop.is_open() && surface.poll(desktop) {
        if desktop.wait(Surface::POLL) {
            let repaint = desktop.frame(surface.window());
            let mut areas = Vec::new();
            if repaint.changed {
                areas = canvas.paint(desktop.draw_list());
            }
            if repaint.exposed {
                areas = vec![canvas.window()];
            }
            if areas.iter().any(|area| !area.is_empty()) {
                surface.show(&canvas, &areas)?;
            }
        }
    }
    Ok(())
}

fn new_window((width, height): (i32, i32), advice: &'static str) -> Result<Window, Error> {
    // On a Mac minifb counts in logical pixels, so a Retina canvas has to be fitted to the window.
    let scale_mode =
        if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft };
    let options = WindowOptions { resize: true, scale_mode, ..Default::default() };
    // Only the debug form of minifb's errors holds their cause.
    let mut window = Window::new(TITLE, width as usize, height as usize, options)
        .map_err(|error| Error::NoWindow { cause: format!("{error:?}"), advice })?;
    // Its own pacing sleeps between reading input and acting on it.
    window.set_target_fps(0);
    Ok(window)
}

#[cfg(not(windows))]
fn show_all(window: &mut Window, canvas: &Canvas) -> Result<(), Error> {
    let (width, height) = (canvas.window().w as usize, canvas.window().h as usize);
    window
        .update_with_buffer(canvas.pixels(), width, height)
        .map_err(|error| Error::Window(format!("{error:?}")))
}
