//! Text that fits its box: it shrinks a little first, and is cut short only as a last resort.

use std::rc::Rc;

use gridplay_render::{Color, Command, Lines, Point, Rect, Role, Run, Typesetter};

use super::Ui;
use super::semantics::named;
use crate::Translatable;

/// No text shrinks below this many units.
const SMALLEST: i32 = 10;

/// Where text sits across its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: i32,
    color: Color,
    align: Align,
    is_caption: bool,
    /// Whether a screen reader can jump to it, as to the start of a section.
    is_heading: bool,
    may_be_cut: bool,
}

impl Style {
    /// Ordinary text.
    pub const BODY: Self = Self {
        size: 15,
        color: Color { role: Role::Text, alpha: u8::MAX },
        align: Align::Left,
        is_caption: false,
        is_heading: false,
        may_be_cut: false,
    };
    /// Text that matters less.
    pub const QUIET: Self = Self::BODY.sized(14).colored(Role::Quiet);
    /// Small spaced capitals over a figure or a panel.
    pub const CAPTION: Self = Self { is_caption: true, ..Self::QUIET.sized(12).heading() };
    /// The heading of a card.
    pub const HEADING: Self = Self::BODY.sized(20).heading();
    /// The title of a screen.
    pub const TITLE: Self = Self::BODY.sized(26).heading();

    /// With an em of this many units.
    pub const fn sized(self, size: i32) -> Self {
        Self { size, ..self }
    }

    /// In another colour.
    pub const fn colored(self, role: Role) -> Self {
        Self { color: Color { role, ..self.color }, ..self }
    }

    /// Partly transparent.
    pub fn faded(self, opacity: f32) -> Self {
        Self { color: self.color.faded(opacity), ..self }
    }

    /// Aligned otherwise.
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// In the middle of its box.
    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    /// For the start of a section.
    pub const fn heading(self) -> Self {
        Self { is_heading: true, ..self }
    }

    /// For text from outside, such as a file's name, which may be of any length.
    pub const fn may_be_cut(self) -> Self {
        Self { may_be_cut: true, ..self }
    }
}

impl Ui {
    /// The width that a label would like.
    pub fn width_of(&mut self, text: impl Translatable, style: Style) -> i32 {
        self.run(text.text(self.language), style).width(self.px(style.size))
    }

    /// Draws one line, centred in the height of `rect`, and gives its width.
    pub fn label(&mut self, rect: Rect, text: impl Translatable, style: Style) -> i32 {
        let text = text.text(self.language);
        if style.is_heading {
            self.describe_heading(rect, text);
        } else {
            self.describe_text(rect, text);
        }
        let mut run = self.run(text, style);
        let wanted = self.px(style.size).min(rect.h * 6 / 5);
        let size = run.size_to_fit(rect.w).max(self.px(SMALLEST)).min(wanted);
        if run.width(size) > rect.w {
            run = self.cut_short(run.text(), size, rect.w, style);
        }
        self.place(rect, run, size, style)
    }

    /// Draws a few letters at a size in pixels, centred on a point, as in a board's cell.
    pub fn glyphs(&mut self, centre: Point, text: &str, size: i32, color: impl Into<Color>) {
        let (run, style) = (self.typesetter.line(text), Style::BODY.centred());
        self.place(Rect::around(centre, 0, 0), run, size, Style { color: color.into(), ..style });
    }

    /// The height that a paragraph would like.
    pub fn height_of(&mut self, text: impl Translatable, width: i32, style: Style) -> i32 {
        let size = self.px(style.size);
        self.typesetter.wrap(text.text(self.language), size, width).len() as i32 * leading(size)
    }

    /// Draws wrapped text from the top of `rect`, and gives its height.
    pub fn paragraph(&mut self, rect: Rect, text: impl Translatable, style: Style) -> i32 {
        let text = text.text(self.language);
        self.describe_text(rect, text);
        let (lines, size) = self.wrap_to_fit(rect, text, style);
        let room = (rect.h / leading(size)).max(1) as usize;
        let mut rest = Rect { h: leading(size) * lines.len().min(room) as i32, ..rect };
        let height = rest.h;
        for (number, line) in (1..=room).zip(lines.iter()) {
            let is_cut = line.width(size) > rect.w || (number == room && lines.len() > room);
            let line = if is_cut {
                self.cut_short(line.text(), size, rect.w, style)
            } else {
                line.clone()
            };
            self.place(rest.cut_top(leading(size)), line, size, style);
        }
        height
    }

    /// Draws wrapped text, centred in the height of `rect`.
    pub fn paragraph_centred(&mut self, rect: Rect, text: impl Translatable, style: Style) {
        let (lines, size) = self.wrap_to_fit(rect, text.text(self.language), style);
        let height = (lines.len() as i32 * leading(size)).min(rect.h);
        self.paragraph(rect.centred(rect.w, height), text, style);
    }

    /// Draws a caption over a figure whose em is at most `size` units.
    pub fn figure(
        &mut self,
        mut rect: Rect,
        caption: impl Translatable,
        value: impl Translatable,
        size: i32,
    ) {
        self.describe_figure(rect, &caption, &value);
        self.undescribed(|ui| {
            let caption_height = ui.px(20).min(rect.h * 2 / 5);
            ui.label(rect.cut_top(caption_height), caption, Style::CAPTION);
            ui.label(rect.cut_top(ui.px(size) * 5 / 4), value, Style::BODY.sized(size));
        });
    }

    /// Adds a figure to the semantic tree without painting it.
    pub fn describe_figure(
        &mut self,
        rect: Rect,
        caption: &impl Translatable,
        value: &impl Translatable,
    ) {
        let language = self.language;
        self.describe(self.child_id(caption.id()), rect, || {
            let mut node = named(accesskit::Role::Definition, caption.text(language));
            node.set_value(value.text(language));
            node
        });
    }

    fn run(&mut self, text: &str, style: Style) -> Rc<Run> {
        if style.is_caption { self.typesetter.caption(text) } else { self.typesetter.line(text) }
    }

    fn wrap_to_fit(&mut self, rect: Rect, text: &str, style: Style) -> (Lines, i32) {
        let mut size = self.px(style.size);
        loop {
            let lines = self.typesetter.wrap(text, size, rect.w);
            if lines.len() as i32 * leading(size) <= rect.h || size <= self.px(SMALLEST) {
                return (lines, size);
            }
            size -= self.px(1).max(1);
        }
    }

    fn cut_short(&mut self, text: &str, size: i32, width: i32, style: Style) -> Rc<Run> {
        if !style.may_be_cut {
            self.overflows.push(text.to_owned());
        }
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let mut cut = |end: usize| self.typesetter.line(&format!("{}…", &text[..end]));
        let fitting = ends.partition_point(|&end| cut(end).width(size) <= width);
        cut(ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0))
    }

    #[inline]
    fn place(&mut self, rect: Rect, run: Rc<Run>, size: i32, style: Style) -> i32 {
        let width = run.width(size);
        let x = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.w - width + 1) / 2,
            Align::Right => rect.right() - width,
        };
        let baseline = (rect.h as f32 + size as f32 * Typesetter::CAP_HEIGHT) / 2.0;
        let origin = Point::new(x, rect.y + baseline.round() as i32);
        self.list.push(Command::Text { origin, size, run, color: style.color });
        width
    }
}

/// The distance from one baseline to the next.
fn leading(size: i32) -> i32 {
    (size * 7 / 5).max(1)
}
