//! An immediate-mode toolkit. A screen describes itself to a [`Ui`] on every pass: a widget paints
//! itself, and says whether it was used. Input finds its widget among those of the pass before.

mod actions;
mod button;
mod cells;
mod double_press;
mod focus;
mod form;
mod header;
pub mod icons;
mod motion;
mod paint;
mod plot;
mod pointer;
mod regions;
mod scroll;
mod semantics;
mod text;
mod text_field;
mod tip;
mod widget;
mod words;

use std::collections::BTreeSet;

use gridplay_render::{DrawList, Rect, Theme, Typesetter};

use crate::input::Fingers;
use crate::settings::{Settings, general};
use crate::{Language, Millis, Phrase};
use cells::DescribedBoard;
use semantics::{Announcements, TreeBuilder};
use tip::Tip;

pub use actions::CellAction;
pub use button::{Button, ButtonContent};
pub use cells::CellDescription;
pub use double_press::DOUBLE_CLICK;
pub use form::{Choice, Slider};
pub use motion::{ease_in_out, ease_out, span};
pub use scroll::Scroll;
pub use text::{Align, Style};
pub use text_field::TextField;
pub use widget::{Focus, Widgets};

/// The window's size at which one unit of layout is one pixel.
const DESIGN_SIZE: (f32, f32) = (1040.0, 720.0);
/// The smallest size, in units, that every screen has a layout for.
pub const SMALLEST: (f32, f32) = (360.0, 480.0);

/// What screens paint on. Rectangles are in pixels; a constant length goes through [`Ui::px`].
pub struct Ui {
    /// What has been painted in this pass.
    pub list: DrawList,
    /// Measures and wraps text.
    pub typesetter: Typesetter,
    /// What takes input.
    pub widgets: Widgets,
    /// What the player has set. It lives here because nearly everything that paints reads it.
    pub settings: Settings,
    /// The language of all text.
    pub language: Language,
    /// The time of this pass.
    pub now: Millis,
    /// Whether this pass makes an exported picture, in which nothing can be scrolled or pressed.
    pub is_picture: bool,
    /// Texts that had to be cut short. Tests hold this empty.
    pub overflows: Vec<String>,
    /// The earliest time that anything in this pass asked to be drawn again.
    pub next_frame: Option<Millis>,
    /// Whether the press that is being handled is a held key's repeat or the second half of a
    /// double click. Such a press never confirms anything.
    pub is_repeated_press: bool,
    fingers: Fingers,
    /// The letters that system fonts have been asked for.
    asked_letters: BTreeSet<char>,
    /// Whether the last press was a finger's.
    pub uses_touch: bool,
    /// Whether what is sent to a friend goes to the system's share sheet, and not to the clipboard.
    pub has_share_sheet: bool,
    density: f32,
    /// The player's scale setting, as far as it has been applied.
    chosen_scale: u32,
    scale: f32,
    motion_speed: Option<f32>,
    wants_semantics: bool,
    /// Whether the semantic tree leaves out the far cells of a very large board.
    pub has_lean_semantics: bool,
    described_board: Option<DescribedBoard>,
    /// The semantic tree of this pass, if it has one.
    tree: Option<TreeBuilder>,
    announcements: Announcements,
    tip: Option<Tip>,
}

/// What the words for something depend on, apart from the thing itself.
#[derive(Clone, Copy)]
pub struct TextOptions<'a> {
    /// The language.
    pub language: Language,
    /// For the names of the player's keys.
    pub settings: &'a Settings,
    /// Whether to name gestures and not keys.
    pub uses_touch: bool,
    /// How to name a cell of a board.
    pub cell_names: CellNames,
}

/// A way to say which cell of a board is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellNames {
    /// As commands spell it, such as `0,2`.
    Coordinates,
    /// As screen readers count, such as `row 3, column 1`.
    RowAndColumn,
}

