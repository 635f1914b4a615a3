//! Things that keys do, and the keys that do them.

use std::fmt;
use std::str::FromStr;

use crate::{Device, GamepadButton, Key, Phrase};

/// Something that a key does. Controls are statics, and the player can give each other keys.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// Its table and key in the settings file, such as `("blocks_keys", "hold")`.
    pub path: (&'static str, &'static str),
    /// Its name on the screen.
    pub label: Phrase,
    /// Its keys until others are set.
    pub default: &'static [KeyCombo],
    /// Whether holding the key does it again and again.
    pub repeats: bool,
    /// Whether it acts for as long as its key is down, so that the key may be held from before a
    /// countdown.
    pub is_held: bool,
    /// What its keys are on.
    pub device: Device,
    /// The table of its gamepad buttons in the settings file, and those that it has at first.
    gamepad: Option<(&'static str, &'static [KeyCombo])>,
}

impl Control {
    /// The most keys that a control has.
    pub const SLOTS: usize = 2;

    /// A control that acts once for each press.
    pub const fn new(
        path: (&'static str, &'static str),
        label: Phrase,
        default: &'static [KeyCombo],
    ) -> Self {
        Self {
            path,
            label,
            default,
            repeats: false,
            is_held: false,
            device: Device::Keyboard,
            gamepad: None,
        }
    }

    /// The same control, acting again and again while its key is held.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The same control, acting for as long as its key is down.
    pub const fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    /// The same control, which a gamepad's buttons can be bound to as well.
    pub const fn with_gamepad(self, table: &'static str, default: &'static [KeyCombo]) -> Self {
        Self { gamepad: Some((table, default)), ..self }
    }

    /// The control whose keys are this one's gamepad buttons. They are set and saved apart.
    pub fn on_gamepad(&self) -> Option<Self> {
        let (table, default) = self.gamepad?;
        let own = Self::new((table, self.path.1), self.label, default);
        Some(Self { device: Device::Gamepad, ..own })
    }
}

impl PartialEq for Control {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

/// A key, alone or with Ctrl. Shift is a key like any other, since Blocks holds a piece with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCombo {
    /// The key.
    pub key: Key,
    /// Whether Ctrl is down too.
    pub ctrl: bool,
}

impl KeyCombo {
    /// A key alone.
    pub const fn key(key: Key) -> Self {
        Self { key, ctrl: false }
    }

    /// A letter, digit or sign alone.
    pub const fn char(letter: char) -> Self {
        Self::key(Key::Char(letter))
    }

    /// A button of a gamepad.
    pub const fn gamepad(button: GamepadButton) -> Self {
        Self::key(Key::Gamepad(button))
    }

    /// A letter with Ctrl.
    pub const fn ctrl(letter: char) -> Self {
        Self { key: Key::Char(letter), ctrl: true }
    }
}

impl fmt::Display for KeyCombo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ctrl { "Ctrl+" } else { "" }, self.key)
    }
}

impl FromStr for KeyCombo {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once('+') {
            Some((modifier, key)) if modifier.trim().parse() == Ok(Key::Control) => {
                Ok(Self { key: key.trim().parse()?, ctrl: true })
            }
            _ => text.trim().parse().map(Self::key),
        }
    }
}
