//! Choosing a move by the lines that it builds.

use gridplay_core::lines::{Action, Award};

use super::explain::Change;
use super::{Reason, View};
use crate::Effort;

/// A move, and how much danger is left after it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Action,
    pub danger: f32,
}

pub struct Search<'a>(&'a View);

impl<'a> Search<'a> {
    pub fn new(view: &'a View, _effort: Effort) -> Self {
        Self(view)
    }

    pub fn best(&self) -> Option<Choice> {
        let board = &self.0.board;
        let mut actions = Vec::new();
        for (from, ball) in board.balls() {
            let reach = board.reachable(from);
            let is_friend = |cell| cell != from && board.get(cell) == Some(ball);
            let near = |&to: &_| board.size().neighbours(to).filter(|&at| is_friend(at)).count();
            let to = board.free_cells().filter(|&to| reach[to]).max_by_key(near);
            actions.extend(to.map(|to| Action::Move { from, to }));
        }
        if board.is_full() && self.0.tray.count(Award::Bomb) > 0 {
            actions.push(Action::Use { award: Award::Bomb, at: board.size().centre() });
        }
        let action = actions.into_iter().max_by_key(|&action| self.worth(action))?;
        Some(Choice { action, danger: board.balls().count() as f32 / board.size().area() as f32 })
    }

    pub fn compare(&self, played: Action) -> Option<(Choice, f32)> {
        let best = self.best()?;
        Some((best, self.worth(best.action).saturating_sub(self.worth(played)) as f32))
    }

    fn worth(&self, action: Action) -> usize {
        match Change::new(self.0, action).reason() {
            Reason::Clears { count, .. } => count,
            Reason::MakesFour { line, .. }
            | Reason::UsesComing { line, .. }
            | Reason::Unblocks { line }
            | Reason::Builds { line } => line.balls,
            _ => 0,
        }
    }
}
