//! Both sides of the Tetris Bot Protocol, for the command line and the desktop frontends alike.
//!
//! An [`Engine`] is an outside bot in a process of its own, which plays a side of Blocks, and
//! [`serve`] offers the coach to another program. The crate must not know the screen or files.

mod engine;
mod flags;
mod process;
mod serve;
mod wire;

pub use engine::{Engine, EngineError};
pub use flags::EngineFlags;
pub use serve::{ServeError, serve};
