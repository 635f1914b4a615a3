//! The messages of the mouse and the keyboard to inputs.

use gridplay_app::{Input, MouseButton};
use gridplay_render::Point;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::keys::Keystroke;
use crate::keyboard::{self, HeldKeys};

pub struct Translator {
    held: HeldKeys<(u8, bool)>,
    /// The first half of a character that takes two messages.
    high_surrogate: Option<u16>,
}

impl Translator {
    pub const fn new() -> Self {
        Self { held: HeldKeys::new(), high_surrogate: None }
    }

    pub fn translate(&mut self, message: u32, wparam: usize, lparam: isize) -> Option<Input> {
        // A drag goes on outside the window, where these are negative.
        let point = Point::new((lparam as i16).into(), ((lparam >> 16) as i16).into());
        let notches = f32::from((wparam >> 16) as i16) / WHEEL_DELTA as f32;
        let stroke = Keystroke::new(wparam, lparam);
        Some(match message {
            WM_MOUSEMOVE => Input::PointerMove(point),
            WM_LBUTTONDOWN => Input::Press(MouseButton::Left, point),
            WM_MBUTTONDOWN => Input::Press(MouseButton::Middle, point),
            WM_RBUTTONDOWN => Input::Press(MouseButton::Right, point),
            WM_LBUTTONUP => Input::Release(MouseButton::Left, point),
            WM_MBUTTONUP => Input::Release(MouseButton::Middle, point),
            WM_RBUTTONUP => Input::Release(MouseButton::Right, point),
            WM_MOUSEWHEEL => Input::Wheel { right: 0.0, down: -notches },
            WM_MOUSEHWHEEL => Input::Wheel { right: notches, down: 0.0 },
            WM_KEYDOWN | WM_SYSKEYDOWN => self.held.press(stroke.code(), stroke.key()?)?,
            WM_KEYUP | WM_SYSKEYUP => self.held.release(&stroke.code())?,
            WM_CHAR => keyboard::text(self.character(wparam as u16)?)?,
            WM_KILLFOCUS => {
                self.held.release_all();
                Input::FocusLost
            }
            _ => return None,
        })
    }

    fn character(&mut self, unit: u16) -> Option<char> {
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return None;
        }
        char::decode_utf16(self.high_surrogate.take().into_iter().chain([unit])).last()?.ok()
    }
}
