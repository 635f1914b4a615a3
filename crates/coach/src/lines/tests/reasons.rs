//! Every reason is checked against the board that the real rules give.

use std::collections::HashSet;
use std::mem::discriminant;

use gridplay_core::lines::{Action, Ball, Board, DIRECTIONS, Event, LINE, Lines};
use gridplay_core::{Cell, Game};

use super::played;
use crate::lines::explain::Change;
use crate::lines::{Prospect, Reason};
use crate::{Coach, Effort};

/// An action as the rules carried it out.
pub struct Outcome<'a> {
    game: &'a Lines,
    pub events: Vec<Event>,
    /// The board before anything cleared or landed.
    pub after: Board,
    pub from: Option<Cell>,
    pub to: Cell,
}

impl<'a> Outcome<'a> {
    pub fn of(game: &'a Lines, action: Action) -> Self {
        let mut events = Vec::new();
        game.clone().apply(&action, &mut events).unwrap();
        let mut after = game.board().clone();
        let (from, to, ball) = match &events[0] {
            Event::Moved { ball, path } => (Some(path[0]), path[path.len() - 1], Some(*ball)),
            Event::Placed { ball, at } => (None, *at, Some(*ball)),
            Event::Bombed { at, .. } => (None, *at, None),
            other => panic!("a turn began with {other:?}"),
        };
        from.map(|from| after.set(from, None));
        after.set(to, ball);
        Self { game, events, after, from, to }
    }

    pub fn clears(&self) -> bool {
        matches!(self.events.get(1), Some(Event::Cleared { .. }))
    }

    /// The line stands after the move, with one ball more than before.
    fn gained(&self, line: &Prospect) -> bool {
        let before = Prospect { balls: line.balls - 1, ..*line };
        stands(line, &self.after) && stands(&before, self.game.board())
    }

    pub fn bears_out(&self, reason: &Reason) -> bool {
        let before = self.game.board();
        match reason {
            Reason::Clears { lines, count, extras, award } => {
                let Some(Event::Cleared { clear, .. }) = self.events.get(1) else { return false };
                let earned = match self.events.get(2) {
                    Some(&Event::Earned { award, kept: true }) => Some(award),
                    _ => None,
                };
                lines.iter().flatten().chain(extras).copied().eq(clear.cells())
                    && (*count, extras.len(), *award) == (clear.count, clear.extras.len(), earned)
            }
            _ if self.clears() => false,
            Reason::MakesFour { line, way } => {
                let (start, gap) = (way[0], way[way.len() - 1]);
                let mut finished = self.after.clone();
                let ball = finished.set(start, None);
                finished.set(gap, ball);
                self.gained(line)
                    && self.after.path(start, gap).as_ref() == Some(way)
                    && stands(&Prospect { balls: LINE, ..*line }, &finished)
            }
            Reason::UsesComing { line, slot, landing } => {
                let coming = self.game.next()[*slot];
                let joins = |cell| {
                    coming.cell == Some(cell)
                        && line.cells.contains(&cell)
                        && self.after.is_free(cell)
                };
                self.gained(line)
                    && coming.colour == line.colour
                    && landing.map_or(line.balls == LINE - 1, joins)
            }
            Reason::Unblocks { line } => {
                let is_wrong =
                    |cell| before.get(cell).is_some_and(|ball| !ball.fits(Some(line.colour)));
                let wrong = line.cells.into_iter().filter(|&cell| is_wrong(cell));
                stands(line, &self.after) && wrong.eq(self.from)
            }
            Reason::OpensArea { cells } => are_joined_up(cells, before, &self.after),
            Reason::Builds { line } => self.gained(line),
            Reason::MakesRoom { cells } => matches!(&self.events[0],
                Event::Bombed { removed, .. } if removed.iter().map(|(cell, _)| cell).eq(cells)),
            Reason::Quiet => true,
        }
    }
}

/// Whether the cells are five in a row, and hold that many balls that all fit the colour.
pub fn stands(line: &Prospect, board: &Board) -> bool {
    let follows =
        |step| line.cells.windows(2).all(|pair| board.size().step(pair[0], step) == Some(pair[1]));
    let balls: Vec<Ball> = line.cells.iter().filter_map(|&cell| board.get(cell)).collect();
    DIRECTIONS.into_iter().any(follows)
        && balls.len() == line.balls
        && balls.iter().all(|ball| ball.fits(Some(line.colour)))
}

/// Whether free cells lie in the largest area of one board, and on the other are apart from some
/// of that area.
pub fn are_joined_up(cells: &[Cell], apart: &Board, together: &Board) -> bool {
    let area = |board: &Board, start: Cell| -> Vec<Cell> {
        let reach = board.reachable(start);
        board.free_cells().filter(|&cell| cell == start || reach[cell]).collect()
    };
    let joined = area(together, cells[0]);
    let is_cut_off = |&cell: &Cell| {
        let own = area(apart, cell);
        apart.is_free(cell)
            && joined.iter().any(|&other| apart.is_free(other) && !own.contains(&other))
    };
    together.free_cells().all(|cell| area(together, cell).len() <= joined.len())
        && cells.iter().all(|cell| joined.contains(cell) && is_cut_off(cell))
}

#[test]
fn the_reason_for_any_move_is_true() {
    let mut kinds = HashSet::new();
    for &(ref game, action) in played(1) {
        let reason = Change::new(&game.view(), action).reason();
        let is_true = Outcome::of(game, action).bears_out(&reason);
        assert!(is_true, "{action}: {reason:?} in {:?}", game.rows());
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 8, "every kind of reason was checked");
}

#[test]
fn a_hint_has_a_true_reason_and_the_path_that_the_ball_takes() {
    for (game, _) in played(5) {
        let advice = Lines::advise(&game.view(), Effort::Quick).unwrap();
        let outcome = Outcome::of(game, advice.actions[0]);
        assert!(outcome.bears_out(&advice.reason), "{advice:?} in {:?}", game.rows());
        match &outcome.events[0] {
            Event::Moved { path, .. } => assert_eq!(&advice.insight.path, path),
            _ => assert_eq!(advice.insight.path, [outcome.to]),
        }
    }
}
