//! The thread that waits for the disk, so that no frame has to.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long a change waits for others, so that all are synced together.
const DELAY: Duration = Duration::from_millis(500);
/// How many threads sync at once, and how many changes make one worth starting.
const MOST_THREADS: usize = 32;
const LEAST_SHARE: usize = 16;

/// A change that may not have reached the disk yet. Contents sort first, so that a power cut
/// cannot leave a file's name without its contents.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// What a file holds.
    Contents(PathBuf),
    /// Which names a folder holds.
    Names(PathBuf),
}

impl Change {
    /// That a file or folder is at this path, or no longer is.
    pub fn entry(path: &Path) -> Self {
        Self::Names(path.parent().unwrap_or(path).into())
    }
}

/// Syncs each change within about a second, and all that are left when it is dropped.
#[derive(Debug)]
pub struct Syncer(Option<(Sender<Change>, JoinHandle<()>)>);

impl Syncer {
    pub fn start() -> Self {
        let (sender, changes) = mpsc::channel();
        Self(Some((sender, thread::spawn(move || run(&changes)))))
    }

    pub fn note(&self, change: Change) {
        if let Some((sender, _)) = &self.0 {
            // The thread only ends after the sender.
            let _ = sender.send(change);
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn run(changes: &Receiver<Change>) {
    while let Ok(first) = changes.recv() {
        let due = Instant::now() + DELAY;
        let mut batch = BTreeSet::from([first]);
        while let Some(left) = due.checked_duration_since(Instant::now())
            && let Ok(change) = changes.recv_timeout(left)
        {
            batch.insert(change);
        }
        let (contents, names): (Vec<_>, Vec<_>) =
            batch.iter().partition(|change| matches!(change, Change::Contents(_)));
        sync_all(&contents);
        sync_all(&names);
    }
}

/// A disk serves many waiting syncs with one flush, which matters when a restore has written
/// thousands of files. The few changes of ordinary play start no thread.
fn sync_all(changes: &[&Change]) {
    let share = changes.len().div_ceil(MOST_THREADS).max(LEAST_SHARE);
    let (own, others) = changes.split_at(share.min(changes.len()));
    let sync_each = |changes: &[&Change]| {
        for change in changes {
            sync(change);
        }
    };
    thread::scope(|scope| {
        for changes in others.chunks(share) {
            scope.spawn(move || sync_each(changes));
        }
        sync_each(own);
    });
}

/// A failure is passed over: the file has moved on since, or this is a folder on Windows, which
/// cannot be opened, or the disk is at fault, which the next write reports.
fn sync(change: &Change) {
    let opened = match change {
        Change::Contents(path) => File::options().write(true).open(path),
        Change::Names(folder) => File::open(folder),
    };
    let _ = opened.and_then(|file| file.sync_all());
}
