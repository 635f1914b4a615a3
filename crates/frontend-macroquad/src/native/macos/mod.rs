//! The window on macOS, where input comes from macroquad.

mod events;

use std::time::Duration;

use events::Events;
use gridplay_desktop::mac::{MacWindow, wake_main_thread};
use gridplay_desktop::{Desktop, Error, Window, icon_pixels};
use macroquad::input::get_keys_down;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window;
use macroquad::window::Conf;

use super::alarm::Waker;

pub const ADVICE: &str = "Try gridplay-minifb.";

/// macroquad draws no frame for the release of a key, so while one is down it is asked this often.
const KEY_POLL: Duration = Duration::from_millis(8);

/// What is known before the window exists.
pub struct PendingWindow;

impl PendingWindow {
    pub fn prepare() -> Result<Self, Error> {
        Ok(Self)
    }

    pub fn configure(&self, window: &mut Conf, desktop: &Desktop) {
        (window.window_width, window.window_height) = desktop.window_size(1.0);
        window.icon = icon();
    }
}

fn icon() -> Option<Icon> {
    Some(Icon {
        small: icon_pixels(16).try_into().ok()?,
        medium: icon_pixels(32).try_into().ok()?,
        big: icon_pixels(64).try_into().ok()?,
    })
}

pub struct Surface {
    appkit: MacWindow,
    /// Only macroquad's subscribers get events in order and in physical pixels.
    subscriber: usize,
    events: Events,
}

impl Surface {
    pub fn attach(_: PendingWindow, _: &Desktop) -> Result<Self, Error> {
        let subscriber = register_input_subscriber();
        Ok(Self { appkit: MacWindow::attach()?, subscriber, events: Events::default() })
    }

    pub fn window(&mut self) -> &mut impl Window {
        self
    }

    pub fn waker(&self) -> impl Waker {
        MainThread
    }

    pub fn send_inputs(&mut self, desktop: &Desktop) {
        self.events.measure(window::screen_size(), window::dpi_scale());
        repeat_all_miniquad_input(&mut self.events, self.subscriber);
        desktop.input_sender().send_all(self.events.take());
    }

    pub fn end_frame(&self, desktop: &mut Desktop) {
        if !get_keys_down().is_empty() {
            desktop.want_frame_within(KEY_POLL);
        }
    }
}

impl Window for Surface {
    fn set_title(&mut self, title: &str) {
        self.appkit.set_title(title);
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        window::set_fullscreen(fullscreen);
    }
}

struct MainThread;

impl Waker for MainThread {
    fn request_frame(&self) -> Result<(), Error> {
        wake_main_thread(window::schedule_update);
        Ok(())
    }
}
