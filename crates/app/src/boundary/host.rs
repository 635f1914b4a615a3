//! What a frontend gives the app at the start, since the app cannot find it out for itself.

use std::rc::Rc;

use gridplay_core::{Millis, Setup};
use gridplay_session::{MemoryStorage, Storage};
use gridplay_ui::Language;

/// The platform, as far as the app needs to know it.
pub struct Host {
    /// Where games, scores and settings are kept.
    pub storage: Rc<dyn Storage>,
    /// Random bits, from which new games get their seeds.
    pub entropy: u64,
    /// Gives 128 bits that nobody can guess, for the name of a room or a seat in it.
    pub new_secret: Box<dyn FnMut() -> u128>,
    /// What [`Request::KeepTicket`](crate::Request::KeepTicket) last gave before a reload.
    pub room_ticket: Option<String>,
    /// The system's language tag, such as `zh-TW`; empty if it is not known.
    pub locale: String,
    /// Seconds that local time is ahead of UTC, for showing dates.
    pub utc_offset: i32,
    /// Whether the frontend acts on [`Request::Fullscreen`](crate::Request::Fullscreen).
    pub can_fullscreen: bool,
    /// Whether the frontend acts on [`Request::Quit`](crate::Request::Quit).
    pub can_quit: bool,
    /// Whether the player is taken to use a touch screen, until an input shows otherwise.
    pub starts_with_touch: bool,
    /// Whether the keyboard is a Mac's, so that keys are shown with Cmd in place of Ctrl.
    pub has_command_key: bool,
    /// Whether the frontend acts on [`Request::Share`](crate::Request::Share).
    pub has_share_sheet: bool,
    /// On the web, the address that a share code is appended to, to make a link.
    pub link_prefix: Option<String>,
}

impl Host {
    /// A host that keeps nothing after it is dropped, and deals the same games every time.
    pub fn in_memory() -> Self {
        Self {
            storage: Rc::new(MemoryStorage::default()),
            entropy: 1,
            new_secret: Box::new(|| 1),
            room_ticket: None,
            locale: String::new(),
            utc_offset: 0,
            can_fullscreen: false,
            can_quit: true,
            starts_with_touch: false,
            has_command_key: false,
            has_share_sheet: false,
            link_prefix: None,
        }
    }
}

/// What the player asked for when starting the program.
#[derive(Debug, Default)]
pub struct Launch {
    /// What to open.
    pub start: Start,
    /// A language for this run, in place of the one in the settings.
    pub language: Option<Language>,
    /// Whether another program plays the rival, which makes a match count as assisted.
    pub outside_rival: bool,
}

/// What opens first.
#[derive(Debug, Default)]
pub enum Start {
    /// The home screen.
    #[default]
    Home,
    /// The game of this name that is in progress, or a new one.
    Resume(&'static str),
    /// A new game of this name.
    New(&'static str, Setup),
    /// A share code, or other text that could be pasted.
    Text(String),
    /// A record, or another file that Gridplay reads.
    File {
        /// Its name, whose ending tells its format.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
}

/// The time of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Milliseconds on a clock that never goes back. Inputs are stamped by the same clock.
    pub now: Millis,
    /// Seconds since 1970 began in UTC.
    pub unix_time: u64,
}
