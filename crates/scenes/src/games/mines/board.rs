//! Drawing the board.

use gridplay_core::Cell;
use gridplay_core::mines::{Gesture, Look, Mines};
use gridplay_formats::Pointer;
use gridplay_render::{Point, Rect, Role};
use gridplay_ui::language::percent;
use gridplay_ui::{Button, Ui, icons};

use super::{MinesScene, about, advice, announcements, art, learning};
use crate::SceneView;

impl MinesScene {
    pub(super) fn draw_board(&self, ui: &mut Ui, view: &SceneView<'_, Mines>) {
        let (game, grid) = (view.game, &self.viewport.grid);
        let cells = grid.cells_in(self.viewport.view);
        if view.is_hidden() {
            return cells.for_each(|cell| art::cell(ui, grid.rect(cell), Look::Closed));
        }
        let is_playing = !view.standing.status.is_over();
        let covers = self.ripple.as_ref().and_then(|ripple| ripple.covers(ui));
        ui.group("cells", self.viewport.view, |ui| {
            for cell in cells.clone() {
                let (rect, cover) =
                    (grid.rect(cell), covers.as_ref().map_or(0.0, |covers| covers(cell)));
                if cover < 1.0 {
                    art::cell(ui, rect, shown_look(view, cell));
                }
                ui.shape(rect, &art::COVER, Role::Raised.faded(cover));
            }
        });
        let is_closed = |&cell: &Cell| matches!(game.looks()[cell], Look::Closed | Look::Question);
        if is_playing && let Some(insight) = view.marks.overlay {
            ui.group("odds", self.viewport.view, |ui| {
                for cell in cells.filter(is_closed) {
                    if let Some(&Some(risk)) = insight.odds.get(game.size().index(cell)) {
                        art::odds(ui, grid.rect(cell), risk);
                    }
                }
            });
        }
        if let Some(cell) = game.start_cell().filter(|cell| is_playing && is_closed(cell)) {
            art::safe(ui, grid.rect(cell));
        }
        if let Some(attempt) = view.marks.attempt {
            learning::draw(ui, grid, game, attempt);
        }
        advice::draw(ui, grid, self.viewport.view, view);
        if view.is_live() && is_playing {
            self.draw_pressed_cells(ui, game, is_closed);
        }
        if let Some(pointer) = view.marks.pointer {
            self.draw_pointer(ui, pointer);
        }
    }

    pub(super) fn describe_board(&self, ui: &mut Ui, view: &SceneView<'_, Mines>) {
        if view.is_hidden() || !ui.wants_semantics() {
            return;
        }
        let (game, grid) = (view.game, &self.viewport.grid);
        let is_playing = !view.standing.status.is_over();
        let risk = |cell| *view.marks.overlay?.odds.get(game.size().index(cell))?;
        let name = |cell, language| {
            let look = shown_look(view, cell);
            let name = announcements::cell(game, cell, look, language);
            match risk(cell) {
                Some(risk) if is_playing && look.can_open() => {
                    announcements::WITH_RISK.with(language, &[&name, &percent(risk)])
                }
                _ => name,
            }
        };
        grid.describe(ui, self.viewport.view, [Some(self.cursor_cell(game)), None], name);
        let flag_key = ui.settings.key_name(&about::FLAG);
        ui.add_description(announcements::HOW_TO_PLAY.with(ui.language, &[&flag_key]));
    }

    /// Shows the cell under the pointer, those that are held down, and the cursor.
    fn draw_pressed_cells(&self, ui: &mut Ui, game: &Mines, is_closed: impl Fn(&Cell) -> bool) {
        let grid = &self.viewport.grid;
        let touched = self.touch.map(|touch| (Gesture::Open, touch.cell));
        if let Some(touch) = self.touch
            && touch.is_long
        {
            // The ring is wider than the finger that hides the cell.
            let side = (2 * grid.pitch).max(ui.px(84));
            ui.outline(
                Rect::around(grid.centre(touch.cell), side, side),
                side,
                ui.px(4),
                Role::Accent,
            );
        } else if let Some((gesture, cell)) = self.buttons.pending().zip(self.hovered).or(touched) {
            ui.group("pressed", grid.rect(cell), |ui| {
                game.pressed(gesture, cell)
                    .for_each(|cell| art::cell(ui, grid.rect(cell), Look::Open(0)));
            });
        } else if let Some(cell) = self.hovered.filter(is_closed) {
            ui.fill(grid.rect(cell), grid.radius(), Role::Light.faded(0.14));
        }
        self.cursor.draw(ui, grid);
    }

    fn draw_pointer(&self, ui: &mut Ui, pointer: Pointer) {
        let grid = &self.viewport.grid;
        let along = |cells: f32, most: u8| {
            (cells.clamp(-2.0, f32::from(most) + 2.0) * grid.pitch as f32) as i32
        };
        let tip = grid.origin
            + Point::new(along(pointer.x, grid.size.width), along(pointer.y, grid.size.height));
        if pointer.pressed {
            ui.pill(Rect::around(tip, ui.px(22), ui.px(22)), Role::Primary.faded(0.55));
        }
        ui.shape(
            Rect::new(tip.x - ui.px(2), tip.y - ui.px(2), ui.px(24), ui.px(24)),
            &icons::POINTER,
            Role::Light,
        );
    }

    /// Shows which part of the board is in view.
    pub(super) fn draw_scroll_bars(&self, ui: &mut Ui, margin: i32) {
        let (view, bounds) = (self.viewport.view, self.viewport.grid.bounds());
        let thumb = |start: i32, length: i32, all_start: i32, all: i32| {
            (
                start + (start - all_start) * length / all.max(1),
                if length < all { length * length / all } else { 0 },
            )
        };
        let (x, w) = thumb(view.x, view.w, bounds.x, bounds.w);
        let (y, h) = thumb(view.y, view.h, bounds.y, bounds.h);
        let thickness = (margin / 2).max(2);
        ui.pill(Rect::new(x, view.bottom() + margin / 4, w, thickness), Role::Quiet);
        ui.pill(Rect::new(view.right() + margin / 4, y, thickness, h), Role::Quiet);
    }

    pub(super) fn zoom_buttons(&mut self, ui: &mut Ui, column: Rect) {
        let buttons =
            [(&about::ZOOM_IN, &icons::PLUS, 1.0), (&about::ZOOM_OUT, &icons::MINUS, -1.0)];
        for ((control, icon, steps), rect) in buttons.into_iter().zip(column.rows(2, ui.px(4))) {
            if ui.button(rect, Button::icon(control.label, icon).key(control)) {
                self.viewport.zoom_by_steps(steps);
            }
        }
    }
}

fn shown_look(view: &SceneView<'_, Mines>, cell: Cell) -> Look {
    match view.marks.attempt {
        Some(attempt) => learning::look(attempt, view.game, cell),
        None if view.standing.status.is_over() => view.game.final_look(cell),
        None => view.game.looks()[cell],
    }
}
