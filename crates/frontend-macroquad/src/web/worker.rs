//! Slow work, which a Web Worker does so that the page never freezes.

use gridplay_app::Export;
use gridplay_session::{Answer, Job};
use serde::{Deserialize, Serialize};

use super::{News, bridge};

#[derive(Serialize, Deserialize)]
pub enum Task {
    Job(Job),
    Export(Export),
}

impl Task {
    /// In the page: hands the task to a worker. An export has its own, so that no hint waits for it.
    /// A task whose part of the program has not come waits for that, and others may pass it.
    pub fn send(self) {
        let failed = || "the worker failed".to_owned();
        let (worker, part, failure) = match &self {
            Self::Job(job) => {
                ("coach", job.part(), News::Answer(Answer { id: job.id, payload: Err(failed()) }))
            }
            Self::Export(export) => ("export", export.part(), News::Exported(Err(failed()))),
        };
        // A task travels as bytes, since JavaScript would round the large numbers in it.
        let task = serde_json::to_vec(&self).expect("tasks are plain data");
        bridge::exchange("work", (worker, part, failure), &task);
    }
}

/// In the worker: does the task that has just arrived.
pub fn work() {
    match bridge::ask("task", ()) {
        Task::Job(job) => bridge::tell("report", News::Answer(gridplay_app::work(&job))),
        Task::Export(export) => match gridplay_app::export(&gridplay_app::GAMES, &export) {
            Ok(bytes) => drop(bridge::exchange("download", export.file_name, &bytes)),
            Err(error) => bridge::tell("report", News::Exported(Err(error.to_string()))),
        },
    }
}
