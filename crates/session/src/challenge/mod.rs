//! Racing a game that someone has already played. Its pace is the *ghost*, and a code carries it.

mod code;
mod finish;
mod ghost;

pub use code::{LONGEST_CHALLENGE, challenge_code, read_challenge};
pub use finish::{Finish, RaceClock};
pub use ghost::{Challenge, Ghost};
