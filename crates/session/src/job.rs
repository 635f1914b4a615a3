//! Work for the coach, as it travels to a thread or a Web Worker and back.

use serde::{Deserialize, Serialize};

/// A piece of slow work. A host does its jobs one at a time, in order, off the window's thread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Comes back in the answer.
    pub id: u64,
    /// The name of the game whose coach is wanted.
    pub game: String,
    /// The request, as JSON.
    pub payload: String,
}

/// What came of a [`Job`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The job's id.
    pub id: u64,
    /// The reply as JSON, or a message that says why there is none.
    pub payload: Result<String, String>,
}
