//! The card beside a puzzle: what is asked or what happened, and the buttons that go with it.

use gridplay_render::{Rect, Role};
use gridplay_scenes::Explanation;
use gridplay_ui::settings::{Control, keys};
use gridplay_ui::{Align, Button, ButtonContent, Phrase, Style, Ui};

use super::board::Extent;
use super::series::{Figures, Onward};

/// All that a button or a key of the puzzle screen can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleCommand {
    Retry,
    Help(Extent),
    Next,
    Go(Onward),
    ToggleTool(&'static Control),
    CopyLink,
    CopyText,
    Rules,
    OpenMenu,
    CloseMenu,
    /// Puts away a selection, or else leaves.
    Back,
}

pub struct Card {
    pub tone: Role,
    pub explanation: Explanation,
    /// A short note at the top, such as the moves that are left.
    pub badge: String,
    pub buttons: Vec<CardButton>,
}

pub struct CardButton {
    pub label: Phrase,
    pub command: PuzzleCommand,
    pub key: Option<&'static Control>,
    pub is_enabled: bool,
    /// Whether it stands out, and Enter presses it.
    pub is_main: bool,
}

impl CardButton {
    pub fn new(label: Phrase, command: PuzzleCommand, key: Option<&'static Control>) -> Self {
        Self { label, command, key, is_enabled: true, is_main: false }
    }
}

impl Card {
    pub fn new(tone: Role, explanation: Explanation) -> Self {
        Self { tone, explanation, badge: String::new(), buttons: Vec::new() }
    }

    /// Shows the figures and the card one under the other, in a column beside the board.
    pub fn show_in_column(
        &self,
        ui: &mut Ui,
        mut column: Rect,
        figures: &Figures,
    ) -> Option<PuzzleCommand> {
        if column.h < ui.px(400) {
            return self.show_as_strip(ui, column, figures);
        }
        if !figures.list.is_empty() {
            let panel = column.take_top(ui.px(98), ui.gap());
            ui.group("figures", panel, |ui| show_figures(ui, panel, figures));
        }
        let rect = column.cut_top(ui.px(380));
        ui.group("task", rect, |ui| {
            let mut inside = self.frame(ui, rect);
            let count = self.buttons.len();
            let (height, gap) = (ui.button_height(), ui.px(6));
            let stack = inside.take_bottom(count as i32 * (height + gap) - gap, gap);
            ui.live_region("words", inside, |ui| {
                let mut inside = inside;
                if !self.badge.is_empty() {
                    let style = Style::CAPTION.colored(Role::Accent);
                    ui.label(inside.cut_top(ui.px(24)), self.badge.as_str(), style);
                }
                self.say(ui, inside, (22, 16));
            });
            self.show_buttons(ui, stack.rows(count, gap), ButtonContent::Full)
        })
    }

    /// Shows it all in one low card under the board.
    pub fn show_as_strip(
        &self,
        ui: &mut Ui,
        rect: Rect,
        figures: &Figures,
    ) -> Option<PuzzleCommand> {
        ui.group("task", rect, |ui| {
            self.frame(ui, rect);
            let mut inside = rect.inset_by(ui.px(12), ui.px(9));
            let row = inside.take_bottom(ui.button_height(), ui.px(3));
            let mut top = inside.cut_top(ui.px(20));
            let badge = Style::CAPTION.colored(Role::Accent).aligned(Align::Right);
            let width = ui.label(top, self.badge.as_str(), badge);
            top.cut_right(width + ui.px(8));
            for (caption, value, tone) in &figures.list {
                let style = Style::BODY.sized(14).colored(*tone);
                let needed =
                    ui.width_of(*caption, Style::CAPTION) + ui.width_of(value.as_str(), style);
                if needed + ui.px(6) > top.w {
                    break;
                }
                let width = ui.label(top, *caption, Style::CAPTION);
                top.cut_left(width + ui.px(5));
                let width = ui.label(top, value.as_str(), style);
                top.cut_left(width + ui.px(12));
            }
            if let Some(progress) = figures.progress {
                ui.meter(inside.take_top(ui.px(3), ui.px(2)), progress, Role::Accent);
            }
            ui.live_region("words", inside, |ui| self.say(ui, inside, (17, 14)));
            let places = row.columns(self.buttons.len(), ui.px(6));
            self.show_buttons(ui, places, ButtonContent::Label)
        })
    }

    fn frame(&self, ui: &mut Ui, rect: Rect) -> Rect {
        ui.block_pointer(rect);
        let inside = ui.panel(rect);
        if self.tone != Role::Text {
            ui.outline(rect, ui.px(16), ui.px(2), self.tone);
        }
        inside
    }

    fn say(&self, ui: &mut Ui, mut rect: Rect, (title_size, text_size): (i32, i32)) {
        let Explanation { title, text, places, .. } = &self.explanation;
        if !title.is_empty() {
            let style = Style::BODY.sized(title_size).colored(self.tone);
            let height = ui.height_of(title.as_str(), rect.w, style).min(rect.h / 2);
            ui.paragraph(rect.take_top(height, ui.px(title_size - 16)), title.as_str(), style);
        }
        ui.paragraph(rect, text.as_str(), Style::BODY.sized(text_size));
        ui.describe_text(rect, places);
    }

    fn show_buttons(
        &self,
        ui: &mut Ui,
        places: impl Iterator<Item = Rect>,
        content: ButtonContent,
    ) -> Option<PuzzleCommand> {
        let mut pressed = None;
        for (own, place) in self.buttons.iter().zip(places) {
            let mut button = Button::new(own.label).content(content).primary(own.is_main);
            if let Some(key) = own.key {
                button = button.key(key);
            }
            let is_clicked = ui.button(place, button.enabled(own.is_enabled));
            if is_clicked || own.is_main && ui.shortcut(&keys::ACCEPT) {
                pressed = Some(own.command);
            }
        }
        pressed
    }
}

fn show_figures(ui: &mut Ui, rect: Rect, figures: &Figures) {
    let mut inside = ui.panel(rect);
    if let Some(progress) = figures.progress {
        ui.meter(inside.cut_bottom(ui.px(6)), progress, Role::Accent);
    }
    let width = inside.w / figures.list.len().max(2) as i32;
    for (index, (caption, value, tone)) in figures.list.iter().enumerate() {
        // The first figure is the main one, and may be long.
        let width = if index == 0 && figures.list.len() == 2 { inside.w * 3 / 5 } else { width };
        let mut place = inside.cut_left(width);
        ui.describe_figure(place, caption, &value.as_str());
        ui.undescribed(|ui| {
            ui.label(place.cut_top(ui.px(20)), *caption, Style::CAPTION);
            let style = Style::BODY.sized(26).colored(*tone);
            ui.label(place.cut_top(ui.px(36)), value.as_str(), style);
        });
    }
}
