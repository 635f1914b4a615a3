//! Opening and exporting a file of whichever game it turns out to be.

use gridplay_files::{AnySession, Contents, Export, ExportError, OpenError, read_file};
use gridplay_formats::Pages;
use gridplay_parts::with_screens;
use gridplay_session::{Origin, UnixTime};

use crate::context::Entry;

/// A file that has been read, and checked against the rules.
pub enum Opened<'a> {
    /// A record, another program's replay, a position or a share code.
    Game(Box<dyn AnySession>),
    /// The pages of a fumen, and the game that they show.
    Pages(&'a Entry, Pages),
}

/// Opens any file that Gridplay knows. A game from another program is dated `now`.
pub fn open<'a>(
    games: &'a [Entry],
    file_name: &str,
    bytes: &[u8],
    now: UnixTime,
) -> Result<Opened<'a>, OpenError> {
    Ok(match read_file(Entry::infos(games), file_name, bytes, now)? {
        Contents::Game(name, file) => Opened::Game(Entry::named(games, name)?.game.load(file)?),
        Contents::Shared(name, header) => Opened::Game(Entry::named(games, name)?.start(header)?),
        Contents::Challenge(name, challenge) => Opened::Game(
            Entry::named(games, name)?.start(challenge.into_header(Origin::Shared, now))?,
        ),
        Contents::Pages(pages) => Opened::Pages(Entry::named(games, pages.game())?, pages),
    })
}

/// Makes the contents of an exported file, which may take seconds.
pub fn export(games: &[Entry], export: &Export) -> Result<Vec<u8>, ExportError> {
    with_screens(|| match open(games, &export.source.name, &export.source.bytes, 0)? {
        Opened::Game(game) => game.export(export),
        Opened::Pages(_, pages) => export.of_pages(&pages),
    })
}
