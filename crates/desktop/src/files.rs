//! The player's own files: those to open, and exports.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::thread;

use gridplay_app::{Folder, FolderItem, Input};
use gridplay_backup::{MAX_BACKUP_BYTES, is_backup};
use gridplay_files::MAX_FILE_BYTES;
use gridplay_session::StorageError;

use crate::InputSender;

/// The path of the list of drives, which on Windows is above the top folder of each.
const DRIVES: &str = "";

/// Where exports go, and where choosing a file starts.
pub fn downloads() -> PathBuf {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir());
    folder.or_else(dirs::home_dir).unwrap_or(".".into())
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let file = File::open(path).map_err(|error| error.to_string())?;
    let is_backup = is_backup(&name_of(path), &[]);
    let limit = if is_backup { MAX_BACKUP_BYTES } else { MAX_FILE_BYTES as usize };
    gridplay_disk::read(&file, limit).map_err(|error| match error {
        StorageError::TooLarge => format!("the file is larger than {} MiB", limit >> 20),
        other => other.to_string(),
    })
}

/// Reads a file, and sends it to the app.
pub fn open_on_thread(path: PathBuf, sender: &InputSender) {
    let sender = sender.clone();
    thread::spawn(move || sender.send(Input::File { name: name_of(&path), bytes: read(&path) }));
}

/// Leaves out what is hidden, and names that are not Unicode, which the app could not ask for.
pub fn list(folder: &Path) -> io::Result<Folder> {
    #[cfg(windows)]
    if folder == Path::new(DRIVES) {
        let entry = |path: String| FolderItem { name: path.clone(), path, is_folder: true };
        let entries = crate::win32::drives().into_iter().map(entry).collect();
        return Ok(Folder { entries, parent: None, path: DRIVES.into() });
    }
    let folder = path::absolute(folder)?;
    let entry = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        let path = entry.path();
        Some(FolderItem { name, is_folder: path.is_dir(), path: path.to_str()?.into() })
    };
    let parent = match folder.parent() {
        None if cfg!(windows) => Some(DRIVES.into()),
        parent => parent.map(|parent| parent.display().to_string()),
    };
    Ok(Folder {
        entries: fs::read_dir(&folder)?.flatten().filter_map(entry).collect(),
        parent,
        path: folder.display().to_string(),
    })
}

/// Writes a file wholly or not at all, and numbers its name if that is taken.
pub fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = Path::new(Path::new(name).file_name().ok_or(io::ErrorKind::InvalidFilename)?);
    let mut draft = gridplay_disk::write_draft(folder, bytes)?;
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
        path = folder.join(format!("{}-{number}", name.file_stem().unwrap_or_default().display()));
        path.add_extension(name.extension().unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_replaces_nothing_and_stays_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("a.1.png", "first"), ("a.1.png", "second"), ("../a.1.png", "third")] {
            write_new(folder.path(), name, text.as_bytes()).unwrap();
        }
        let contents = |entry: FolderItem| (entry.name, fs::read_to_string(entry.path).unwrap());
        let mut files: Vec<_> =
            list(folder.path()).unwrap().entries.into_iter().map(contents).collect();
        files.sort();
        let expected = [("a.1-2.png", "second"), ("a.1-3.png", "third"), ("a.1.png", "first")];
        assert_eq!(files, expected.map(|(name, text)| (name.into(), text.into())));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "a draft was left behind");
    }

    #[test]
    fn a_file_past_the_limit_is_refused_unread() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert!(read(file.path()).unwrap_err().contains("larger than"));
    }
}
