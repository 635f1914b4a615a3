//! `settings.toml`, which a person may edit too.

use std::rc::Rc;

use gridplay_backup::{MAX_SETTINGS_BYTES, SETTINGS_PATH};
use gridplay_core::Millis;
use gridplay_render::Rgb;
use gridplay_session::{Storage, StorageError};
use gridplay_ui::settings::{
    Control, KeyCombo, Setting, SettingKind, SettingPath, SettingValue, Settings,
};
use gridplay_ui::{Device, Language};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value as Toml};

use crate::context::{storage_trouble, words};

/// Dragging a slider or a window's edge makes one write, not hundreds.
const SAVE_DELAY: Millis = 300;
const RETRY_DELAY: Millis = 5000;
const NEW_FILE: &str =
    "# Gridplay's settings. You may edit them: comments and unknown keys are kept.\n";

/// Something wrong with the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsError {
    /// One value is not allowed, so its default is used.
    BadValue { key: &'static str, line: usize },
    /// The file is not TOML from this line on, so it is neither used nor written.
    Unparsable { line: usize },
    /// The file is in another encoding, so it is neither used nor written.
    NotUtf8,
    /// The file cannot be read or written.
    Storage(StorageError),
}

impl SettingsError {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::BadValue { key, line } => words::BAD_SETTING.with(language, &[line, key]),
            Self::Unparsable { line } => words::UNPARSABLE_SETTINGS.with(language, &[line]),
            Self::NotUtf8 => words::SETTINGS_NOT_UTF_8.of(language).into(),
            Self::Storage(error) => {
                words::SETTINGS_NOT_KEPT.with(language, &[&storage_trouble(error, language)])
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Field {
    Setting(&'static Setting),
    Control(Control),
    Text(SettingPath),
}

/// The file, and what may be in it.
pub struct SettingsFile {
    storage: Rc<dyn Storage>,
    fields: Vec<Field>,
    /// When the changes so far are to be written.
    due: Option<Millis>,
    /// The player is told of a fault once, however often saving is tried.
    told: Option<SettingsError>,
}

impl SettingsFile {
    pub fn new(
        storage: Rc<dyn Storage>,
        settings: impl Iterator<Item = &'static Setting>,
        controls: impl Iterator<Item = &'static Control>,
        remembered: impl Iterator<Item = SettingPath>,
    ) -> Self {
        let controls =
            controls.flat_map(|&control| [Some(control), control.on_gamepad()]).flatten();
        let fields = settings.map(Field::Setting).chain(controls.map(Field::Control));
        Self {
            storage,
            fields: fields.chain(remembered.map(Field::Text)).collect(),
            due: None,
            told: None,
        }
    }

    /// Reads the file. `asked` is a language that holds for this run, whatever the file says.
    pub fn load(&mut self, asked: Option<Language>) -> (Settings, Vec<SettingsError>) {
        let (mut settings, mut faults) = (Settings::default(), Vec::new());
        let document = match self.read() {
            Ok(document) => document,
            Err(fault) => return (settings, vec![self.told.insert(fault).clone()]),
        };
        for field in &self.fields {
            let (table, key) = field.path();
            let table = find(document.as_table(), table).and_then(Item::as_table_like);
            let Some(item) = table.and_then(|table| find(table, key)) else { continue };
            match item.as_value().and_then(|value| field.decode(value)) {
                Some(value) => settings.load(field.path(), value),
                None => {
                    faults.push(SettingsError::BadValue {
                        key,
                        line: line(document.raw(), item.span()),
                    });
                }
            }
        }
        settings.inherit_shared_colours();
        // Otherwise the stored language would show as chosen, and could not be chosen again.
        if let (Some(asked), Some(_)) = (asked, settings.language()) {
            settings.override_language(asked);
        }
        (settings, faults)
    }

    /// When [`Self::save_when_due`] next has work to do.
    pub fn due(&self) -> Option<Millis> {
        self.due
    }

    /// Writes the changes soon after they were made, or at once if that `is_urgent`.
    pub fn save_when_due(
        &mut self,
        settings: &mut Settings,
        now: Millis,
        is_urgent: bool,
    ) -> Option<SettingsError> {
        if !settings.has_unsaved()
            || (now < *self.due.get_or_insert(now + SAVE_DELAY) && !is_urgent)
        {
            return None;
        }
        let fault = self.write(settings).err();
        self.due = matches!(fault, Some(SettingsError::Storage(_))).then_some(now + RETRY_DELAY);
        if self.due.is_none() {
            settings.mark_saved();
        }
        let is_news = std::mem::replace(&mut self.told, fault.clone()) != fault;
        if is_news { fault } else { None }
    }

    fn read(&self) -> Result<Document<String>, SettingsError> {
        let bytes = match self.storage.read(SETTINGS_PATH, MAX_SETTINGS_BYTES) {
            Err(StorageError::NotFound) => Vec::new(),
            read => read.map_err(SettingsError::Storage)?,
        };
        let text = str::from_utf8(&bytes).map_err(|_| SettingsError::NotUtf8)?;
        Document::parse(text.to_owned())
            .map_err(|error| SettingsError::Unparsable { line: line(text, error.span()) })
    }

    /// Reads the file afresh, since a person or another window may have changed it.
    fn write(&self, settings: &Settings) -> Result<(), SettingsError> {
        let document = self.read()?;
        let heading = if document.raw().is_empty() { NEW_FILE } else { "" };
        let mut document = document.into_mut();
        for field in &self.fields {
            if let Some(value) = settings.unsaved(field.path()) {
                put(&mut document, field.path(), field.encode(value));
            }
        }
        self.storage
            .replace(SETTINGS_PATH, &format!("{heading}{document}"))
            .map_err(SettingsError::Storage)
    }
}

impl Field {
    fn path(self) -> SettingPath {
        match self {
            Self::Setting(setting) => setting.path,
            Self::Control(control) => control.path,
            Self::Text(path) => path,
        }
    }

    fn decode(self, toml: &Toml) -> Option<SettingValue> {
        match (self, toml) {
            (Self::Setting(setting), _) => {
                decode_number(&setting.kind, toml).map(SettingValue::Number)
            }
            (Self::Control(control), Toml::Array(keys)) if keys.len() <= Control::SLOTS => {
                let keys = keys.iter().map(|key| decode_key(control.device, key));
                keys.collect::<Option<_>>().map(SettingValue::Keys)
            }
            (Self::Control(control), key) => {
                Some(SettingValue::Keys(vec![decode_key(control.device, key)?]))
            }
            (Self::Text(_), _) => Some(SettingValue::Text(toml.as_str()?.into())),
        }
    }

    fn encode(self, value: &SettingValue) -> Toml {
        match (self, value) {
            (Self::Setting(setting), &SettingValue::Number(number)) => {
                encode_number(&setting.kind, number)
            }
            (_, &SettingValue::Number(number)) => i64::from(number).into(),
            (_, SettingValue::Keys(keys)) => keys.iter().map(ToString::to_string).collect(),
            (_, SettingValue::Text(text)) => text.into(),
        }
    }
}

fn decode_key(device: Device, toml: &Toml) -> Option<KeyCombo> {
    let combo: KeyCombo = toml.as_str()?.parse().ok()?;
    if combo.key.device() == device { Some(combo) } else { None }
}

fn decode_number(kind: &SettingKind, toml: &Toml) -> Option<u32> {
    let text = toml.as_str().map(str::trim);
    let says = |word: &str| text.is_some_and(|text| text.eq_ignore_ascii_case(word));
    match kind {
        SettingKind::Toggle => toml.as_bool().map(u32::from),
        SettingKind::Choice(words) => {
            (0..).zip(*words).find(|(_, (word, _))| says(word)).map(|(i, _)| i)
        }
        SettingKind::Range(range) => match range.special {
            Some((value, word, _)) if says(word) => Some(value),
            _ => u32::try_from(toml.as_integer()?).ok(),
        }
        .filter(|number| (range.least..=range.most).contains(number)),
        SettingKind::Colour => {
            let digits = text?.strip_prefix('#').filter(|digits| digits.len() == 6)?;
            u32::from_str_radix(digits, 16).ok()
        }
    }
}

fn encode_number(kind: &SettingKind, number: u32) -> Toml {
    match kind {
        SettingKind::Toggle => (number != 0).into(),
        SettingKind::Choice(words) => {
            words.get(number as usize).map_or("", |&(word, _)| word).into()
        }
        SettingKind::Range(range) => match range.special {
            Some((value, word, _)) if value == number => word.into(),
            _ => i64::from(number).into(),
        },
        SettingKind::Colour => Rgb(number).to_string().into(),
    }
}

/// A table's item, whatever the letter case of its key.
fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.get(&spelling(table, key))
}

fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| written.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}

/// Sets a value and keeps the comments around it. What is not a table is left as it was written.
fn put(document: &mut DocumentMut, (table, key): SettingPath, mut value: Toml) {
    let table = spelling(document.as_table(), table);
    let table = document.entry(&table).or_insert_with(toml_edit::table);
    let Some(table) = table.as_table_like_mut() else { return };
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, value.into())),
    }
}

fn line(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    1 + before.filter(|&byte| byte == b'\n').count()
}
