//! The input that a scene gets, and how it acts on its game.

use gridplay_coach::Coach;
use gridplay_core::{Cell, Millis};
use gridplay_render::Point;
use gridplay_session::{Command, Refused, Session};
use gridplay_ui::settings::{Control, Settings};
use gridplay_ui::{MouseButton, MouseInput, TouchGesture};

use super::Feedback;
use crate::common_words;

/// An input that no widget wanted.
#[derive(Clone, Copy, Debug)]
pub enum BoardInput {
    /// A key of one of [`About::controls`](crate::About::controls) went down, or repeated.
    Down(&'static Control),
    /// That key came up.
    Up(&'static Control),
    /// The mouse did something.
    Mouse(MouseInput),
    /// A gesture of one finger or several went a step further.
    Touch(TouchGesture),
    /// A screen reader went to a cell, which keys should act on from now on.
    CursorTo(Cell),
    /// A screen reader pressed the cell that it is on.
    PressCursor,
    /// Time has passed, so a held key may be due to repeat.
    Tick,
}

impl BoardInput {
    /// Where the player clicked or tapped, if that is what this is.
    pub fn clicked_point(self) -> Option<Point> {
        match self {
            Self::Mouse(MouseInput::Press(MouseButton::Left, point))
            | Self::Touch(TouchGesture::Tap(point)) => Some(point),
            _ => None,
        }
    }

    /// Whether the player means to act, rather than merely to point or to let go.
    pub fn is_press(self) -> bool {
        matches!(
            self,
            Self::Down(_)
                | Self::PressCursor
                | Self::Mouse(MouseInput::Press(..))
                | Self::Touch(TouchGesture::Down(_))
        )
    }
}

/// What a scene can read and do while it takes an input.
pub struct SceneInput<'a, G: Coach> {
    target: Target<'a, G>,
    /// The time on the game's clock.
    pub time: Millis,
    /// What the player has set.
    pub settings: &'a Settings,
    /// Those of [`About::tools`](crate::About::tools) that are switched on.
    pub tools_on: &'a [&'static Control],
    /// For sounds and messages.
    pub feedback: &'a mut Feedback,
}

enum Target<'a, G: Coach> {
    Live(&'a mut Session<G>),
    Replay(&'a G),
}

impl<'a, G: Coach> SceneInput<'a, G> {
    /// For a game in play.
    pub fn live(
        session: &'a mut Session<G>,
        settings: &'a Settings,
        feedback: &'a mut Feedback,
    ) -> Self {
        let time = session.now();
        Self { target: Target::Live(session), time, settings, tools_on: &[], feedback }
    }

    /// For a game that is only watched, where input can move the view and nothing else.
    pub fn replay(game: &'a G, settings: &'a Settings, feedback: &'a mut Feedback) -> Self {
        Self { target: Target::Replay(game), time: 0, settings, tools_on: &[], feedback }
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        match &self.target {
            Target::Live(session) => session.game(),
            Target::Replay(game) => game,
        }
    }

    /// Whether the game is in play. In a replay, every action is refused.
    pub fn is_live(&self) -> bool {
        matches!(self.target, Target::Live(_))
    }

    /// Applies an action, and gives the reason if it is refused.
    pub fn act(&mut self, action: G::Action) -> Option<Refused<G::Refusal>> {
        self.act_at(self.time, action)
    }

    /// The same for an action that was due a little earlier.
    pub fn act_at(&mut self, time: Millis, action: G::Action) -> Option<Refused<G::Refusal>> {
        let refused = self.submit(time, Command::Act(action)).err();
        if matches!(refused, Some(Refused::Full)) {
            self.feedback.refuse(common_words::RECORD_FULL);
        }
        refused
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.submit(self.time, Command::Undo).is_ok()
    }

    fn submit(
        &mut self,
        time: Millis,
        command: Command<G::Action>,
    ) -> Result<(), Refused<G::Refusal>> {
        match &mut self.target {
            Target::Live(session) => session.submit(time, command),
            Target::Replay(_) => Err(Refused::Over),
        }
    }
}
