//! The layout, and the panels for the score, the next batch and the awards.

use gridplay_core::lines::{Award, Ball, Lines};
use gridplay_render::{Rect, Role};
use gridplay_ui::language::grouped;
use gridplay_ui::{Align, Button, Style, Ui};

use super::turn::{Places, TurnFrame, stepped};
use super::{about, announcements, art, learning, words};
use crate::board::BoardGrid;
use crate::{SceneLayout, SceneView, common_words};

#[derive(Default)]
pub struct Layout {
    pub grid: BoardGrid,
    pub slots: SceneLayout,
    score: Rect,
    moves_left: Rect,
    next: Rect,
    awards: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, mut area: Rect, view: &SceneView<'_, Lines>) -> Self {
        let (game, gap) = (view.game, ui.gap());
        let is_race = game.moves_left().is_some();
        let has_next = !game.next().is_empty();
        // A puzzle keeps the panel once its awards are spent, so that the board does not shift.
        let tray = view.marks.attempt.map_or(game.tray(), |attempt| attempt.goal().first_tray());
        let has_awards = game.rules().awards || tray.iter().next().is_some();
        let fit = |rect: Rect| {
            let margin = ui.px(10).min(rect.w.min(rect.h) / 60);
            let grid = BoardGrid::fit(rect.inset(margin), game.board().size());
            (grid, grid.bounds().inset(-margin))
        };
        let mut layout = Self::default();
        if view.is_bare() {
            (layout.grid, layout.slots.board) = fit(area);
        } else if area.w * 10 >= area.h * if view.keeps_room_for_coach() { 12 } else { 16 } {
            let width = (area.w * 3 / 10)
                .clamp(ui.px(200), ui.px(300))
                .max((area.w - area.h - gap).min(ui.px(300)));
            let apart = gap * 3 / 2;
            let board_width = fit(Rect { w: area.w - width - apart, ..area }).1.w;
            area = area.centred(board_width + apart + width, area.h);
            (layout.grid, layout.slots.board) = fit(area.cut_left(board_width));
            area.cut_left(apart);
            let mut side = area.centred(width, layout.slots.board.h.max(ui.px(520)).min(area.h));
            layout.slots.card = side;
            let heights = if side.h >= ui.px(580) { [124, 114, 138] } else { [76, 64, 64] };
            let mut cut = |is_wanted, height| {
                if is_wanted { side.take_top(ui.px(height), gap) } else { Rect::default() }
            };
            layout.score = cut(true, heights[0]);
            layout.moves_left = cut(is_race, heights[1]);
            layout.next = cut(has_next, heights[1]);
            layout.awards = cut(has_awards, heights[2]);
            layout.slots.coach = side;
        } else {
            let spare = area.h - area.w;
            let row_height = ui.px(if spare > ui.px(260) { 76 } else { 56 });
            let coach_height = if view.has_result_card() {
                SceneLayout::card_height(ui, area.w)
            } else if view.keeps_room_for_coach() {
                (spare - row_height - 2 * gap).clamp(ui.px(80), ui.px(176))
            } else {
                0
            };
            let board = fit(Rect { h: area.h - row_height - coach_height - 2 * gap, ..area }).1;
            // A puzzle's few panels need no more room than its board.
            let is_puzzle = view.marks.attempt.is_some();
            let width = if is_puzzle { board.w.max(ui.px(380)).min(area.w) } else { area.w };
            area = area.centred(width, row_height + board.h + coach_height + 2 * gap);
            let panels = [
                (true, &mut layout.score),
                (is_race, &mut layout.moves_left),
                (has_next, &mut layout.next),
                (has_awards, &mut layout.awards),
            ];
            let wanted: Vec<_> = panels.into_iter().filter(|panel| panel.0).collect();
            let columns = area.cut_top(row_height).columns(wanted.len(), gap);
            wanted.into_iter().zip(columns).for_each(|((_, panel), column)| *panel = column);
            layout.slots.coach = area.cut_bottom(coach_height);
            layout.slots.card = layout.slots.coach;
            (layout.grid, layout.slots.board) = fit(area.inset_by(0, gap));
        }
        layout.slots.always_shows_coach = !view.is_bare();
        layout
    }

    /// Draws the panels, and gives the places in them and the award that was pressed.
    pub fn draw(
        &self,
        ui: &mut Ui,
        view: &SceneView<'_, Lines>,
        frame: TurnFrame<'_>,
        held: Option<Award>,
    ) -> (Places, Option<Award>) {
        let (mut places, mut pressed) = (Places::default(), None);
        if view.has_result_card() && self.slots.card.encloses(self.score) {
            return (places, pressed);
        }
        if !self.score.is_empty() {
            ui.group("score", self.score, |ui| score(ui, self.score, view, frame));
        }
        if let Some(moves) = view.game.moves_left()
            && !self.moves_left.is_empty()
        {
            ui.group("moves_left", self.moves_left, |ui| moves_left(ui, self.moves_left, moves));
        }
        if !self.next.is_empty() {
            places.batch = ui.group("next", self.next, |ui| next(ui, self.next, view.game, frame));
        }
        if !self.awards.is_empty() {
            ui.group("awards", self.awards, |ui| {
                let (mut inside, is_roomy) = captioned(ui, self.awards, words::AWARDS);
                let names = inside.cut_bottom(if is_roomy { ui.px(24) } else { 0 });
                let gap = inside.w / 32;
                for ((award, slot), name) in
                    Award::ALL.into_iter().zip(inside.columns(3, gap)).zip(names.columns(3, gap))
                {
                    let count =
                        view.game.tray().count(award).saturating_sub(frame.in_flight(award));
                    places.awards[award as usize] = Some(slot.square());
                    if award_slot(
                        ui,
                        (slot, name),
                        (award, count),
                        view.is_live(),
                        held == Some(award),
                    ) {
                        pressed = Some(award);
                    }
                }
            });
        }
        (places, pressed)
    }
}

