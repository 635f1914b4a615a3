//! Lines: line up five balls of a colour.

mod action;
mod award;
mod ball;
mod board;
mod clear;
mod game;
mod path;
mod position;
mod room;
mod rules;

#[cfg(test)]
mod race_tests;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Landing, Refusal};
pub use award::{Award, Tray};
pub use ball::{Ball, Colour, Coming};
pub use board::Board;
pub use clear::{Clear, DIRECTIONS, LINE, Line};
pub use game::{Details, Lines};
pub use rules::{
    AWARDS, BATCH, COLOURS, HEIGHT, MOVES, PREVIEW, Preview, Rules, SCORING, Scoring, WIDTH,
};
