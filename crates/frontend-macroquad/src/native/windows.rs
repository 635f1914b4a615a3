//! The window on Windows, where its messages are taken over; [`gridplay_desktop::win32`] says why.

use gridplay_desktop::win32::{Display, Win32Window};
use gridplay_desktop::{Desktop, Error, Window, unique_title};
use macroquad::window::Conf;

use super::alarm::Waker;

pub const ADVICE: &str = "Update the graphics driver, or use gridplay-minifb, which needs no GPU.";

/// What is known before the window exists.
pub struct PendingWindow(Display);

impl PendingWindow {
    pub fn prepare() -> Result<Self, Error> {
        Display::connect().map(Self)
    }

    pub fn configure(&self, window: &mut Conf, desktop: &Desktop) {
        window.window_title = unique_title();
        (window.window_width, window.window_height) = desktop.window_size(self.0.density());
        // With this on, miniquad rounds the window's size to logical pixels, and can lose a row.
        // The window is sharp without it, since `Display` has asked for physical pixels.
        window.high_dpi = false;
    }
}

pub struct Surface(Win32Window);

impl Surface {
    pub fn attach(_: PendingWindow, desktop: &Desktop) -> Result<Self, Error> {
        let handle = Win32Window::find(&unique_title())?;
        Ok(Self(Win32Window::attach(handle, desktop.input_sender())))
    }

    pub fn window(&mut self) -> &mut impl Window {
        &mut self.0
    }

    pub fn waker(&self) -> impl Waker {
        self.0
    }

    /// Input has been sent already.
    pub fn send_inputs(&mut self, _: &Desktop) {}

    pub fn end_frame(&self, _: &mut Desktop) {}
}

impl Waker for Win32Window {
    fn request_frame(&self) -> Result<(), Error> {
        Win32Window::request_frame(*self);
        Ok(())
    }
}
