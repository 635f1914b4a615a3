//! Lists that are longer than their space.

use std::ops::Range;

use accesskit::Node;
use gridplay_render::{Rect, Role};

use super::Ui;
use super::widget::{Interaction, Widget, WidgetKind};

/// Taller than any list, so that rows can be cut off it without counting them first.
const ENDLESS: i32 = 1 << 28;

/// How far a list is scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    offset: i32,
}

impl Ui {
    /// Shows a column in `rect`. `show` cuts its rows off the top of the rectangle that it gets.
    pub fn scroll<T>(
        &mut self,
        scroll: &mut Scroll,
        rect: Rect,
        show: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        // The focus ring lies just outside its widget.
        let view = rect.inset(-self.px(4));
        let response = self.widgets.add(Widget::new(WidgetKind::Scroll, "list", view));
        let mut wanted = match response.interaction {
            Some(Interaction::Scroll(pixels)) => scroll.offset.saturating_add(pixels),
            Some(Interaction::ScrollTo(offset)) => offset,
            _ => scroll.offset,
        };
        let first = self.widgets.all.len();
        let mut column = Rect { y: rect.y - scroll.offset, h: ENDLESS, ..rect };
        let list = || {
            let mut node = Node::new(accesskit::Role::ScrollView);
            node.set_clips_children();
            node.set_scroll_y(scroll.offset.into());
            node
        };
        let result = self.describe_container(response.id, view, list, |ui| {
            ui.clip(view, |ui| show(ui, &mut column))
        });
        let hidden = (ENDLESS - column.h - rect.h).max(0);

        let focus = self.widgets.focus;
        let mut inside = self.widgets.all.iter().skip(first);
        if self.widgets.scrolls_to_focus
            && let Some(widget) = inside.find(|widget| Some(widget.id) == focus.id)
        {
            let around = widget.rect.inset_by(0, -self.px(28));
            wanted += (around.bottom() - rect.bottom()).max(0).min(around.y - rect.y);
        }
        if hidden > 0 {
            wanted = self.scroll_bar(rect, scroll.offset, hidden).unwrap_or(wanted);
        }
        let wanted = wanted.clamp(0, hidden);
        self.widgets.needs_another_pass |= std::mem::replace(&mut scroll.offset, wanted) != wanted;
        result
    }

    /// Cuts `count` rows of one `height` off a column, and gives those in or next to the view, so
    /// that a list of any length costs the same to show.
    pub fn rows_in_view(
        &self,
        column: &mut Rect,
        count: usize,
        height: i32,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let view = self.widgets.clips.last().copied().unwrap_or(*column);
        let (height, rows) = (height.max(1), column.cut_top(height.saturating_mul(count as i32)));
        let row_at = |y: i32| (((y - rows.y) / height).max(0) as usize).min(count);
        let range: Range<usize> = row_at(view.y - height)..row_at(view.bottom() + 2 * height);
        range.map(move |index| {
            (index, Rect { y: rows.y + index as i32 * height, h: height, ..rows })
        })
    }

    /// Shows the bar beside a list, and gives the offset that it is dragged to.
    fn scroll_bar(&mut self, list: Rect, offset: i32, hidden: i32) -> Option<i32> {
        let share = list.h as f32 / (list.h + hidden) as f32;
        let length = ((list.h as f32 * share) as i32).max(self.px(28)).min(list.h);
        let travel = (list.h - length).max(1) as f32;
        let top = list.y + (travel * (offset as f32 / hidden as f32).min(1.0)) as i32;
        let thumb = Rect::new(list.right() + self.px(4), top, self.px(4), length);
        self.pill(thumb, Role::Quiet.faded(0.6));
        let track = Rect { x: list.right(), w: self.px(14), ..list };
        let point = self.drag_handle("scroll bar", track)?;
        Some(((point.y - list.y - length / 2) as f32 / travel * hidden as f32) as i32)
    }
}
