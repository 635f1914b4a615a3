//! Errors, in the player's language.

use gridplay_files::OpenError;
use gridplay_session::{CodeError, LibraryError, RecordError, StorageError};
use gridplay_ui::Language;

use super::words;

/// The cause of a failure to read or write, to go in the middle of a sentence.
pub fn storage_trouble(error: &StorageError, language: Language) -> String {
    match error {
        StorageError::Full => words::FULL.of(language).into(),
        StorageError::Denied => words::DENIED.of(language).into(),
        StorageError::TooLarge => words::TOO_LARGE.of(language).into(),
        other => other.to_string(),
    }
}

/// That games are not being saved, and what the player can do about it.
pub fn not_saved(error: &StorageError, language: Language) -> String {
    match error {
        StorageError::Full => words::NO_SPACE_TO_SAVE.of(language).into(),
        other => words::NOT_SAVED.with(language, &[&storage_trouble(other, language)]),
    }
}

/// Why a save or a replay cannot be opened.
pub fn library_trouble(error: &LibraryError, language: Language) -> String {
    match error {
        LibraryError::InUse => words::IN_USE.of(language).into(),
        LibraryError::Gone => words::GONE.of(language).into(),
        LibraryError::Record(RecordError::Newer { .. }) => words::NEWER_RECORD.of(language).into(),
        LibraryError::Record(_) | LibraryError::Loading => words::FAILED.with(language, &[error]),
        LibraryError::Storage(error) => {
            words::FAILED.with(language, &[&storage_trouble(error, language)])
        }
    }
}

/// Why a file, or without a name some pasted text, cannot be opened.
pub fn cannot_open(error: &OpenError, file_name: Option<&str>, language: Language) -> String {
    match (error, file_name) {
        (OpenError::Code(CodeError::Typo), _) => words::TYPO.of(language).into(),
        (OpenError::Code(CodeError::OtherVersion), _) => words::OTHER_VERSION.of(language).into(),
        (OpenError::Record(RecordError::Newer { .. }), Some(name)) => {
            words::NEWER.with(language, &[&name])
        }
        (OpenError::Unsupported(what), _) => words::UNSUPPORTED.with(language, &[what]),
        (_, Some(name)) => words::CANNOT_OPEN.with(language, &[&name, error]),
        (_, None) => words::CANNOT_PASTE.with(language, &[error]),
    }
}
