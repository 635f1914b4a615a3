//! What a screen is.

use gridplay_render::Rect;

use super::Shell;
use crate::play::BoardInput;
use crate::settings::{Chord, Control};
use crate::ui::Ui;
use crate::{Input, Language};

/// Only the screen on top of the stack is drawn, ticked or given input.
pub trait Screen {
    /// Paints the screen and acts on its widgets.
    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect);

    /// What it adds to the window's title.
    fn title(&self, _language: Language) -> Option<&'static str> {
        None
    }

    /// It has come to the top.
    fn enter(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// It has come to the top, or the results have just been read.
    fn see_results(&mut self, _shell: &Shell) {}

    /// It is being covered or closed, or the player has turned to another window.
    fn leave(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// Time has passed.
    fn tick(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// Offers a key before anything else gets it, and says whether it was taken.
    fn intercept(&mut self, _ui: &mut Ui, _shell: &mut Shell, _chord: Chord) -> bool {
        false
    }

    /// The controls that go to [`Self::input`] while its board has the focus.
    fn controls(&self) -> &'static [&'static Control] {
        &[]
    }

    /// Takes an input that is for its board.
    fn input(&mut self, _ui: &mut Ui, _shell: &mut Shell, _input: BoardInput<'_>) {}

    /// Takes the answer to a request. Every screen in the stack is offered it.
    fn receive(&mut self, _input: &Input) {}
}

/// A change of screen.
pub enum Route {
    /// To a screen over this one.
    Push(Box<dyn Screen>),
    /// To a screen that lies directly over the home screen.
    Root(Box<dyn Screen>),
    /// To a screen in place of this one.
    Swap(Box<dyn Screen>),
    Back,
    Home,
}
