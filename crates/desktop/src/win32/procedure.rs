//! The window procedure, which Windows calls with each message in place of the library's.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};

use gridplay_app::Input;
use gridplay_core::Millis;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::ValidateRect;
use windows_sys::Win32::System::SystemInformation::GetTickCount;
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetCapture, ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::events::Translator;
use super::frame::{self, Windowed};
use super::picture::Picture;
use crate::{InputSender, files};

// Messages of our own, by which any thread has the window's thread do something between frames.
pub const REQUEST_FRAME: u32 = WM_APP;
pub const SET_FULLSCREEN: u32 = WM_APP + 1;
pub const SET_TYPING: u32 = WM_APP + 2;
/// Points at a [`Picture`], so it must be sent and not posted.
pub const DRAW: u32 = WM_APP + 3;

thread_local! {
    static LISTENER: OnceCell<Listener> = const { OnceCell::new() };
}

/// Many calls send the window further messages before they return, so its state is in cells, and
/// no cell is borrowed across such a call.
struct Listener {
    window: HWND,
    sender: InputSender,
    library: WNDPROC,
    translator: RefCell<Translator>,
    /// Whether Windows has been asked to say when the pointer leaves.
    is_tracking: Cell<bool>,
    /// Set while the window fills the screen.
    windowed: Cell<Option<Windowed>>,
}

/// Takes over the messages of this thread's window, and sends its size.
pub fn install(window: HWND, sender: InputSender) {
    let ours = procedure as *const () as isize;
    // SAFETY: what this swaps are window procedures. On failure it gives zero, which is `None`.
    let library = unsafe {
        DragAcceptFiles(window, true.into());
        std::mem::transmute::<isize, WNDPROC>(SetWindowLongPtrW(window, GWLP_WNDPROC, ours))
    };
    let listener = Listener {
        window,
        sender,
        library,
        translator: RefCell::new(Translator::new()),
        is_tracking: Cell::new(false),
        windowed: Cell::new(None),
    };
    LISTENER.with(|cell| {
        let listener = cell.get_or_init(|| listener);
        listener.set_typing(false);
        listener.send_size();
    });
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: usize,
    lparam: isize,
) -> isize {
    // SAFETY: the arguments are those that Windows gave.
    unsafe {
        let answer = LISTENER.try_with(|cell| cell.get()?.answer(message, wparam, lparam));
        answer.ok().flatten().unwrap_or_else(|| DefWindowProcW(window, message, wparam, lparam))
    }
}

