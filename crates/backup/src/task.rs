//! Long work in short steps.

use std::collections::VecDeque;

use gridplay_session::StorageError;

use crate::BackupError;

/// A step ends once it has handled this many bytes.
const STEP_BYTES: usize = 512 << 10;
/// Reaching a file costs about as much as handling this many of its bytes.
const BYTES_A_FILE: usize = 2 << 10;
/// How many files a browser is asked to fetch ahead.
const MOST_LOADING: usize = 64;

/// Work that is done a few milliseconds at a time. It can be dropped between any two steps.
pub trait Task {
    /// What it gives at its end.
    type Output;

    /// Does some of the work, and gives the output if that was the last. After the output or an
    /// error, the task is of no more use.
    fn step(&mut self) -> Result<Option<Self::Output>, BackupError>;

    /// How much is done, from 0 to 1.
    fn progress(&self) -> f32;

    /// Does all of the work. This is not for a browser's storage, which needs time between steps.
    fn finish(mut self) -> Result<Self::Output, BackupError>
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step()? {
                return Ok(output);
            }
        }
    }
}

/// The files that a task has yet to handle.
pub struct Queue<T> {
    waiting: VecDeque<T>,
    total: usize,
}

impl<T> Queue<T> {
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let waiting = VecDeque::from_iter(items);
        Self { total: waiting.len(), waiting }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn progress(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.total.max(1) as f32
    }

    /// Handles a step's worth. `handle` says how many bytes an item took. An item whose file is
    /// still being fetched comes again in the next step.
    pub fn step(
        &mut self,
        mut handle: impl FnMut(&T) -> Result<usize, BackupError>,
    ) -> Result<(), BackupError> {
        let mut loading = Vec::new();
        let mut bytes = 0;
        while bytes < STEP_BYTES
            && loading.len() < MOST_LOADING
            && let Some(item) = self.waiting.pop_front()
        {
            match handle(&item) {
                Err(BackupError::Storage { error: StorageError::Loading, .. }) => {
                    loading.push(item);
                }
                handled => bytes += BYTES_A_FILE + handled?,
            }
        }
        for item in loading.into_iter().rev() {
            self.waiting.push_front(item);
        }
        Ok(())
    }
}
