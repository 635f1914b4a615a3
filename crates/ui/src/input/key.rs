//! Keys, and their names in the settings file.

use std::fmt;
use std::str::FromStr;

use super::GamepadButton;

/// What a key is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Device {
    Keyboard,
    Gamepad,
}

/// A key. Left and right modifiers are one key, and the keypad's Enter is Enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Key {
    /// A key that types an ASCII character, by what it types without Shift.
    Char(char),
    /// A digit on the keypad.
    Pad(u8),
    /// F1 to F12.
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    /// Ctrl, and Command on a Mac.
    Control,
    Alt,
    /// A button of a gamepad.
    Gamepad(GamepadButton),
}

const NAMES: [(Key, &str); 18] = [
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Space, "Space"),
    (Key::Enter, "Enter"),
    (Key::Tab, "Tab"),
    (Key::Escape, "Esc"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Insert, "Insert"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::Shift, "Shift"),
    (Key::Control, "Ctrl"),
    (Key::Alt, "Alt"),
];

/// Names that the settings file accepts, but that Gridplay never writes.
const OTHER_NAMES: [(Key, &str); 2] = [(Key::Escape, "Escape"), (Key::Control, "Control")];

impl Key {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        let typed = ('!'..='~').filter(|letter| !letter.is_ascii_uppercase()).map(Self::Char);
        let numbered = (0..=9).map(Self::Pad).chain((1..=12).map(Self::Function));
        let buttons = GamepadButton::all().map(Self::Gamepad);
        NAMES.iter().map(|&(key, _)| key).chain(typed).chain(numbered).chain(buttons)
    }

    /// What it is on.
    pub fn device(self) -> Device {
        if matches!(self, Self::Gamepad(_)) { Device::Gamepad } else { Device::Keyboard }
    }

    /// The key that it stands for among widgets. These meanings of a gamepad's buttons cannot be
    /// changed, so that no binding locks a player out of the settings.
    pub fn among_widgets(self) -> Self {
        let Self::Gamepad(button) = self else { return self };
        match button {
            GamepadButton::A => Self::Enter,
            GamepadButton::Select => Self::Tab,
            GamepadButton::Up | GamepadButton::StickUp => Self::Up,
            GamepadButton::Down | GamepadButton::StickDown => Self::Down,
            GamepadButton::Left | GamepadButton::StickLeft => Self::Left,
            GamepadButton::Right | GamepadButton::StickRight => Self::Right,
            _ => self,
        }
    }

    /// What a key means on any layout. `typed` is the character that it types without Shift, and
    /// `us_key` is the key in its place on a US keyboard.
    ///
    /// A key goes by what it types, so that Ctrl+Z is where the Z is printed. It goes by its place
    /// if it types no ASCII, as on a Cyrillic layout, and so do the digits, which AZERTY has
    /// behind Shift.
    pub fn of_layout(typed: Option<char>, us_key: Option<Self>) -> Option<Self> {
        let is_digit_key = us_key.is_some_and(|key| key.digit().is_some());
        match typed {
            Some(letter) if letter.is_ascii_alphabetic() => {
                Some(Self::Char(letter.to_ascii_lowercase()))
            }
            Some(sign) if sign.is_ascii_graphic() && !is_digit_key => Some(Self::Char(sign)),
            _ => us_key,
        }
    }

    /// The key for an X11 key symbol, by which many window libraries number their keys.
    pub fn of_keysym(symbol: u32) -> Option<Self> {
        Some(match symbol {
            0x20 => Self::Space,
            0x21..=0x7e => Self::Char(char::from(symbol as u8).to_ascii_lowercase()),
            0xff08 => Self::Backspace,
            0xff09 => Self::Tab,
            0xff0d | 0xff8d => Self::Enter,
            0xff1b => Self::Escape,
            0xff50 => Self::Home,
            0xff51 => Self::Left,
            0xff52 => Self::Up,
            0xff53 => Self::Right,
            0xff54 => Self::Down,
            0xff55 => Self::PageUp,
            0xff56 => Self::PageDown,
            0xff57 => Self::End,
            0xff63 => Self::Insert,
            // The keypad's operators, which are their ASCII codes above 0xff80.
            0xffaa..=0xffaf => Self::Char(char::from((symbol - 0xff80) as u8)),
            0xffb0..=0xffb9 => Self::Pad((symbol - 0xffb0) as u8),
            0xffbe..=0xffc9 => Self::Function((symbol - 0xffbd) as u8),
            0xffe1 | 0xffe2 => Self::Shift,
            0xffe3 | 0xffe4 => Self::Control,
            0xffe9 | 0xffea => Self::Alt,
            0xffff => Self::Delete,
            _ => return None,
        })
    }

    /// The digit that the key types.
    pub fn digit(self) -> Option<u32> {
        match self {
            Self::Char(letter) => letter.to_digit(10),
            Self::Pad(digit) => Some(digit.into()),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(letter) => letter.to_ascii_uppercase().fmt(f),
            Self::Pad(digit) => write!(f, "Num{digit}"),
            Self::Gamepad(button) => button.fmt(f),
            Self::Function(number) => write!(f, "F{number}"),
            key => NAMES.iter().filter(|name| name.0 == key).try_for_each(|name| name.1.fmt(f)),
        }
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        for (key, name) in OTHER_NAMES {
            if name.eq_ignore_ascii_case(text) {
                return Ok(key);
            }
        }
        Self::all().find(|key| key.to_string().eq_ignore_ascii_case(text)).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_what_it_types_or_else_by_its_place() {
        for (layout, typed, place, meant) in [
            ("German", 'z', 'y', 'z'),
            ("German", 'ö', ';', ';'),
            ("German with Caps Lock", 'Y', 'z', 'y'),
            ("AZERTY", 'a', 'q', 'a'),
            ("AZERTY", 'm', ';', 'm'),
            ("AZERTY", '&', '1', '1'),
            ("AZERTY", 'é', '2', '2'),
            ("Dvorak", ';', 'z', ';'),
            ("Russian", '\u{44f}', 'z', 'z'),
        ] {
            let key = Key::of_layout(Some(typed), Some(Key::Char(place)));
            assert_eq!(key, Some(Key::Char(meant)), "{layout}");
        }
        assert_eq!(Key::of_layout(Some('7'), Some(Key::Pad(7))), Some(Key::Pad(7)));
        assert_eq!(Key::of_layout(Some(' '), Some(Key::Space)), Some(Key::Space));
        assert_eq!(Key::of_layout(Some('<'), None), Some(Key::Char('<')));
    }
}
