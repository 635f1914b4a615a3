//! What a test or a script can ask of the app.

use gridplay_render::Rect;

use super::App;

impl App {
    /// Speaks a language from the next frame on, as [`Launch::language`](crate::Launch) does.
    pub fn speak(&mut self, language: crate::Language) {
        self.languages.1 = Some(language);
    }

    /// The label and the visible part of each widget, in the order of the Tab key.
    pub fn widgets(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.ui.widgets.iter().map(|widget| (widget.label.as_str(), widget.visible()))
    }

    /// The label of the widget that has the keyboard.
    pub fn focused(&self) -> Option<&str> {
        self.ui.widgets.focused().map(|widget| widget.label.as_str())
    }

    /// The app's own texts that did not fit their boxes, and were cut short.
    pub fn overflows(&self) -> &[String] {
        &self.ui.overflows
    }
}
