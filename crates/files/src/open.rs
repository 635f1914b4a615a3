//! From a file's bytes, or pasted text, to a game.

use gridplay_core::{ParseError, Setup, SetupError, excerpt};
use gridplay_formats::{Format, Import, Pages, Recording, ending_of, file_text};
use gridplay_scenes::Scene;
use gridplay_session::{
    Challenge, CodeError, GameInfo, Header, ImportError, Origin, RecordError, Session, TimedAction,
    UnixTime, UnknownGame, read_challenge, read_code,
};

use crate::puzzle_code::read_puzzle_code;

/// The largest file that Gridplay opens, in bytes.
pub const MAX_FILE_BYTES: u64 = gridplay_session::MAX_RECORD_BYTES as u64;

/// The ending of Gridplay's own records.
pub const RECORD_ENDING: &str = "gridplay";

/// Why a file, a text or a setup cannot be opened.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum OpenError {
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    /// It holds the name of the file, or the start of the text.
    #[error(
        "Gridplay does not read {0}. It reads share codes, fumens, positions, its own records, \
         and AVF, RMV, EVF, RAWVF and MBF files"
    )]
    Unsupported(String),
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

/// What a file holds.
pub enum Contents<'a> {
    /// A game, with the name of which game it is.
    Game(&'static str, GameFile<'a>),
    /// The start of the game that a share code gives, with the name of which game it is.
    Shared(&'static str, Header),
    /// A challenge, with the name of its game.
    Challenge(&'static str, Challenge),
    /// The pages of a fumen.
    Pages(Pages),
}

/// A game as a file gave it, before its moves are checked against the rules.
pub enum GameFile<'a> {
    /// One of Gridplay's own records.
    Record(&'a [u8]),
    /// Another program's replay, or a position, with the date to give it.
    Recording(Box<Recording>, UnixTime),
}

/// Reads any file that Gridplay knows, or pasted text, which has no name. A game that is not from
/// a record is dated `now`.
pub fn read_file<'a, 'b>(
    games: impl IntoIterator<Item = &'b GameInfo> + Clone,
    file_name: &str,
    bytes: &'a [u8],
    now: UnixTime,
) -> Result<Contents<'a>, OpenError> {
    if gridplay_formats::is_record(file_name, bytes) {
        let game = GameInfo::of_record(games, file_text(bytes).as_bytes())?;
        return Ok(Contents::Game(game.name, GameFile::Record(bytes)));
    }
    let fault = match gridplay_formats::read(file_name, bytes) {
        Ok(Import::Replay(recording) | Import::Position(recording)) => {
            let game = recording.game;
            return Ok(Contents::Game(game, GameFile::Recording(Box::new(recording), now)));
        }
        Ok(Import::Pages(pages)) => return Ok(Contents::Pages(pages)),
        Err(fault) => fault,
    };
    if bytes.is_empty() || Format::of_name(file_name).is_some() {
        return Err(fault.into());
    }
    let text = file_text(bytes);
    match read_challenge(games.clone(), &text) {
        Ok((game, challenge)) => return Ok(Contents::Challenge(game.name, challenge)),
        Err(CodeError::NotACode) => {}
        Err(error) => return Err(error.into()),
    }
    match read_puzzle_code(games.clone(), &text) {
        Ok((game, position)) => {
            let mut setup = Setup::new(game.modes, 0);
            setup.position = Some(position);
            let header = Header::with_origin(setup, Origin::Shared, now);
            return Ok(Contents::Shared(game.name, header));
        }
        Err(CodeError::NotACode) => {}
        Err(error) => return Err(error.into()),
    }
    // A few bytes are weak evidence of a binary format, against an ending that names another.
    let resembled = Format::of_file(file_name, bytes)
        .filter(|format| format.is_text() || ending_of(file_name).is_none());
    // A code is mostly digits and capitals, so on its own it looks like a row of a position.
    let is_one_line = !text.trim().contains('\n');
    match (read_code(games, &text), resembled) {
        (Ok((game, setup)), _) => {
            Ok(Contents::Shared(game.name, Header::with_origin(setup, Origin::Shared, now)))
        }
        (Err(CodeError::NotACode), None) => Err(unsupported(file_name, &text)),
        (Err(error), None) if !is_binary(&text) => Err(error.into()),
        (Err(_), None) => Err(unsupported(file_name, &text)),
        (Err(CodeError::NotACode), Some(_)) => Err(fault.into()),
        (Err(error), Some(Format::Position)) if is_one_line => Err(error.into()),
        (Err(_), Some(_)) => Err(fault.into()),
    }
}

pub(crate) fn is_binary(text: &str) -> bool {
    text.contains('\0')
}

/// Names a file by the last part of its path, and pasted text by its start.
pub(crate) fn unsupported(file_name: &str, text: &str) -> OpenError {
    OpenError::Unsupported(match file_name.rsplit(['/', '\\']).next() {
        Some("" | "-") | None if is_binary(text) => "such data".into(),
        Some("" | "-") | None => excerpt(text.trim().lines().next().unwrap_or_default()),
        Some(name) => excerpt(name),
    })
}

/// A session, with what else its file said.
pub struct LoadedGame<S: Scene> {
    /// The game, at the end of the file.
    pub session: Session<S::Game>,
    /// What was read, if another program wrote the file or it is a position.
    pub recording: Option<Recording>,
}

impl<S: Scene> LoadedGame<S> {
    /// Plays a file's game through the rules, to its end.
    pub fn load(file: GameFile<'_>) -> Result<Self, OpenError> {
        let (recording, started) = match file {
            GameFile::Record(bytes) => {
                return Ok(Self::of(Session::load(file_text(bytes).as_bytes())?));
            }
            GameFile::Recording(recording, started) => (*recording, started),
        };
        let mut actions = Vec::with_capacity(recording.actions.len());
        for timed in &recording.actions {
            actions.push(TimedAction { at: timed.at, action: timed.action.parse()? });
        }
        let mut session = Session::import(recording.setup.clone(), started, actions)?;
        session.advance_to(recording.end);
        Ok(Self { session, recording: Some(recording) })
    }

    /// A game that came from no other program.
    pub fn of(session: Session<S::Game>) -> Self {
        Self { session, recording: None }
    }
}
