//! What a browser's Back, Forward and Reload need of the app.

use gridplay_ui::settings::keys;

use super::App;
use crate::boundary::Place;
use crate::context::Navigation;
use crate::screens::Reopening;

impl App {
    /// One item for each screen over the home screen, the top one last: its place, unless it cannot
    /// be opened again. [`Input::Reopen`](crate::Input::Reopen) takes a place back.
    pub fn places(&self) -> Vec<Option<Place>> {
        self.stack.places()
    }

    /// Whether [`Launch::language`](crate::Launch) still holds: the player has not chosen another.
    pub fn keeps_launch_language(&self) -> bool {
        self.launch_language.is_some()
    }

    /// Presses the button that Esc presses, which closes a dialog before it closes the screen.
    pub(super) fn go_back(&mut self) {
        let has_pressed = !self.stack.top().pauses_at_escape()
            && self.ui.widgets.trigger(|control| *control == keys::BACK).is_some();
        if !has_pressed && !self.stack.is_at_home() {
            self.context.navigation = Some(Navigation::Back);
        }
    }

    pub(super) fn reopen(&mut self, place: Place) {
        let screen = Box::new(Reopening(place.clone()));
        self.stack.push_reopened(screen, place, &mut self.ui, &mut self.context);
    }
}
