//! X events to inputs.

use std::sync::Arc;

use gridplay_app::{Input, MouseButton};
use gridplay_render::Point;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, NotifyDetail, NotifyMode,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::keys::{Keyboard, Symbols};
use crate::{Error, InputSender};

pub struct Listener {
    connection: Arc<RustConnection>,
    density: f32,
    size: (u16, u16),
    keyboard: Keyboard,
    sender: InputSender,
}

impl Listener {
    /// Subscribes to the events of `window`, and sends its size.
    pub fn new(
        connection: Arc<RustConnection>,
        window: u32,
        density: f32,
        sender: InputSender,
    ) -> Result<Self, Error> {
        detect_repeats(&connection)?;
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY;
        let events = ChangeWindowAttributesAux::new().event_mask(events);
        connection.change_window_attributes(window, &events)?;
        cover(&connection, window)?;
        let geometry = connection.get_geometry(window)?.reply()?;
        let listener = Self {
            connection,
            density,
            size: (geometry.width, geometry.height),
            keyboard: Keyboard::new(),
            sender,
        };
        listener.sender.send(listener.resize());
        Ok(listener)
    }

    /// Sends inputs for as long as the connection lasts.
    pub fn listen(mut self) {
        while let Ok(event) = self.connection.wait_for_event() {
            match event {
                Event::Expose(exposed) if exposed.count == 0 => self.sender.expose(),
                Event::KeyPress(e) => {
                    if let Ok(Some(symbols)) = Symbols::ask(&self.connection, e.detail, e.state) {
                        self.sender.send_all(self.keyboard.press(e.detail, symbols, e.state));
                    }
                }
                // A global shortcut, such as for the volume, borrows the keyboard and gives it back.
                Event::FocusOut(e) if e.mode == NotifyMode::GRAB => {
                    self.sender.send_all(self.keyboard.held.release_all());
                }
                _ => {
                    let input = self.translate(event);
                    self.sender.send_all(input);
                }
            }
        }
    }

    fn translate(&mut self, event: Event) -> Option<Input> {
        let point = |x: i16, y: i16| Point::new(x.into(), y.into());
        let wheel = |right, down| Input::Wheel { right, down };
        Some(match event {
            Event::MotionNotify(e) => Input::PointerMove(point(e.event_x, e.event_y)),
            Event::EnterNotify(e) => Input::PointerMove(point(e.event_x, e.event_y)),
            // A window manager grabs the pointer at each click, and a drag goes on outside.
            Event::LeaveNotify(e) if e.mode != NotifyMode::GRAB && !is_dragging(e.state.into()) => {
                Input::PointerGone
            }
            Event::ButtonPress(e) => match e.detail {
                4 => wheel(0.0, -1.0),
                5 => wheel(0.0, 1.0),
                6 => wheel(-1.0, 0.0),
                7 => wheel(1.0, 0.0),
                number => Input::Press(button(number)?, point(e.event_x, e.event_y)),
            },
            Event::ButtonRelease(e) => {
                Input::Release(button(e.detail)?, point(e.event_x, e.event_y))
            }
            Event::KeyRelease(e) => self.keyboard.held.release(&e.detail)?,
            Event::FocusOut(e) if e.detail != NotifyDetail::INFERIOR => self.lose_focus(),
            Event::UnmapNotify(_) => self.lose_focus(),
            Event::ConfigureNotify(e) if (e.width, e.height) != self.size => {
                self.size = (e.width, e.height);
                self.resize()
            }
            _ => return None,
        })
    }

    fn resize(&self) -> Input {
        let (width, height) = (self.size.0.into(), self.size.1.into());
        Input::Resize { width, height, density: self.density }
    }

    fn lose_focus(&mut self) -> Input {
        self.keyboard = Keyboard::new();
        Input::FocusLost
    }
}

fn button(number: u8) -> Option<MouseButton> {
    [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
        .get(usize::from(number).checked_sub(1)?)
        .copied()
}

fn is_dragging(state: u16) -> bool {
    const BUTTONS_1_TO_3: u16 = 0x0700;
    state & BUTTONS_1_TO_3 != 0
}

/// Only one client may have a window's button presses, and the library does. So they are taken
/// from an invisible child, as large as a window can be, which its parent clips.
fn cover(connection: &RustConnection, parent: u32) -> Result<(), Error> {
    let events = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::ENTER_WINDOW
        | EventMask::LEAVE_WINDOW;
    let (child, side, class) =
        (connection.generate_id()?, i16::MAX as u16, WindowClass::INPUT_ONLY);
    let events = CreateWindowAux::new().event_mask(events);
    connection.create_window(0, child, parent, 0, 0, side, side, 0, class, 0, &events)?;
    connection.map_window(child)?;
    Ok(())
}

/// By default a held key seems to be released before each of its repeats.
fn detect_repeats(connection: &RustConnection) -> Result<(), Error> {
    let (keyboard, flag) = (xkb::ID::USE_CORE_KBD.into(), PerClientFlag::DETECTABLE_AUTO_REPEAT);
    let none = xkb::BoolCtrl::default();
    connection.xkb_use_extension(1, 0)?.reply()?;
    connection.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply()?;
    Ok(())
}
