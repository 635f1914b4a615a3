//! Key messages to keys.

use gridplay_app::Key;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

use crate::keyboard::us_key;

/// The scan codes of the keypad's digits, from 0 to 9.
const KEYPAD: [u8; 10] = [82, 79, 80, 81, 75, 76, 77, 71, 72, 73];

/// The key that a message is about.
#[derive(Clone, Copy)]
pub struct Keystroke {
    virtual_key: VIRTUAL_KEY,
    scan_code: u8,
    /// Tells the right Ctrl and Alt from the left ones, and the arrows from the keypad.
    is_extended: bool,
}

impl Keystroke {
    pub fn new(wparam: usize, lparam: isize) -> Self {
        Self {
            virtual_key: wparam as u16,
            scan_code: (lparam >> 16) as u8,
            is_extended: lparam >> 24 & 1 == 1,
        }
    }

    /// What its press and its release have in common on any layout.
    pub fn code(self) -> (u8, bool) {
        const LEFT_SHIFT: u8 = 42;
        // While both Shifts are down, Windows reports only the second one to come up.
        let scan_code = if self.virtual_key == VK_SHIFT { LEFT_SHIFT } else { self.scan_code };
        (scan_code, self.is_extended)
    }

    pub fn key(self) -> Option<Key> {
        // Without Num Lock, the keypad's virtual keys are those of the arrows.
        if !self.is_extended
            && let Some(digit) = KEYPAD.iter().position(|&code| code == self.scan_code)
        {
            return Some(Key::Pad(digit as u8));
        }
        Some(match self.virtual_key {
            VK_LEFT => Key::Left,
            VK_RIGHT => Key::Right,
            VK_UP => Key::Up,
            VK_DOWN => Key::Down,
            VK_SPACE => Key::Space,
            VK_RETURN => Key::Enter,
            VK_TAB => Key::Tab,
            VK_ESCAPE => Key::Escape,
            VK_BACK => Key::Backspace,
            VK_DELETE => Key::Delete,
            VK_INSERT => Key::Insert,
            VK_HOME => Key::Home,
            VK_END => Key::End,
            VK_PRIOR => Key::PageUp,
            VK_NEXT => Key::PageDown,
            VK_SHIFT => Key::Shift,
            VK_CONTROL => Key::Control,
            VK_MENU => Key::Alt,
            VK_F1..=VK_F12 => Key::Function((self.virtual_key - VK_F1 + 1) as u8),
            // The input method has taken this key.
            VK_PROCESSKEY => return None,
            _ => {
                // The volume keys and their like are extended, with the scan codes of letters.
                let place = if self.is_extended { None } else { us_key(self.scan_code) };
                return Key::of_layout(self.character(), place);
            }
        })
    }

    /// What the key types without Shift. The top bit of a dead key's answer makes it no character.
    fn character(self) -> Option<char> {
        // SAFETY: it takes no pointers.
        char::from_u32(unsafe { MapVirtualKeyW(self.virtual_key.into(), MAPVK_VK_TO_CHAR) })
    }
}