/// Draws a panel, with a caption if it is roomy, and gives the rest of it.
fn captioned(ui: &mut Ui, rect: Rect, caption: gridplay_ui::Phrase) -> (Rect, bool) {
    let mut inside = ui.panel(rect);
    if rect.h < ui.px(100) {
        ui.describe_heading(rect, caption.of(ui.language));
        return (rect.inset(ui.px(7)), false);
    }
    ui.label(inside.cut_top(ui.px(22)), caption, Style::CAPTION);
    inside.cut_top(ui.px(5));
    (inside, true)
}

fn score(ui: &mut Ui, rect: Rect, view: &SceneView<'_, Lines>, frame: TurnFrame<'_>) {
    let mut inside = ui.panel(rect);
    if let Some(attempt) = view.marks.attempt {
        let (caption, figure) = learning::progress(attempt.goal());
        ui.figure(inside, caption, figure, 48);
        return;
    }
    let (language, score) =
        (ui.language, view.standing.score.saturating_sub(frame.points_to_come()));
    if rect.h >= ui.px(100) {
        let moves = words::MOVE_NUMBER.with(language, &[&grouped(view.standing.moves)]);
        let best = view
            .best
            .figure
            .map(|best| common_words::BEST.with(language, &[&grouped(best)]) + " · ");
        ui.label(inside.cut_bottom(ui.px(20)), best.unwrap_or_default() + &moves, Style::QUIET);
    }
    if let Some(best) = view.best.figure
        && best > 0
    {
        climb(ui, Rect { y: rect.bottom() - ui.px(10), h: ui.px(5), ..inside }, score, best);
    }
    ui.figure(inside, common_words::SCORE, grouped(score), 48);
}

/// A bar that fills as the score nears the player's best, and changes colour once it is past it.
fn climb(ui: &mut Ui, rect: Rect, score: u64, best: u64) {
    let colour = if score > best { Role::Good } else { Role::Primary };
    ui.group("climb", rect, |ui| ui.meter(rect, score as f32 / best as f32, colour));
}

fn moves_left(ui: &mut Ui, rect: Rect, moves: u64) {
    /// From here on there is no time to begin a new line.
    const FEW: u64 = 5;
    let inside = ui.panel(rect);
    if moves <= FEW {
        ui.outline(rect, ui.px(16).min(rect.h / 4), ui.px(2), Role::Accent);
    }
    ui.figure(inside, words::MOVES_LEFT, grouped(moves), 48);
}

fn next(ui: &mut Ui, rect: Rect, game: &Lines, frame: TurnFrame<'_>) -> Vec<Rect> {
    let (inside, _) = captioned(ui, rect, common_words::NEXT);
    let slots = game.next().iter().zip(inside.columns(game.next().len(), inside.w / 32));
    let draw = |(coming, slot): (&gridplay_core::lines::Coming, Rect)| {
        ui.surface(slot, ui.px(10), Role::Well);
        art::ball(ui, slot.square(), Ball::Plain(coming.colour), stepped(frame.refilled()), 1.0);
        ui.describe_text(slot, announcements::ball(Ball::Plain(coming.colour), ui.language));
        slot.square()
    };
    slots.map(draw).collect()
}

fn award_slot(
    ui: &mut Ui,
    (slot, name): (Rect, Rect),
    (award, count): (Award, u8),
    is_live: bool,
    is_held: bool,
) -> bool {
    let (control, radius) = (&about::AWARD_KEYS[award as usize], ui.px(10));
    let label = announcements::award(award);
    let (pressed, hovered) = ui.custom_button(
        slot,
        radius,
        Button::new(label).key(control).on(is_held).enabled(is_live && count > 0),
    );
    ui.add_description(format!("× {count}"));
    ui.surface(slot, radius, if hovered { Role::Hover } else { Role::Well });
    if is_held {
        ui.outline(slot, radius, ui.px(2), Role::Accent);
    }
    art::award(ui, slot.square(), award, if count > 0 { 1.0 } else { 0.25 });
    let style = Style::BODY.sized(13).colored(if count > 0 { Role::Text } else { Role::Quiet });
    ui.undescribed(|ui| {
        if !name.is_empty() {
            let text = format!("{} × {count}", label.of(ui.language));
            ui.label(name.shifted(gridplay_render::Point::new(0, ui.px(4))), text, style.centred());
        } else if count > 0 {
            let corner = slot.inset(ui.px(2)).cut_bottom(ui.px(13));
            ui.label(corner, count.to_string(), style.aligned(Align::Right));
        }
    });
    pressed
}
