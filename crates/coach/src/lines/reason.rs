//! What the coach says of a move. All of it is true of the board just after the move, before the
//! batch lands.

use std::fmt;

use gridplay_core::Cell;
use gridplay_core::lines::{Award, Colour, LINE};
use serde::{Deserialize, Serialize};

/// Five cells in a row that hold nothing but balls of one colour, and stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    /// The cells, from one end to the other.
    pub cells: [Cell; LINE],
    /// The colour.
    pub colour: Colour,
    /// How many of the cells are filled.
    pub balls: usize,
}

/// Why a move is good. The advised action tells whether it moves a ball or places a star.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// It clears.
    Clears {
        /// The cells of each line, from one end to the other.
        lines: Vec<Vec<Cell>>,
        /// How many balls the lines hold.
        count: usize,
        /// The other balls that a super star takes along.
        extras: Vec<Cell>,
        /// What the clear adds to the tray.
        award: Option<Award>,
    },
    /// It makes four of a line, and another ball has a way to the fifth cell.
    MakesFour {
        /// The line.
        line: Prospect,
        /// The way of the ball that could finish it, with both ends.
        way: Vec<Cell>,
    },
    /// It adds to a line that a ball of the next batch fits.
    UsesComing {
        /// The line.
        line: Prospect,
        /// That ball's place in the batch.
        slot: usize,
        /// The cell of the line that it lands on, where the mode shows cells.
        landing: Option<Cell>,
    },
    /// It takes the one wrong ball out of a line.
    Unblocks {
        /// The line.
        line: Prospect,
    },
    /// It joins free cells that were cut off to the largest free area.
    OpensArea {
        /// Those cells.
        cells: Vec<Cell>,
    },
    /// It adds a ball to a line that nothing blocks.
    Builds {
        /// The line.
        line: Prospect,
    },
    /// The bomb makes room.
    MakesRoom {
        /// The balls that it removes.
        cells: Vec<Cell>,
    },
    /// Nothing stands out, but no move that the coach weighed leaves a safer board.
    Quiet,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clears { count, extras, award, .. } => {
                write!(f, "clears {count} balls")?;
                if !extras.is_empty() {
                    write!(f, ", and {} more by the super star", extras.len())?;
                }
                match award {
                    Some(Award::Star) => f.write_str(", and earns a wild star"),
                    Some(Award::Super) => f.write_str(", and earns a super star"),
                    Some(Award::Bomb) => f.write_str(", and earns a bomb"),
                    None => Ok(()),
                }
            }
            Self::MakesFour { line, way } => {
                write!(f, "makes four of {line}")?;
                let finish = |from| write!(f, ", and the ball at {from} can reach the fifth cell");
                way.first().map_or(Ok(()), finish)
            }
            Self::UsesComing { line, landing: Some(cell), .. } => {
                write!(f, "adds to {line}, which the ball that lands at {cell} joins")
            }
            Self::UsesComing { line, landing: None, .. } => {
                write!(f, "makes four of {line}, and the next batch brings that colour")
            }
            Self::Unblocks { line } => write!(f, "frees {line}, which has {} balls", line.balls),
            Self::OpensArea { cells } => {
                write!(f, "opens a way to {} cut off before", Count(cells))
            }
            Self::Builds { line } => write!(f, "brings {line} to {} balls", line.balls),
            Self::MakesRoom { cells } => write!(f, "makes room by emptying {}", Count(cells)),
            Self::Quiet => f.write_str("nothing stands out, and this keeps the board in order"),
        }
    }
}

/// What else the coach saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    /// The advised ball's way, with both ends. For an award it is the one cell.
    pub path: Vec<Cell>,
    /// The chance, even so, that a player who makes one move in five at random loses within 100.
    pub danger: f32,
}

/// What a review says of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Remark {
    /// It was the best move, or close to it.
    Sound {
        /// What it did.
        reason: Reason,
    },
    /// It cleared nothing, and the better move would have.
    MissedClear,
    /// It took a ball out of a line of three or four.
    BreaksLine {
        /// The line as it stood before.
        line: Prospect,
    },
    /// It put a wrong ball into a line of three or four.
    BlocksLine {
        /// The line as it stood before.
        line: Prospect,
    },
    /// It cut free cells off from the largest free area.
    CutsOff {
        /// Those cells.
        cells: Vec<Cell>,
    },
    /// It spent an award, and the better move needed none.
    SpendsAward,
    /// It did no plain harm, but the better move did more.
    Slow,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sound { reason: Reason::Quiet } => f.write_str("keeps the board in order"),
            Self::Sound { reason } => reason.fmt(f),
            Self::MissedClear => f.write_str("misses a clear"),
            Self::BreaksLine { line } => write!(f, "takes a ball out of {line}"),
            Self::BlocksLine { line } => write!(f, "blocks {line}"),
            Self::CutsOff { cells } => write!(f, "cuts off {}", Count(cells)),
            Self::SpendsAward => f.write_str("spends an award that was better kept"),
            Self::Slow => f.write_str("does less than another move"),
        }
    }
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, .., last] = self.cells;
        write!(f, "the line from {first} to {last}")
    }
}

/// Says how many cells there are.
struct Count<'a>(&'a [Cell]);

impl fmt::Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.len() {
            1 => f.write_str("a cell"),
            count => write!(f, "{count} cells"),
        }
    }
}
