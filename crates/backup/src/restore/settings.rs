//! Merging the settings. The file holds only what a player has chosen, and that always stands.

use gridplay_session::Storage;
use toml_edit::{DocumentMut, Item, TableLike};

use super::Restored;
use crate::BackupError;
use crate::entry::Entry;

/// The size of a phone's window is of no use on a desk.
const TABLE_OF_THIS_DEVICE: &str = "window";
/// Keys from two devices could clash, so the tables with such an ending are all taken or none.
const KEY_TABLE_ENDINGS: [&str; 2] = ["keys", "gamepad"];

pub fn merge(
    storage: &dyn Storage,
    entry: &Entry,
    incoming: &[u8],
    restored: &mut Restored,
) -> Result<(), BackupError> {
    let stored = entry.read(storage)?.unwrap_or_default();
    let (Some(mut merged), Some(mut incoming)) = (parse(&stored), parse(incoming)) else {
        restored.left_settings = true;
        return Ok(());
    };
    let mut chosen_here = Vec::from(KEY_TABLE_ENDINGS);
    chosen_here.retain(|ending| {
        let has_values = |item: &Item| item.as_table_like().is_some_and(|table| !table.is_empty());
        merged.iter().any(|(name, item)| ends_with(name, ending) && has_values(item))
    });
    let mut added = 0;
    for (name, item) in incoming.iter_mut() {
        let Some(table) = item.as_table_like_mut() else { continue };
        if name.eq_ignore_ascii_case(TABLE_OF_THIS_DEVICE) {
            // Its heading stays, since the comment at the top of the file may belong to that.
            table.clear();
        } else if !chosen_here.iter().any(|ending| ends_with(&name, ending)) {
            added += add_table(&mut merged, &name, table);
        }
    }
    // Where there is no file, the comments come along too.
    let text = if stored.is_empty() { incoming } else { merged }.to_string();
    if text.len() > entry.max_bytes {
        restored.left_settings = true;
    } else if added > 0 {
        storage.replace(&entry.path, &text).map_err(BackupError::at(&entry.path))?;
        restored.settings += added;
    }
    Ok(())
}

/// Adds the values that a document lacks, and says how many they were.
fn add_table(document: &mut DocumentMut, name: &str, incoming: &dyn TableLike) -> usize {
    let name = spelling(document.as_table(), name).unwrap_or_else(|| name.into());
    let Some(table) = document.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut()
    else {
        return 0;
    };
    let mut added = 0;
    for (key, item) in incoming.iter() {
        if let Some(value) = item.as_value()
            && spelling(table, key).is_none()
        {
            // A comment cannot follow a value in every kind of table.
            let mut value = value.clone();
            value.decor_mut().clear();
            table.insert(key, Item::Value(value));
            added += 1;
        }
    }
    added
}

fn ends_with(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

/// How a table writes a key, whose letter case does not matter.
fn spelling(table: &dyn TableLike, key: &str) -> Option<String> {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| written.eq_ignore_ascii_case(key)).map(String::from)
}

fn parse(bytes: &[u8]) -> Option<DocumentMut> {
    str::from_utf8(bytes).ok()?.parse().ok()
}
