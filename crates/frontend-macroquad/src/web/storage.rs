//! Files in the browser's storage, which `web/storage.js` keeps.

use gridplay_session::{Claim, Storage, StorageError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bridge;

pub struct WebStorage;

/// The errors as the script names them.
#[derive(Deserialize)]
enum Fault {
    NotFound,
    Exists,
    TooLarge,
    Loading,
    Claimed,
    Full,
    Denied,
    Other(String),
}

/// Runs one of the script's methods.
pub fn ask<T: DeserializeOwned>(
    method: &str,
    arguments: impl Serialize,
) -> Result<T, StorageError> {
    bridge::ask::<Result<T, Fault>>("storage", (method, arguments)).map_err(|fault| match fault {
        Fault::NotFound => StorageError::NotFound,
        Fault::Exists => StorageError::Exists,
        Fault::TooLarge => StorageError::TooLarge,
        Fault::Loading => StorageError::Loading,
        Fault::Claimed => StorageError::Claimed,
        Fault::Full => StorageError::Full,
        Fault::Denied => StorageError::Denied,
        Fault::Other(message) => StorageError::Other(message),
    })
}

impl Storage for WebStorage {
    fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, StorageError> {
        ask::<()>("prepare", (path, limit))?;
        Ok(bridge::exchange("storedBytes", path, &[]))
    }

    fn append(&self, path: &str, text: &str) -> Result<usize, StorageError> {
        ask("append", (path, text))
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), StorageError> {
        ask("replace", (path, text))
    }

    fn truncate(&self, path: &str, length: usize) -> Result<(), StorageError> {
        ask("truncate", (path, length))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        ask("rename", (from, to))
    }

    fn remove(&self, path: &str) -> Result<(), StorageError> {
        ask("remove", [path])
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        ask("list", [folder])
    }

    fn revision(&self, path: &str) -> u64 {
        ask("revision", [path]).unwrap_or(0)
    }

    fn claim(&self, path: &str) -> Result<Claim, StorageError> {
        ask("claim", [path]).map(|()| Claim::new(ClaimGuard(path.into())))
    }

    fn backlog(&self) -> Result<usize, StorageError> {
        ask("backlog", [(); 0])
    }
}

struct ClaimGuard(String);

impl Drop for ClaimGuard {
    fn drop(&mut self) {
        // A claim that cannot be given up now ends with the tab.
        ask::<()>("release", [&self.0]).ok();
    }
}
