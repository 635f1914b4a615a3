//! The window on X11, where input comes by a second connection; [`gridplay_desktop::x11`] says why.

use std::time::Duration;

use gridplay_desktop::x11::{Display, X11Window};
use gridplay_desktop::{Desktop, Error, Window, unique_title};
use macroquad::window::Conf;

use super::alarm::Waker;

pub const ADVICE: &str = "Install libX11, libXi, libxkbcommon and an OpenGL driver \
    (Debian: apt install libxi6 libxkbcommon0 libgl1), or use gridplay-minifb, which needs no GPU.";

/// What is known before the window exists.
pub struct PendingWindow(Display);

impl PendingWindow {
    pub fn prepare() -> Result<Self, Error> {
        let display = Display::connect()?;
        display.watch_new_windows()?;
        Ok(Self(display))
    }

    pub fn configure(&self, window: &mut Conf, desktop: &Desktop) {
        window.window_title = unique_title();
        (window.window_width, window.window_height) = desktop.window_size(self.0.density());
    }
}

pub struct Surface(X11Window);

impl Surface {
    pub fn attach(PendingWindow(display): PendingWindow, desktop: &Desktop) -> Result<Self, Error> {
        let id = display.find_new_window(&unique_title())?;
        X11Window::attach(display, id, desktop.input_sender()).map(Self)
    }

    pub fn window(&mut self) -> &mut impl Window {
        &mut self.0
    }

    pub fn waker(&self) -> impl Waker {
        self.0.clone()
    }

    /// Input has been sent already.
    pub fn send_inputs(&mut self, _: &Desktop) {}

    pub fn end_frame(&self, _: &mut Desktop) {}
}

impl Waker for X11Window {
    /// miniquad can take an event and then wait for one more.
    const RETRY: Option<Duration> = Some(Duration::from_millis(2));

    /// The close button's event can be held up in the same way, and this connection cannot see it.
    const IDLE_CHECK: Duration = Duration::from_millis(250);

    fn request_frame(&self) -> Result<(), Error> {
        self.request_frame()
    }

    fn check_idle(&self) -> Result<(), Error> {
        self.end_wait()
    }
}
