//! Everything that crosses between the app and a frontend.

mod host;
mod input;
mod output;
mod place;

pub use host::{Clock, Host, Launch, Start};
pub use input::{Folder, FolderItem, Input, Timed};
pub use output::{Frame, Request, SocketRequest};
pub use place::Place;
