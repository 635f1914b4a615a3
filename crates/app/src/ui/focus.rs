//! Reaching every widget by keys.

use gridplay_render::{Point, Rect, Role};

use super::Ui;
use super::widget::{Focus, Kind, Use, Widget, Widgets};
use crate::Key;
use crate::settings::Control;

impl Widgets {
    pub fn focused(&self) -> Option<&Widget> {
        self.get(self.focus.id?).filter(|widget| widget.takes_focus())
    }

    /// Whether arrows and Space are the screen's own.
    pub fn board_has_focus(&self) -> bool {
        self.focused().is_some_and(|widget| widget.kind == Kind::Board)
    }

    /// Puts the focus back where it starts.
    pub fn reset_focus(&mut self) {
        self.focus = Focus::default();
    }

    /// Gives the focus a home if its widget is gone, and says whether it moved.
    pub(super) fn settle_focus(&mut self) -> bool {
        let Focus { id, rect, layer } = self.focus;
        let candidates = self.all.iter().filter(|widget| widget.takes_focus());
        // A button whose label changed is a new widget in the old place.
        let in_place = candidates.clone().filter(|_| id.is_some() && layer == self.layer);
        let home = self
            .focused()
            .or_else(|| in_place.clone().find(|widget| widget.rect == rect))
            .or_else(|| candidates.clone().rfind(|widget| widget.is_default))
            .or_else(|| in_place.min_by_key(|w| w.rect.centre().distance(rect.centre()) as i32))
            .or_else(|| candidates.clone().next());
        self.focus = self.focus_on(home);
        (self.focus.id, self.focus.rect) != (id, rect)
    }

    pub(super) fn focus_on(&self, widget: Option<&Widget>) -> Focus {
        let (id, rect) = (widget.map(|w| w.id), widget.map_or(Rect::default(), |w| w.rect));
        Focus { id, rect, layer: self.layer }
    }

    /// Offers a key to the focused widget, or moves the focus by it. Says whether it was taken.
    pub fn navigate(&mut self, key: Key, shift: bool) -> bool {
        let Some(focused) = self.focused() else { return false };
        let id = focused.id;
        let used = match (focused.kind, key) {
            (_, Key::Tab) => return self.move_focus(self.in_tab_order(shift)),
            (Kind::Board, _) => return false,
            (Kind::Button, Key::Enter | Key::Space) => Use::Activate,
            (Kind::Slider, Key::Left) => Use::Nudge(if shift { -10 } else { -1 }),
            (Kind::Slider, Key::Right) => Use::Nudge(if shift { 10 } else { 1 }),
            (_, Key::Left) => return self.move_focus(self.toward(Point::new(-1, 0))),
            (_, Key::Right) => return self.move_focus(self.toward(Point::new(1, 0))),
            (_, Key::Up) => return self.move_down(-1),
            (_, Key::Down) => return self.move_down(1),
            (_, Key::PageUp) => return self.scroll_by_key(-4),
            (_, Key::PageDown) => return self.scroll_by_key(4),
            (kind, _) => match key.digit().filter(|_| kind == Kind::Slider) {
                Some(digit) => Use::Type(digit),
                None => return false,
            },
        };
        self.shows_focus = true;
        self.pending = Some((id, used));
        true
    }

    /// Activates the widget whose control is `wanted`, and gives that control.
    pub fn trigger(&mut self, wanted: impl Fn(&Control) -> bool) -> Option<&'static Control> {
        let widget = self.all.iter().rfind(|widget| widget.control.is_some_and(&wanted))?;
        self.pending = Some((widget.id, Use::Activate));
        widget.control
    }

    fn move_focus(&mut self, to: Option<Focus>) -> bool {
        self.focus = to.unwrap_or(self.focus);
        (self.shows_focus, self.reveal) = (true, true);
        self.typed.0 = 0;
        true
    }

    /// Arrows scroll a page that has nothing to focus, and the end of one that has.
    fn move_down(&mut self, sign: i32) -> bool {
        match self.toward(Point::new(0, sign)) {
            Some(next) => self.move_focus(Some(next)),
            None => self.scroll_by_key(sign),
        }
    }

    fn scroll_by_key(&mut self, fifths: i32) -> bool {
        let list = self.iter().find(|widget| widget.kind == Kind::Scroll);
        self.pending = list.map(|list| (list.id, Use::Scroll(list.rect.h * fifths / 5)));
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
        let others = self.iter().filter(|widget| widget.takes_focus() && widget.id != from.id);
        let nearest = others.filter_map(|to| Some((cost(to)?, to))).min_by_key(|&(cost, _)| cost);
        nearest.map(|(_, to)| self.focus_on(Some(to)))
    }
}

impl Ui {
    pub(super) fn paint_focus(&mut self) {
        let shown = self.widgets.focused().filter(|_| self.widgets.shows_focus);
        // The screen's main board shows its focus by its cursor or its piece.
        let shown = shown.filter(|widget| !(widget.kind == Kind::Board && widget.is_default));
        if let Some(&Widget { rect, clip, radius, .. }) = shown {
            let (margin, width) = (self.px(3), self.px(2));
            self.group("focus", rect, |ui| {
                ui.clip(clip, |ui| {
                    ui.outline(rect.inset(-margin), radius + margin, width, Role::Text);
                });
            });
        }
    }
}
