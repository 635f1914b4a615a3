//! The row at the top of a screen.

use gridplay_render::{Rect, Role};

use super::semantics::named;
use super::{Button, Style, Ui, icons};
use crate::Translatable;
use crate::settings::keys;

impl Ui {
    /// Takes the margins off a screen's area, and cuts the header's row off its top.
    pub fn header_row(&self, area: &mut Rect) -> Rect {
        let gap = self.gap();
        *area = area.inset_by(if self.is_narrow() { gap } else { gap * 3 / 2 }, gap);
        area.take_top(self.button_height(), gap)
    }

    /// The header's row, right of the button that leaves the screen.
    pub fn title_row(&self) -> Rect {
        let mut row = self.header_row(&mut self.window());
        row.cut_left(row.h + self.px(6));
        row
    }

    /// Shows a title and as many of its last tags as fit.
    pub fn title(&mut self, mut row: Rect, title: impl Translatable, tags: &[String]) {
        row.cut_left(self.px(if self.is_narrow() { 8 } else { 14 }));
        let title = title.text(self.language);
        self.describe(self.child_id("title"), row, || {
            let mut heading = named(accesskit::Role::Heading, title);
            // Otherwise a screen reader would not tell that the screen has changed.
            heading.set_live(accesskit::Live::Polite);
            heading
        });
        if self.width_of(title, Style::TITLE.sized(16)) > row.w {
            return;
        }
        let width = self.undescribed(|ui| ui.label(row, title, Style::TITLE));
        row.cut_left(width + self.px(14));
        let mut tags: Vec<_> = tags.iter().map(String::as_str).collect();
        let room_for = |ui: &mut Self, tag: &str| ui.width_of(tag, Style::QUIET) + ui.px(32);
        // A tag such as `Expert · no guessing` is shortened, so that no tag after it is lost.
        while tags.iter().map(|tag| room_for(self, tag)).sum::<i32>() > row.w
            && let Some(tag) = tags.iter_mut().find(|tag| tag.contains(" · "))
        {
            *tag = tag.rsplit_once(" · ").map_or(tag, |(first, _)| first);
        }
        while tags.len() > 1 && tags.iter().map(|tag| room_for(self, tag)).sum::<i32>() > row.w {
            tags.remove(0);
        }
        for tag in tags {
            let width = room_for(self, tag) - self.px(6);
            if width <= row.w {
                let pill = row.cut_left(width).centred(width, self.px(27));
                self.surface(pill, pill.h, Role::Panel);
                self.label(pill, tag, Style::QUIET.centred());
                row.cut_left(self.px(6));
            }
        }
    }

    /// Cuts the button that leaves a screen off the left of `row`.
    pub fn back_button(&mut self, row: &mut Rect) -> bool {
        self.button(
            row.cut_left(row.h),
            Button::icon(keys::BACK.label, &icons::BACK).key(&keys::BACK),
        )
    }
}
