//! The commands. Each has an `Args`, whose doc comment is its help, with a `run`.

pub mod backup;
pub mod bot;
pub mod completions;
pub mod corpus;
pub mod deal;
pub mod export;
pub mod hint;
pub mod join;
pub mod perft;
pub mod play;
pub mod puzzle;
pub mod restore;
pub mod review;
pub mod show;
pub mod tbp;
