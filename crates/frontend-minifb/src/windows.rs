//! The window on Windows, where its messages are taken over; [`gridplay_desktop::win32`] says why.
//!
//! The window has a thread of its own. So input gets its true time, and the game goes on drawing
//! while the window is dragged, which holds that thread up.

use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use gridplay_desktop::win32::{Display, Win32Window, run_message_loop};
use gridplay_desktop::{Desktop, Error, Flags, Window};
use gridplay_raster::Canvas;
use gridplay_render::Rect;

pub struct Surface(Win32Window);

impl Surface {
    /// Everything comes as an input, which ends a wait at once.
    pub const POLL: Duration = Duration::MAX;

    pub fn open(flags: &Flags) -> Result<(Desktop, Self), Error> {
        let (desktop, display) = Desktop::start(flags, true, Display::connect)?;
        let size = desktop.window_size(display.density());
        let inputs = desktop.input_sender().clone();
        let (opened, opening) = channel();
        thread::spawn(move || match crate::new_window(size, "Try gridplay-macroquad.") {
            Ok(window) => {
                opened.send(Ok(Win32Window::attach(window.get_window_handle(), &inputs))).ok();
                run_message_loop();
            }
            Err(error) => _ = opened.send(Err(error)),
        });
        let window = opening.recv().map_err(|error| Error::Window(error.to_string()))??;
        Ok((desktop, Self(window)))
    }

    pub fn window(&mut self) -> &mut impl Window {
        &mut self.0
    }

    /// Says whether the window is still there. It always is, since the app decides when it closes.
    pub fn poll(&mut self, _: &Desktop) -> bool {
        true
    }

    pub fn show(&mut self, canvas: &Canvas, areas: &[Rect]) -> Result<(), Error> {
        self.0.put(canvas, areas);
        Ok(())
    }
}
