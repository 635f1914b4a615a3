//! The texts that a client has said and the server may not have.

use std::collections::VecDeque;

use crate::limits;
use crate::wire::{ClientLine, Malformed, push_line};

#[derive(Debug, Default)]
pub(super) struct Outbox {
    texts: VecDeque<String>,
    /// How many of `texts` have been sent on this connection.
    sent: usize,
    /// How many texts the server is known to have taken from the seat, before these.
    taken: u64,
}

impl Outbox {
    pub fn push(&mut self, text: &str) {
        self.texts.push_back(text.into());
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn has_unsent(&self) -> bool {
        self.sent < self.texts.len()
    }

    /// Starts the count, which is not zero when the seat was played before a reload.
    pub fn start(&mut self, taken: u64) {
        self.taken = taken;
    }

    /// Drops what the server took before the last connection was lost. The rest is sent again.
    pub fn resume(&mut self, taken: u64) -> Result<(), Malformed> {
        for _ in 0..taken.checked_sub(self.taken).ok_or(Malformed)? {
            self.confirm()?;
        }
        self.sent = 0;
        Ok(())
    }

    /// Drops the oldest text, which the server has taken.
    pub fn confirm(&mut self) -> Result<(), Malformed> {
        self.sent = self.sent.checked_sub(1).ok_or(Malformed)?;
        self.texts.pop_front();
        self.taken += 1;
        Ok(())
    }

    /// Adds as many unsent texts to the message as fit.
    pub fn fill(&mut self, message: &mut String) {
        for text in self.texts.range(self.sent..) {
            let before = message.len();
            push_line(message, &ClientLine::Say(text.clone()));
            if message.len() > limits::CLIENT_MESSAGE_BYTES {
                message.truncate(before);
                return;
            }
            self.sent += 1;
        }
    }
}
