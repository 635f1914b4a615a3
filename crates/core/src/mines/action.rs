//! What a player does, what comes of it, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::{Cell, ParseError, Size, Words};

/// A click, or the laying of the mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `open X,Y`: opens a closed cell, or chords on an open one.
    Open(Cell),
    /// `flag X,Y`: puts a flag on a closed cell, or takes it off.
    Flag(Cell),
    /// `chord X,Y`: opens the unflagged neighbours of a number that has its flags.
    Chord(Cell),
    /// `question X,Y`: puts a question mark on a closed or flagged cell, or takes it off.
    Question(Cell),
    /// `waste X,Y`: a click that only counts, as one on a number does in other programs' replays.
    Waste(Cell),
    /// `lay X,Y WxH DIGITS`: places the mines.
    Lay {
        /// The cell that the deal makes its promise about.
        around: Cell,
        /// The mines.
        layout: Layout,
    },
}

impl Action {
    /// The cell that is clicked, or dealt around.
    pub fn cell(&self) -> Cell {
        self.parts().1
    }

    fn parts(&self) -> (&'static str, Cell) {
        match *self {
            Self::Open(cell) => ("open", cell),
            Self::Flag(cell) => ("flag", cell),
            Self::Chord(cell) => ("chord", cell),
            Self::Question(cell) => ("question", cell),
            Self::Waste(cell) => ("waste", cell),
            Self::Lay { around, .. } => ("lay", around),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, cell) = self.parts();
        match self {
            Self::Lay { layout, .. } => write!(f, "{verb} {cell} {layout}"),
            _ => write!(f, "{verb} {cell}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        type Click = fn(Cell) -> Action;
        const CLICKS: [(&str, Click); 5] = [
            ("open", Action::Open),
            ("flag", Action::Flag),
            ("chord", Action::Chord),
            ("question", Action::Question),
            ("waste", Action::Waste),
        ];
        let mut words = Words::new(text);
        let action = if words.eat("lay") {
            Self::Lay { around: words.cell()?, layout: Layout::read(&mut words)? }
        } else {
            words.one_of(&CLICKS, "open, flag, chord or question")?(words.cell()?)
        };
        words.finish(action)
    }
}

/// Something that happened on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// Safe cells were opened.
    Opened {
        /// The cell that was clicked.
        origin: Cell,
        /// The cells, in the order in which the opening spread.
        cells: Vec<Cell>,
    },
    /// A flag was put on a cell.
    Flagged(Cell),
    /// A question mark was put on a cell.
    Questioned(Cell),
    /// A flag or a question mark was taken off.
    Unflagged(Cell),
    /// The game was lost by opening these mines. A chord can open several.
    Exploded(Vec<Cell>),
    /// The game was won.
    Won,
}

/// Why an action is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{0} is not on the {1} board")]
    OffBoard(Cell, Size),
    #[error("the mines have not been laid")]
    NotLaid,
    #[error("this position is a player's view; mark its mines with * to play it")]
    OnlyAView,
    #[error("the mines have been laid already")]
    AlreadyLaid,
    #[error("the layout does not fit this game's size, mines, deal and first cell")]
    WrongLayout,
}
