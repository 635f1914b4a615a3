//! `gridplay-cli backup`

use std::path::PathBuf;
use std::time::SystemTime;

use gridplay_backup::{Backup, backup_file_name};
use gridplay_session::Date;
use serde_json::json;

use crate::data_folder::{self, DataFolder};
use crate::new_file::NewFile;
use crate::output::{Output, printable};
use crate::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  gridplay-cli backup
  gridplay-cli backup /media/stick/games.gridbackup --force";

/// Write all games, scores, progress and settings to one file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write [default: gridplay-DATE.gridbackup]
    out: Option<PathBuf>,
    #[command(flatten)]
    data: DataFolder,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let path = self.out.unwrap_or_else(|| backup_file_name(Date::of(now)).into());
        if path == *"-" {
            return Err(Failure::usage("a backup needs a file, since stdout is for the report"));
        }
        let file = NewFile::at(&path, self.force)?;
        let (folder, storage) = self.data.open()?;
        let packed = Backup::new(storage, now)
            .and_then(|backup| data_folder::with_progress(backup, "backing up"))
            .map_err(|error| Failure::in_file(&folder, error))?;
        file.write(&packed.bytes)?;
        let (name, games, bytes) = (path.to_string_lossy(), packed.games, packed.bytes.len());
        let for_people = format!("file: {}\ngames: {games}\nbytes: {bytes}\n", printable(&name));
        out.result(&json!({ "file": name, "games": games, "bytes": bytes }), for_people)
    }
}
