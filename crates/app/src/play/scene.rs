//! What a game gives the window: its input, its animation and its drawing.

use gridplay_coach::{Advice, Coach, Verdict};
use gridplay_core::{Game, Grid, Millis, Setup, Standing};
use gridplay_formats::{Pointer, Square};
use gridplay_render::Rect;

use super::{About, Cues, Hand, Speech};
use crate::settings::Control;
use crate::ui::Ui;
use crate::{Input, Language, Phrase};

/// One game on the screen. A scene holds only what the rules do not: a selection, a cursor, an
/// animation. The same scene serves play, replays and exported pictures.
pub trait Scene: Default + 'static {
    /// The rules and the coach.
    type Game: Coach;

    /// Its names, keys and settings.
    const ABOUT: &'static About;

    /// Turns an input into actions. A point is on the board as it was last drawn.
    fn input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Self::Game>);

    /// Draws the board and its panels, and says where the shell's own panels go.
    fn draw(&mut self, ui: &mut Ui, area: Rect, sight: &Sight<'_, Self::Game>) -> Slots;

    /// Draws a small picture of a game, or without one, the picture for the home screen.
    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Self::Game>);

    /// Says why advice is good.
    fn explain(advice: &Advice<Self::Game>, ui: &Ui) -> Speech;

    /// Says what a review found.
    fn remark(verdict: &Verdict<Self::Game>, language: Language) -> Speech;

    /// Says where to look, for a hint that is given in two steps.
    fn nudge(_advice: &Advice<Self::Game>, _language: Language) -> Option<Speech> {
        None
    }

    /// Does what is due without input, such as repeating a held key.
    fn poll(&mut self, _hand: &mut Hand<'_, Self::Game>) {}

    /// When, on the game's clock, [`Self::poll`] next has work to do.
    fn next_due(&self, _game: &Self::Game) -> Option<Millis> {
        None
    }

    /// Takes the mouse or a finger in a replay, where it can only move the view.
    fn browse(&mut self, _input: &Input) {}

    /// Starts the animations and sounds for what has just happened.
    fn observe(&mut self, _events: &[Event<Self>], _game: &Self::Game, _cues: &mut Cues) {}

    /// Drops every animation, since another board has been put in place.
    fn jump(&mut self) {}

    /// Lets go of whatever is held or selected, and says whether anything was selected.
    fn let_go(&mut self) -> bool {
        false
    }

    /// Whether one of [`About::tools`] is switched on.
    fn is_on(&self, _tool: &Control) -> bool {
        false
    }

    /// Whether time counts just now, so that the game pauses and hides when it is left.
    fn is_timed(_game: &Self::Game) -> bool {
        false
    }

    /// Whether the game begins with a countdown.
    fn counts_down(_game: &Self::Game) -> bool {
        false
    }

    /// How many rounds of a match are over. Each new one begins with a countdown.
    fn round(_game: &Self::Game) -> u32 {
        0
    }

    /// Whether one of [`About::controls`] does anything in this game's mode.
    fn offers(_game: &Self::Game, _control: &'static Control) -> bool {
        true
    }

    /// Measures a game for racing against: the same steps in every game of a mode, such as lines.
    fn progress(_game: &Self::Game) -> Option<usize> {
        None
    }

    /// Up to four figures for the result card, each under its caption.
    fn figures(_game: &Self::Game, _standing: Standing) -> Vec<(Phrase, String)> {
        Vec::new()
    }

    /// The setup that gives the same board again.
    fn again(_game: &Self::Game, setup: &Setup) -> Setup {
        setup.clone()
    }

    /// What a first-time player is told at this point, until there is nothing more.
    fn prompt(_game: &Self::Game, _ui: &Ui) -> Option<String> {
        None
    }

    /// The rules of this game's mode, for the help page.
    fn help(_game: &Self::Game, _language: Language) -> Vec<Topic> {
        Vec::new()
    }

    /// Draws a page of another program's diagram.
    fn diagram(_ui: &mut Ui, _rect: Rect, _page: &Grid<Option<Square>>) {}
}

type Event<S> = <<S as Scene>::Game as Game>::Event;

/// An input that no widget wanted.
#[derive(Clone, Copy, Debug)]
pub enum BoardInput<'a> {
    /// A key of one of [`About::controls`] went down, or repeated.
    Down(&'static Control),
    /// It came up.
    Up(&'static Control),
    /// The mouse or a finger did something.
    Pointer(&'a Input),
}

impl BoardInput<'_> {
    /// Whether the player means to act, rather than merely to point or to let go.
    pub(crate) fn is_press(self) -> bool {
        use crate::TouchPhase::Start;
        matches!(self, Self::Down(_) | Self::Pointer(Input::Press(..) | Input::Touch(_, Start, _)))
    }
}

/// All that a scene is shown for one pass.
pub struct Sight<'a, G: Coach> {
    /// The game.
    pub game: &'a G,
    /// How it stands.
    pub standing: Standing,
    /// Whether the player can act on it, which in a replay they cannot.
    pub is_live: bool,
    /// Whether its clock is running.
    pub is_running: bool,
    /// Whether to leave the board blank, so that a pause gives no time to think.
    pub is_hidden: bool,
    /// Whether to draw the board alone.
    pub is_bare: bool,
    /// Whether the coach's panel will be shown even where it is not [fixed](Slots::keeps_coach).
    pub has_speech: bool,
    /// Whether the result card will be shown.
    pub has_card: bool,
    /// The best score or time so far in this mode.
    pub best: Option<u64>,
    /// How far behind the best game this one was at its last step of [`Scene::progress`].
    pub pace: Option<i64>,
    /// Advice to show on the board.
    pub advice: Option<&'a Advice<G>>,
    /// Whether to show only where to look.
    pub is_nudge: bool,
    /// What to lay over the board.
    pub overlay: Option<&'a G::Insight>,
    /// In a review, the verdict on the move that comes next, and what that move brings about.
    pub review: Option<(&'a Verdict<G>, &'a [G::Event])>,
    /// Where the pointer was, in another program's replay.
    pub pointer: Option<Pointer>,
}

impl<'a, G: Coach> Sight<'a, G> {
    /// A game that stands still, with nothing else to show.
    pub(crate) fn of(game: &'a G, standing: Standing) -> Self {
        Self {
            game,
            standing,
            is_live: false,
            is_running: false,
            is_hidden: false,
            is_bare: false,
            has_speech: false,
            has_card: false,
            best: None,
            pace: None,
            advice: None,
            is_nudge: false,
            overlay: None,
            review: None,
            pointer: None,
        }
    }

    /// Asks for a frame when a clock that shows tenths of a second next changes.
    pub fn keep_time(&self, ui: &mut Ui) {
        if self.is_running {
            ui.wake_at(ui.now + 100 - self.standing.time_ms % 100);
        }
    }
}

/// The places that a scene leaves for the shell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slots {
    /// Where the board is.
    pub board: Rect,
    /// Where the coach speaks.
    pub coach: Rect,
    /// Whether that place would look empty without a panel.
    pub keeps_coach: bool,
    /// Where the result card goes. It should leave the board in view.
    pub card: Rect,
}

/// A paragraph of a help page.
pub struct Topic {
    /// Its heading and text.
    pub speech: Speech,
    /// Draws its illustration, about twice as wide as it is high.
    pub picture: fn(&mut Ui, Rect),
}
