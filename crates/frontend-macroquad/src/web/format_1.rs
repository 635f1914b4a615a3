//! Bringing over the files that release 1 kept in localStorage.
//!
//! They are merged in as a backup is, and removed only when all of them are safe. So a tab that dies
//! halfway loses nothing, and what an old tab writes later joins the rest at the next start.

use std::cell::Cell;
use std::error::Error;
use std::rc::Rc;

use gridplay_backup::{Backup, BackupError, Restore, Task};
use gridplay_parts::{Download, with_screens};
use gridplay_session::{Claim, MemoryStorage, Storage, StorageError};

use super::storage::{WebStorage, ask};
use super::{News, bridge};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Move {
    restore: Restore,
    /// A second tab would add the games in progress a second time.
    _claim: Claim,
}

thread_local! {
    static UNDER_WAY: Cell<Option<Move>> = const { Cell::new(None) };
}

/// Does a step, and says whether there are more. After a failure the old files stay, the player is
/// told, and the next start tries again.
pub fn step() -> bool {
    bridge::ask::<Download>("download", ()).set_current();
    with_screens(|| {
        let next = UNDER_WAY.take().map_or_else(begin, go_on).unwrap_or_else(|error| {
            bridge::tell("report", News::OldFilesLeft(error.to_string()));
            None
        });
        let has_more = next.is_some();
        UNDER_WAY.set(next);
        has_more
    })
}

fn begin() -> Result<Option<Move>> {
    let claim = match WebStorage.claim("format-1") {
        Err(StorageError::Claimed) => return Ok(None),
        claim => claim?,
    };
    let old = MemoryStorage::default();
    for (path, text) in ask::<Vec<(String, String)>>("readFormat1", [(); 0])? {
        old.put(&path, text);
    }
    match Backup::new(Rc::new(old), 0)?.finish() {
        // Only chunks are left, since a tab died as it removed them.
        Err(BackupError::Empty) => remove_old_files(),
        packed => {
            let restore = Restore::new(Rc::new(WebStorage), packed?.bytes)?;
            Ok(Some(Move { restore, _claim: claim }))
        }
    }
}

fn go_on(mut under_way: Move) -> Result<Option<Move>> {
    match under_way.restore.step()? {
        None => Ok(Some(under_way)),
        // The later moves of a game that another tab has open wait for the next start.
        Some(restored) if restored.left_open > 0 => Ok(None),
        Some(_) => remove_old_files(),
    }
}

fn remove_old_files() -> Result<Option<Move>> {
    ask::<()>("removeFormat1", [(); 0])?;
    Ok(None)
}
