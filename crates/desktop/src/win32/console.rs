//! Where help and errors go, since a program with a window has no console of its own.

use std::io::stderr;
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

use super::wide::wide;
use crate::TITLE;

/// Sends the output that is not redirected to the terminal that started the program, if one did.
/// Closing that terminal then ends the program, so this is only for its last words.
pub fn attach() {
    // SAFETY: it takes no pointers.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Prints an error, or shows it in a box if there is nowhere to print, as after a double click.
pub fn show_error(message: &str) {
    attach();
    if stderr().as_raw_handle().is_null() {
        // SAFETY: both texts end with a zero, and outlive the call.
        unsafe {
            MessageBoxW(null_mut(), wide(message).as_ptr(), wide(TITLE).as_ptr(), MB_ICONERROR)
        };
    } else {
        eprintln!("error: {message}");
    }
}