impl Ui {
    /// A surface of the default size.
    pub fn new(settings: Settings, language: Language) -> Self {
        Self {
            list: DrawList::new(DESIGN_SIZE.0 as i32, DESIGN_SIZE.1 as i32, Theme::DARK),
            typesetter: Typesetter::new(language.han_style()),
            widgets: Widgets::default(),
            settings,
            language,
            now: 0,
            is_picture: false,
            overflows: Vec::new(),
            next_frame: None,
            is_repeated_press: false,
            fingers: Fingers::default(),
            asked_letters: BTreeSet::new(),
            uses_touch: false,
            has_share_sheet: false,
            density: 1.0,
            chosen_scale: general::SCALE.default,
            scale: 1.0,
            motion_speed: None,
            wants_semantics: false,
            has_lean_semantics: false,
            described_board: None,
            tree: None,
            announcements: Announcements::default(),
            tip: None,
        }
    }

    /// Sets the size in physical pixels, and how many of those make a logical pixel.
    pub fn resize(&mut self, width: i32, height: i32, density: f32) {
        const LONGEST_SIDE: i32 = 16_384;
        self.list.window = Rect::new(0, 0, width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
        self.density = density;
    }

    /// Changes the language of all text.
    pub fn set_language(&mut self, language: Language) {
        if language != self.language {
            self.language = language;
            self.reset_fonts();
        }
    }

    /// Starts afresh with the embedded fonts, of which the web page may have more than before.
    pub fn reset_fonts(&mut self) {
        self.typesetter = Typesetter::new(self.language.han_style());
        self.asked_letters.clear();
    }

    /// The label of a button that sends something to a friend. Without a share sheet it is `copy`.
    pub fn sending_label(&self, copy: Phrase) -> Phrase {
        if self.has_share_sheet { words::SHARE } else { copy }
    }

    /// The letters that no font has, and that have not been asked for.
    pub fn letters_to_ask_for(&mut self) -> Vec<char> {
        let missing = self.typesetter.take_missing().into_iter();
        missing.filter(|&letter| self.asked_letters.insert(letter)).collect()
    }

    /// Starts a pass with an empty list.
    pub fn begin(&mut self) {
        let window = self.window();
        let times =
            |(width, height): (f32, f32)| (window.w as f32 / width).min(window.h as f32 / height);
        self.next_frame = None;
        self.follow_scale_setting();
        // A large window gets larger controls, and a small one is never asked for more than it has.
        let chosen = self.chosen_scale as f32 / 100.0;
        self.scale = (self.density.max(times(DESIGN_SIZE)) * chosen).min(times(SMALLEST)).max(0.1);
        self.motion_speed = self.settings.motion_speed();
        self.list.theme = self.settings.theme();
        self.list.commands.clear();
        self.overflows.clear();
        self.widgets.begin(window);
        self.tree = None;
    }

    /// A new scale would move its own arrow from under the pointer, so it waits until the player
    /// has stopped stepping it.
    fn follow_scale_setting(&mut self) {
        let setting = self.settings.get(&general::SCALE);
        match self.widgets.stepping_until(self.now) {
            Some(until) if setting != self.chosen_scale => self.wake_at(until),
            _ => self.chosen_scale = setting,
        }
    }

    /// Starts a pass that also builds the semantic tree, if anyone wants that.
    pub fn begin_with_semantics(&mut self) {
        self.begin();
        if self.wants_semantics {
            self.tree = Some(TreeBuilder::new(self.window()));
        }
    }

    /// Ends a pass, and says whether it changed something that it had already painted.
    pub fn finish(&mut self) -> bool {
        let is_outdated = self.widgets.finish();
        self.paint_focus();
        self.paint_tip();
        is_outdated
    }

    /// Says that this pass has changed something that it had already painted.
    pub fn ask_for_another_pass(&mut self) {
        self.widgets.needs_another_pass = true;
    }

    /// What text depends on just now.
    pub fn text_options(&self) -> TextOptions<'_> {
        TextOptions {
            language: self.language,
            settings: &self.settings,
            uses_touch: self.uses_touch,
            cell_names: CellNames::RowAndColumn,
        }
    }

    /// The whole window.
    pub fn window(&self) -> Rect {
        self.list.window
    }

    /// A length of layout in pixels.
    pub fn px(&self, units: i32) -> i32 {
        (units as f32 * self.scale).round() as i32
    }

    /// Whether the window is as narrow as a phone's.
    pub fn is_narrow(&self) -> bool {
        self.window().w < self.px(640)
    }

    /// The space between panels.
    pub fn gap(&self) -> i32 {
        self.px(if self.is_narrow() || self.window().h < self.px(560) { 8 } else { 14 })
    }
}
