//! A room's entries, kept as the very text that is sent.
//!
//! Only latecomers read any but the last few, so the rest are compressed in blocks. Otherwise the
//! logs would soon be most of a busy server's memory.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use crate::wire::{self, push_line};
use crate::{Checkpoint, Entry, limits};

const BLOCK_BYTES: usize = 4000;
const COMPRESSION_LEVEL: u8 = 2;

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

    /// The bytes in the compressed blocks of all logs.
    pub fn used_bytes(&self) -> usize {
        self.used_bytes.load(Ordering::Relaxed)
    }
}

/// Entries are numbered from the room's first.
#[derive(Debug)]
pub(super) struct Log {
    /// What stands for the entries before `start`.
    pub checkpoint: Checkpoint,
    /// The number of the first entry that is not forgotten.
    start: u64,
    /// The number of the next entry to come.
    end: u64,
    blocks: VecDeque<Block>,
    /// The lines after the last block.
    latest: String,
    /// The length of all lines, uncompressed.
    text_bytes: usize,
    budget: LogBudget,
}

#[derive(Debug)]
struct Block {
    /// The number of the entry after its last.
    end: u64,
    text_bytes: usize,
    compressed: Box<[u8]>,
    budget: LogBudget,
}

impl Block {
    fn new(text: &str, end: u64, budget: LogBudget) -> Self {
        let compressed: Box<[u8]> = compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL)[..].into();
        budget.used_bytes.fetch_add(compressed.len(), Ordering::Relaxed);
        Self { end, text_bytes: text.len(), compressed, budget }
    }

    fn text(&self) -> String {
        let bytes = decompress_to_vec(&self.compressed).expect("it was compressed here");
        String::from_utf8(bytes).expect("it was made of text")
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.budget.used_bytes.fetch_sub(self.compressed.len(), Ordering::Relaxed);
    }
}

impl Log {
    pub fn new(budget: LogBudget) -> Self {
        Self {
            checkpoint: Checkpoint::default(),
            start: 0,
            end: 0,
            blocks: VecDeque::new(),
            latest: String::new(),
            text_bytes: 0,
            budget,
        }
    }

    pub fn budget(&self) -> LogBudget {
        self.budget.clone()
    }

    pub fn start(&self) -> u64 {
        self.start
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn text_bytes(&self) -> usize {
        self.text_bytes
    }

    /// How many bytes of the log may be one seat's.
    pub fn seat_share(&self) -> usize {
        let is_budget_spent = self.budget.used_bytes() >= self.budget.most_bytes;
        if is_budget_spent { limits::ASSURED_SEAT_LOG_BYTES } else { limits::SEAT_LOG_BYTES }
    }

    /// Gives the length of the entry's line.
    pub fn push(&mut self, entry: &Entry) -> usize {
        if self.latest.len() >= BLOCK_BYTES {
            self.blocks.push_back(Block::new(&self.latest, self.end, self.budget()));
            // With space for the line that takes it over the size of a block.
            self.latest = String::with_capacity(BLOCK_BYTES + 96);
        }
        let before = self.latest.len();
        push_line(&mut self.latest, entry);
        let added = self.latest.len() - before;
        self.end += 1;
        self.text_bytes += added;
        added
    }

    /// Adds to the message as many entries from `next` on as fit, and moves `next` past them.
    pub fn read(&self, next: &mut u64, message: &mut String, most_bytes: usize) {
        while *next < self.end {
            let (text, end) = match self.blocks.get(self.blocks.partition_point(|b| b.end <= *next))
            {
                Some(block) => (Cow::Owned(block.text()), block.end),
                None => (Cow::Borrowed(self.latest.as_str()), self.end),
            };
            for line in last_lines(&text, (end - *next) as usize).split_inclusive('\n') {
                if message.len() + line.len() > most_bytes {
                    return;
                }
                message.push_str(line);
                *next += 1;
            }
        }
    }

    /// Puts `state` in the place of the entries before `number`, which nobody may read again.
    pub fn forget(&mut self, number: u64, state: String) {
        while self.start < number.min(self.end) {
            let mut lines = String::new();
            let mut next = self.start;
            self.read(&mut next, &mut lines, limits::SERVER_MESSAGE_BYTES);
            for entry in wire::lines(&lines).take((number - self.start) as usize).flatten() {
                self.checkpoint.follow(&entry);
            }
            self.start = next.min(number);
        }
        self.checkpoint.state = state;
        while let Some(block) = self.blocks.pop_front_if(|block| block.end <= number) {
            self.text_bytes -= block.text_bytes;
        }
    }
}

fn last_lines(text: &str, count: usize) -> &str {
    text.rmatch_indices('\n').nth(count).map_or(text, |(before, _)| &text[before + 1..])
}
