//! The games. A new one is a row here, and no screen needs to know it.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use gridplay_coach::{Coach, GameTheme};
use gridplay_core::{Game, Setup, SetupError, Standing};
use gridplay_daily::Daily;
use gridplay_files::{AnySession, GameFile, LoadedGame, OpenError, SourceFile};
use gridplay_learn::{Learner, Level, PuzzleText, Wanted, weaknesses};
use gridplay_parts::{Part, with_coach, with_screens};
use gridplay_render::Rect;
use gridplay_review::Summaries;
use gridplay_room::{Player, Room, RoomGame};
use gridplay_scenes::games::{blocks::BlocksScene, lines::LinesScene, mines::MinesScene};
use gridplay_scenes::{Lesson, Scene};
use gridplay_session::{
    Addressee, Answer, Date, GameInfo, Header, Job, Library, Outcome, Question, Replay, SaveId,
    Saved, Session, UnixTime,
};
use gridplay_ui::Ui;

use crate::context::{
    Activity, AnyContestGame, AnyGame, AnyReview, Context, Entry, Preview, SaveSummary, Screen,
    Waiting, WeakTheme,
};
use crate::learn;
use crate::play::{ContestGame, PlayScreen, Sandbox};
use crate::screens::Help;
use crate::viewer::{Findings, ReplayScreen};

/// Every game, in the order of the home screen.
pub static GAMES: [Entry; 3] =
    [Entry::of::<LinesScene>(), Entry::of::<BlocksScene>(), Entry::of::<MinesScene>()];

/// The name and modes of each of [`GAMES`].
pub fn game_infos() -> impl Iterator<Item = &'static GameInfo> + Clone {
    Entry::infos(&GAMES)
}

/// Does a job for the coach of one of [`GAMES`]. It blocks, so a host calls it on a worker.
pub fn work(job: &Job) -> Answer {
    Entry::work(&GAMES, job)
}

impl Entry {
    /// The row for the game that a scene shows.
    pub const fn of<S: Scene>() -> Self {
        Self {
            info: GameInfo::of::<S::Game>(),
            about: S::ABOUT,
            room_game: RoomGame::of::<S::Game>(),
            game: &GameOf::<S>(PhantomData),
        }
    }
}

/// Holds nothing but the type of a scene.
struct GameOf<S>(PhantomData<fn() -> S>);

impl<S: Scene> AnyGame for GameOf<S> {
    fn work(&self, job: &Job) -> Answer {
        if job.addressee != Addressee::PuzzleMaker {
            return job.work::<S::Game>();
        }
        with_coach(|| match S::LEARNING {
            Some(learning) => gridplay_learn::work(learning.puzzles, job),
            None => job.work::<S::Game>(),
        })
    }

    fn daily(&self, date: Date) -> Result<Daily, SetupError> {
        Daily::of::<S::Game>(S::ABOUT.dailies, date)
    }

    fn ask_coach_result(&self, daily: &Daily) -> Option<Question<Standing>> {
        daily.ask_coach_result::<S::Game>()
    }

    fn start(&self, header: Header) -> Result<Box<dyn AnySession>, SetupError> {
        Ok(Box::new(LoadedGame::<S>::of(Session::new(header)?)))
    }

    fn load(&self, file: GameFile<'_>) -> Result<Box<dyn AnySession>, OpenError> {
        Ok(Box::new(with_screens(|| LoadedGame::<S>::load(file))?))
    }

    fn puzzle_themes(&self) -> Vec<(&'static str, RangeInclusive<Level>)> {
        let Some(learning) = S::LEARNING else { return Vec::new() };
        let themes = learning.puzzles.themes().iter();
        themes.map(|&theme| (theme.name(), learning.puzzles.levels(theme))).collect()
    }

    fn puzzle(&self, Wanted { theme, level, seed }: Wanted<&str>) -> Option<PuzzleText> {
        let theme = match theme {
            Some(name) => Some(GameTheme::named(name)?),
            None => None,
        };
        with_coach(|| Some(S::LEARNING?.puzzles.generate(Wanted { theme, level, seed })?.to_text()))
    }

