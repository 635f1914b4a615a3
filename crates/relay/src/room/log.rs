//! A room's entries, kept as the very text that is sent.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::wire::{self, push_line};
use crate::{Checkpoint, Entry, limits};

/// The memory that the logs of all rooms share. A clone counts against the same bytes.
#[derive(Clone, Debug)]
pub struct LogBudget {
    most_bytes: usize,
    used_bytes: Arc<AtomicUsize>,
}

impl LogBudget {
    /// A budget of which nothing is used.
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, used_bytes: Arc::default() }
    }

    /// The bytes in all logs.
    pub fn used_bytes(&self) -> usize {
        self.used_bytes.load(Ordering::Relaxed)
    }
}

/// The start of an entry, counted from the room's first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    pub number: u64,
    byte: u64,
}

#[derive(Debug)]
pub(super) struct Log {
    /// What stands for the entries before `start`.
    pub checkpoint: Checkpoint,
    start: Cursor,
    end_number: u64,
    lines: String,
    budget: LogBudget,
}

impl Log {
    pub fn new(budget: LogBudget) -> Self {
        let checkpoint = Checkpoint::default();
        Self { checkpoint, start: Cursor::default(), end_number: 0, lines: String::new(), budget }
    }

    pub fn budget(&self) -> LogBudget {
        self.budget.clone()
    }

    pub fn start(&self) -> Cursor {
        self.start
    }

    pub fn end_number(&self) -> u64 {
        self.end_number
    }

    pub fn is_full(&self) -> bool {
        let is_budget_spent = self.budget.used_bytes() >= self.budget.most_bytes;
        let most = if is_budget_spent { limits::ASSURED_LOG_BYTES } else { limits::ROOM_LOG_BYTES };
        self.lines.len() >= most
    }

    /// Gives the number of bytes that the entry takes.
    pub fn push(&mut self, entry: &Entry) -> usize {
        let before = self.lines.len();
        // Left to double, the logs would take up to twice what the budget counts.
        if self.lines.capacity() - before < 256 {
            self.lines.reserve_exact(1024 + before / 8);
        }
        push_line(&mut self.lines, entry);
        self.end_number += 1;
        let added = self.lines.len() - before;
        self.budget.used_bytes.fetch_add(added, Ordering::Relaxed);
        added
    }

    /// `None` if the entry is forgotten, or is beyond the next to come.
    pub fn find(&self, number: u64) -> Option<Cursor> {
        if !(self.start.number..=self.end_number).contains(&number) {
            return None;
        }
        let before = self.lines.split_inclusive('\n').take((number - self.start.number) as usize);
        let bytes: usize = before.map(str::len).sum();
        Some(Cursor { number, byte: self.start.byte + bytes as u64 })
    }

    /// Adds as many entries to the message as fit in `most_bytes`, and moves the cursor past them.
    pub fn read(&self, cursor: &mut Cursor, message: &mut String, most_bytes: usize) {
        for line in self.lines[(cursor.byte - self.start.byte) as usize..].split_inclusive('\n') {
            if message.len() + line.len() > most_bytes {
                return;
            }
            message.push_str(line);
            cursor.number += 1;
            cursor.byte += line.len() as u64;
        }
    }

    /// Puts `state` in the place of the entries before `number`, which no cursor may still be at.
    pub fn forget(&mut self, number: u64, state: String) {
        let Some(start) = self.find(number) else { return };
        let bytes = (start.byte - self.start.byte) as usize;
        for entry in wire::lines(&self.lines[..bytes]).flatten() {
            self.checkpoint.follow(&entry);
        }
        self.checkpoint.state = state;
        self.lines = self.lines[bytes..].into();
        self.start = start;
        self.budget.used_bytes.fetch_sub(bytes, Ordering::Relaxed);
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.budget.used_bytes.fetch_sub(self.lines.len(), Ordering::Relaxed);
    }
}
