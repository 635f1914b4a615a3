//! A session of any game, for the command line, which learns the game's name only at run time.

use std::any::Any;

use gridplay_coach::{Coach, Effort};
use gridplay_core::Millis;
use gridplay_formats::Recording;
use gridplay_parts::{with_coach, with_screens};
use gridplay_review::{Course, Review, finish_on_threads};
use gridplay_scenes::Scene;
use gridplay_session::{Bot, Header, Replay, RunError, Session, State, json_fields};
use gridplay_ui::settings::Settings;
use gridplay_ui::{CellNames, Language, TextOptions};

use crate::export::{Export, ExportError};
use crate::game_review::GameReview;
use crate::hint::Hint;
use crate::open::LoadedGame;

/// A [`LoadedGame`] whose type is not known. Every call blocks until it is done.
pub trait AnySession {
    /// How the game began.
    fn header(&self) -> &Header;

    /// The time on the game's clock.
    fn now(&self) -> Millis;

    /// The whole record so far.
    fn record(&self) -> &str;

    /// What was read, if another program wrote the game's file or it is a position.
    fn recording(&self) -> Option<&Recording>;

    /// The game as it is now.
    fn state(&self) -> State;

    /// Carries out a line of a script, as [`Session::run_line`] does.
    fn run_line(&mut self, line: &str) -> Result<(), RunError>;

    /// The coach's advice, unless there is nothing to do. It does not mark the game as assisted.
    fn hint(&self, effort: Effort) -> Option<Hint>;

    /// The report on the game, with its splits beside those of `best`. `progress` hears how many
    /// moves have been judged.
    fn review(
        &self,
        effort: Effort,
        best: Option<&Course>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<GameReview, RunError>;

    /// The game from move to move.
    fn course(&self) -> Course;

    /// Lets a bot play on.
    fn autoplay(&mut self, bot: &Bot) -> Result<(), RunError>;

    /// The contents of a file that is made from the game.
    fn export(&self, export: &Export) -> Result<Vec<u8>, ExportError>;

    /// The [`Session`] itself.
    fn session(&mut self) -> &mut dyn Any;
}

impl dyn AnySession + '_ {
    /// The session with its type, if its game is `G`.
    pub fn downcast_mut<G: Coach>(&mut self) -> Option<&mut Session<G>> {
        self.session().downcast_mut()
    }
}

/// The command line speaks English, and names the default keys.
fn in_english<T>(say: impl FnOnce(TextOptions<'_>) -> T) -> T {
    say(TextOptions {
        cell_names: CellNames::Coordinates,
        language: Language::English,
        settings: &Settings::default(),
        uses_touch: false,
    })
}

impl<S: Scene> AnySession for LoadedGame<S> {
    fn header(&self) -> &Header {
        self.session.header()
    }

    fn now(&self) -> Millis {
        self.session.now()
    }

    fn record(&self) -> &str {
        self.session.record()
    }

    fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    fn state(&self) -> State {
        with_screens(|| self.session.state())
    }

    fn run_line(&mut self, line: &str) -> Result<(), RunError> {
        with_coach(|| self.session.run_line(line))
    }

    fn hint(&self, effort: Effort) -> Option<Hint> {
        with_coach(|| {
            let advice = S::Game::advise(&self.session.game().view(), effort)?;
            let brief = in_english(|options| Hint::brief::<S>(&advice, options));
            Some(Hint { insight: json_fields(&advice.insight), ..brief })
        })
    }

    fn review(
        &self,
        effort: Effort,
        best: Option<&Course>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<GameReview, RunError> {
        with_coach(|| {
            let mut review = Review::new(&Replay::of(&self.session), effort);
            finish_on_threads(&mut review, progress);
            if let Some(message) = review.failure() {
                return Err(RunError::Failed(message.into()));
            }
            Ok(in_english(|options| GameReview::new::<S>(&review, best, options)))
        })
    }

    fn course(&self) -> Course {
        Course::of(&Replay::of(&self.session))
    }

    fn autoplay(&mut self, bot: &Bot) -> Result<(), RunError> {
        with_coach(|| bot.play(&mut self.session))
    }

    fn export(&self, export: &Export) -> Result<Vec<u8>, ExportError> {
        with_screens(|| export.of_game(self))
    }

    fn session(&mut self) -> &mut dyn Any {
        &mut self.session
    }
}
