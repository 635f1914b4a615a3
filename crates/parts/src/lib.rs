//! Marks the code that the web page downloads after it has started.
//!
//! The page's build cuts one linked program into three [`Part`]s. Code and constants that are
//! reached only through [`with_screens`] or [`with_coach`] go into that later part. Every other
//! program is whole from the start, and there both functions just call their argument.
//!
//! ```
//! use gridplay_parts::{Download, Part, with_coach};
//!
//! let hint = || if Part::Coach.is_loaded() { with_coach(|| "open 4,4") } else { "on its way" };
//! assert_eq!(hint(), "open 4,4");
//! Download::of(Part::First).set_current();
//! assert_eq!(hint(), "on its way");
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

use std::cell::Cell;
use std::hint::black_box;

use serde::{Deserialize, Serialize};

/// A part of the program. They arrive in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    /// The home screen, and playing each game.
    First,
    /// The other screens, the lessons, and other programs' files.
    Screens,
    /// The coaches with their weights, the puzzle generators, exported pictures, the text shaper and
    /// the Chinese fonts.
    Coach,
}

impl Part {
    /// Whether its code can be run.
    pub fn is_loaded(self) -> bool {
        self <= Download::current().loaded
    }
}

/// How much of the program has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Download {
    /// The latest part that is here.
    pub loaded: Part,
    /// How it goes with the rest.
    pub progress: Progress,
}

/// How it goes with the parts that have not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Progress {
    /// This many bytes in a hundred have come, of [`Part::Screens`] and of both later parts.
    #[expect(missing_docs, reason = "the variant says it")]
    Coming { screens: u8, coach: u8 },
    /// The site cannot be reached, and will be tried again.
    Offline,
    /// The site has another version now, which only a reload can bring.
    Outdated,
}

thread_local! {
    // It is a fact about the program's own code, so no value that is passed around could hold it.
    static CURRENT: Cell<Download> = const { Cell::new(Download::of(Part::Coach)) };
}

impl Download {
    /// The moment when a part has just come.
    pub const fn of(loaded: Part) -> Self {
        Self { loaded, progress: Progress::Coming { screens: 0, coach: 0 } }
    }

    /// What was last set on this thread. Until then, the whole program is here.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Records what has come. The page does so before each frame, and a test can pretend to.
    pub fn set_current(self) {
        CURRENT.set(self);
    }
}

/// Runs code that belongs in [`Part::Screens`]. What the closure captures was made outside it, and
/// so stays in the caller's part, as do all the methods of a captured `dyn` value.
///
/// # Panics
///
/// If that part is not loaded. So a test on any platform finds a caller that forgot to check.
// The build finds this function by its name, so it must stay a function of its own.
#[inline(never)]
pub fn with_screens<T>(run: impl FnOnce() -> T) -> T {
    assert!(Part::Screens.is_loaded(), "the screens have not been loaded");
    // Otherwise the optimiser moves a constant result, such as a vtable, into the caller.
    black_box(run())
}

/// The same for [`Part::Coach`].
#[inline(never)]
pub fn with_coach<T>(run: impl FnOnce() -> T) -> T {
    assert!(Part::Coach.is_loaded(), "the coach has not been loaded");
    black_box(run())
}
