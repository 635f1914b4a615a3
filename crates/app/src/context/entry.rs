//! A game whose type is not known, as the screens and the command line use it.

use std::ops::RangeInclusive;

use gridplay_core::{Setup, SetupError, Standing};
use gridplay_daily::Daily;
use gridplay_files::{AnySession, GameFile, OpenError, SourceFile};
use gridplay_learn::{Learner, Level, PuzzleText, Wanted};
use gridplay_render::Rect;
use gridplay_review::Summaries;
use gridplay_room::{Player, Room, RoomGame};
use gridplay_scenes::{About, Lesson};
use gridplay_session::{
    Answer, Date, GameInfo, Header, Job, Library, Outcome, Question, SaveId, UnixTime, UnknownGame,
};
use gridplay_ui::Ui;

use super::{Activity, AnyContestGame, AnyReview, Context, Screen, WeakTheme};

/// A row of the registry. [`Entry::of`] makes one, and is the only place where a game's type is
/// erased.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its name and modes.
    pub info: GameInfo,
    /// Its words, keys and settings.
    pub about: &'static About,
    /// How it is played in a room.
    pub room_game: RoomGame,
    pub(crate) game: &'static dyn AnyGame,
}

impl Entry {
    /// The one of `games` that has this name, in any letter case.
    pub fn named<'a>(games: &'a [Self], name: &str) -> Result<&'a Self, UnknownGame> {
        let found = games.iter().find(|entry| entry.info.is_named(name));
        found.ok_or_else(|| UnknownGame::new(name, Self::infos(games)))
    }

    /// The name and modes of each of `games`.
    pub fn infos(games: &[Self]) -> impl Iterator<Item = &GameInfo> + Clone {
        games.iter().map(|entry| &entry.info)
    }

    /// Starts a game that has no screen.
    pub fn start(&self, header: Header) -> Result<Box<dyn AnySession>, SetupError> {
        self.game.start(header)
    }

    /// The name of each theme that has puzzles, with their levels.
    pub fn puzzle_themes(&self) -> Vec<(&'static str, RangeInclusive<Level>)> {
        self.game.puzzle_themes()
    }

    /// Whether the game has puzzles, and so a Learn screen.
    pub fn has_puzzles(&self) -> bool {
        !self.puzzle_themes().is_empty()
    }

    /// Makes a puzzle, if the game has any of that theme. It blocks until the work is done.
    pub fn puzzle(&self, wanted: Wanted<&str>) -> Option<PuzzleText> {
        self.game.puzzle(wanted)
    }

    /// Does a job with the coach of one of `games`. It blocks until the work is done.
    pub fn work(games: &[Self], job: &Job) -> Answer {
        match Self::named(games, &job.game) {
            Ok(entry) => entry.game.work(job),
            Err(error) => Answer { id: job.id, payload: Err(error.to_string()) },
        }
    }
}

/// All that needs a game's type. It is implemented once, for every scene.
pub trait AnyGame: Sync {
    fn work(&self, job: &Job) -> Answer;
    fn daily(&self, date: Date) -> Result<Daily, SetupError>;
    fn ask_coach_result(&self, daily: &Daily) -> Option<Question<Standing>>;
    fn start(&self, header: Header) -> Result<Box<dyn AnySession>, SetupError>;
    fn load(&self, file: GameFile<'_>) -> Result<Box<dyn AnySession>, OpenError>;

    fn puzzle_themes(&self) -> Vec<(&'static str, RangeInclusive<Level>)>;
    fn puzzle(&self, wanted: Wanted<&str>) -> Option<PuzzleText>;
    fn lessons(&self) -> &'static [Lesson];
    fn learn_screen(&self, activity: Activity) -> Option<Box<dyn Screen>>;

    fn review(
        &self,
        library: &Library,
        game: &Outcome,
    ) -> Result<Box<dyn AnyReview>, gridplay_session::LibraryError>;
    /// The weakest first.
    fn weak_themes(&self, learner: &Learner, summaries: &Summaries) -> Vec<WeakTheme>;

    fn saves(&self, library: &mut Library, now: UnixTime) -> Vec<SaveSummary>;
    fn saves_of_seed(&self, library: &mut Library, seed: u64, now: UnixTime) -> Vec<SaveSummary>;
    fn latest_save(&self, library: &mut Library, now: UnixTime) -> Option<(SaveSummary, usize)>;
    fn preview(&self, record: &[u8]) -> Option<Preview>;
    fn draw_poster(&self, ui: &mut Ui, rect: Rect);

    fn play_screen(&self, header: Header, wants_hint: bool) -> Result<Box<dyn Screen>, SetupError>;
    fn resumed_screen(
        &self,
        library: &mut Library,
        id: &SaveId,
    ) -> Result<Box<dyn Screen>, gridplay_session::LibraryError>;
    fn latest_screen(&self, library: &mut Library, now: UnixTime) -> Option<Box<dyn Screen>>;
    fn help_screen(&self, setup: Setup, context: &Context) -> Result<Box<dyn Screen>, SetupError>;
    fn sandbox_screen(&self, setup: Setup) -> Result<Box<dyn Screen>, SetupError>;
    /// Goes on with a file's game if it is unfinished, and otherwise shows its replay.
    fn file_screen(
        &self,
        file: GameFile<'_>,
        source: SourceFile,
        library: &mut Library,
    ) -> Result<Box<dyn Screen>, OpenError>;
    fn replay_screen(&self, record: SourceFile) -> Result<Box<dyn Screen>, OpenError>;

    /// The player's own game in the room's contest, unless they watch it.
    fn contest_game(
        &self,
        room: &mut Room,
        context: &mut Context,
    ) -> Option<Box<dyn AnyContestGame>>;
    /// Draws the board of any player of a contest within `rect`, and gives the part that it took.
    fn draw_player(&self, ui: &mut Ui, rect: Rect, player: &Player) -> Rect;
}

/// A game in progress, as a list shows it.
pub struct SaveSummary {
    pub id: SaveId,
    pub preview: Preview,
}

/// What a list shows of any game.
pub struct Preview {
    pub header: Header,
    pub standing: Standing,
    pub is_assisted: bool,
    pub picture: DrawPicture,
}

type DrawPicture = Box<dyn Fn(&mut Ui, Rect)>;
