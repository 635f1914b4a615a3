//! A library's window, as any thread may use it.

use std::ptr::{null, null_mut};

use gridplay_raster::Canvas;
use gridplay_render::Rect;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::picture::Picture;
use super::wide::wide;
use super::{frame, procedure};
use crate::{Error, InputSender, TITLE, Window, icon_pixels};

/// A window whose input is being posted. Windows checks a handle at each use, so one that outlives
/// its window does no harm.
#[derive(Clone, Copy)]
pub struct Win32Window(usize);

impl Win32Window {
    /// The handle of the window with this title, for a library that does not tell it.
    pub fn find(title: &str) -> Result<HWND, Error> {
        // SAFETY: the text ends with a zero, and outlives the call.
        let handle = unsafe { FindWindowW(null(), wide(title).as_ptr()) };
        if handle.is_null() { Err(Error::Window("it did not appear".into())) } else { Ok(handle) }
    }

    /// Sends the size of a window, and from then on all of its input. Call it on the thread that
    /// made the window.
    pub fn attach(handle: HWND, sender: &InputSender) -> Self {
        let mut window = Self(handle as usize);
        procedure::install(handle, sender.clone());
        frame::centre(handle);
        window.set_icon(ICON_SMALL, SM_CXSMICON);
        window.set_icon(ICON_BIG, SM_CXICON);
        window.set_title(TITLE);
        window
    }

    /// Shows some areas of a canvas, where a library would send all of it.
    pub fn put(self, canvas: &Canvas, areas: &[Rect]) {
        let picture = Picture { pixels: canvas.pixels(), width: canvas.window().w, areas };
        // SAFETY: the call returns only when the window's thread is done with the picture.
        unsafe { SendMessageW(self.handle(), procedure::DRAW, 0, &raw const picture as isize) };
    }

    /// Makes macroquad draw a frame.
    pub fn request_frame(self) {
        self.post(procedure::REQUEST_FRAME, true);
    }

    fn set_icon(self, kind: u32, size: SYSTEM_METRICS_INDEX) {
        // SAFETY: it takes no pointers.
        let size = unsafe { GetSystemMetrics(size) };
        let rgba = icon_pixels(size);
        let bgra: Vec<_> =
            rgba.as_chunks().0.iter().flat_map(|&[r, g, b, a]| [b, g, r, a]).collect();
        // The alpha takes the place of this mask, which has one bit for each pixel.
        let mask = vec![0; bgra.len()];
        // SAFETY: both buffers are long enough for the size, and are copied.
        unsafe {
            let icon = CreateIcon(null_mut(), size, size, 1, 32, mask.as_ptr(), bgra.as_ptr());
            SendMessageW(self.handle(), WM_SETICON, kind as usize, icon as isize);
        }
    }

    fn post(self, message: u32, flag: bool) {
        // SAFETY: our own messages hold no pointers.
        unsafe { PostMessageW(self.handle(), message, flag.into(), 0) };
    }

    fn handle(self) -> HWND {
        self.0 as HWND
    }
}

impl Window for Win32Window {
    fn set_title(&mut self, title: &str) {
        // SAFETY: the text ends with a zero, and outlives the call.
        unsafe { SetWindowTextW(self.handle(), wide(title).as_ptr()) };
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        self.post(procedure::SET_FULLSCREEN, fullscreen);
    }

    fn set_typing(&mut self, is_typing: bool) {
        self.post(procedure::SET_TYPING, is_typing);
    }
}

/// Hands this thread's messages to its window until the program ends, and sleeps between them.
pub fn run_message_loop() {
    let mut message = MSG::default();
    // SAFETY: the only pointer is to the variable above.
    unsafe {
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
}
