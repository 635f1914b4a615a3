//! The window on macOS, where keys come by a callback and the mouse has to be polled.

mod events;

use std::time::Duration;

use events::{Events, State};
use gridplay_desktop::mac::MacWindow;
use gridplay_desktop::{Desktop, Error, Flags, InputSender, Window};
use gridplay_raster::Canvas;
use gridplay_render::Rect;
use minifb::{MouseButton, MouseMode};

pub struct Surface {
    window: minifb::Window,
    appkit: MacWindow,
    events: Events,
    sender: InputSender,
}

impl Surface {
    /// A click that starts and ends between two polls is lost, and a touchpad's is very short.
    pub const POLL: Duration = Duration::from_millis(2);

    pub fn open(flags: &Flags) -> Result<(Desktop, Self), Error> {
        let (desktop, ()) = Desktop::start(flags, false, || Ok(()))?;
        let mut window = crate::new_window(desktop.window_size(1.0), "Try gridplay-macroquad.")?;
        let events = Events::default();
        window.set_input_callback(Box::new(events.callback()));
        let sender = desktop.input_sender().clone();
        let mut surface = Self { window, appkit: MacWindow::attach()?, events, sender };
        surface.send_inputs();
        Ok((desktop, surface))
    }

    pub fn window(&mut self) -> &mut impl Window {
        self
    }

    /// Sends what has happened, and says whether the window is still open.
    pub fn poll(&mut self, _: &Desktop) -> bool {
        self.window.update();
        self.send_inputs();
        self.window.is_open()
    }

    pub fn show(&mut self, canvas: &Canvas, _: &[Rect]) -> Result<(), Error> {
        crate::show_all(&mut self.window, canvas)?;
        // Showing reads events too.
        self.send_inputs();
        Ok(())
    }

    fn send_inputs(&mut self) {
        let state = State {
            size: self.window.get_size(),
            density: self.appkit.density(),
            // minifb's own `is_active` never changes.
            has_focus: self.appkit.has_focus(),
            pointer: self.window.get_unscaled_mouse_pos(MouseMode::Pass).unwrap_or_default(),
            left_is_down: self.window.get_mouse_down(MouseButton::Left),
            right_is_down: self.window.get_mouse_down(MouseButton::Right),
            wheel: self.window.get_scroll_wheel(),
        };
        self.sender.send_all(self.events.take(state));
    }
}

impl Window for Surface {
    fn set_title(&mut self, title: &str) {
        self.appkit.set_title(title);
    }

    /// minifb cannot, and the app was told so.
    fn set_fullscreen(&mut self, _: bool) {}
}
