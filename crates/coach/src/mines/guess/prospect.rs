//! How good a position is for the moves that come next.

use crate::mines::board::{Board, State};
use crate::mines::clue::Spot;
use crate::mines::count::Census;
use crate::mines::survey::is_certain;

/// From 0 to 1, which is for a position with plenty of safe cells that tell something.
pub fn of(mut board: Board, census: &Census) -> f64 {
    let telling = |board: &Board| board.safe.iter().filter(|&&at| !is_mute(board, at)).count();
    if telling(&board) >= 2 {
        return 1.0;
    }
    let risks = census.risks();
    for &(at, risk) in risks.edge.iter().filter(|(_, risk)| is_certain(*risk)) {
        board.decide(at, risk == 1.0);
    }
    let mut least = [risks.inland.unwrap_or(1.0); 2];
    let with = |[a, b]: [f64; 2], risk: f64| [a.min(risk), a.max(risk).min(b)];
    (0..telling(&board)).for_each(|_| least = with(least, 0.0));
    for &(at, risk) in &risks.edge {
        if risk < least[1] && board.state(at) == State::Unknown && !is_mute(&board, at) {
            least = with(least, risk);
        }
    }
    if least[0] == 1.0 {
        // Nothing more can be learnt, so all but one of the layouts are lost.
        return 1.0 / census.total.to_f64();
    }
    1.0 - 0.8 * least[0] - 0.2 * least[1].min(0.5)
}

/// Whether the numbers nearby plainly give away what a cell would show.
fn is_mute(board: &Board, at: Spot) -> bool {
    let mut unexplained = board.unknown_around(at);
    for (_, cells) in board.clues_near(at) {
        if (cells.without_centre() - unexplained).is_empty() {
            unexplained = unexplained - cells;
        }
    }
    unexplained.is_empty()
}
