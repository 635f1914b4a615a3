//! The windows' data folder, which only `backup` and `restore` touch.

use std::path::PathBuf;
use std::rc::Rc;

use gridplay_backup::{BackupError, Task};
use gridplay_disk::{DiskStorage, default_data_dir};
use gridplay_session::Storage;

use crate::{Failure, Result, progress};

#[derive(clap::Args)]
pub struct DataFolder {
    /// Where games, scores and settings are kept [default: where the windows keep them]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataFolder {
    /// The folder's path, and its files.
    pub fn open(self) -> Result<(PathBuf, Rc<dyn Storage>)> {
        let no_home = || Failure::usage("there is no home folder; give --data-dir");
        let path = self.data_dir.or_else(default_data_dir).ok_or_else(no_home)?;
        Ok((path.clone(), Rc::new(DiskStorage::new(path))))
    }
}

/// Does a whole task under a progress bar.
pub fn with_progress<T: Task>(mut task: T, what: &'static str) -> Result<T::Output, BackupError> {
    const PERCENT: u64 = 100;
    let bar = progress::bar(PERCENT, what);
    loop {
        if let Some(output) = task.step()? {
            return Ok(output);
        }
        bar.set_position((task.progress() * PERCENT as f32) as u64);
    }
}
