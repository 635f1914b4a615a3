//! What the lists of games share: how a game reads in a line, and the look of a row.

use gridplay_core::Setup;
use gridplay_render::{Rect, Role};
use gridplay_ui::{Button, Language, Phrase, Style, Ui, icons};

use super::words;
pub use crate::context::figure;
use crate::context::{Entry, Preview, words as common_words};

/// The height of a row that has a picture, in units.
pub const PICTURE_ROW_HEIGHT: i32 = 88;

/// A game's name with its mode, as in `Mines · Expert · no guessing`.
pub fn title(entry: &Entry, setup: &Setup, language: Language) -> String {
    format!("{} · {}", entry.about.title.of(language), entry.about.describe(setup, language))
}

/// What a list says of a game that is not among the unassisted scores.
pub fn scores_tag(is_ranked: bool, is_assisted: bool, language: Language) -> Option<String> {
    match (is_ranked, is_assisted) {
        (false, _) => Some(common_words::NOT_RANKED.of(language).into()),
        (true, true) => Some(common_words::ASSISTED.of(language).into()),
        (true, false) => None,
    }
}

/// What was pressed in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Row,
    Delete,
}

/// A row that can be pressed, with a button to delete it.
pub struct Row<'a> {
    pub title: String,
    pub details: Vec<String>,
    pub picture: Option<&'a Preview>,
}

impl<'a> Row<'a> {
    /// A game with its picture. `when` says when it was played or deleted.
    pub fn of(entry: &Entry, game: &'a Preview, when: String, language: Language) -> Self {
        let setup = &game.header.setup;
        let mut details = vec![figure(setup, game.standing, language), when];
        details.extend(scores_tag(game.header.is_ranked(), game.is_assisted, language));
        Self { title: title(entry, setup, language), details, picture: Some(game) }
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Pressed> {
        let mut rect = Rect { h: rect.h - ui.px(6), ..rect };
        let radius = ui.px(12);
        let bin = rect.take_right(ui.px(40), ui.px(6));
        let button = Button::new(self.title.as_str()).id("row");
        let (is_pressed, is_hovered) = ui.custom_button(rect, radius, button);
        let details = self.details.join(" · ");
        ui.add_description(details.as_str());
        ui.surface(rect, radius, if is_hovered { Role::Hover } else { Role::Panel });
        if let Some(game) = self.picture {
            let square = rect.cut_left(rect.h).inset(ui.px(6));
            ui.recess(square);
            ui.group("picture", square, |ui| (game.picture)(ui, square.inset(ui.px(3))));
        }
        let mut text = rect.centred(rect.w - ui.px(24), ui.px(42));
        ui.undescribed(|ui| {
            ui.label(text.cut_top(ui.px(22)), self.title.as_str(), Style::BODY.may_be_cut());
            ui.label(text, details.as_str(), Style::QUIET.may_be_cut());
        });
        let deletes =
            ui.button(bin.centred(bin.w, bin.w), Button::icon(words::DELETE, &icons::BIN));
        ui.add_description(format!("{} · {details}", self.title));
        if deletes {
            Some(Pressed::Delete)
        } else if is_pressed {
            Some(Pressed::Row)
        } else {
            None
        }
    }
}

/// Cuts the row of buttons under a list off `area`, and gives its places from left to right.
/// Each button keeps its place, whichever others are shown.
pub fn footer<const N: usize>(ui: &Ui, area: &mut Rect) -> [Rect; N] {
    let mut row = area.take_bottom(ui.button_height(), ui.gap());
    let row = row.cut_right(ui.px(150) * N as i32);
    let mut places = row.columns(N, ui.px(6));
    std::array::from_fn(|_| places.next().unwrap_or(row))
}

/// Says that a list is empty.
pub fn nothing(ui: &mut Ui, area: Rect, text: Phrase) {
    ui.paragraph_centred(area.inset(ui.gap()), text, Style::BODY.colored(Role::Quiet).centred());
}
