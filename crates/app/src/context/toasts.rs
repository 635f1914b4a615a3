//! A short message that goes away by itself. It never lies over a board.

use gridplay_core::Millis;
use gridplay_render::{Rect, Role};
use gridplay_ui::{Style, Translatable, Ui};

#[derive(Default)]
pub struct Toasts(Option<(String, Millis)>);

impl Toasts {
    pub fn show(&mut self, ui: &Ui, text: impl Translatable) {
        self.0 = Some((text.text(ui.language).into(), ui.now));
    }

    /// Draws it in `place`, or if that is empty, over the screen's title.
    pub fn draw(&mut self, ui: &mut Ui, place: Rect) {
        let Some((text, since)) = &self.0 else { return };
        let Some(opacity) = ui.message_opacity(*since, 1200 + 30 * text.len().min(150) as Millis)
        else {
            return self.0 = None;
        };
        let (style, padding) =
            (Style::BODY.colored(Role::Background).centred().may_be_cut(), ui.px(12));
        let room = if place.is_empty() { ui.title_row() } else { place };
        let width = (ui.width_of(text.as_str(), style) + 3 * padding).min(room.w);
        let height = ui.height_of(text.as_str(), width - 2 * padding, style).min(ui.px(64))
            + padding * 3 / 2;
        let rect = Rect { h: height, ..room }.centred(width, height);
        ui.group("toast", rect, |ui| {
            ui.block_pointer(rect);
            ui.fill(rect, ui.px(12), Role::Text.faded(opacity));
            // The same words at another time are said again.
            ui.live_region(&format!("toast at {since}"), rect, |ui| {
                ui.paragraph_centred(
                    rect.inset_by(padding, 0),
                    text.as_str(),
                    style.faded(opacity),
                );
            });
        });
    }
}
