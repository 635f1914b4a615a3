//! From a file's bytes, or pasted text, to a game or a screen.

use gridplay_core::{ParseError, SetupError};
use gridplay_formats::{Import, Pages, Recording};
use gridplay_session::{
    AnySession, CodeError, Header, ImportError, Kind, Origin, RecordError, Replay, Session, Timed,
    UnixTime, read_code,
};

use crate::export::{self, Export, ExportError, Source};
use crate::play::{Play, Scene};
use crate::screens::Book;
use crate::shell::{Screen, Shell, words};
use crate::viewer::Viewer;
use crate::{Entry, Language};

/// The largest file that Gridplay opens, in bytes.
pub const MAX_FILE_BYTES: u64 = gridplay_session::MAX_RECORD_BYTES as u64;

/// The ending of Gridplay's own records.
pub const RECORD_ENDING: &str = "gridplay";

/// Why a file, a text or a setup cannot be opened.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum OpenError {
    #[error("there is no game {0}")]
    UnknownGame(&'static str),
    #[error("this is not UTF-8 text")]
    NotText,
    #[error("this is a position of {0}")]
    OtherGame(&'static str),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Format(#[from] gridplay_formats::Error),
    #[error(transparent)]
    Action(#[from] ParseError),
    #[error(transparent)]
    Import(#[from] ImportError),
}

impl OpenError {
    pub(crate) fn in_words(&self, file_name: Option<&str>, language: Language) -> String {
        match (self, file_name) {
            (Self::Code(CodeError::Typo), _) => words::TYPO.of(language).into(),
            (Self::Code(CodeError::OtherVersion), _) => words::OTHER_VERSION.of(language).into(),
            (Self::Record(RecordError::Newer { .. }), Some(name)) => {
                words::NEWER.with(language, &[&name])
            }
            (_, Some(name)) => words::CANNOT_OPEN.with(language, &[&name, self]),
            (_, None) => words::CANNOT_PASTE.with(language, &[self]),
        }
    }
}

/// What a file holds.
pub enum Opened<'a> {
    /// A record, another program's replay, or a position.
    Game(OpenGame),
    /// The pages of a diagram, and the game that they show.
    Pages(&'a Entry, Pages),
}

/// Reads any file that Gridplay knows. A game from another program is dated `now`.
pub fn open<'a>(
    games: &'a [Entry],
    file_name: &str,
    bytes: &[u8],
    now: UnixTime,
) -> Result<Opened<'a>, OpenError> {
    let entry = |name| Entry::named(games, name).ok_or(OpenError::UnknownGame(name));
    if gridplay_formats::is_record(file_name, bytes) {
        let kind = Kind::of_record(games.iter().map(|entry| &entry.kind), bytes)?;
        return entry(kind.name)?.window.load(bytes).map(Opened::Game);
    }
    match gridplay_formats::read(file_name, bytes)? {
        Import::Replay(recording) | Import::Position(recording) => {
            entry(recording.game)?.window.import(recording, now).map(Opened::Game)
        }
        Import::Pages(pages) => Ok(Opened::Pages(entry(pages.game())?, pages)),
    }
}

/// Opens a file in the window. Of a damaged record it opens the valid part, and says so.
pub(crate) fn rescued_file_screen(
    shell: &mut Shell,
    language: Language,
    name: String,
    bytes: Vec<u8>,
) -> Result<Box<dyn Screen>, OpenError> {
    let (games, now) = (shell.games, shell.unix_time);
    match open(games, &name, &bytes, now) {
        Err(OpenError::Record(error)) if let Some(valid) = error.valid_part(&bytes) => {
            shell.notices.add(words::OPENED_IN_PART.with(language, &[&name, &error]));
            file_screen(games, name, valid.into(), now)
        }
        opened => Ok(opened?.into_screen(Source { name, bytes })),
    }
}

fn file_screen(
    games: &'static [Entry],
    name: String,
    bytes: Vec<u8>,
    now: UnixTime,
) -> Result<Box<dyn Screen>, OpenError> {
    Ok(open(games, &name, &bytes, now)?.into_screen(Source { name, bytes }))
}

impl Opened<'static> {
    fn into_screen(self, source: Source) -> Box<dyn Screen> {
        match self {
            Self::Game(game) => game.0.into_screen(source, false),
            Self::Pages(entry, pages) => Box::new(Book::new(entry, pages, source)),
        }
    }
}

