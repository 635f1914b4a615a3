//! Sending a challenge, and what a friend sees on opening it.

mod card;
mod invitation;
mod send;
pub mod words;

pub use card::{ghost_name, result_text};
pub use invitation::InvitationScreen;
pub use send::SendChallengeScreen;
