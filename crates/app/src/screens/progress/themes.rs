//! The themes in which the player is weakest, each with a button to train it.

use gridplay_render::{Rect, Role};
use gridplay_ui::{Button, Style, Ui};

use super::words;
use crate::charts::{evidence, trend};
use crate::context::{WeakTheme, words as common_words};

const SHOWN: usize = 3;
/// The height of a row, in units.
const ROW: i32 = 49;

/// The height that the panel would like, in units.
pub fn height(themes: &[WeakTheme]) -> i32 {
    let rows = if themes.is_empty() { 2 } else { themes.len().min(SHOWN) };
    49 + ROW * rows as i32
}

/// Gives the name of the theme whose Train was pressed.
pub fn show(ui: &mut Ui, rect: Rect, themes: &[WeakTheme]) -> Option<&'static str> {
    ui.group("themes", rect, |ui| {
        let mut inside = ui.panel(rect);
        ui.label(inside.cut_top(ui.px(22)), words::WEAK_THEMES, Style::CAPTION);
        if themes.is_empty() {
            trend::show_empty(ui, inside, words::NO_WEAK_THEMES);
        }
        let themes = &themes[..themes.len().min(SHOWN)];
        let mut pressed = None;
        for (theme, place) in themes.iter().zip(inside.rows(themes.len(), 0)) {
            if ui.scope(theme.name, |ui| row(ui, place, theme)) {
                pressed = Some(theme.name);
            }
        }
        pressed
    })
}

/// A row that has the room says what to practise too.
fn row(ui: &mut Ui, mut rect: Rect, theme: &WeakTheme) -> bool {
    let mut line = rect.cut_top(ui.px(ROW));
    let mut is_pressed = false;
    if theme.can_be_trained {
        let place = line.take_right(ui.px(72), ui.px(8));
        is_pressed = ui.button(place.centred(place.w, ui.px(34)), Button::new(common_words::TRAIN));
        ui.add_description(theme.words.name);
    }
    let mut text = line.centred(line.w, ui.px(40));
    ui.label(text.cut_top(ui.px(22)), theme.words.name, Style::BODY);
    let evidence = evidence(theme.evidence, ui.language);
    ui.label(text, evidence, Style::QUIET.sized(13).colored(Role::Accent));
    if rect.h >= ui.px(20) {
        ui.paragraph(rect, theme.words.tip, Style::QUIET.sized(13).may_be_cut());
    } else {
        ui.tip(line, theme.words.name, theme.words.tip);
    }
    is_pressed
}