impl Listener {
    /// Gives nothing if Windows should go on to do what it does by default.
    ///
    /// # Safety
    ///
    /// The arguments must be a message from Windows, since some of them are pointers.
    unsafe fn answer(&self, message: u32, wparam: usize, lparam: isize) -> Option<isize> {
        let input = self.translator.borrow_mut().translate(message, wparam, lparam);
        if let Some(input) = input {
            self.follow_pointer(&input, wparam);
            // This one message does not come through the queue.
            let age = if message == WM_KILLFOCUS { 0 } else { time_in_queue() };
            self.sender.send_late(input, age);
            // The default makes Alt+F4 a close.
            return None;
        }
        match message {
            WM_CLOSE => self.sender.send(Input::QuitRequested { can_cancel: true }),
            WM_SIZE => self.send_size(),
            WM_MOUSELEAVE => self.lose_pointer(),
            SET_FULLSCREEN => self.set_fullscreen(wparam != 0),
            SET_TYPING => self.set_typing(wparam != 0),
            // Alt or F10 alone would enter the window's menu, which then takes every key.
            WM_SYSCOMMAND if wparam as u32 & 0xfff0 == SC_KEYMENU && lparam == 0 => {}
            // Alt with a letter would beep.
            WM_SYSCHAR if wparam != usize::from(b' ') => {}
            WM_ERASEBKGND => return Some(1),
            WM_PAINT => {
                // SAFETY: no rectangle means the whole window.
                unsafe { ValidateRect(self.window, null()) };
                self.sender.expose();
            }
            // SAFETY: the sender keeps the picture until this returns.
            DRAW => unsafe { &*(lparam as *const Picture<'_>) }.draw(self.window),
            WM_DROPFILES => {
                // SAFETY: this message comes with a drop.
                let path = unsafe { take_first_path(wparam as HDROP) };
                files::open_on_thread(path, &self.sender);
            }
            // SAFETY: this message points at the limits, for the window to change.
            WM_GETMINMAXINFO => unsafe {
                (*(lparam as *mut MINMAXINFO)).ptMinTrackSize = frame::least_size(self.window);
            },
            WM_WINDOWPOSCHANGING if self.windowed.get().is_some() => {
                // SAFETY: this message points at the coming place, for the window to change.
                frame::keep_fullscreen(self.window, unsafe { &mut *(lparam as *mut WINDOWPOS) });
            }
            WM_DPICHANGED => {
                // SAFETY: this message points at the window's place on its new screen.
                frame::move_to(self.window, unsafe { *(lparam as *const RECT) });
                self.send_size();
            }
            // macroquad draws a frame after a move of the mouse.
            REQUEST_FRAME => self.tell_library(WM_MOUSEMOVE, 0),
            // While the window is dragged, Windows runs the loop, and macroquad draws on a timer.
            WM_ENTERSIZEMOVE | WM_EXITSIZEMOVE | WM_ENTERMENULOOP | WM_EXITMENULOOP | WM_TIMER => {
                self.tell_library(message, wparam);
            }
            _ => return None,
        }
        Some(0)
    }

    fn tell_library(&self, message: u32, wparam: usize) {
        // SAFETY: none of the messages that are passed on needs a pointer.
        unsafe { CallWindowProcW(self.library, self.window, message, wparam, 0) };
    }

    fn send_size(&self) {
        if let Some(resize) = frame::resize(self.window) {
            self.sender.send(resize);
        }
    }

    /// Keeps the mouse for as long as a button is down, and asks to hear when it leaves.
    fn follow_pointer(&self, input: &Input, buttons: usize) {
        const LEFT_RIGHT_OR_MIDDLE: usize = 0x13;
        let mut tracking = TRACKMOUSEEVENT {
            cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
            dwFlags: TME_LEAVE,
            hwndTrack: self.window,
            dwHoverTime: 0,
        };
        // SAFETY: the only pointer is to the variable above.
        unsafe {
            match input {
                Input::Press(..) => _ = SetCapture(self.window),
                Input::Release(..) if buttons & LEFT_RIGHT_OR_MIDDLE == 0 => _ = ReleaseCapture(),
                Input::PointerMove(_) if !self.is_tracking.replace(true) => {
                    TrackMouseEvent(&mut tracking);
                }
                _ => {}
            }
        }
    }

    fn lose_pointer(&self) {
        self.is_tracking.set(false);
        // SAFETY: it takes no arguments.
        let is_dragging = unsafe { GetCapture() } == self.window;
        if !is_dragging {
            self.sender.send(Input::PointerGone);
        }
    }

    fn set_fullscreen(&self, fullscreen: bool) {
        match (self.windowed.get(), fullscreen) {
            (None, true) => self.windowed.set(Some(frame::enter_fullscreen(self.window))),
            (Some(before), false) => {
                self.windowed.set(None);
                frame::leave_fullscreen(self.window, before);
            }
            _ => {}
        }
    }

    /// With the input method on, Z, X and C would open a box of Chinese words over the game.
    fn set_typing(&self, is_typing: bool) {
        let context = if is_typing { IACE_DEFAULT } else { 0 };
        // SAFETY: a null context is allowed, and without a flag it means none.
        unsafe { ImmAssociateContextEx(self.window, null_mut(), context) };
    }
}

/// How long the present message has waited. macroquad reads messages only between frames, and a
/// slow frame must not turn the tap of a key into a long press.
fn time_in_queue() -> Millis {
    // SAFETY: these take no arguments.
    let age = unsafe { GetTickCount().cast_signed().wrapping_sub(GetMessageTime()) };
    Millis::try_from(age).unwrap_or(0)
}

/// # Safety
///
/// `drop` must be that of a `WM_DROPFILES` message. This frees it.
unsafe fn take_first_path(drop: HDROP) -> PathBuf {
    // SAFETY: the buffer has room for the length that the first call gives, and a zero.
    unsafe {
        let length = DragQueryFileW(drop, 0, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(drop, 0, path.as_mut_ptr(), length + 1);
        DragFinish(drop);
        OsString::from_wide(&path[..length as usize]).into()
    }
}
