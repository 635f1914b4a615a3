//! Watching and clicking any program's window on an X server that nothing else is using.

use std::collections::HashSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use gridplay_render::{Point, Rect};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ChangeWindowAttributesAux, ConnectionExt, EventMask,
    ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::Result;

pub struct Screen {
    connection: RustConnection,
    root: u32,
}

/// A program's window, with its frame if it has one.
#[derive(Clone, Copy)]
pub struct Window {
    /// Pixels are read from here, since XWayland has none on its root window.
    id: u32,
    pub size: Rect,
}

impl Screen {
    pub fn connect() -> Result<Self> {
        let (connection, number) = x11rb::connect(None)?;
        let root = connection.setup().roots[number].root;
        let events = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        connection.change_window_attributes(root, &events)?.check()?;
        Ok(Self { connection, root })
    }

    /// Waits for a new window whose middle rows hold three colours or more.
    pub fn drawn_window(&self) -> Result<Window> {
        let window = until("a window", || {
            let Some(Event::MapNotify(mapped)) = self.connection.poll_for_event()? else {
                return Ok(None);
            };
            let found = self.connection.get_geometry(mapped.window)?.reply()?;
            let (w, h) = (i32::from(found.width), i32::from(found.height));
            if w.min(h) <= 100 {
                return Ok(None);
            }
            Ok(Some(Window { id: mapped.window, size: Rect::new(0, 0, w, h) }))
        })?;
        until("a picture", || {
            let middle = self.pixels(window, window.size.centred(window.size.w - 100, 4))?;
            Ok((middle.chunks(4).collect::<HashSet<_>>().len() >= 3).then_some(window))
        })
    }

    /// The time from a right click at a point of a window until the pixels around it change.
    pub fn reaction(&self, window: Window, point: Point) -> Result<Duration> {
        let (x, y) = (point.x as i16, point.y as i16);
        let on_root = self.connection.translate_coordinates(window.id, self.root, x, y)?.reply()?;
        let input = |kind, button| {
            let (x, y) = (on_root.dst_x, on_root.dst_y);
            self.connection.xtest_fake_input(kind, button, 0, self.root, x, y, 0).map(drop)
        };
        input(MOTION_NOTIFY_EVENT, 0)?;
        self.connection.flush()?;
        sleep(Duration::from_millis(150));
        let around = Rect::around(point, 24, 24);
        let (before, start) = (self.pixels(window, around)?, Instant::now());
        input(BUTTON_PRESS_EVENT, 3)?;
        input(BUTTON_RELEASE_EVENT, 3)?;
        until("a change", || Ok((self.pixels(window, around)? != before).then(|| start.elapsed())))
    }

    /// Taps the key with this code, in the window under the pointer or with the focus.
    pub fn tap(&self, code: u8) -> Result {
        for kind in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            self.connection.xtest_fake_input(kind, code, 0, self.root, 0, 0, 0)?.check()?;
        }
        sleep(Duration::from_millis(200));
        Ok(())
    }

    fn pixels(&self, window: Window, Rect { x, y, w, h }: Rect) -> Result<Vec<u8>> {
        let (x, y, w, h) = (x as i16, y as i16, w as u16, h as u16);
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, window.id, x, y, w, h, !0)?;
        Ok(image.reply()?.data)
    }
}

fn until<T>(what: &str, mut probe: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(20) {
        if let Some(found) = probe()? {
            return Ok(found);
        }
        sleep(Duration::from_micros(200));
    }
    Err(format!("gave up waiting for {what}").into())
}
