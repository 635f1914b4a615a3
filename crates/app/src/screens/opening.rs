//! From a file, or pasted text, to the screen that shows it.

use gridplay_files::{Contents, OpenError, SourceFile, read_file};
use gridplay_formats::file_text;
use gridplay_ui::Language;

use super::challenge::InvitationScreen;
use super::fumen::FumenScreen;
use crate::context::{Context, Entry, Screen, words};

type Opened = Result<Box<dyn Screen>, OpenError>;

/// Opens a file. Of a damaged record it opens the valid part, and says so.
pub fn file_screen(context: &mut Context, language: Language, name: &str, bytes: &[u8]) -> Opened {
    match whole_file_screen(context, name, bytes) {
        Err(OpenError::Record(error)) => {
            let text = file_text(bytes);
            let Some(valid) = error.valid_part(text.as_bytes()) else { return Err(error.into()) };
            context.notices.add(words::OPENED_IN_PART.with(language, &[&name, &error]));
            whole_file_screen(context, name, valid)
        }
        opened => opened,
    }
}

/// Opens text that was pasted, typed or found in a link.
pub fn text_screen(context: &mut Context, text: &str) -> Opened {
    whole_file_screen(context, "", text.as_bytes())
}

fn whole_file_screen(context: &mut Context, name: &str, bytes: &[u8]) -> Opened {
    let games = context.games;
    let contents = read_file(Entry::infos(games), name, bytes, context.unix_time)?;
    let source = SourceFile { name: name.into(), bytes: bytes.into() };
    match contents {
        Contents::Game(game, file) => {
            Entry::named(games, game)?.game.file_screen(file, source, &mut context.library)
        }
        Contents::Shared(game, header) => {
            Ok(Entry::named(games, game)?.game.play_screen(header, false)?)
        }
        Contents::Challenge(game, challenge) => {
            Ok(Box::new(InvitationScreen { entry: Entry::named(games, game)?, challenge }))
        }
        Contents::Pages(pages) => {
            Ok(Box::new(FumenScreen::new(Entry::named(games, pages.game())?, pages, source)))
        }
    }
}
