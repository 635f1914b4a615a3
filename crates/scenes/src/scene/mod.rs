//! What a game gives the screens, and what they give it.

mod about;
mod celebration;
mod explanation;
mod feedback;
mod input;
mod learning;
mod measure;
mod theme_words;
mod view;

use gridplay_coach::{Advice, Coach, Slip, Verdict};
use gridplay_core::{Game, Standing};
use gridplay_render::Rect;
use gridplay_ui::settings::Control;
use gridplay_ui::{Language, Phrase, TextOptions, Ui};

pub use about::{About, Tool};
pub use celebration::{Feat, Spot};
pub use explanation::{Explanation, Nudge};
pub use feedback::Feedback;
pub use input::{BoardInput, SceneInput};
pub use learning::{Learning, Lesson, LessonStep};
pub use measure::{Measure, Unit};
pub use theme_words::ThemeWords;
pub use view::{BestSoFar, BoardState, CoachMarks, Panels, ReviewedMove, SceneLayout, SceneView};

/// One game on the screen. A scene holds only what the rules do not: a selection, a cursor, an
/// animation. The first four methods are required.
pub trait Scene: Default + 'static {
    /// The rules and the coach.
    type Game: Coach;
    /// Its names, keys and settings.
    const ABOUT: &'static About;
    /// Its puzzles and lessons. Without them the game offers no Learn screen.
    const LEARNING: Option<Learning<Self::Game>> = None;

    /// Turns an input into actions. A point is on the board as it was last drawn.
    fn input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Self::Game>);

    /// Draws the board and its panels, and says where the screen's own panels go.
    fn draw(&mut self, ui: &mut Ui, area: Rect, view: &SceneView<'_, Self::Game>) -> SceneLayout;

    /// Draws a small picture of a game, or without one, the picture for the home screen.
    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Self::Game>);

    /// Says why advice is good, for the screens and the command line alike.
    fn explain(advice: &Advice<Self::Game>, options: TextOptions<'_>) -> Explanation;

    /// Says what a review found in a move. By default it explains the better move, if there was one.
    fn remark(verdict: &Verdict<Self::Game>, options: TextOptions<'_>) -> Explanation {
        verdict.better.as_ref().map(|better| Self::explain(better, options)).unwrap_or_default()
    }

    /// What a theme is called, and what to practise.
    fn theme_words(_theme: <Self::Game as Coach>::Theme) -> ThemeWords {
        ThemeWords::OTHER
    }

    /// Says what a slip was and the shorter way, or nothing if its theme says it all. The words
    /// must fit every slip with the same key. The verdict is that on the slip's move.
    fn slip(
        _slip: &Slip<Self::Game>,
        _verdict: Option<&Verdict<Self::Game>>,
        _options: TextOptions<'_>,
    ) -> String {
        String::new()
    }

    /// Starts the animations, sounds and announcements for what has just happened.
    fn observe(&mut self, _events: &[EventOf<Self>], _game: &Self::Game, _feedback: &mut Feedback) {
    }

    /// Drops every animation, because an undo or a seek has put another board in place.
    fn stop_animations(&mut self) {}

    /// Forgets any press, drag or selection, and says whether anything was selected.
    fn cancel_input(&mut self) -> bool {
        false
    }

    /// Whether time counts in the game just now.
    fn timing(_game: &Self::Game) -> Timing {
        Timing::Untimed
    }

    /// Up to four figures for the result card, each under its caption.
    fn figures(_game: &Self::Game, _standing: Standing) -> Vec<(Phrase, String)> {
        Vec::new()
    }

    /// What a first-time player is told at this point, until there is nothing more.
    fn prompt(_game: &Self::Game, _options: TextOptions<'_>) -> Option<String> {
        None
    }

    /// The help page for this game's mode.
    fn help(_game: &Self::Game, _language: Language) -> HelpPage {
        HelpPage { topics: Vec::new(), controls: Self::ABOUT.controls.to_vec() }
    }
}

/// The events of the game that a scene shows.
pub type EventOf<S> = <<S as Scene>::Game as Game>::Event;

/// Whether time counts in a game. If it does, the game pauses and hides its board when it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The player may think for as long as they like.
    Untimed,
    /// Time counts.
    Timed,
    /// Time counts from the very start, so a new game begins with a countdown.
    TimedFromCountdown,
}

impl Timing {
    /// Whether time counts.
    pub fn is_timed(self) -> bool {
        self != Self::Untimed
    }
}

/// The rules and the keys of one mode.
pub struct HelpPage {
    /// The rules.
    pub topics: Vec<HelpTopic>,
    /// Those of [`About::controls`] that do something in this mode.
    pub controls: Vec<&'static Control>,
}

/// A paragraph of a help page.
pub struct HelpTopic {
    /// Its heading and text.
    pub explanation: Explanation,
    /// Draws its illustration, about twice as wide as it is high.
    pub picture: fn(&mut Ui, Rect),
}
