//! From a file, or pasted text, to the screen that shows it.

use gridplay_backup::is_backup;
use gridplay_files::{Contents, OpenError, SourceFile, read_file};
use gridplay_formats::file_text;
use gridplay_parts::{Part, with_screens};
use gridplay_room::find_link;
use gridplay_session::{Header, Origin, read_challenge, read_code, share_code};
use gridplay_ui::{Language, Ui};

use super::backup::BackupScreen;
use super::challenge::InvitationScreen;
use super::friends::RoomScreen;
use super::fumen::FumenScreen;
use crate::context::{Context, Entry, Screen, Waiting, cannot_open, words};

type Opened = Result<Box<dyn Screen>, OpenError>;

/// Opens a file. A backup is restored. Of a damaged record it opens the valid part, and says so.
pub fn file_screen(
    context: &mut Context,
    language: Language,
    name: &str,
    bytes: Vec<u8>,
) -> Opened {
    if !Part::Screens.is_loaded() {
        let name = name.to_owned();
        return Ok(later(Some(name.clone()), move |_, context| {
            file_screen(context, language, &name, bytes)
        }));
    }
    if is_backup(name, &bytes) {
        return with_screens(|| Ok(Box::new(BackupScreen::restore(context, bytes)) as _));
    }
    match whole_file_screen(context, name, &bytes) {
        Err(OpenError::Record(error)) => {
            let text = file_text(&bytes);
            let Some(valid) = error.valid_part(text.as_bytes()) else { return Err(error.into()) };
            context.notices.add(words::OPENED_IN_PART.with(language, &[&name, &error]));
            whole_file_screen(context, name, valid)
        }
        opened => opened,
    }
}

/// Opens text that was pasted, typed or found in a link.
pub fn text_screen(ui: &Ui, context: &mut Context, text: &str) -> Opened {
    if Part::Screens.is_loaded() {
        return with_screens(|| {
            // A page is given only what follows the `#` of its own address.
            match find_link(text).or_else(|_| find_link(&context.link_to(text))) {
                Ok(link) => Ok(Box::new(RoomScreen::new(link, ui, context)) as Box<dyn Screen>),
                Err(_) => whole_file_screen(context, "", text.as_bytes()),
            }
        });
    }
    // A bare share code, as in a link, can be read without the other formats. So can a challenge,
    // unless it has a position, which must be checked.
    if let Ok((game, setup)) = read_code(Entry::infos(context.games), text)
        && share_code(game, &setup).is_some_and(|code| code == text)
    {
        let header = Header::with_origin(setup, Origin::Shared, context.unix_time);
        return Ok(Entry::named(context.games, game.name)?.game.play_screen(header, false)?);
    }
    if !text.contains(char::is_whitespace)
        && let Ok((game, challenge)) = read_challenge(Entry::infos(context.games), text)
        && challenge.setup.position.is_none()
    {
        let entry = Entry::named(context.games, game.name)?;
        return Ok(Box::new(InvitationScreen { entry, challenge }));
    }
    let text = text.to_owned();
    Ok(later(None, move |ui, context| text_screen(ui, context, &text)))
}

/// Waits until the web page has loaded the code that reads files.
fn later(
    file_name: Option<String>,
    open: impl FnOnce(&Ui, &mut Context) -> Opened + 'static,
) -> Box<dyn Screen> {
    Waiting::until(Part::Screens, move |ui, context| {
        let opened = open(ui, context);
        let failure = opened
            .as_ref()
            .err()
            .map(|error| cannot_open(error, file_name.as_deref(), ui.language));
        context.notices.set_open_failure(failure);
        opened.ok()
    })
}

fn whole_file_screen(context: &mut Context, name: &str, bytes: &[u8]) -> Opened {
    with_screens(|| read_screen(context, name, bytes))
}

fn read_screen(context: &mut Context, name: &str, bytes: &[u8]) -> Opened {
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
