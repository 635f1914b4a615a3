//! The warning that a browser may clear its storage.

use gridplay_render::{Rect, Role};
use gridplay_ui::{Button, Style, Ui, icons};

use super::{BackupScreen, words};
use crate::context::{Context, words as common_words};

/// Shows the warning if it is due, and takes its space off the bottom of `area`.
pub fn warn_of_clearing(ui: &mut Ui, context: &mut Context, area: &mut Rect) {
    if !context.clearing.show_warning(&*context.storage) {
        return;
    }
    let mut rect = area.cut_bottom(ui.px(if ui.is_narrow() { 64 } else { 48 }));
    ui.group("clearing", rect, |ui| {
        ui.fill(rect, 0, Role::Cell);
        rect = rect.centred(rect.w.min(ui.px(760)), rect.h).inset_by(ui.px(10), 0);
        let close = rect.take_right(ui.px(28), ui.px(6)).centred(ui.px(28), ui.px(28));
        let button = Button::new(words::BACK_UP).primary(true);
        let width = ui.button_width(&button);
        let place = rect.take_right(width, ui.px(8)).centred(width, ui.px(34));
        let style = Style::QUIET.colored(Role::Text);
        ui.live_region("clearing", rect, |ui| {
            ui.paragraph_centred(rect, words::MAY_BE_CLEARED, style);
        });
        if ui.button(place, button) {
            context.clearing.close_warning();
            context.push_made_by(BackupScreen::back_up);
        }
        if ui.button(close, Button::icon(common_words::DISMISS, &icons::CROSS)) {
            context.clearing.close_warning();
        }
    });
}
