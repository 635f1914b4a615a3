//! Where the wells and the panels go.

use gridplay_core::blocks::{Blocks, RuleSet};
use gridplay_render::Rect;
use gridplay_ui::Ui;

use super::art::Well;
use crate::board::BoardGrid;
use crate::{Panels, SceneLayout, SceneView};

#[derive(Default)]
pub struct Layout {
    pub slots: SceneLayout,
    pub player: Well,
    pub rival: Option<Well>,
    /// The space between a well's cells and its edge.
    pub margin: i32,
    pub is_roomy: bool,
    /// Whether the figures have room for only two.
    pub is_brief: bool,
    pub hold: Rect,
    pub callout: Rect,
    pub figures: Rect,
    pub next: Rect,
    pub score: Rect,
    /// On a touch screen that has the room, the panel that turns the piece the other way.
    pub turn_back: Rect,
}

impl Layout {
    /// With `keeps_coach_room`, room that was once made for the coach's panel is not taken back.
    pub fn new(
        ui: &Ui,
        mut area: Rect,
        view: &SceneView<'_, Blocks>,
        keeps_coach_room: bool,
    ) -> Self {
        let (game, gap) = (view.game, ui.gap());
        let rules = game.player().rules();
        let (size, margin) = (Well::size(rules), gap * 2 / 3);
        let is_roomy = area.w >= ui.px(700) && area.h >= ui.px(480);
        let mut layout = Self { margin, is_roomy, ..Self::default() };
        let well_in = |rect: Rect| Well(BoardGrid::fit(rect.inset(margin), size));
        if view.is_bare() {
            layout.player = well_in(area);
            layout.slots.board = layout.player.0.bounds().inset(-margin);
            return layout;
        }

        if game.is_puzzle() && view.panels == Panels::Figures {
            return layout.puzzle(ui, area);
        }
        if area.h * 2 >= area.w * 3 && !is_roomy {
            return layout.tall(ui, area, view);
        }
        let is_match = game.rival().is_some();
        let wells = if is_match && area.w >= area.h { 2 } else { 1 };
        let column = (area.w / (4 + wells)).min(ui.px(180));
        let room =
            |area: Rect| Rect { w: (area.w - 2 * column - (1 + wells) * gap) / wells, ..area };
        // The coach and the card lie over the left column and the margin, where that is enough.
        let left_room =
            (area.w - wells * (well_in(room(area)).0.bounds().w + 2 * margin + gap) + gap) / 2
                - gap;
        let is_beside = |width| area.h >= ui.px(380) && left_room >= ui.px(width);
        let (card_is_beside, coach_is_beside) =
            (is_beside(220), is_beside(160) || view.is_live() && left_room >= ui.px(200));
        if view.has_result_card() && !card_is_beside {
            layout.slots.card = area.take_bottom(SceneLayout::card_height(ui, area.w), gap);
        } else if (view.has_coach_panel() || keeps_coach_room) && !coach_is_beside {
            layout.slots.always_shows_coach = true;
            layout.slots.coach = area.take_bottom(ui.px(88), gap);
        }

        let frame = well_in(room(area)).0.bounds().inset(-margin);
        let mut row = area.centred(
            wells * (frame.w + gap) + 2 * column + gap,
            frame.h.max(area.h.min(ui.px(400))),
        );
        let mut cut = |width| row.take_left(width, gap);
        let (mut left, player, mut right) = (cut(column), cut(frame.w), cut(column));
        layout.player = well_in(player);
        layout.slots.board = layout.player.0.bounds().inset(-margin);
        let wide = |width: i32, rect: Rect| Rect { x: left.right() - width, w: width, ..rect };
        if card_is_beside {
            layout.slots.card = wide(left_room.min(ui.px(380)), left);
        }
        let coach = wide(left_room.min(ui.px(250)), left);

        if rules.hold {
            layout.hold =
                left.take_top(if is_roomy { ui.px(120) } else { column.min(ui.px(76)) }, gap);
        }
        let mut height = if is_roomy {
            (left.h * 2 / 3).min(ui.px(if game.variant().has_levels() { 350 } else { 300 }))
        } else {
            left.h.min(ui.px(220))
        };
        if coach_is_beside {
            let explanation = height.clamp(ui.px(220), ui.px(240));
            layout.slots.coach = Rect { y: coach.bottom() - explanation, h: explanation, ..coach };
            // The first two figures move up, where there is room for them and a clear's name.
            layout.is_brief =
                view.has_coach_panel() && is_roomy && left.h >= explanation + ui.px(240);
            if layout.is_brief {
                left.cut_bottom(explanation + gap);
                height = ui.px(140);
            }
        }
        layout.figures = left.cut_bottom(height);
        layout.callout =
            if is_roomy { left } else { Rect { h: player.h / 2, ..player }.inset(margin) };

        if wells == 2 {
            layout.rival = Some(well_in(row.cut_left(frame.w)));
        } else if is_match {
            layout.rival = Some(well_in(right.cut_bottom(2 * column - margin)));
            right.cut_bottom(gap);
        }
        layout.score =
            right.cut_bottom(if is_roomy { ui.px(176) } else { ui.px(100).min(right.h * 2 / 5) });
        right.cut_bottom(gap);
        layout.next = right
            .cut_top(ui.px(50) + rules.previews as i32 * ui.px(if is_roomy { 100 } else { 56 }));
        if view.has_result_card() && !card_is_beside && !is_roomy {
            // The card has the figures, and has left these too small to read.
            (layout.hold, layout.figures, layout.next, layout.score) = Default::default();
        }
        layout
    }

