//! A second connection to the X server, for what both window libraries get wrong or lack there.
//!
//! minifb polls the buttons and so loses quick clicks. macroquad reports false releases, and
//! sleeps through releases of keys. Neither tells the time of an event, finds the letters on a
//! Cyrillic layout, or can both enter and leave full screen. So on X11 a library makes the window
//! and draws in it, and its input is read here, in order, on a thread that sleeps until some comes.

mod events;
mod keys;
mod window;

use std::sync::Arc;

use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyError, ReplyOrIdError};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, Screen,
};
use x11rb::rust_connection::RustConnection;

pub use window::X11Window;

use crate::Error;

/// The X server that `DISPLAY` names.
pub struct Display {
    connection: Arc<RustConnection>,
    screen: Screen,
    density: f32,
}

impl Display {
    /// Connects, or says what to do.
    pub fn connect() -> Result<Self, Error> {
        let (connection, number) =
            x11rb::connect(None).map_err(|error| Error::NoDisplay(error.to_string()))?;
        let resources = x11rb::resource_manager::new_from_resource_manager(&connection)?;
        let dpi = resources.and_then(|all| all.get_value::<f32>("Xft.dpi", "").ok()?);
        let density = dpi.filter(|dpi| (48.0..=768.0).contains(dpi)).map_or(1.0, |dpi| dpi / 96.0);
        let screen = connection.setup().roots[number].clone();
        Ok(Self { connection: Arc::new(connection), screen, density })
    }

    /// Physical pixels for each logical one.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// Starts to note the windows that are made, for [`find_new_window`](Self::find_new_window).
    pub fn watch_new_windows(&self) -> Result<(), Error> {
        self.watch_root(EventMask::SUBSTRUCTURE_NOTIFY)
    }

    /// The id of the new window with this title, for a library that does not tell it.
    pub fn find_new_window(&self, title: &str) -> Result<u32, Error> {
        self.watch_root(EventMask::NO_EVENT)?;
        let mut found = None;
        while let Some(event) = self.connection.poll_for_event()? {
            if let Event::CreateNotify(new) = event {
                let (name, any) = (AtomEnum::WM_NAME, AtomEnum::ANY);
                let name = self.connection.get_property(false, new.window, name, any, 0, 64)?;
                // Another program's window may be gone already.
                if name.reply().is_ok_and(|name| name.value == title.as_bytes()) {
                    found = Some(new.window);
                }
            }
        }
        found.ok_or(Error::Window("it did not appear".into()))
    }

    fn watch_root(&self, events: EventMask) -> Result<(), Error> {
        let events = ChangeWindowAttributesAux::new().event_mask(events);
        Ok(self.connection.change_window_attributes(self.screen.root, &events)?.check()?)
    }
}

impl From<ReplyOrIdError> for Error {
    fn from(error: ReplyOrIdError) -> Self {
        Self::Window(error.to_string())
    }
}

impl From<ReplyError> for Error {
    fn from(error: ReplyError) -> Self {
        ReplyOrIdError::from(error).into()
    }
}

impl From<ConnectionError> for Error {
    fn from(error: ConnectionError) -> Self {
        ReplyOrIdError::from(error).into()
    }
}
