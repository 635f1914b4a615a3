//! A game in play, for the windows and the command line alike: undo, records, replays, scores and
//! jobs for the coach, each written once for every game.
//!
//! The crate must not know the screen, disks, clocks or any particular game. Times and dates are
//! passed in, and files are reached through a [`Storage`].
//!
//! A [`Session`] plays a game and writes its record as it goes. A [`Library`] keeps those records
//! and their results, and a [`Replay`] shows one again. [`GameInfo`] names a game and its modes.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bot;
mod challenge;
mod checkpoints;
mod code_search;
mod command;
mod date;
mod digits;
mod fingerprint;
mod flags;
mod game_info;
mod header;
mod history;
mod job;
mod library;
mod player_name;
mod question;
mod record;
mod replay;
mod session;
mod share;
mod storage;

pub use bot::Bot;
pub use challenge::{
    Challenge, Finish, Ghost, LONGEST_CHALLENGE, RaceClock, challenge_code, read_challenge,
};
pub use code_search::read_code;
pub use command::{Command, Refused, TimedAction};
pub use date::{Date, NotADate, UnixTime};
pub use fingerprint::fingerprint;
pub use flags::{FlagError, SetupFlags};
pub use game_info::{GameInfo, UnknownGame};
pub use header::{Header, Origin, fresh_seed};
pub use job::{Addressee, Answer, Job};
pub use library::{
    DeletedGame, Deletion, Filter, Library, LibraryError, MAX_RESULTS_BYTES, MAX_SEEN_BYTES,
    Notice, Outcome, Results, SaveId, Saved, Seen, SeenSeeds, Statistics, StoredGame, UnsavedGame,
    paths,
};
pub use player_name::{MAX_NAME_LETTERS, player_name};
pub use question::{Pending, Question, Verdicts, ask_advice, ask_bot_actions};
pub use record::{
    MAX_LINE_BYTES, MAX_LINES, MAX_RECORD_BYTES, RecordError, dealt_seed, recorded_commands,
    without_last_waits,
};
pub use replay::{ImportError, Replay};
pub use session::{RunError, Session, State, Update, json_fields};
pub use share::{CodeError, share_code};
pub use storage::{Claim, MemoryStorage, Storage, StorageError, read_at_most};
