//! Everything that crosses between the app and a frontend.

mod host;
mod input;
mod key;
mod output;

pub use host::{Clock, Host, Launch, Start};
pub use input::{Button, Folder, FolderItem, Input, Timed, TouchPhase};
pub use key::Key;
pub use output::{Frame, Request};
