//! The field for the player's name, wherever a screen asks for it.

use gridplay_render::Rect;
use gridplay_session::MAX_NAME_LETTERS;
use gridplay_ui::{TextField, Ui};

use super::words;
use crate::preferences::remembered;

/// Edits the name in the settings, and says whether Enter was pressed in the field.
pub fn name_field(ui: &mut Ui, rect: Rect) -> bool {
    let field = TextField { label: words::YOUR_NAME, most_letters: MAX_NAME_LETTERS };
    let mut name = ui.settings.text(remembered::NAME).to_owned();
    let is_entered = ui.text_field(rect, field, &mut name);
    ui.settings.set_text(remembered::NAME, name);
    is_entered
}
