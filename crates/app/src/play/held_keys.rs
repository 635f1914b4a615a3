//! The keys that act for as long as they are down.

use gridplay_scenes::{BoardInput, Scene};
use gridplay_ui::Ui;
use gridplay_ui::settings::Control;

use crate::live_game::LiveGame;

/// The held controls whose keys are down. They act from the first moment after a countdown.
#[derive(Clone, Default)]
pub struct HeldKeys(Vec<&'static Control>);

impl HeldKeys {
    pub fn observe(&mut self, input: BoardInput) {
        match input {
            BoardInput::Down(control) if control.is_held && !self.0.contains(&control) => {
                self.0.push(control);
            }
            BoardInput::Up(control) => self.0.retain(|&held| held != control),
            _ => {}
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Gives the game each key as if it had just gone down.
    pub fn press<S: Scene>(&self, ui: &Ui, game: &mut LiveGame<S>) {
        for &control in &self.0 {
            game.input(ui, BoardInput::Down(control));
        }
    }
}
