//! The program on a desktop.

mod alarm;
mod close_button;
mod configuration;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod surface;

// A Mac's events are tested on every platform.
#[cfg(all(test, not(target_os = "macos")))]
#[path = "macos/events.rs"]
mod mac_events;

use std::cell::RefCell;
use std::panic;
use std::process::{self, ExitCode};
use std::rc::Rc;

use alarm::Alarm;
use close_button::CloseButton;
use configuration::configuration;
use gridplay_desktop::{Desktop, Error, Flags, TITLE, report};
use macroquad::prelude::get_dropped_files;
use macroquad::window::next_frame;
use surface::{PendingWindow, Surface};

use crate::painter::Painter;

pub fn main() -> ExitCode {
    report(run(&Flags::read(env!("CARGO_BIN_NAME"))))
}

fn run(flags: &Flags) -> Result<(), Error> {
    let (desktop, pending) = Desktop::start(flags, true, PendingWindow::prepare)?;
    let mut configuration = configuration(TITLE);
    pending.configure(&mut configuration.miniquad_conf, &desktop);
    // miniquad panics when a library or a GL driver is missing.
    panic::set_hook(Box::new(|panic| fail(no_window(panic.payload_as_str().unwrap_or_default()))));
    let desktop = Rc::new(RefCell::new(desktop));
    let playing = desktop.clone();
    macroquad::Window::from_config(configuration, async move {
        drop(panic::take_hook());
        play(&playing, pending).await.unwrap_or_else(|error| fail(error));
    });
    // The close button ends macroquad's loop without another frame.
    desktop.borrow_mut().close()
}

async fn play(desktop: &RefCell<Desktop>, pending: PendingWindow) -> Result<(), Error> {
    let painter = Painter::new().map_err(no_window)?;
    let surface = Surface::attach(pending, &desktop.borrow())?;
    let alarm = Alarm::start(&desktop.borrow(), surface.waker());
    let mut window = OpenWindow { surface, painter, alarm, close_button: CloseButton::default() };
    while window.frame(&mut desktop.borrow_mut()) {
        next_frame().await;
    }
    Ok(())
}

struct OpenWindow {
    surface: Surface,
    painter: Painter,
    alarm: Alarm,
    close_button: CloseButton,
}

impl OpenWindow {
    /// Says whether the window stays open.
    fn frame(&mut self, desktop: &mut Desktop) -> bool {
        self.surface.send_inputs(desktop);
        self.close_button.poll(desktop);
        if let Some(path) = get_dropped_files().pop().and_then(|file| file.path) {
            desktop.open(path);
        }
        self.alarm.clear();
        if desktop.frame(self.surface.window()).changed {
            self.painter.prepare(desktop.draw_list());
        }
        self.painter.draw();
        self.close_button.guard(desktop);
        self.surface.end_frame(desktop);
        self.alarm.set(desktop);
        desktop.is_open()
    }
}

fn no_window(cause: impl ToString) -> Error {
    Error::NoWindow { cause: cause.to_string(), advice: surface::ADVICE }
}

/// For errors within macroquad's loop, which cannot return one.
fn fail(error: Error) -> ! {
    report(Err(error));
    process::exit(1)
}
