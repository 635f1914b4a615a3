//! The limit on a client's rate, which both ends count in the same way.

use crate::{Millis, limits};

/// A leaky bucket, kept as the time at which it will be empty.
#[derive(Debug, Default)]
pub(crate) struct Allowance {
    /// In thousandths of a byte since time zero, so that nothing is rounded.
    spent_until: u64,
}

impl Allowance {
    /// Counts one WebSocket message.
    pub fn spend(&mut self, bytes: usize, now: Millis) {
        let cost = (bytes as u64).max(limits::LEAST_MESSAGE_COST);
        self.spent_until = self.spent_until.max(now * limits::BYTES_PER_SECOND) + cost * 1000;
    }

    /// The first time at which the sender is no more than `burst` ahead of the rate.
    pub fn allowed_from(&self, burst: Millis) -> Millis {
        self.spent_until.div_ceil(limits::BYTES_PER_SECOND).saturating_sub(burst)
    }
}
