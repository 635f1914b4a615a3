//! Drawing the board.

use std::f32::consts::TAU;

use gridplay_core::lines::{Award, Ball, Board, Lines};
use gridplay_core::{Cell, Millis};
use gridplay_render::{Point, Role};
use gridplay_ui::Ui;

use super::input::Held;
use super::turn::{TurnFrame, stepped};
use super::{LinesScene, advice, announcements, art, learning};
use crate::SceneView;

const BREATH: Millis = 2000;
/// A ball that is left selected comes to rest, and so does the window.
const BREATHS: Millis = 10;
const EASE_BACK: f32 = 250.0;
const SHAKE: f32 = 360.0;

impl LinesScene {
    pub(super) fn draw_board(
        &self,
        ui: &mut Ui,
        view: &SceneView<'_, Lines>,
        frame: TurnFrame<'_>,
    ) {
        let (board, grid) = (view.game.board(), &self.grid);
        let reach = self.held_ball().map(|from| board.reachable(from));
        let pointed = if view.is_live() { self.cursor.shown().or(self.hovered) } else { None };
        art::cells(ui, grid, |cell| match &reach {
            Some(reach) if board.is_free(cell) && !reach[cell] => Role::Sunken.faded(0.6),
            _ if pointed == Some(cell) => Role::Hover.into(),
            _ => Role::Cell.into(),
        });
        if self.held.is_none() {
            advice::draw(ui, grid, view);
        }
        if let Some(attempt) = view.marks.attempt {
            learning::draw_miss(ui, grid, attempt);
        }
        ui.group("glow", grid.bounds(), |ui| self.draw_glow(ui, board));
        if let Some(cell) = pointed {
            self.draw_aim(ui, board, cell);
        }
        for coming in view.game.next() {
            if let Some(cell) = coming.cell.filter(|&cell| board.is_free(cell)) {
                art::ball(
                    ui,
                    grid.rect(cell),
                    Ball::Plain(coming.colour),
                    0.42 * stepped(frame.refilled()),
                    1.0,
                );
            }
        }
        ui.group("balls", grid.bounds(), |ui| {
            for (cell, ball) in board.balls().filter(|&(cell, _)| !frame.draws_ball_at(cell)) {
                let rect = grid.rect(cell).shifted(self.shake(ui, cell));
                art::ball(ui, rect, ball, 1.0, 1.0);
            }
        });
        self.cursor.draw(ui, grid);
    }

    pub(super) fn describe_board(&self, ui: &mut Ui, game: &Lines) {
        if !ui.wants_semantics() {
            return;
        }
        let (board, cursor) = (game.board(), self.cursor.cell(self.grid.size));
        let reach = self.held_ball().map(|from| board.reachable(from));
        let name = |cell, language| {
            let name = announcements::cell(game, cell, language);
            match &reach {
                Some(reach) if board.is_free(cell) && !reach[cell] => {
                    announcements::OUT_OF_REACH.with(language, &[&name])
                }
                _ => name,
            }
        };
        self.grid.describe(ui, self.grid.bounds(), [Some(cursor), self.held_ball()], name);
        ui.add_description(announcements::HOW_TO_MOVE);
    }

    fn held_ball(&self) -> Option<Cell> {
        let Held::Ball(cell) = self.held? else { return None };
        Some(cell)
    }

    fn draw_glow(&self, ui: &mut Ui, board: &Board) {
        let mut lit = Vec::new();
        if let Some((cell, at)) = self.released {
            lit.push((cell, 1.0 - ui.progress(at, EASE_BACK), 0.7));
        }
        if let Some(cell) = self.held_ball() {
            let elapsed =
                (ui.now - self.held_since).min(BREATH * BREATHS) * Millis::from(ui.has_motion());
            if ui.has_motion() && elapsed < BREATH * BREATHS {
                ui.wake_at(ui.now + 33);
            }
            lit.push((cell, 1.0, 0.65 + 0.35 * (elapsed as f32 / BREATH as f32 * TAU).cos()));
        }
        for (cell, opacity, breath) in lit {
            let Some(ball) = board.get(cell) else { continue };
            let (rect, radius) = (self.grid.rect(cell), self.grid.radius());
            ui.fill(rect, radius, Role::Raised.faded(opacity));
            ui.shape(rect.scaled(1.2), &art::GLOW, art::tint(ball).faded(0.8 * opacity * breath));
            ui.outline(rect, radius, self.grid.stroke() * 2 / 3, Role::Text.faded(0.8 * opacity));
        }
    }

    /// Shows what a click on a cell would do.
    fn draw_aim(&self, ui: &mut Ui, board: &Board, cell: Cell) {
        let (grid, rect) = (&self.grid, self.grid.rect(cell));
        match self.held {
            Some(Held::Ball(from)) => {
                if let Some((ball, path)) = board.get(from).zip(board.path(from, cell)) {
                    art::trail(ui, grid, &path, art::tint(ball).into());
                    art::ball(ui, rect, ball, 1.0, 0.45);
                }
            }
            Some(Held::Award(Award::Bomb)) => {
                let blast = rect.inset(-grid.pitch).intersection(grid.bounds());
                ui.fill(blast, grid.radius(), Role::Bad.faded(0.25));
                ui.outline(blast, grid.radius(), grid.stroke(), Role::Bad);
            }
            Some(Held::Award(award)) if board.is_free(cell) => art::award(ui, rect, award, 0.55),
            _ => {}
        }
    }

    fn shake(&self, ui: &mut Ui, cell: Cell) -> Point {
        let share = self
            .shaken
            .filter(|shaken| shaken.0 == cell)
            .map_or(1.0, |(_, at)| ui.progress(at, SHAKE));
        let swing = (share * 3.0 * TAU).sin() * (1.0 - share);
        Point::new((swing * self.grid.pitch as f32 / 8.0) as i32, 0)
    }
}
