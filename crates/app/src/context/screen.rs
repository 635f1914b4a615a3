//! What a screen is.

use gridplay_core::Millis;
use gridplay_render::Rect;
use gridplay_scenes::BoardInput;
use gridplay_ui::settings::{Control, KeyCombo};
use gridplay_ui::{Language, Ui};

use super::Context;
use crate::boundary::{Input, Place};

/// Only the screen on top of the stack is drawn or given input.
pub trait Screen {
    /// Paints the screen, and learns which of its widgets was used.
    fn draw(&mut self, ui: &mut Ui, context: &mut Context, area: Rect);

    /// Where notices and toasts may lie over it, if it must not change size to make room for them.
    /// While that place is empty, notices wait.
    fn message_place(&self) -> Option<Rect> {
        None
    }

    /// What it adds to the window's title.
    fn title(&self, _language: Language) -> Option<&'static str> {
        None
    }

    /// What opens it again after a page's reload, if anything can.
    fn place(&self) -> Option<Place> {
        None
    }

    /// Takes up the details of its place, such as a tab, when it has been opened again.
    fn return_to(&mut self, _place: &Place, _context: &Context) {}

    /// Whether Esc opens and closes its menu, so that a browser's Back needs another way out.
    fn pauses_at_escape(&self) -> bool {
        false
    }

    /// Called when it comes to the top.
    fn enter(&mut self, _ui: &mut Ui, _context: &mut Context) {}

    /// Called when it comes to the top, when the results of finished games have been read anew, and
    /// when a replay that was being fetched may have come.
    fn results_changed(&mut self, _context: &Context) {}

    /// Whether it shows what is in the library, and so must follow other windows' changes.
    fn lists_stored_games(&self) -> bool {
        false
    }

    /// Reads what it lists. This is called when it comes to the top, and when the library or the
    /// date has changed, but never between a frame and the inputs that answer it.
    fn read_stored_games(&mut self, _ui: &Ui, _context: &mut Context) {}

    /// Whether it is the question before quitting, which is not asked twice over.
    fn asks_to_quit(&self) -> bool {
        false
    }

    /// Whether it tells the player itself how an export went.
    fn reports_exports(&self) -> bool {
        self.asks_to_quit()
    }

    /// Called when it is covered or closed, and when the player turns to another window.
    fn leave(&mut self, _ui: &mut Ui, _context: &mut Context) {}

    /// Called when it is taken off the stack, and when the window closes.
    fn close(&mut self, _context: &mut Context, _closing: Closing) {}

    /// Whether it has work to do in [`Self::update_covered`].
    fn runs_while_covered(&self) -> bool {
        false
    }

    /// Called in place of [`Self::update`] while another screen covers it.
    fn update_covered(&mut self, _ui: &mut Ui, _context: &mut Context) {}

    /// Whether the screens that cover it must close now, as when a race starts.
    fn must_be_on_top(&self) -> bool {
        false
    }

    /// When it next needs an update, whether it is covered or not.
    fn next_wake(&self) -> Option<Millis> {
        None
    }

    /// Brings its state up to date. This is called before every input and every frame, and after a
    /// widget was used.
    fn update(&mut self, _ui: &mut Ui, _context: &mut Context) {}

    /// Offers a key before anything else gets it, and says whether it was taken.
    fn intercept(&mut self, _ui: &mut Ui, _context: &mut Context, _combo: KeyCombo) -> bool {
        false
    }

    /// The controls that go to [`Self::input`] while its board has the focus.
    fn controls(&self) -> &'static [&'static Control] {
        &[]
    }

    /// Takes an input that is for its board.
    fn input(&mut self, _ui: &mut Ui, _context: &mut Context, _input: BoardInput) {}

    /// Takes the answer to a request. Every screen in the stack is offered it.
    fn receive(&mut self, _input: &Input) {}
}

/// How a screen comes to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    ForGood,
    /// A page cannot tell being closed from being reloaded.
    MayReload,
}

/// A change of screen.
pub enum Navigation {
    /// To a screen over this one.
    Push(Box<dyn Screen>),
    /// To a screen that lies directly over the home screen.
    OverHome(Box<dyn Screen>),
    /// To a screen in place of this one.
    Replace(Box<dyn Screen>),
    /// From a stand-in, such as a [`Waiting`](super::Waiting) screen, to the one that it stood in for.
    Awaited(Box<dyn Screen>),
    Back,
    /// To the screen that has this many under it, with the home screen.
    BackTo(usize),
    Home,
}
