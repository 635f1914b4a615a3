//! What both native frontends share: the flags, the data folder, the clipboard, the sound device
//! and the worker thread.
//!
//! This crate must not know either window library, or any particular game.

mod storage;

pub use storage::{DiskStorage, default_data_dir};
