//! The coach's panel, in whatever shape a scene has left for it.

use gridplay_render::{Rect, Role};

use crate::ui::{Style, Ui};
use crate::{Language, Wording};

/// A heading and a sentence or two. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// The point, in a few words.
    pub title: String,
    /// The reason.
    pub text: String,
}

impl Speech {
    /// A speech from two phrases or strings.
    pub fn new(language: Language, title: impl Wording, text: impl Wording) -> Self {
        Self { title: title.text(language).into(), text: text.text(language).into() }
    }

    /// Shows it in a panel, and gives a place for each of `N` buttons.
    pub(crate) fn show<const N: usize>(
        &self,
        ui: &mut Ui,
        rect: Rect,
        (caption, tone): (&str, Role),
    ) -> [Rect; N] {
        ui.cover(rect);
        let mut inside = ui.panel(rect);
        let (gap, height) = (ui.px(6), ui.px(34));
        let mut buttons = [Rect::default(); N];
        let is_strip = rect.h < ui.px(150);
        if N > 0 && is_strip {
            let column = inside.cut_right(ui.px(if ui.is_narrow() { 84 } else { 150 }));
            inside.cut_right(gap);
            let stack = (N as i32 * (height + gap) - gap).min(rect.h - 2 * gap);
            let places = column.centred(column.w, stack).rows(N, gap);
            buttons.iter_mut().zip(places).for_each(|(button, place)| *button = place);
        } else if N > 0 {
            let places = inside.cut_bottom(height).columns(N, gap);
            buttons.iter_mut().zip(places).for_each(|(button, place)| *button = place);
            inside.cut_bottom(gap);
        }
        if inside.h >= ui.px(if self.title.is_empty() { 60 } else { 84 }) {
            ui.label(inside.cut_top(ui.px(22)), caption, Style::CAPTION.colored(tone));
        }
        if !self.title.is_empty() {
            let size = if inside.h < ui.px(66) || inside.w < ui.px(220) { 15 } else { 19 };
            let color = if tone == Role::Quiet { Role::Text } else { tone };
            ui.label(
                inside.cut_top(ui.px(size * 3 / 2)),
                self.title.as_str(),
                Style::BODY.sized(size).colored(color),
            );
        }
        ui.paragraph(inside, self.text.as_str(), Style::QUIET);
        buttons
    }
}
