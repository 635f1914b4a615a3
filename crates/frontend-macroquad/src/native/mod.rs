//! The program on a desktop.

mod close_button;
mod configuration;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "plain.rs")]
mod surface;

use std::cell::RefCell;
use std::panic;
use std::process::{self, ExitCode};
use std::rc::Rc;

use close_button::CloseButton;
use configuration::configuration;
use gridplay_desktop::{Desktop, Error, Flags, TITLE, report};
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
    let mut painter = Painter::new().map_err(no_window)?;
    let mut surface = Surface::attach(pending, &desktop.borrow())?;
    let mut close_button = CloseButton::default();
    while frame(&mut desktop.borrow_mut(), &mut surface, &mut painter, &mut close_button) {
        next_frame().await;
    }
    Ok(())
}

/// Says whether the window stays open.
fn frame(
    desktop: &mut Desktop,
    surface: &mut Surface,
    painter: &mut Painter,
    close_button: &mut CloseButton,
) -> bool {
    surface.begin_frame(desktop);
    if let Some(path) = macroquad::prelude::get_dropped_files().pop().and_then(|file| file.path) {
        desktop.open(path);
    }
    close_button.poll(desktop);
    if desktop.frame(surface.window()).changed {
        painter.prepare(desktop.draw_list());
    }
    painter.draw();
    close_button.guard(desktop);
    surface.end_frame(desktop);
    desktop.is_open()
}

fn no_window(cause: impl ToString) -> Error {
    Error::NoWindow { cause: cause.to_string(), advice: surface::ADVICE }
}

/// For errors within macroquad's loop, which cannot return one.
fn fail(error: Error) -> ! {
    report(Err(error));
    process::exit(1)
}