    fn lessons(&self) -> &'static [Lesson] {
        with_screens(|| S::LEARNING.map_or(&[][..], |learning| learning.lessons))
    }

    fn learn_screen(&self, activity: Activity) -> Option<Box<dyn Screen>> {
        let open = move || with_screens(|| learn::screen::<S>(activity));
        if Part::Screens.is_loaded() {
            open()
        } else {
            Some(Waiting::until(Part::Screens, move |_, _| open()))
        }
    }

    fn review(
        &self,
        library: &Library,
        game: &Outcome,
    ) -> Result<Box<dyn AnyReview>, gridplay_session::LibraryError> {
        with_screens(|| Ok(Box::new(Findings::of_own_game(&library.replay::<S::Game>(game)?)) as _))
    }

    fn weak_themes(&self, learner: &Learner, summaries: &Summaries) -> Vec<WeakTheme> {
        with_screens(|| {
            let mut themes = <S::Game as Coach>::Theme::ALL.to_vec();
            themes.retain(|&theme| theme != GameTheme::OTHER);
            let all = weaknesses::<S::Game>(&themes, learner, summaries).into_iter();
            let weak = all.filter(|weakness| weakness.degree > 0.0).map(|weakness| WeakTheme {
                name: weakness.theme.name(),
                words: S::theme_words(weakness.theme),
                evidence: weakness.evidence,
                can_be_trained: S::LEARNING.is_some_and(|learning| learning.trains(weakness.theme)),
            });
            weak.collect()
        })
    }

    fn saves(&self, library: &mut Library, now: UnixTime) -> Vec<SaveSummary> {
        library.saves(now).into_iter().map(summary::<S>).collect()
    }

    fn saves_of_seed(&self, library: &mut Library, seed: u64, now: UnixTime) -> Vec<SaveSummary> {
        library.saves_of_seed(seed, now).into_iter().map(summary::<S>).collect()
    }

    fn latest_save(&self, library: &mut Library, now: UnixTime) -> Option<(SaveSummary, usize)> {
        library.latest_save(now).map(|(saved, others)| (summary::<S>(saved), others))
    }

    fn preview(&self, record: &[u8]) -> Option<Preview> {
        let session = Session::<S::Game>::load(record).ok()?;
        let (header, game) = (session.header().clone(), session.game().clone());
        Some(preview::<S>(header, game, session.standing(), session.is_assisted()))
    }

    fn draw_poster(&self, ui: &mut Ui, rect: Rect) {
        S::picture(ui, rect, None);
    }

    fn play_screen(&self, header: Header, wants_hint: bool) -> Result<Box<dyn Screen>, SetupError> {
        let session = Session::new(header)?;
        if let Some(screen) = learn::puzzle_screen::<S>(&session) {
            return Ok(screen);
        }
        let mut screen = PlayScreen::<S>::new(session);
        if wants_hint {
            screen.show_hint();
        }
        Ok(screen.when_ready())
    }

    fn resumed_screen(
        &self,
        library: &mut Library,
        id: &SaveId,
    ) -> Result<Box<dyn Screen>, gridplay_session::LibraryError> {
        Ok(PlayScreen::<S>::boxed(library.resume(id)?))
    }

    fn latest_screen(&self, library: &mut Library, now: UnixTime) -> Option<Box<dyn Screen>> {
        library.resume_latest(now).map(PlayScreen::<S>::boxed)
    }

    fn help_screen(&self, setup: Setup, context: &Context) -> Result<Box<dyn Screen>, SetupError> {
        with_screens(|| Ok(Box::new(Help::new::<S>(S::Game::start(&setup)?, setup, context)) as _))
    }

    fn sandbox_screen(&self, setup: Setup) -> Result<Box<dyn Screen>, SetupError> {
        let session = Session::new(Header::new(setup, 0))?;
        Ok(with_screens(|| Box::new(Sandbox::<S>::new(session)) as _))
    }

    fn file_screen(
        &self,
        file: GameFile<'_>,
        source: SourceFile,
        library: &mut Library,
    ) -> Result<Box<dyn Screen>, OpenError> {
        with_screens(|| {
            let game = LoadedGame::<S>::load(file)?;
            let is_others_replay =
                game.recording.as_ref().is_some_and(|recording| !recording.actions.is_empty());
            if is_others_replay || game.session.standing().status.is_over() {
                library.mark_seen(S::Game::NAME, game.session.header());
                Ok(replay_screen(game, source))
            } else {
                Ok(live_screen::<S>(game.session.into_imported()))
            }
        })
    }

    fn replay_screen(&self, record: SourceFile) -> Result<Box<dyn Screen>, OpenError> {
        with_screens(|| {
            let game = LoadedGame::<S>::load(GameFile::Record(&record.bytes))?;
            Ok(replay_screen(game, record))
        })
    }

    fn contest_game(
        &self,
        room: &mut Room,
        context: &mut Context,
    ) -> Option<Box<dyn AnyContestGame>> {
        with_screens(|| {
            let session = room.session(context.unix_time)?;
            Some(Box::new(ContestGame::<S>::new(session, context)) as Box<dyn AnyContestGame>)
        })
    }

    fn draw_player(&self, ui: &mut Ui, rect: Rect, player: &Player) -> Rect {
        with_screens(|| ContestGame::<S>::draw_player(ui, rect, player))
    }
}

/// A puzzle has a screen of its own, which keeps it out of the library.
fn live_screen<S: Scene>(session: Session<S::Game>) -> Box<dyn Screen> {
    learn::puzzle_screen::<S>(&session).unwrap_or_else(|| PlayScreen::<S>::boxed(session))
}

fn replay_screen<S: Scene>(game: LoadedGame<S>, source: SourceFile) -> Box<dyn Screen> {
    let replay = Replay::of(&game.session);
    Box::new(ReplayScreen::<S>::new(replay, source, game.recording, live_screen::<S>))
}

fn summary<S: Scene>(saved: Saved<S::Game>) -> SaveSummary {
    let preview = preview::<S>(saved.header, saved.game, saved.standing, saved.assisted);
    SaveSummary { id: saved.id, preview }
}

fn preview<S: Scene>(
    header: Header,
    game: S::Game,
    standing: Standing,
    is_assisted: bool,
) -> Preview {
    let picture = Box::new(move |ui: &mut Ui, rect| S::picture(ui, rect, Some(&game)));
    Preview { header, standing, is_assisted, picture }
}