/// Opens a share code, or else the text of a file.
pub(crate) fn text_screen(
    games: &'static [Entry],
    text: &str,
    now: UnixTime,
) -> Result<Box<dyn Screen>, OpenError> {
    match read_code(games.iter().map(|entry| &entry.kind), text) {
        Ok((kind, setup)) => {
            let entry = Entry::named(games, kind.name).ok_or(OpenError::UnknownGame(kind.name))?;
            Ok(entry.window.start(Header { setup, origin: Origin::Shared, started: now }, false)?)
        }
        Err(error) => {
            file_screen(games, String::new(), text.into(), now).map_err(|other| match error {
                CodeError::NotACode => other,
                _ => error.into(),
            })
        }
    }
}

/// A game that came from a file, whichever game it is.
pub struct OpenGame(pub(crate) Box<dyn AnyLoaded>);

impl OpenGame {
    pub(crate) fn new<S: Scene>(loaded: Loaded<S>) -> Self {
        Self(Box::new(loaded))
    }

    /// The game, at the end of the file.
    pub fn session(&self) -> &dyn AnySession {
        self.0.session()
    }

    /// What was read, if another program wrote the file or it is a position.
    pub fn recording(&self) -> Option<&Recording> {
        self.0.recording()
    }

    /// The game, to go on with.
    pub fn into_session(self) -> Box<dyn AnySession> {
        self.0.into_session()
    }
}

pub(crate) trait AnyLoaded {
    fn session(&self) -> &dyn AnySession;
    fn recording(&self) -> Option<&Recording>;
    fn into_session(self: Box<Self>) -> Box<dyn AnySession>;
    fn export(&self, export: &Export) -> Result<Vec<u8>, ExportError>;
    /// A game that is still open goes on, unless it is only to be watched.
    fn into_screen(self: Box<Self>, source: Source, only_watch: bool) -> Box<dyn Screen>;
}

pub(crate) struct Loaded<S: Scene> {
    session: Session<S::Game>,
    recording: Option<Recording>,
}

impl<S: Scene> Loaded<S> {
    pub fn from_record(record: &[u8]) -> Result<Self, OpenError> {
        Ok(Self { session: Session::load(record)?, recording: None })
    }

    pub fn from_recording(recording: Recording, now: UnixTime) -> Result<Self, OpenError> {
        let actions = recording
            .actions
            .iter()
            .map(|timed| Ok(Timed { at: timed.at, action: timed.action.parse()? }));
        let actions = actions.collect::<Result<Vec<_>, ParseError>>()?;
        let mut session = Session::import(recording.setup.clone(), now, actions)?;
        session.advance_to(recording.end);
        Ok(Self { session, recording: Some(recording) })
    }
}

impl<S: Scene> AnyLoaded for Loaded<S> {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    fn into_session(self: Box<Self>) -> Box<dyn AnySession> {
        Box::new(self.session)
    }

    fn export(&self, export: &Export) -> Result<Vec<u8>, ExportError> {
        export::game::<S>(export, Replay::of(&self.session), self.recording.as_ref())
    }

    fn into_screen(self: Box<Self>, source: Source, only_watch: bool) -> Box<dyn Screen> {
        let is_foreign =
            self.recording.as_ref().is_some_and(|recording| !recording.actions.is_empty());
        match only_watch || is_foreign || self.session.standing().status.is_over() {
            true => Box::new(Viewer::<S>::new(Replay::of(&self.session), source, self.recording)),
            false => Box::new(Play::<S>::new(self.session.into_imported())),
        }
    }
}
