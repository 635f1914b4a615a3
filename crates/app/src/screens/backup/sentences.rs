//! How a backup or a restore ended, in the player's language.

use gridplay_backup::{BackupError, Restored};
use gridplay_session::StorageError;
use gridplay_ui::Language;

use super::words;
use crate::context::storage_trouble;

pub fn restored(restored: Restored, language: Language) -> String {
    let added = [
        (restored.results, words::NEW_RESULTS),
        (restored.replays, words::NEW_REPLAYS),
        (restored.saves, words::NEW_SAVES),
        (restored.advanced, words::ADVANCED),
        (restored.notes, words::NEW_NOTES),
        (restored.settings, words::NEW_SETTINGS),
    ];
    let left = [
        (restored.left_deleted, words::LEFT_DELETED),
        (restored.left_open, words::LEFT_OPEN),
        (restored.left_settings.into(), words::LEFT_SETTINGS),
    ];
    let first = if restored == Restored::default() { words::NOTHING_NEW } else { words::RESTORED };
    let mut lines = vec![first.of(language).to_owned()];
    for (count, phrase) in added.into_iter().filter(|&(count, _)| count > 0) {
        lines.push(format!("· {}", phrase.with(language, &[&count])));
    }
    for (count, phrase) in left.into_iter().filter(|&(count, _)| count > 0) {
        lines.push(phrase.with(language, &[&count]));
    }
    lines.join("\n")
}

pub fn not_restored(error: &BackupError, language: Language) -> String {
    let is_storage_fault = matches!(error, BackupError::Storage { .. });
    let sentence = if is_storage_fault { words::STOPPED } else { words::REFUSED };
    sentence.with(language, &[&cause(error, language)])
}

pub fn not_backed_up(error: &BackupError, language: Language) -> String {
    match error {
        BackupError::Empty => words::NOTHING_TO_BACK_UP.of(language).into(),
        _ => words::NOT_BACKED_UP.with(language, &[&cause(error, language)]),
    }
}

fn cause(error: &BackupError, language: Language) -> String {
    match error {
        BackupError::NotABackup => words::NOT_A_BACKUP.of(language).into(),
        BackupError::Newer { .. } => words::NEWER_BACKUP.of(language).into(),
        BackupError::Damaged(cause) => words::DAMAGED_BACKUP.with(language, &[cause]),
        // Which file found no room is of no interest.
        BackupError::Storage { error: error @ StorageError::Full, .. } => {
            storage_trouble(error, language)
        }
        BackupError::Storage { path, error } => {
            format!("{} ({path})", storage_trouble(error, language))
        }
        other => other.to_string(),
    }
}
