//! Windows itself, for what both window libraries get wrong or lack there.
//!
//! minifb polls the buttons and so loses quick clicks, and it swallows Alt+F4. macroquad loses a
//! button that comes up outside the window, forces the input method on, and panics at a dropped
//! folder. Both name keys by their place on a US keyboard. So a library makes the window, and its
//! messages are then taken over here.
//!
//! `events` and `keys` turn messages into inputs. `procedure` receives the messages, `frame` sizes
//! the window, `picture` draws in it, and `window` is what a frontend holds.
#![expect(unsafe_code, reason = "Windows has only a C interface")]

pub(crate) mod console;
mod events;
mod frame;
mod keys;
mod picture;
mod procedure;
mod wide;
mod window;

use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::Storage::FileSystem::GetLogicalDrives;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};

pub use window::{Win32Window, run_message_loop};

use crate::Error;

/// The screens, once Windows has been told that this program draws their every pixel.
pub struct Display {
    density: f32,
}

impl Display {
    /// Call it before any window is made.
    pub fn connect() -> Result<Self, Error> {
        // SAFETY: these take no pointers.
        let dpi = unsafe {
            SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
            // By default a wait ends on a tick of 15.6 ms, which would drop every other frame.
            timeBeginPeriod(1);
            GetDpiForSystem()
        };
        Ok(Self { density: frame::density_of(dpi) })
    }

    /// Physical pixels for each logical one, on the main screen.
    pub fn density(&self) -> f32 {
        self.density
    }
}

/// The top folder of each drive, such as `C:\`.
pub(crate) fn drives() -> Vec<String> {
    // SAFETY: it takes no arguments.
    let bits = unsafe { GetLogicalDrives() };
    let present = ('A'..='Z').enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    present.map(|(_, letter)| format!("{letter}:\\")).collect()
}
