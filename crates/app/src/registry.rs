//! The games. A new one is a row here, and nothing else in the shell knows it.

use std::marker::PhantomData;

use gridplay_core::{Grid, Setup, SetupError, Standing};
use gridplay_formats::{Recording, Square};
use gridplay_render::Rect;
use gridplay_session::{Answer, Header, Job, Kind, Library, SaveId, Saved, Session, UnixTime};

use crate::games::{blocks::BlocksScene, lines::LinesScene, mines::MinesScene};
use crate::open::{Loaded, OpenError, OpenGame};
use crate::play::{About, Play, Sandbox, Scene};
use crate::shell::Screen;
use crate::ui::Ui;

/// Every game, in the order of the home screen.
pub static GAMES: [Entry; 3] =
    [Entry::of::<LinesScene>(), Entry::of::<BlocksScene>(), Entry::of::<MinesScene>()];

/// The rules and the coach of each of [`GAMES`].
pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    GAMES.iter().map(|entry| &entry.kind)
}

/// Does a job for the coach of one of [`GAMES`]. It blocks, so a host calls it on a worker.
pub fn work(job: &Job) -> Answer {
    gridplay_session::work(kinds(), job)
}

/// A row of the registry: a game with its type erased.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its rules and its coach.
    pub kind: Kind,
    /// Its names, keys and settings.
    pub about: &'static About,
    pub(crate) window: &'static dyn Window,
}

impl Entry {
    /// The row for the game that a scene shows.
    pub const fn of<S: Scene>() -> Self {
        Self { kind: Kind::of::<S::Game>(), about: S::ABOUT, window: &Of::<S>(PhantomData) }
    }

    pub(crate) fn named<'a>(games: &'a [Self], name: &str) -> Option<&'a Self> {
        games.iter().find(|entry| entry.kind.name == name)
    }
}

/// A game in progress, as a list shows it.
pub struct Save {
    pub id: SaveId,
    pub header: Header,
    pub standing: Standing,
    pub picture: Picture,
}

impl Save {
    fn of<S: Scene>(Saved { id, header, standing, game, .. }: Saved<S::Game>) -> Self {
        let picture = Box::new(move |ui: &mut Ui, rect| S::picture(ui, rect, Some(&game)));
        Self { id, header, standing, picture }
    }
}

type Picture = Box<dyn Fn(&mut Ui, Rect)>;
type Screens<E> = Result<Box<dyn Screen>, E>;

/// What the shell's screens do with a game whose type they do not know.
pub trait Window: Sync {
    fn start(&self, header: Header, wants_hint: bool) -> Screens<SetupError>;
    fn resume(&self, library: &mut Library, id: &SaveId) -> Screens<gridplay_session::OpenError>;
    fn resume_latest(&self, library: &mut Library, now: UnixTime) -> Option<Box<dyn Screen>>;
    fn saves(&self, library: &mut Library, now: UnixTime) -> Vec<Save>;
    fn latest_save(&self, library: &mut Library, now: UnixTime) -> Option<(Save, usize)>;
    fn daily(&self, now: UnixTime) -> Result<Header, SetupError>;
    fn sandbox(&self, setup: Setup) -> Screens<SetupError>;
    fn load(&self, record: &[u8]) -> Result<OpenGame, OpenError>;
    fn import(&self, recording: Recording, now: UnixTime) -> Result<OpenGame, OpenError>;
    fn poster(&self, ui: &mut Ui, rect: Rect);
    fn diagram(&self, ui: &mut Ui, rect: Rect, page: &Grid<Option<Square>>);
}

struct Of<S>(PhantomData<fn() -> S>);

impl<S: Scene> Window for Of<S> {
    fn start(&self, header: Header, wants_hint: bool) -> Screens<SetupError> {
        Ok(Box::new(Play::<S>::new(Session::new(header)?).with_hint(wants_hint)))
    }

    fn resume(&self, library: &mut Library, id: &SaveId) -> Screens<gridplay_session::OpenError> {
        Ok(Box::new(Play::<S>::new(library.resume(id)?)))
    }

    fn resume_latest(&self, library: &mut Library, now: UnixTime) -> Option<Box<dyn Screen>> {
        Some(Box::new(Play::<S>::new(library.resume_latest(now)?)))
    }

    fn saves(&self, library: &mut Library, now: UnixTime) -> Vec<Save> {
        library.saves(now).into_iter().map(Save::of::<S>).collect()
    }

    fn latest_save(&self, library: &mut Library, now: UnixTime) -> Option<(Save, usize)> {
        library.latest_save(now).map(|(saved, others)| (Save::of::<S>(saved), others))
    }

    fn daily(&self, now: UnixTime) -> Result<Header, SetupError> {
        Header::daily::<S::Game>(now)
    }

    fn sandbox(&self, setup: Setup) -> Screens<SetupError> {
        Ok(Box::new(Sandbox::<S>::new(Session::new(Header::new(setup, 0))?)))
    }

    fn load(&self, record: &[u8]) -> Result<OpenGame, OpenError> {
        Loaded::<S>::from_record(record).map(OpenGame::new)
    }

    fn import(&self, recording: Recording, now: UnixTime) -> Result<OpenGame, OpenError> {
        Loaded::<S>::from_recording(recording, now).map(OpenGame::new)
    }

    fn poster(&self, ui: &mut Ui, rect: Rect) {
        S::picture(ui, rect, None);
    }

    fn diagram(&self, ui: &mut Ui, rect: Rect, page: &Grid<Option<Square>>) {
        S::diagram(ui, rect, page);
    }
}
