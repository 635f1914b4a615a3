//! Asking a browser to keep its storage, and warning the player if it will not.

use gridplay_session::{Storage, StorageError};

use super::Context;
use crate::boundary::Request;

/// This file is there once the player has been warned. It is of one browser, so no backup takes it.
const WARNED: &str = "warned-of-clearing";

/// How far the matter has come since the page opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clearing {
    /// There has been nothing to lose.
    #[default]
    Unasked,
    /// The browser has been asked, and there is nothing to say, or no more.
    Asked,
    WarningDue,
    WarningShown,
}

impl Clearing {
    /// Takes the browser's refusal.
    pub fn refused(&mut self, storage: &dyn Storage) {
        if storage.read(WARNED, 0) == Err(StorageError::NotFound) {
            *self = Self::WarningDue;
        }
    }

    /// Says whether to show the warning. It stays until it is closed, but comes in no later visit.
    pub fn show_warning(&mut self, storage: &dyn Storage) -> bool {
        if *self == Self::WarningDue {
            *self = Self::WarningShown;
            // Failing this, the player is warned again, and with good reason.
            storage.replace(WARNED, "").ok();
        }
        *self == Self::WarningShown
    }

    pub fn close_warning(&mut self) {
        *self = Self::Asked;
    }
}

impl Context {
    /// To be called when there is something to lose. Firefox puts the question to the player, so it
    /// is not asked sooner, nor in the middle of a game.
    pub fn ask_to_keep_storage(&mut self) {
        let is_page = !self.can_quit;
        if is_page && self.clearing == Clearing::Unasked {
            self.clearing = Clearing::Asked;
            self.requests.push(Request::KeepStorage);
        }
    }
}
