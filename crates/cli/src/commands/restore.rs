//! `gridplay-cli restore`

use std::fmt;
use std::path::PathBuf;

use gridplay_backup::{BackupError, MAX_BACKUP_BYTES, Restore, Restored};

use crate::data_folder::{self, DataFolder};
use crate::output::Output;
use crate::{Failure, Result, input};

const EXAMPLES: &str = "\
Nothing in the data folder is removed or replaced, and a second restore changes nothing.

Examples:
  gridplay-cli restore gridplay-2027-01-04.gridbackup
  gridplay-cli restore phone.gridbackup --data-dir games --json";

/// Merge a backup into the data folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A backup from a window, the web page or `backup`, or - for stdin
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        let bytes = input::read(&self.file, MAX_BACKUP_BYTES)?;
        let (folder, storage) = self.data.open()?;
        let restored = Restore::new(storage, bytes)
            .and_then(|restore| data_folder::with_progress(restore, "restoring"))
            .map_err(|error| match error {
                BackupError::Storage { .. } => Failure::in_file(
                    &folder,
                    format_args!(
                        "{error}; what was added is kept, and restoring again adds the rest"
                    ),
                ),
                _ => Failure::in_file(&self.file, error),
            })?;
        out.result(&restored, fmt::from_fn(|f| describe(restored, f)))
    }
}

fn describe(restored: Restored, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if restored == Restored::default() {
        return writeln!(f, "Everything in this backup is here already.");
    }
    let counts = [
        ("new results", restored.results),
        ("new replays", restored.replays),
        ("new games in progress", restored.saves),
        ("games brought up to date", restored.advanced),
        ("new notes on reviews and learning", restored.notes),
        ("new settings", restored.settings),
        ("new deleted or damaged games", restored.discarded),
        ("games left among the deleted ones", restored.left_deleted),
        ("games left as they are, since a window has them open", restored.left_open),
    ];
    for (what, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
        writeln!(f, "{what}: {count}")?;
    }
    if restored.left_settings {
        writeln!(f, "The settings were left out: settings.toml is damaged here or in the backup.")?;
    }
    Ok(())
}
