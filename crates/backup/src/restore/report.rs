//! What a restore did.

use serde::Serialize;

/// What a restore added, and what it had to leave. If all of the backup was there already, this is
/// the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Restored {
    /// Results of finished games.
    pub results: usize,
    /// Replays that were new, or that gained a later ending.
    pub replays: usize,
    /// Games in progress that were new.
    pub saves: usize,
    /// Games in progress that gained the moves which were made elsewhere.
    pub advanced: usize,
    /// Summaries of reviews, and notes on learning.
    pub notes: usize,
    /// Settings that had not been chosen here.
    pub settings: usize,
    /// Games that were deleted or damaged in the backup, and are so here too.
    pub discarded: usize,
    /// Games that were left among the deleted ones here.
    pub left_deleted: usize,
    /// Games that could not gain their later moves, since a window has them open.
    pub left_open: usize,
    /// Whether the settings were left out, since those here or those in the backup are not TOML.
    pub left_settings: bool,
}
