//! What the coach says of a placement. Rows and cells are those of the field before any rows
//! vanish, so all of it can be drawn on the board that the player sees.

use std::fmt;

use gridplay_core::blocks::{Fault, Kind, Point, Spin, Stroke};
use serde::{Deserialize, Serialize};

/// Why a placement is good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// Clearing these rows reaches the mode's goal.
    Finishes { rows: Vec<i8> },
    /// Clearing these rows empties the field.
    PerfectClear { rows: Vec<i8> },
    /// It is a T-spin that clears these rows, and may keep a back-to-back chain.
    TSpin { rows: Vec<i8>, mini: bool, back_to_back: bool },
    /// It clears four rows, and may keep a back-to-back chain.
    FourLines { rows: Vec<i8>, back_to_back: bool },
    /// It clears these rows of garbage.
    ClearsGarbage { rows: Vec<i8> },
    /// Clearing these rows opens the hole of the top row of garbage.
    UncoversGarbage { rows: Vec<i8>, hole: Point },
    /// Clearing these rows takes a combo to this count.
    Combo { rows: Vec<i8>, combo: u32 },
    /// It clears these rows, which lowers the stack.
    Clears { rows: Vec<i8> },
    /// It makes a slot that a T can spin into to clear one to three lines.
    SetsUpSpin { slot: [Point; 4], lines: u8 },
    /// It leaves such a slot open.
    KeepsSpin { slot: [Point; 4], lines: u8 },
    /// It fills these cells under an overhang.
    FillsHole { cells: Vec<Point> },
    /// It makes no hole and keeps the well open: these cells, each the last of its row.
    KeepsWell { cells: Vec<Point> },
    /// It covers no empty cell.
    LeavesNoHole,
    /// It covers cells, but the plan clears `lines` with a later piece, `after` pieces on.
    Prepares { lines: u8, spin: bool, after: usize },
    /// It covers these cells, but leaves the best stack for the coming pieces.
    LeastHarm { holes: Vec<Point> },
}

impl Reason {
    /// The rows to mark.
    pub fn rows(&self) -> &[i8] {
        match self {
            Self::Finishes { rows }
            | Self::PerfectClear { rows }
            | Self::TSpin { rows, .. }
            | Self::FourLines { rows, .. }
            | Self::ClearsGarbage { rows }
            | Self::UncoversGarbage { rows, .. }
            | Self::Combo { rows, .. }
            | Self::Clears { rows } => rows,
            _ => &[],
        }
    }

    /// The cells to mark.
    pub fn cells(&self) -> &[Point] {
        match self {
            Self::UncoversGarbage { hole, .. } => std::slice::from_ref(hole),
            Self::SetsUpSpin { slot, .. } | Self::KeepsSpin { slot, .. } => slot,
            Self::FillsHole { cells } | Self::KeepsWell { cells } => cells,
            Self::LeastHarm { holes } => holes,
            _ => &[],
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chain = |kept: &bool| if *kept { ", and keeps back-to-back" } else { "" };
        match self {
            Self::Finishes { .. } => f.write_str("clears the last rows of the goal"),
            Self::PerfectClear { .. } => f.write_str("clears the whole field"),
            Self::TSpin { rows, mini, back_to_back } => {
                let mini = if *mini { "mini " } else { "" };
                write!(f, "makes a {mini}T-spin {}{}", size(rows.len() as u8), chain(back_to_back))
            }
            Self::FourLines { back_to_back, .. } => {
                write!(f, "clears four lines{}", chain(back_to_back))
            }
            Self::ClearsGarbage { rows } => {
                write!(f, "clears {} of garbage", count(rows.len(), "row"))
            }
            Self::UncoversGarbage { .. } => f.write_str("uncovers the hole in the garbage"),
            Self::Combo { combo, .. } => write!(f, "takes the combo to {combo}"),
            Self::Clears { rows } => write!(f, "clears {}", count(rows.len(), "line")),
            Self::SetsUpSpin { lines, .. } => write!(f, "sets up a T-spin {}", size(*lines)),
            Self::KeepsSpin { lines, .. } => write!(f, "keeps the T-spin {} open", size(*lines)),
            Self::FillsHole { .. } => f.write_str("fills the gap under an overhang"),
            Self::KeepsWell { cells } => write!(f, "keeps the well open, {} deep", cells.len()),
            Self::LeavesNoHole => f.write_str("leaves no hole"),
            Self::Prepares { lines, spin, after } => {
                let spin = if *spin { "T-spin " } else { "" };
                write!(f, "leads to a {spin}{} {} later", size(*lines), count(*after, "piece"))
            }
            Self::LeastHarm { holes } => {
                let holes = count(holes.len(), "cell");
                write!(f, "covers {holes}, but leaves the best stack for the coming pieces")
            }
        }
    }
}

/// One placement of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The piece.
    pub kind: Kind,
    /// Its cells. Rows that earlier steps clear are still counted, and may part them.
    pub cells: [Point; 4],
    /// Whether a hold brings it into play.
    pub hold: bool,
    /// Whether it is spun in.
    pub spin: Spin,
    /// The lines that it clears.
    pub lines: u8,
}

/// What goes with advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insight {
    /// The advised placement.
    pub placement: Step,
    /// The presses that make it, from any hold to the hard drop.
    pub keys: Vec<Stroke>,
    /// Where the next few pieces would go.
    pub plan: Vec<Step>,
}

/// What a review says of a placement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The main thing to say.
    pub finding: Finding,
    /// The placement that was made.
    pub placed: Step,
    /// The empty cells that it newly covered.
    pub holes: Vec<Point>,
    /// The shorter way, if it took more presses than it needs.
    pub finesse: Option<Fault>,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.finding.fmt(f)?;
        self.finesse.as_ref().map_or(Ok(()), |Fault { presses, shortest }| {
            write!(f, "; finesse fault: {presses} pressed, {} needed", shortest.len())
        })
    }
}

/// What was good or bad about a placement. The better one has none of the faults that are named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Finding {
    /// It was good, for this reason.
    Sound { reason: Reason },
    /// It ended the game or the round.
    TopsOut,
    /// It closed this slot for a T-spin, or left it fewer lines.
    SpoilsSpin { slot: [Point; 4] },
    /// It covered the well: these cells.
    BlocksWell { cells: Vec<Point> },
    /// It covered this many empty cells, which is more than the better placement does.
    MakesHoles { count: usize },
    /// Its plain clear ended a back-to-back chain.
    BreaksBackToBack,
    /// It passed up a clear that the better placement makes.
    MissesClear { lines: u8, spin: bool },
    /// It used a T without a spin, and the better placement keeps the T.
    WastesT,
    /// It left a worse stack for the coming pieces.
    WorseStack,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sound { reason } => reason.fmt(f),
            Self::TopsOut => f.write_str("tops out"),
            Self::SpoilsSpin { .. } => f.write_str("spoils a T-spin slot"),
            Self::BlocksWell { .. } => f.write_str("covers the well"),
            Self::MakesHoles { count: holes } => write!(f, "makes {}", count(*holes, "hole")),
            Self::BreaksBackToBack => f.write_str("breaks back-to-back"),
            Self::MissesClear { lines, spin } => {
                write!(f, "passes up a {}{}", if *spin { "T-spin " } else { "" }, size(*lines))
            }
            Self::WastesT => f.write_str("uses the T without a spin"),
            Self::WorseStack => f.write_str("leaves a worse stack for the coming pieces"),
        }
    }
}

fn size(lines: u8) -> &'static str {
    match lines {
        ..=1 => "single",
        2 => "double",
        3 => "triple",
        _ => "four-line clear",
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
