//! A library's window, as seen through the second connection.

use std::sync::Arc;
use std::thread;

use gridplay_app::SMALLEST;
use gridplay_raster::Canvas;
use gridplay_render::Rect;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::errors::ConnectionError;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, ENTER_NOTIFY_EVENT, EnterNotifyEvent, EventMask,
    ImageFormat, ImageOrder, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Display;
use super::events::Listener;
use crate::{Error, InputSender, TITLE, Window, icon_pixels};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING, _NET_WM_ICON, _NET_WM_NAME, _NET_WM_PID, _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// A window whose input is being posted.
#[derive(Clone)]
pub struct X11Window {
    connection: Arc<RustConnection>,
    id: u32,
    root: u32,
    depth: u8,
    context: u32,
    atoms: Atoms,
}

impl X11Window {
    /// Sends the size of the window `id`, and from then on all of its input.
    pub fn attach(display: Display, id: u32, sender: &InputSender) -> Result<Self, Error> {
        let Display { connection, screen, density } = display;
        let listener = Listener::new(connection.clone(), id, density, sender.clone())?;
        thread::spawn(move || listener.listen());
        let (atoms, context) = (Atoms::new(&*connection)?.reply()?, connection.generate_id()?);
        connection.create_gc(context, id, &Default::default())?;
        let (root, depth) = (screen.root, screen.root_depth);
        let window = Self { connection, id, root, depth, context, atoms };
        window.introduce(density)?;
        Ok(window)
    }

    /// Shows some areas of a canvas, where a library would send all of it.
    pub fn put(&self, canvas: &Canvas, areas: &[Rect]) -> Result<(), Error> {
        const REQUEST_HEADER: usize = 32;
        let room = self.connection.maximum_request_bytes().min(1 << 18) - REQUEST_HEADER;
        let is_big_endian = self.connection.setup().image_byte_order == ImageOrder::MSB_FIRST;
        let mut bytes = Vec::new();
        for &(mut area) in areas {
            while !area.is_empty() {
                let strip = area.cut_top((room / 4 / area.w as usize) as i32);
                canvas.encode(strip, is_big_endian, &mut bytes);
                let (x, y, w, h) = (strip.x as i16, strip.y as i16, strip.w as u16, strip.h as u16);
                let Self { id, context, depth, .. } = *self;
                let format = ImageFormat::Z_PIXMAP;
                self.connection.put_image(format, id, context, w, h, x, y, 0, depth, &bytes)?;
            }
        }
        // What the library sends next, on its own connection, must not overtake this.
        Ok(self.connection.sync()?)
    }

    /// Makes the library draw a frame, by sending it harmless input: the pointer seems to enter.
    pub fn request_frame(&self) -> Result<(), Error> {
        let (response_type, event) = (ENTER_NOTIFY_EVENT, self.id);
        self.send_to_library(EnterNotifyEvent { response_type, event, ..Default::default() })
    }

    /// Ends the library's wait for an event, by sending it one that means nothing.
    pub fn end_wait(&self) -> Result<(), Error> {
        self.send_to_library(ClientMessageEvent::new(32, self.id, AtomEnum::NOTICE, [0_u32; 5]))
    }

    fn send_to_library(&self, event: impl Into<[u8; 32]>) -> Result<(), Error> {
        // Without a mask, it goes to the connection that made the window.
        self.connection.send_event(false, self.id, EventMask::NO_EVENT, event)?;
        Ok(self.connection.flush()?)
    }

    /// Tells the window manager whose window this is, its icon and its least size.
    fn introduce(&self, density: f32) -> Result<(), ConnectionError> {
        let (connection, replace) = (&*self.connection, PropMode::REPLACE);
        let (class, text) = (AtomEnum::WM_CLASS, AtomEnum::STRING);
        connection.change_property8(replace, self.id, class, text, b"gridplay\0gridplay\0")?;
        let numbers = |name: u32, numbers: &[u32]| {
            connection.change_property32(replace, self.id, name, AtomEnum::CARDINAL, numbers)
        };
        numbers(self.atoms._NET_WM_PID, &[std::process::id()])?;
        numbers(self.atoms._NET_WM_ICON, &icon(64))?;
        let min_size = Some(<[f32; 2]>::from(SMALLEST).map(|side| (side * density) as i32).into());
        WmSizeHints { min_size, ..Default::default() }.set_normal_hints(connection, self.id)?;
        self.name(TITLE)
    }

    fn name(&self, title: &str) -> Result<(), ConnectionError> {
        for name in [AtomEnum::WM_NAME.into(), self.atoms._NET_WM_NAME] {
            let (kind, text) = (self.atoms.UTF8_STRING, title.as_bytes());
            self.connection.change_property8(PropMode::REPLACE, self.id, name, kind, text)?;
        }
        self.connection.flush()
    }
}

/// Errors are ignored: the library's own connection fails with this one, and that ends the program.
impl Window for X11Window {
    fn set_title(&mut self, title: &str) {
        self.name(title).ok();
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        const FROM_APPLICATION: u32 = 1;
        let data = [fullscreen.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.id, self.atoms._NET_WM_STATE, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = self.connection.send_event(false, self.root, manager, message);
        sent.and_then(|_| self.connection.flush()).ok();
    }
}

/// The width, the height, and then each pixel as `0xAARRGGBB`.
fn icon(size: u32) -> Vec<u32> {
    let rgba = icon_pixels(size as i32);
    let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
    [size, size].into_iter().chain(pixels).collect()
}
