//! How much a backup may hold. No backup is made that a restore would refuse.

use crate::BackupError;

/// The largest backup file, in bytes.
pub const MAX_BACKUP_BYTES: usize = 512 << 20;
const MAX_FILES: u64 = 1_000_000;
const MAX_UNPACKED_BYTES: u64 = 4 << 30;
/// Games pack to about a fifth of their size. A file that unpacks to far more is there to fill a
/// disk, unless it is small even so.
const MAX_RATIO: u64 = 200;
const SMALL_BYTES: u64 = 16 << 20;

/// The measures of a backup.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub files: u64,
    pub packed_bytes: u64,
    pub unpacked_bytes: u64,
}

impl Size {
    pub fn check(self) -> Result<(), BackupError> {
        let limit = if self.packed_bytes > MAX_BACKUP_BYTES as u64 {
            format!("{} MiB", MAX_BACKUP_BYTES >> 20)
        } else if self.files > MAX_FILES {
            format!("{MAX_FILES} files")
        } else if self.unpacked_bytes > MAX_UNPACKED_BYTES {
            format!("{} GiB when unpacked", MAX_UNPACKED_BYTES >> 30)
        } else if self.unpacked_bytes > SMALL_BYTES.max(MAX_RATIO * self.packed_bytes) {
            format!("{MAX_RATIO} times its own size when unpacked")
        } else {
            return Ok(());
        };
        Err(BackupError::TooLarge { what: "the backup".into(), limit })
    }
}
