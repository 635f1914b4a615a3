//! What a player can set, the keys that they can bind, and the file that keeps both.

mod control;
mod file;
pub(crate) mod general;
pub(crate) mod keys;
pub(crate) mod notes;
mod setting;
mod words;

pub use control::{Chord, Control};
pub(crate) use file::{Fault, SettingsFile};
use gridplay_render::{Rgb, Theme};
use rustc_hash::FxHashMap;
pub use setting::{Kind, Range, Setting};

use crate::Language;

/// A table and a key in the settings file.
type Path = (&'static str, &'static str);

#[derive(Clone, Debug, PartialEq)]
enum Value {
    Number(u32),
    Keys(Vec<Chord>),
    /// Something that the app remembers, such as the mode last played.
    Note(String),
}

/// The value of every setting and the keys of every control.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    values: FxHashMap<Path, Value>,
    /// Only these are written, so that two windows do not undo each other's changes.
    unsaved: Vec<Path>,
}

impl Settings {
    /// A setting's value.
    pub fn get(&self, setting: &Setting) -> u32 {
        match self.values.get(&setting.path) {
            Some(&Value::Number(number)) => number,
            _ => setting.default,
        }
    }

    /// Whether a toggle is on.
    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) != 0
    }

    /// A control's keys.
    pub fn keys<'a>(&'a self, control: &'a Control) -> &'a [Chord] {
        match self.values.get(&control.path) {
            Some(Value::Keys(keys)) => keys,
            _ => control.default,
        }
    }

    /// The name of a control's first key, or a dash if it has none.
    pub fn key_name(&self, control: &Control) -> String {
        self.keys(control).first().map_or_else(|| "–".into(), Chord::to_string)
    }

    pub(crate) fn set(&mut self, setting: &Setting, value: u32) {
        let value = match &setting.kind {
            Kind::Range(range) => value.clamp(range.least, range.most),
            _ => value,
        };
        if value != self.get(setting) {
            self.put(setting.path, Value::Number(value));
        }
    }

    pub(crate) fn bind(&mut self, control: &Control, keys: Vec<Chord>) {
        if keys != self.keys(control) {
            self.put(control.path, Value::Keys(keys));
        }
    }

    fn note(&self, path: Path) -> &str {
        match self.values.get(&path) {
            Some(Value::Note(text)) => text,
            _ => "",
        }
    }

    fn set_note(&mut self, path: Path, text: String) {
        if text != self.note(path) {
            self.put(path, Value::Note(text));
        }
    }

    pub(crate) fn theme(&self) -> Theme {
        let theme = match self.word(&general::THEME) {
            "light" => Theme::LIGHT,
            "high-contrast" => Theme::HIGH_CONTRAST,
            _ => Theme::DARK,
        };
        theme.with_hues(general::COLOURS.each_ref().map(|colour| Rgb(self.get(colour))))
    }

    /// The chosen language, unless the system's is wanted.
    pub(crate) fn language(&self) -> Option<Language> {
        Language::from_tag(self.word(&general::LANGUAGE))
    }

    /// How many times as fast as normal things move, unless motion is off.
    pub(crate) fn motion_speed(&self) -> Option<f32> {
        match self.word(&general::MOTION) {
            "off" => None,
            "fast" => Some(2.0),
            _ => Some(1.0),
        }
    }

    fn word(&self, setting: &Setting) -> &'static str {
        let Kind::Choice(words) = setting.kind else { return "" };
        words.get(self.get(setting) as usize).map_or("", |&(word, _)| word)
    }

    fn put(&mut self, path: Path, value: Value) {
        self.values.insert(path, value);
        if !self.unsaved.contains(&path) {
            self.unsaved.push(path);
        }
    }
}
