//! Drawing the board.

use std::f32::consts::TAU;

use gridplay_core::lines::{Award, Ball, Board, Lines};
use gridplay_core::{Cell, Millis};
use gridplay_render::{Color, Point, Role};

use super::input::Held;
use super::turn::{Moment, stepped};
use super::{LinesScene, advice, art};
use crate::games::Lattice;
use crate::play::Sight;
use crate::ui::Ui;

const BREATH: Millis = 2000;
/// A ball that is left selected comes to rest, and so does the window.
const BREATHS: Millis = 10;
const EASE_BACK: f32 = 250.0;
const SHAKE: f32 = 360.0;

impl LinesScene {
    pub(super) fn draw_board(&self, ui: &mut Ui, sight: &Sight<'_, Lines>, moment: Moment<'_>) {
        let (board, lattice) = (sight.game.board(), &self.lattice);
        let reach = self.held_ball().map(|from| board.reachable(from));
        let pointed = self.cursor.shown().or(self.hovered).filter(|_| sight.is_live);
        cells(ui, lattice, |cell| match &reach {
            Some(reach) if board.is_free(cell) && !reach[cell] => Role::Sunken.faded(0.6),
            _ if pointed == Some(cell) => Role::Hover.into(),
            _ => Role::Cell.into(),
        });
        if self.held.is_none() {
            advice::draw(ui, lattice, sight);
        }
        ui.group("glow", lattice.bounds(), |ui| self.draw_glow(ui, board));
        if let Some(cell) = pointed {
            self.draw_aim(ui, board, cell);
        }
        for coming in sight.game.next() {
            if let Some(cell) = coming.cell.filter(|&cell| board.is_free(cell)) {
                art::ball(
                    ui,
                    lattice.rect(cell),
                    Ball::Plain(coming.colour),
                    0.42 * stepped(moment.refilled()),
                    1.0,
                );
            }
        }
        ui.group("balls", lattice.bounds(), |ui| {
            for (cell, ball) in board.balls().filter(|&(cell, _)| !moment.holds(cell)) {
                let rect = lattice.rect(cell).shifted(self.shake(ui, cell));
                art::ball(ui, rect, ball, 1.0, 1.0);
            }
        });
        self.cursor.draw(ui, lattice);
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
            let (rect, radius) = (self.lattice.rect(cell), self.lattice.radius());
            ui.fill(rect, radius, Role::Raised.faded(opacity));
            ui.shape(rect.scaled(1.2), &art::GLOW, art::tint(ball).faded(0.8 * opacity * breath));
            ui.outline(
                rect,
                radius,
                self.lattice.stroke() * 2 / 3,
                Role::Text.faded(0.8 * opacity),
            );
        }
    }

    /// Shows what a click on a cell would do.
    fn draw_aim(&self, ui: &mut Ui, board: &Board, cell: Cell) {
        let (lattice, rect) = (&self.lattice, self.lattice.rect(cell));
        match self.held {
            Some(Held::Ball(from)) => {
                if let Some((ball, path)) = board.get(from).zip(board.path(from, cell)) {
                    trail(ui, lattice, &path, art::tint(ball).into());
                    art::ball(ui, rect, ball, 1.0, 0.45);
                }
            }
            Some(Held::Award(Award::Bomb)) => {
                let blast = rect.inset(-lattice.pitch).intersection(lattice.bounds());
                ui.fill(blast, lattice.radius(), Role::Bad.faded(0.25));
                ui.outline(blast, lattice.radius(), lattice.stroke(), Role::Bad);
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
        Point::new((swing * self.lattice.pitch as f32 / 8.0) as i32, 0)
    }
}

pub fn cells(ui: &mut Ui, lattice: &Lattice, color: impl Fn(Cell) -> Color) {
    ui.group("cells", lattice.bounds(), |ui| {
        for cell in lattice.size.cells() {
            ui.fill(lattice.rect(cell), lattice.radius(), color(cell));
        }
    });
}

/// Draws a path as a row of dots.
pub fn trail(ui: &mut Ui, lattice: &Lattice, path: &[Cell], color: Color) {
    const DOTS: i32 = 3;
    let side = (lattice.pitch / 9).max(3);
    ui.group("path", lattice.bounds(), |ui| {
        for step in path.windows(2) {
            for dot in 1..=DOTS {
                let centre = lattice
                    .centre(step[0])
                    .towards(lattice.centre(step[1]), dot as f32 / DOTS as f32);
                ui.pill(gridplay_render::Rect::around(centre, side, side), color);
            }
        }
    });
}
