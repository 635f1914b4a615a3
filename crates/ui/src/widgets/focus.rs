//! Reaching every widget by keys.

use gridplay_render::{Point, Rect, Role};

use super::Ui;
use super::widget::{Focus, Interaction, Widget, WidgetKind, Widgets};
use crate::Key;
use crate::settings::Control;

impl Widgets {
    pub(super) fn focused(&self) -> Option<&Widget> {
        self.get(self.focus.id?).filter(|widget| widget.takes_focus())
    }

    /// Where the focused widget is, if there is one.
    pub fn focused_rect(&self) -> Option<Rect> {
        self.focused().map(|widget| widget.rect)
    }

    /// Whether the board has the focus, so that arrows and Space play the game.
    pub fn board_has_focus(&self) -> bool {
        self.focused().is_some_and(|widget| widget.kind == WidgetKind::Board)
    }

    /// Puts the focus back where it starts.
    pub fn reset_focus(&mut self) {
        self.focus = Focus::default();
    }

    /// Moves the focus to another widget if its own is gone, and says whether it moved.
    pub(super) fn refocus(&mut self) -> bool {
        let before = self.focus;
        self.focus = self.focus_on(self.focused().or_else(|| self.successor_of(before)));
        self.focus.id != before.id || self.focus.rect != before.rect
    }

    /// The widget that inherits the focus from one that has gone.
    fn successor_of(&self, lost: Focus) -> Option<&Widget> {
        let mut candidates = self.iter().filter(|widget| widget.takes_focus());
        let default = candidates.clone().rfind(|widget| widget.is_default);
        if lost.id.is_none() || lost.dialog != self.dialog {
            return default.or(candidates.next());
        }
        // A button whose label changed is a new widget in the old place.
        let in_same_place = candidates.clone().find(|widget| widget.rect == lost.rect);
        let distance = |widget: &&Widget| widget.rect.centre().distance(lost.rect.centre()) as i32;
        in_same_place.or(default).or(candidates.min_by_key(distance))
    }

    pub(super) fn focus_on(&self, widget: Option<&Widget>) -> Focus {
        let (id, rect) = (widget.map(|w| w.id), widget.map_or(Rect::default(), |w| w.rect));
        let is_on_board = widget.is_some_and(|widget| widget.kind == WidgetKind::Board);
        Focus { id, rect, dialog: self.dialog, is_on_board }
    }

    /// Offers a key to the focused widget, or moves the focus by it. Says whether it was taken.
    pub fn navigate(&mut self, key: Key, shift: bool) -> bool {
        if self.is_editing_text() && self.offer_to_field(key) {
            return true;
        }
        let Some(focused) = self.focused() else { return false };
        let id = focused.id;
        let used = match (focused.kind, key) {
            (_, Key::Tab) => return self.move_focus(self.in_tab_order(shift)),
            (WidgetKind::Board, _) => return false,
            (WidgetKind::Button | WidgetKind::TextField, Key::Enter | Key::Space) => {
                Interaction::Activate
            }
            (WidgetKind::Slider, Key::Left) => Interaction::Step(if shift { -10 } else { -1 }),
            (WidgetKind::Slider, Key::Right) => Interaction::Step(if shift { 10 } else { 1 }),
            (_, Key::Left) => return self.move_focus(self.toward(Point::new(-1, 0))),
            (_, Key::Right) => return self.move_focus(self.toward(Point::new(1, 0))),
            (_, Key::Up) => return self.move_down(-1),
            (_, Key::Down) => return self.move_down(1),
            (_, Key::PageUp) => return self.scroll_by_key(-4),
            (_, Key::PageDown) => return self.scroll_by_key(4),
            (WidgetKind::Slider, _) if let Some(digit) = key.digit() => {
                Interaction::TypeDigit(digit)
            }
            _ => return false,
        };
        self.shows_focus = true;
        self.pending = Some((id, used));
        true
    }

