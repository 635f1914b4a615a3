//! From a [`Place`] back to its screen.

use gridplay_files::{OpenError, SourceFile};
use gridplay_parts::{Part, with_screens};
use gridplay_render::Rect;
use gridplay_session::{Filter, Header, LibraryError};
use gridplay_ui::Ui;

use super::deleted_games::DeletedGames;
use super::friends::FriendsScreen;
use super::open::OpenScreen;
use super::progress::Progress;
use super::replays::Replays;
use super::saved_games::SavedGames;
use super::today::TodayScreen;
use super::{Modes, SettingsScreen, text_screen};
use crate::boundary::Place;
use crate::context::{Activity, Context, Entry, Navigation, Screen, Waiting, cannot_open};
use crate::preferences::remembered;

/// Stands in for the screen of a place until it is on top and all that the screen needs is there.
/// If that screen cannot be had, as when its game has been deleted, it closes.
pub struct Reopening(pub Place);

/// Why a place has no screen.
enum Missing {
    /// Its code has not been downloaded.
    Code,
    /// What it shows can be read in a later frame.
    Data,
    ForGood,
}

type Reopened = Result<Box<dyn Screen>, Missing>;

impl Screen for Reopening {
    fn draw(&mut self, ui: &mut Ui, _: &mut Context, _: Rect) {
        ui.wake_at(ui.now);
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if context.navigation.is_some() {
            return;
        }
        context.navigation = match reopen(&self.0, ui, context) {
            Ok(mut screen) => {
                screen.return_to(&self.0, context);
                Some(Navigation::Awaited(screen))
            }
            Err(Missing::Code) => {
                let again = Box::new(Self(self.0.clone()));
                Some(Navigation::Awaited(Waiting::until(Part::Screens, |_, _| Some(again))))
            }
            Err(Missing::Data) => None,
            Err(Missing::ForGood) => Some(Navigation::Back),
        };
    }
}

/// The screens of a link and of a game are in the page's first download.
fn reopen(place: &Place, ui: &Ui, context: &mut Context) -> Reopened {
    match place {
        Place::Link(text) => link_screen(text, ui, context),
        Place::Game { game, header, is_begun } => {
            let entry = Entry::named(context.games, game).map_err(|_| Missing::ForGood)?;
            game_screen(entry, read_header(entry, header.as_bytes())?, *is_begun, ui, context)
        }
        _ => once_loaded(|| other_screen(place, context)),
    }
}

fn once_loaded(open: impl FnOnce() -> Reopened) -> Reopened {
    if Part::Screens.is_loaded() { with_screens(open) } else { Err(Missing::Code) }
}

fn other_screen(place: &Place, context: &mut Context) -> Reopened {
    let games = context.games;
    let entry = |game: &str| Entry::named(games, game).map_err(|_| Missing::ForGood);
    let learn = |game, activity| entry(game)?.game.learn_screen(activity).ok_or(Missing::ForGood);
    Ok(match place {
        Place::Link(_) | Place::Game { .. } => return Err(Missing::ForGood),
        Place::Replay { game, header, .. } => {
            let entry = entry(game)?;
            replay_screen(entry, &read_header(entry, header.as_bytes())?, context)?
        }
        Place::Modes { game, mode } => {
            let entry = entry(game)?;
            Box::new(Modes::new(entry, remembered::read_mode(mode, entry, 0)))
        }
        Place::Help { game, mode } => {
            let entry = entry(game)?;
            let help = entry.game.help_screen(remembered::read_mode(mode, entry, 0), context);
            help.map_err(|_| Missing::ForGood)?
        }
        Place::Learn { game } => learn(game, Activity::Overview)?,
        Place::Puzzles { game, theme } => {
            let mut themes = entry(game)?.puzzle_themes().into_iter().map(|(name, _)| name);
            learn(game, Activity::Puzzles(themes.find(|&name| Some(name) == theme.as_deref())))?
        }
        Place::Rush { game } => learn(game, Activity::Rush)?,
        Place::Mistakes { game } => learn(game, Activity::Mistakes)?,
        Place::Lesson { game, index } => learn(game, Activity::Lesson(*index))?,
        Place::Today { .. } => Box::new(TodayScreen::new(context.today())),
        Place::Settings { .. } => Box::new(SettingsScreen::default()),
        Place::Friends => Box::new(FriendsScreen::default()),
        Place::Progress => Box::new(Progress::default()),
        Place::Replays => Box::new(Replays::default()),
        Place::SavedGames => Box::new(SavedGames::default()),
        Place::DeletedGames => Box::new(DeletedGames::default()),
        Place::Open => Box::new(OpenScreen::default()),
    })
}

/// The game of one kind that is in progress, or else a new one in the mode that was last played.
pub fn latest_or_new_screen(
    entry: &Entry,
    ui: &Ui,
    context: &mut Context,
) -> Result<Box<dyn Screen>, OpenError> {
    let now = context.unix_time;
    if let Some(screen) = entry.game.latest_screen(&mut context.library, now) {
        return Ok(screen);
    }
    let setup = remembered::last_setup(&ui.settings, entry, context.fresh_seed(entry.info.name));
    Ok(entry.game.play_screen(Header::new(setup, now), false)?)
}

fn link_screen(text: &str, ui: &Ui, context: &mut Context) -> Reopened {
    let opened = match Entry::named(context.games, text) {
        Ok(entry) => latest_or_new_screen(entry, ui, context),
        Err(_) => text_screen(ui, context, text),
    };
    opened.map_err(|error| {
        context.notices.set_open_failure(Some(cannot_open(&error, None, ui.language)));
        Missing::ForGood
    })
}

/// The game as it was saved. If it has ended this is its replay, and if it had no move, its start.
fn game_screen(
    entry: &Entry,
    header: Header,
    is_begun: bool,
    ui: &Ui,
    context: &mut Context,
) -> Reopened {
    let (library, now) = (&mut context.library, context.unix_time);
    let saves = match header.dealt_seed() {
        Some(seed) => entry.game.saves_of_seed(library, seed, now),
        None => entry.game.saves(library, now),
    };
    match saves.iter().find(|save| save.preview.header == header) {
        Some(save) => entry.game.resumed_screen(library, &save.id).map_err(|error| {
            context.report(ui, error);
            Missing::ForGood
        }),
        None if is_begun => once_loaded(|| replay_screen(entry, &header, context)),
        None => entry.game.play_screen(header, false).map_err(|_| Missing::ForGood),
    }
}

fn replay_screen(entry: &Entry, header: &Header, context: &mut Context) -> Reopened {
    if !context.can_read_results {
        return Err(Missing::Data);
    }
    context.read_results();
    let filter = Filter { game: Some(entry.info.name.into()), ..Filter::default() };
    for outcome in context.library.replays(&context.results, &filter) {
        if outcome.started != header.started {
            continue;
        }
        match context.library.record(&outcome) {
            Ok(bytes) if read_header(entry, &bytes).is_ok_and(|stored| stored == *header) => {
                let record = SourceFile { name: outcome.path(), bytes };
                return entry.game.replay_screen(record).map_err(|_| Missing::ForGood);
            }
            Err(LibraryError::Loading) => return Err(Missing::Data),
            _ => {}
        }
    }
    Err(Missing::ForGood)
}

/// The header in the first line of a record.
fn read_header(entry: &Entry, record: &[u8]) -> Result<Header, Missing> {
    let line = record.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let preview = entry.game.preview(&[line, b"\n"].concat());
    Ok(preview.ok_or(Missing::ForGood)?.header)
}
