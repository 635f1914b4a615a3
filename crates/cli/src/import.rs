//! Opening any file that Gridplay reads: its own records, and other programs' files.

use std::num::NonZeroUsize;
use std::path::Path;

use gridplay_core::{Position, Setup};
use gridplay_formats::{Format, Import, Pages, Recording};
use gridplay_session::{AnySession, Header, Kind, MAX_RECORD_BYTES, Origin, State};

use crate::{Failure, Result, games, input};

/// A file's game, replayed and checked to its end.
pub struct Opened {
    pub session: Box<dyn AnySession>,
    source: Source,
}

enum Source {
    Record,
    Recording { player: String, program: String },
    Pages { pages: Pages, index: usize },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct PageArg {
    /// The page of a fumen [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<NonZeroUsize>,
}

impl PageArg {
    /// Fails if a page was asked for.
    pub fn refuse(&self) -> Result {
        self.page
            .map_or(Ok(()), |_| Err(Failure::usage("only a fumen has pages; leave out --page")))
    }
}

/// Whether what stands in a file's place is itself a fumen, or a link to one.
pub fn is_pasted(path: &Path) -> bool {
    path.to_str().is_some_and(|text| Format::of_text(text) == Format::Fumen) && !path.exists()
}

/// What to call a file in messages, and its bytes.
pub fn load(path: &Path) -> Result<(&Path, Vec<u8>)> {
    match is_pasted(path) {
        true => Ok((Path::new("the argument"), path.as_os_str().as_encoded_bytes().into())),
        false => Ok((path, input::read(path, MAX_RECORD_BYTES)?)),
    }
}

pub fn open(path: &Path) -> Result<Opened> {
    let (path, bytes) = load(path)?;
    let name = path.to_string_lossy();
    let opened = || -> Result<Opened, Box<dyn std::error::Error>> {
        if gridplay_formats::is_record(&name, &bytes) {
            let session = Kind::of_record(games::kinds(), &bytes)?.load(&bytes)?;
            return Ok(Opened { session, source: Source::Record });
        }
        match gridplay_formats::read(&name, &bytes)? {
            Import::Replay(recording) | Import::Position(recording) => replay(recording),
            Import::Pages(pages) => practise(pages, 0),
        }
    };
    opened().map_err(|error| Failure::in_file(path, error))
}

/// The position text in a file for `--position`, which may also be a board or a fumen.
pub fn position(path: &Path, kind: &Kind) -> Result<Option<String>> {
    if Format::of_name(&path.to_string_lossy()).is_none() && !is_pasted(path) {
        let text = String::from_utf8(input::read(path, Position::MAX_BYTES)?);
        return text.map(Some).map_err(|_| Failure::in_file(path, "this is not UTF-8 text"));
    }
    let session = open(path)?.session;
    match session.state().game {
        game if game == kind.name => Ok(session.header().setup.position.clone()),
        game => Err(Failure::in_file(path, format!("this is a position of {game}"))),
    }
}

impl Opened {
    /// The same file, at the page that is asked for.
    pub fn at_page(self, arg: &PageArg) -> Result<Self> {
        match (self.source, arg.page.map(NonZeroUsize::get)) {
            (Source::Pages { pages, .. }, Some(page)) if page > pages.len() => {
                Err(Failure::input(format!("there is no page {page}; the last is {}", pages.len())))
            }
            (Source::Pages { pages, .. }, Some(page)) => {
                practise(pages, page - 1).map_err(Failure::input)
            }
            (source, _) => arg.refuse().map(|()| Self { source, session: self.session }),
        }
    }

    /// The game's state, with what else the file says.
    pub fn state(&self) -> State {
        let mut state = self.session.state();
        let texts = match &self.source {
            Source::Record => vec![],
            Source::Recording { player, program } => {
                vec![("player", player.as_str()), ("program", program)]
            }
            Source::Pages { pages, index } => {
                state.rows = pages[*index].rows();
                state.details.insert("pages".into(), pages.len().into());
                vec![("comment", pages[*index].comment())]
            }
        };
        let given = texts.into_iter().filter(|(_, text)| !text.is_empty());
        state.details.extend(given.map(|(key, text)| (key.into(), text.into())));
        state
    }
}

fn start(game: &str, setup: Setup) -> Result<Box<dyn AnySession>, Box<dyn std::error::Error>> {
    let header = Header { setup, origin: Origin::Imported, started: 0 };
    Ok(Kind::named(games::kinds(), game)?.start(header)?)
}

fn replay(recording: Recording) -> Result<Opened, Box<dyn std::error::Error>> {
    let Recording { game, setup, actions, end, player, program, .. } = recording;
    let mut session = start(game, setup)?;
    for timed in actions {
        session.run_text(timed.at, &timed.action, &mut games::work)?;
    }
    if end > session.now() {
        session.run_text(end, "wait", &mut games::work)?;
    }
    Ok(Opened { session, source: Source::Recording { player, program } })
}

fn practise(pages: Pages, index: usize) -> Result<Opened, Box<dyn std::error::Error>> {
    let session = start(pages.game(), pages[index].setup())?;
    Ok(Opened { session, source: Source::Pages { pages, index } })
}
