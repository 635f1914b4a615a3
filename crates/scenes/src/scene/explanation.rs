//! The coach's words, and the panel that shows them in whatever shape a scene has left for it.

use gridplay_render::{Rect, Role};
use gridplay_ui::{Align, Language, Style, Translatable, Ui};

/// A heading and a sentence or two. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The point, in a few words.
    pub title: String,
    /// The reason.
    pub text: String,
    /// The cells that it is about, in words, for a reader who cannot see them marked on the board:
    /// the command line and screen readers.
    pub places: String,
    /// Where to look, for a hint that is given in two steps.
    pub nudge: Option<Nudge>,
}

/// The first step of a hint, which says where to look and does not give the move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    /// What to look for.
    pub text: String,
    /// The part of the board that is marked, in words.
    pub places: String,
}

impl Explanation {
    /// An explanation from two phrases or strings.
    pub fn new(language: Language, title: impl Translatable, text: impl Translatable) -> Self {
        Self {
            title: title.text(language).into(),
            text: text.text(language).into(),
            ..Self::default()
        }
    }

    /// All of it on one line, as the command line prints it.
    pub fn to_line(&self) -> String {
        let title = if self.title.is_empty() { String::new() } else { format!("{}.", self.title) };
        let mut text = self.text.clone();
        // A list of keys has no full stop on the screen, where nothing follows it.
        if !self.places.is_empty() && text.ends_with(char::is_alphanumeric) {
            text.push('.');
        }
        let parts = [title.as_str(), &text, &self.places];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Shows it in a panel, and gives a place for each of `N` buttons.
    pub fn show<const N: usize>(
        &self,
        ui: &mut Ui,
        rect: Rect,
        (caption, tone): (&str, Role),
    ) -> [Rect; N] {
        ui.block_pointer(rect);
        let mut inside = ui.panel(rect);
        let (gap, height) = (ui.px(6), ui.px(34));
        let is_strip = rect.h < ui.px(150);
        let is_cramped = is_strip && rect.w < ui.px(480);
        let mut top = Rect::default();
        let places: Vec<_> = if is_cramped {
            // The buttons share the heading's line, which leaves the text all of the width.
            inside = inside.union(rect.inset_by(inside.x - rect.x, gap));
            top = inside.cut_top(ui.px(30));
            top.cut_right(ui.px(92) * N as i32).columns(N, gap).collect()
        } else if is_strip {
            let column = inside.cut_right(if N > 0 { ui.px(162) } else { 0 });
            let stack = (N as i32 * (height + gap) - gap).min(rect.h - 2 * gap);
            column.centred(column.w, stack).cut_right(ui.px(150)).rows(N, gap).collect()
        } else {
            let row = inside.cut_bottom(if N > 0 { height + gap } else { 0 }).cut_bottom(height);
            row.columns(N, gap).collect()
        };
        let is_roomy = inside.h >= ui.px(110);
        let has_own_line = self.title.is_empty() || inside.h >= ui.px(84) && !is_cramped;
        let caption_style = Style::CAPTION.colored(tone);
        if has_own_line {
            let line = if is_cramped {
                top
            } else {
                inside.cut_top(ui.px(if is_roomy { 26 } else { 22 }))
            };
            // A narrow panel keeps the caption's last part, which is the verdict.
            let shown = match caption.rsplit_once(" · ") {
                Some((_, last)) if ui.width_of(caption, caption_style) > line.w => last,
                _ => caption,
            };
            ui.label(line, shown, caption_style);
        }
        if !self.title.is_empty() {
            let (size, color) = (
                if is_cramped { 16 } else { 19 },
                if tone == Role::Quiet { Role::Text } else { tone },
            );
            let line = if is_cramped {
                top
            } else {
                inside.cut_top(ui.px(if is_roomy { 32 } else { 27 }))
            };
            let width = ui.label(line, self.title.as_str(), Style::BODY.sized(size).colored(color));
            if !has_own_line
                && N == 0
                && width + 2 * gap + ui.width_of(caption, caption_style) <= line.w
            {
                ui.label(line, caption, caption_style.aligned(Align::Right));
            }
        }
        ui.paragraph(
            inside,
            self.text.as_str(),
            Style::QUIET.sized(if is_cramped { 14 } else { 15 }),
        );
        ui.describe_text(inside, &self.places);
        std::array::from_fn(|index| places[index])
    }
}