    /// A puzzle has no score or figures. Hold is on the left of the well, and the queue on its right.
    fn puzzle(mut self, ui: &Ui, area: Rect) -> Self {
        let (rules, gap, margin) = (RuleSet::Modern.rules(), ui.gap(), self.margin);
        let well_in = |rect: Rect| Well(BoardGrid::fit(rect.inset(margin), Well::size(rules)));
        let column = (area.w / 5).min(ui.px(140));
        let room = Rect { w: area.w - 2 * (column + gap), ..area };
        let frame = well_in(room).0.bounds().inset(-margin);
        let mut row = area.centred(frame.w + 2 * (column + gap), frame.h);
        let mut left = row.take_left(column, gap);
        self.slots.board = row.take_left(frame.w, gap);
        self.player = well_in(self.slots.board);
        self.hold = left.take_top(column.min(ui.px(110)) + gap, gap);
        if ui.uses_touch {
            self.turn_back = left.cut_bottom(ui.px(76));
        }
        self.next = row.cut_top(ui.px(50) + rules.previews as i32 * column * 2 / 3);
        self.callout = self.player.0.bounds().cut_top(frame.h / 2);
        self.is_roomy = false;
        self
    }

    /// On a phone the well is as wide as it can be: the figures go above it, and one column beside.
    fn tall(mut self, ui: &Ui, mut area: Rect, view: &SceneView<'_, Blocks>) -> Self {
        let (rules, gap, margin) = (view.game.player().rules(), ui.gap(), self.margin);
        let well_in = |rect: Rect| Well(BoardGrid::fit(rect.inset(margin), Well::size(rules)));
        // In play the coach speaks in place of the figures, so that the well keeps its size.
        let is_coach_on_top = view.is_live() && !view.has_result_card();
        if view.has_result_card() || view.has_coach_panel() && !is_coach_on_top {
            self.slots.card = area.cut_bottom(if view.has_result_card() {
                SceneLayout::card_height(ui, area.w)
            } else {
                ui.px(88)
            });
            self.slots.coach = self.slots.card;
            area.cut_bottom(gap);
        }
        let (top, column) = (ui.px(if is_coach_on_top { 80 } else { 56 }), area.w / 5);
        let frame = well_in(Rect { w: area.w - column - gap, h: area.h - top - gap, ..area })
            .0
            .bounds()
            .inset(-margin);
        area = area.centred(area.w, top + gap + frame.h);
        self.figures = area.cut_top(top);
        if is_coach_on_top {
            self.slots.coach = self.figures;
        }
        self.score = self.figures.take_left(area.w / 2, gap);
        let mut side = area.cut_bottom(frame.h).centred(frame.w + gap + column, frame.h);
        self.slots.board = side.cut_left(frame.w);
        self.player = well_in(self.slots.board);
        self.callout = self.player.0.bounds().cut_top(frame.h / 2);
        side.cut_left(gap);
        if rules.hold {
            self.hold = side.take_top(column + gap, gap);
        }
        if view.game.rival().is_some() {
            self.rival = Some(well_in(side.cut_bottom(2 * column)));
            side.cut_bottom(gap);
        }
        // The queue must stay readable.
        if ui.uses_touch && is_coach_on_top && side.h >= ui.px(230) {
            self.turn_back = side.take_bottom(ui.px(68), gap);
        }
        self.next = side.cut_top(ui.px(50) + rules.previews as i32 * ui.px(56));
        self
    }
}
