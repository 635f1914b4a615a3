//! macOS, where input comes through the window libraries.
//!
//! Both pass on AppKit's events in the same shape: a key by its place on a US keyboard, and then
//! what it typed. [`Translator`] makes inputs of those. It calls nothing of the system, so it is
//! built and tested on every platform.

mod translator;
#[cfg(target_os = "macos")]
mod window;

pub use translator::{MacKey, Side, Translator};
#[cfg(target_os = "macos")]
pub use window::{MacWindow, wake_main_thread};
