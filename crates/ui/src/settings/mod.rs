//! What a player can set, and the keys that they can bind.

mod control;

pub mod colours;
pub mod general;
pub mod keys;

mod setting;
mod words;

pub use control::{Control, KeyCombo};

use gridplay_render::{Rgb, Theme};
use rustc_hash::FxHashMap;
pub use setting::{Range, Setting, SettingKind};

use crate::{GamepadButton, Key, Language};

/// A table and a key in the settings file.
pub type SettingPath = (&'static str, &'static str);

/// What the settings file holds at one [`SettingPath`].
#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    /// The value of a [`Setting`].
    Number(u32),
    /// The keys of a [`Control`].
    Keys(Vec<KeyCombo>),
    /// Something that the app remembers, such as the mode last played.
    Text(String),
}

/// The value of every setting and the keys of every control.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    values: FxHashMap<SettingPath, SettingValue>,
    /// Only these are written, so that two windows do not undo each other's changes.
    unsaved: Vec<SettingPath>,
    /// Whether the keyboard is a Mac's. This changes what keys are called, and is never saved.
    pub has_command_key: bool,
    /// Whether the last press was on a gamepad, whose buttons are then named in place of keys.
    /// This is never saved either.
    pub uses_gamepad: bool,
}

impl Settings {
    /// A setting's value.
    pub fn get(&self, setting: &Setting) -> u32 {
        match self.values.get(&setting.path) {
            Some(&SettingValue::Number(number)) => number,
            _ => setting.default,
        }
    }

    /// Whether a toggle is on.
    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) != 0
    }

    /// A control's keys.
    pub fn keys(&self, control: &Control) -> &[KeyCombo] {
        match self.values.get(&control.path) {
            Some(SettingValue::Keys(keys)) => keys,
            _ => control.default,
        }
    }

    /// A control's keys on the device that the player is using.
    pub fn keys_in_use(&self, control: &Control) -> &[KeyCombo] {
        if self.uses_gamepad { self.gamepad_buttons(control) } else { self.keys(control) }
    }

    /// Whether a key or a gamepad's button is one of a control's.
    pub fn is_bound(&self, control: &Control, combo: KeyCombo) -> bool {
        self.keys(control).contains(&combo) || self.gamepad_buttons(control).contains(&combo)
    }

    /// The name of a control's first key, or a dash if it has none.
    pub fn key_name(&self, control: &Control) -> String {
        self.keys_in_use(control).first().map_or_else(|| "–".into(), |&combo| self.caption(combo))
    }

    /// The key that moves the focus to the next widget, on the device that the player is using.
    pub fn next_widget_key(&self) -> Key {
        if self.uses_gamepad { Key::Gamepad(GamepadButton::Select) } else { Key::Tab }
    }

    /// A key's name on the screen. The settings file says Ctrl and Alt on every platform.
    pub fn caption(&self, combo: KeyCombo) -> String {
        let name = combo.to_string();
        if self.has_command_key {
            name.replace("Ctrl", "Cmd").replace("Alt", "Option")
        } else {
            name
        }
    }

    /// Changes a setting, within its range.
    pub fn set(&mut self, setting: &Setting, value: u32) {
        let value = match &setting.kind {
            SettingKind::Range(range) => value.clamp(range.least, range.most),
            _ => value,
        };
        if value != self.get(setting) {
            self.put(setting.path, SettingValue::Number(value));
        }
    }

    /// Gives a control other keys.
    pub fn bind(&mut self, control: &Control, keys: Vec<KeyCombo>) {
        if keys != self.keys(control) {
            self.put(control.path, SettingValue::Keys(keys));
        }
    }

    /// Text that the app remembers, which is empty until it is set.
    pub fn text(&self, path: SettingPath) -> &str {
        match self.values.get(&path) {
            Some(SettingValue::Text(text)) => text,
            _ => "",
        }
    }

    /// Remembers some text.
    pub fn set_text(&mut self, path: SettingPath, text: String) {
        if text != self.text(path) {
            self.put(path, SettingValue::Text(text));
        }
    }

    /// Takes in a value that was read from the file, and so needs no saving.
    pub fn load(&mut self, path: SettingPath, value: SettingValue) {
        self.values.insert(path, value);
    }

    /// Gives each ball and piece that was loaded with no colour of its own the shared one.
    pub fn inherit_shared_colours(&mut self) {
        for (index, shared) in colours::SHARED.iter().enumerate() {
            let Some(colour) = self.values.get(&shared.path).cloned() else { continue };
            for own in [&colours::BALLS[index], &colours::PIECES[index]] {
                self.values.entry(own.path).or_insert(colour.clone());
            }
        }
    }

    /// Whether any value has changed since it was last saved.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The value at a path, if it has changed since it was last saved.
    pub fn unsaved(&self, path: SettingPath) -> Option<&SettingValue> {
        if self.unsaved.contains(&path) { self.values.get(&path) } else { None }
    }

    /// Notes that every change is in the file.
    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    pub(crate) fn theme(&self) -> Theme {
        let theme = match self.word(&general::THEME) {
            "light" => Theme::LIGHT,
            "high-contrast" => Theme::HIGH_CONTRAST,
            _ => Theme::DARK,
        };
        let read = |palette: &colours::Palette| palette.each_ref().map(|it| Rgb(self.get(it)));
        theme.with_colours(read(&colours::BALLS), read(&colours::PIECES))
    }

    /// The chosen language, unless the system's is wanted.
    pub fn language(&self) -> Option<Language> {
        Language::from_tag(self.word(&general::LANGUAGE))
    }

    /// Has the language setting read as `language` in this run, and leaves the file as it is.
    pub fn override_language(&mut self, language: Language) {
        if let SettingKind::Choice(choices) = &general::LANGUAGE.kind
            && let Some(index) = choices.iter().position(|&(word, _)| word == language.tag())
        {
            self.values.insert(general::LANGUAGE.path, SettingValue::Number(index as u32));
        }
    }

    /// How many times as fast as normal things move, unless motion is off.
    pub fn motion_speed(&self) -> Option<f32> {
        match self.word(&general::MOTION) {
            "off" => None,
            "fast" => Some(2.0),
            _ => Some(1.0),
        }
    }

    fn gamepad_buttons(&self, control: &Control) -> &[KeyCombo] {
        control.on_gamepad().map_or(&[], |own| self.keys(&own))
    }

    fn word(&self, setting: &Setting) -> &'static str {
        let SettingKind::Choice(words) = setting.kind else { return "" };
        words.get(self.get(setting) as usize).map_or("", |&(word, _)| word)
    }

    fn put(&mut self, path: SettingPath, value: SettingValue) {
        self.values.insert(path, value);
        if !self.unsaved.contains(&path) {
            self.unsaved.push(path);
        }
    }
}
