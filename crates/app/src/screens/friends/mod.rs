//! Playing with friends in a room.
//!
//! `entrance` makes or joins one. `room_screen` owns the connection, and `draw` shows one of
//! its pages: the `lobby`, the `race` that the player is in, the `results`, or the `ending`.

mod boards;
mod command;
mod dialogs;
mod draw;
mod ending;
mod entrance;
mod game_picker;
mod invite;
mod labels;
mod lobby;
mod members;
mod news;
mod qr_code;
mod race;
mod results;
mod room_screen;
mod words;

pub use entrance::FriendsScreen;
pub use room_screen::RoomScreen;
pub use words::FRIENDS;
