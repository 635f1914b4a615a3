//! A Mac's keys and buttons to inputs.

use std::ops::RangeInclusive;

use gridplay_app::{Input, Key, MouseButton};
use gridplay_render::Point;

use crate::keyboard::{self, HeldKeys};

/// AppKit reports the arrows and the function keys as these characters.
const FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// A key of a Mac's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum MacKey {
    Shift(Side),
    Control(Side),
    Option(Side),
    Command(Side),
    /// Any other key, by its place on a US keyboard.
    At(Key),
}

/// Which of a pair of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Side {
    Left,
    Right,
}

/// Takes a library's events in order, and collects inputs.
pub struct Translator {
    held: HeldKeys<MacKey>,
    /// The place of a key that has gone down, until the character that names it follows.
    unnamed: Option<Key>,
    /// What the left button last went down as.
    left_button: MouseButton,
    inputs: Vec<Input>,
}

impl Default for Translator {
    fn default() -> Self {
        Self {
            held: HeldKeys::new(),
            unnamed: None,
            left_button: MouseButton::Left,
            inputs: Vec::new(),
        }
    }
}

impl Translator {
    /// A key is down or up. It may have been so already.
    pub fn key(&mut self, key: MacKey, is_down: bool) {
        self.name_key(None);
        let input = match key {
            _ if !is_down => self.held.release(&key),
            MacKey::Shift(_) => self.held.press(key, Key::Shift),
            MacKey::Control(_) | MacKey::Command(_) => self.held.press(key, Key::Control),
            MacKey::Option(_) => self.held.press(key, Key::Alt),
            MacKey::At(place) => {
                self.unnamed = Some(place);
                None
            }
        };
        self.inputs.extend(input);
    }

    /// The key that has just gone down typed this character.
    pub fn typed(&mut self, character: char) {
        self.name_key(Some(character));
        if !self.held.is_down(Key::Control) && !FUNCTION_KEYS.contains(&character) {
            self.inputs.extend(keyboard::text(character));
        }
    }

    /// A button went down or up. With Control, the left button is the right one.
    pub fn button(&mut self, mut button: MouseButton, is_down: bool, point: Point) {
        if button == MouseButton::Left {
            if is_down {
                let sides = [Side::Left, Side::Right].map(MacKey::Control);
                let has_control = sides.iter().any(|key| self.held.contains(key));
                self.left_button = if has_control { MouseButton::Right } else { MouseButton::Left };
            }
            button = self.left_button;
        }
        self.push(if is_down {
            Input::Press(button, point)
        } else {
            Input::Release(button, point)
        });
    }

    /// The window has lost the keyboard, and will hear of no key that comes up.
    pub fn lose_focus(&mut self) {
        self.push(Input::FocusLost);
        self.held.release_all();
    }

    /// Adds an input that needs no translation, after those before it.
    pub fn push(&mut self, input: Input) {
        self.name_key(None);
        self.inputs.push(input);
    }

    /// The inputs since the last call.
    pub fn take(&mut self) -> Vec<Input> {
        self.name_key(None);
        std::mem::take(&mut self.inputs)
    }

    fn name_key(&mut self, typed: Option<char>) {
        let Some(place) = self.unnamed.take() else { return };
        // AppKit gives the character with Shift applied. That tells a letter, but not a sign.
        let is_shifted_sign =
            self.held.is_down(Key::Shift) && typed.is_some_and(|sign| sign.is_ascii_punctuation());
        let is_letters_place = matches!(place, Key::Char('a'..='z'));
        let typed = if is_shifted_sign && !is_letters_place { None } else { typed };
        let key = Key::of_layout(typed, Some(place)).unwrap_or(place);
        self.inputs.extend(self.held.press(MacKey::At(place), key));
    }
}