    /// Activates the widget whose control is `wanted`, and gives that control.
    pub fn trigger(&mut self, wanted: impl Fn(&Control) -> bool) -> Option<&'static Control> {
        let widget = self.all.iter().rfind(|widget| widget.control.is_some_and(&wanted))?;
        self.pending = Some((widget.id, Interaction::Activate));
        widget.control
    }

    pub(super) fn move_focus(&mut self, to: Option<Focus>) -> bool {
        self.focus = to.unwrap_or(self.focus);
        self.shows_focus = true;
        self.scrolls_to_focus = true;
        self.typed.value = 0;
        self.letters_after_caret = 0;
        true
    }

    /// Moves the focus down or up. If there is no widget that way, it scrolls the page instead.
    fn move_down(&mut self, sign: i32) -> bool {
        match self.toward(Point::new(0, sign)) {
            Some(next) => self.move_focus(Some(next)),
            None => self.scroll_by_key(sign),
        }
    }

    fn scroll_by_key(&mut self, fifths: i32) -> bool {
        let list = self.iter().find(|widget| widget.kind == WidgetKind::Scroll);
        self.pending = list.map(|list| (list.id, Interaction::Scroll(list.rect.h * fifths / 5)));
        self.shows_focus = true;
        true
    }

    fn in_tab_order(&self, backward: bool) -> Option<Focus> {
        let order: Vec<_> = self.iter().filter(|widget| widget.takes_focus()).collect();
        let place = order.iter().position(|widget| Some(widget.id) == self.focus.id)?;
        let step = if backward { order.len() - 1 } else { 1 };
        Some(self.focus_on(order.get((place + step) % order.len()).copied()))
    }

    /// The nearest widget in a direction. A list is walked to its end before it is left.
    fn toward(&self, direction: Point) -> Option<Focus> {
        let from = self.focused()?;
        let cost = |to: &Widget| {
            let (a, b) = (from.rect, to.rect);
            let apart = Point::new(
                (b.x - a.right()).max(a.x - b.right()),
                (b.y - a.bottom()).max(a.y - b.bottom()),
            );
            let offset = b.centre() - a.centre();
            let (ahead, aside, off_centre) = match direction.x {
                0 => (apart.y, apart.x, offset.x),
                _ => (apart.x, apart.y, offset.y),
            };
            let is_ahead = ahead >= 0 && offset.x * direction.x + offset.y * direction.y > 0;
            let leaves_list = to.clip != from.clip;
            let weight = if direction.x == 0 { 1 } else { 16 };
            let distance = 16 * ahead + weight * aside.max(0) + off_centre.abs() / 16;
            let is_reachable = !(leaves_list && to.visible().is_empty());
            let is_level = direction.x == 0 || aside < a.h;
            (is_ahead && is_reachable && is_level).then_some((leaves_list, distance))
        };
        // A board keeps the arrows, so they must not stray onto one that lies beside a form.
        let is_side_board =
            |widget: &Widget| widget.kind == WidgetKind::Board && !widget.is_default;
        let others =
            self.iter().filter(|to| to.takes_focus() && to.id != from.id && !is_side_board(to));
        let nearest = others.filter_map(|to| Some((cost(to)?, to))).min_by_key(|&(cost, _)| cost);
        nearest.map(|(_, to)| self.focus_on(Some(to)))
    }
}

impl Ui {
    pub(super) fn paint_focus(&mut self) {
        let Some(&Widget { kind, rect, clip, radius, is_default, .. }) = self.widgets.focused()
        else {
            return;
        };
        // The screen's main board shows its focus by its cursor or its piece.
        let is_main_board = kind == WidgetKind::Board && is_default;
        if !self.widgets.shows_focus || is_main_board {
            return;
        }
        let (margin, width) = (self.px(3), self.px(2));
        self.group("focus", rect, |ui| {
            ui.clip(clip, |ui| ui.outline(rect.inset(-margin), radius + margin, width, Role::Text));
        });
    }
}
