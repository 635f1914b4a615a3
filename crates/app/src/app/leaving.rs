//! Quitting, and what a frontend must know when the program may end at any moment.

use gridplay_session::UnsavedGame;

use super::App;
use crate::screens::QuitScreen;

impl App {
    /// Whether a game, a puzzle's result or an export would be lost if the program ended now.
    pub fn could_lose_work(&self) -> bool {
        self.context.could_lose_work()
    }

    /// The unsaved games, for a frontend to write elsewhere if its window closed with no chance to ask.
    pub fn unsaved_games(&self) -> Vec<UnsavedGame> {
        self.context.library.unsaved().collect()
    }

    pub(super) fn quit_or_ask(&mut self, can_cancel: bool) {
        if !self.stack.top().asks_to_quit() {
            QuitScreen::quit_or_ask(&mut self.context, can_cancel);
        }
    }
}
