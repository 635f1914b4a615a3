//! Opening any file that Gridplay reads: its own records, and other programs' files.

use std::num::NonZeroUsize;
use std::path::Path;

use gridplay_app::{Entry, GAMES, game_infos};
use gridplay_files::{AnySession, Argument, SourceFile};
use gridplay_formats::Pages;
use gridplay_session::{GameInfo, Header, MAX_RECORD_BYTES, Origin, State};

use crate::{Failure, Result, input};

/// A file's game, replayed and checked to its end.
pub struct OpenedFile {
    pub session: Box<dyn AnySession>,
    source: Source,
}

enum Source {
    Record,
    Recording { player: String, program: String },
    Pages { entry: &'static Entry, pages: Pages, index: usize },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct PageArg {
    /// The page of a fumen [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<NonZeroUsize>,
}

impl PageArg {
    /// The page's place among `pages`, from 0.
    pub fn index(&self, pages: &Pages) -> Result<usize> {
        match (self.page.map_or(1, NonZeroUsize::get), pages.len()) {
            (page, last) if page <= last => Ok(page - 1),
            (page, last) => {
                Err(Failure::input(format!("there is no page {page}; the last is {last}")))
            }
        }
    }

    pub fn is_given(&self) -> bool {
        self.page.is_some()
    }

    /// Fails if a page was asked for.
    pub fn refuse(&self) -> Result {
        if self.is_given() {
            return Err(Failure::usage("only a fumen has pages; leave out --page"));
        }
        Ok(())
    }
}

/// What an argument in the place of a game or a file is meant as.
pub fn argument(path: &Path) -> Argument {
    Argument::of(game_infos(), &path.to_string_lossy(), path == "-" || path.exists())
}

/// What to call a file in messages, and the file. Text in the argument itself has no name.
pub fn load(path: &Path) -> Result<(&Path, SourceFile)> {
    let text = path.to_string_lossy().into_owned();
    if argument(path).is_pasted() {
        Ok((Path::new("the argument"), SourceFile { name: String::new(), bytes: text.into() }))
    } else {
        Ok((path, SourceFile { name: text, bytes: input::read(path, MAX_RECORD_BYTES)? }))
    }
}

pub fn open(path: &Path) -> Result<OpenedFile> {
    let (path, file) = load(path)?;
    let opened = gridplay_app::open(&GAMES, &file.name, &file.bytes, 0);
    match opened.map_err(|error| Failure::in_file(path, error))? {
        gridplay_app::Opened::Pages(entry, pages) => practise(entry, pages, 0),
        gridplay_app::Opened::Game(game) => {
            let source = game.recording().map_or(Source::Record, |recording| Source::Recording {
                player: recording.player.clone(),
                program: recording.program.clone(),
            });
            Ok(OpenedFile { session: game, source })
        }
    }
}

/// The position text in a file for `--position`, which may also be a board or a fumen.
pub fn position(path: &Path, info: &GameInfo) -> Result<Option<String>> {
    let (path, file) = load(path)?;
    gridplay_files::position(info, &file.name, &file.bytes)
        .map_err(|error| Failure::in_file(path, error))
}

impl OpenedFile {
    /// The same file, at the page that is asked for.
    pub fn at_page(self, arg: &PageArg) -> Result<Self> {
        match self.source {
            Source::Pages { entry, pages, .. } => {
                let index = arg.index(&pages)?;
                practise(entry, pages, index)
            }
            _ => arg.refuse().map(|()| self),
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
            Source::Pages { pages, index, .. } => {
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

fn practise(entry: &'static Entry, pages: Pages, index: usize) -> Result<OpenedFile> {
    let header = Header::with_origin(pages[index].setup(), Origin::Imported, 0);
    let session = entry.start(header).map_err(Failure::input)?;
    Ok(OpenedFile { session, source: Source::Pages { entry, pages, index } })
}
