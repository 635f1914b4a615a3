//! What the window libraries do not offer on a Mac, from AppKit itself.

use dispatch2::DispatchQueue;
use gridplay_app::SMALLEST;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSWindow};
use objc2_foundation::{NSPoint, NSSize, NSString};

use crate::{Error, TITLE};

/// A library's window.
pub struct MacWindow(Retained<NSWindow>);

impl MacWindow {
    /// Finds the window that a library has just made, and sets its least size.
    pub fn attach() -> Result<Self, Error> {
        let failure = |cause: &str| Error::Window(cause.into());
        let thread = MainThreadMarker::new().ok_or(failure("it is not on the main thread"))?;
        let application = NSApplication::sharedApplication(thread);
        let windows = application.windows();
        let window = windows.iter().find(|window| window.title().to_string() == TITLE);
        let window = window.ok_or(failure("it did not appear"))?;
        window.setContentMinSize(NSSize::new(SMALLEST.0.into(), SMALLEST.1.into()));
        take_quit_shortcut(&application);
        Ok(Self(window))
    }

    /// Sets the title.
    pub fn set_title(&self, title: &str) {
        self.0.setTitle(&NSString::from_str(title));
    }

    /// Whether the keyboard goes to this window.
    pub fn has_focus(&self) -> bool {
        self.0.isKeyWindow()
    }

    /// Physical pixels for each logical one.
    pub fn density(&self) -> f32 {
        self.0.backingScaleFactor() as f32
    }
}

/// Both libraries give Cmd+Q to a menu item that ends the process at once. Without its shortcut the
/// keys reach the app, which first saves, or asks if it cannot.
fn take_quit_shortcut(application: &NSApplication) {
    let Some(bar) = application.mainMenu() else { return };
    for menu in bar.itemArray().iter().filter_map(|item| item.submenu()) {
        for item in &menu.itemArray() {
            if item.keyEquivalent().to_string() == "q" {
                item.setKeyEquivalent(&NSString::new());
            }
        }
    }
}

/// Runs `first` on the main thread, and then ends that thread's wait for an event.
pub fn wake_main_thread(first: fn()) {
    DispatchQueue::main().exec_async(move || {
        first();
        let (kind, flags) = (NSEventType::ApplicationDefined, NSEventModifierFlags::empty());
        let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
            kind, NSPoint::ZERO, flags, 0.0, 0, None, 0, 0, 0,
        );
        if let (Some(thread), Some(event)) = (MainThreadMarker::new(), event) {
            NSApplication::sharedApplication(thread).postEvent_atStart(&event, false);
        }
    });
}
