//! The list of past games.

use gridplay_core::Status;
use gridplay_files::SourceFile;
use gridplay_render::Rect;
use gridplay_session::{Filter, LibraryError, Outcome, StoredGame};
use gridplay_ui::{Choice, Language, Scroll, Ui};

use super::deleter::Deleter;
use super::list::{self, Pressed, Row};
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Entry, Navigation, Screen, cannot_open};

const STATUSES: [(Option<Status>, gridplay_ui::Phrase); 3] = [
    (None, words::ANY_RESULT),
    (Some(Status::Won), words::WINS),
    (Some(Status::Lost), words::LOSSES),
];

#[derive(Default)]
pub struct Replays {
    /// Each is an index among its choices, of which the first is "all".
    game: usize,
    mode: usize,
    status: usize,
    shown: Vec<Outcome>,
    deleter: Deleter,
    scroll: Scroll,
}

impl Replays {
    fn entry(&self, context: &Context) -> Option<&'static Entry> {
        context.games.get(self.game.checked_sub(1)?)
    }

    fn refresh(&mut self, context: &mut Context) {
        let info = self.entry(context).map(|entry| entry.info);
        let mode = info.and_then(|info| info.modes.get(self.mode.checked_sub(1)?));
        let filter = Filter {
            game: info.map(|info| info.name.into()),
            mode: mode.map(|mode| mode.name.into()),
            status: STATUSES[self.status].0,
            ..Filter::default()
        };
        self.shown = context.library.replays(&context.results, &filter);
    }

    fn filters(&mut self, ui: &mut Ui, context: &mut Context, area: &mut Rect) {
        let (language, gap, height) = (ui.language, ui.px(6), ui.px(36));
        let games = [words::ALL_GAMES]
            .into_iter()
            .chain(context.games.iter().map(|entry| entry.about.title));
        let modes = self.entry(context).into_iter().flat_map(|entry| {
            entry.info.modes.iter().map(|mode| entry.about.term(mode.name, language))
        });
        let games: Vec<_> = games.map(|title| title.of(language)).collect();
        let modes: Vec<_> = [words::ALL_MODES.of(language)].into_iter().chain(modes).collect();
        let statuses = STATUSES.map(|(_, name)| name.of(language));
        let game_row = area.take_top(height, gap);
        let mut status_row = area.take_top(height, ui.gap());
        let mode_row = status_row.take_left((status_row.w - gap) / 2, gap);
        let mut choose = |name: &str, rect, names: &[&str], chosen| {
            ui.scope(name, |ui| ui.choice(rect, Choice { names, chosen })).unwrap_or(chosen)
        };
        let game = choose("game", game_row, &games, self.game);
        let mode = choose("mode", mode_row, &modes, self.mode);
        let status = choose("status", status_row, &statuses, self.status);
        if (game, mode, status) != (self.game, self.mode, self.status) {
            self.mode = if game == self.game { mode } else { 0 };
            self.game = game;
            self.status = status;
            self.scroll = Scroll::default();
            self.refresh(context);
        }
    }

    fn rows(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        ui.scroll(&mut self.scroll, area, |ui, column| {
            for (index, rect) in ui.rows_in_view(column, self.shown.len(), ui.px(62)) {
                let outcome = &self.shown[index];
                let row = row(outcome, context, ui.language);
                match ui.scope(outcome.path(), |ui| row.show(ui, rect)) {
                    Some(Pressed::Row) => watch(ui, context, outcome),
                    Some(Pressed::Delete) => {
                        self.deleter.delete(ui, context, &[StoredGame::Replay(outcome.clone())]);
                    }
                    None => {}
                }
            }
        });
    }
}

/// Opens the replay of a finished game.
pub fn watch(ui: &Ui, context: &mut Context, outcome: &Outcome) {
    let Ok(entry) = Entry::named(context.games, &outcome.game) else { return };
    let bytes = match context.library.record(outcome) {
        Ok(bytes) => bytes,
        Err(LibraryError::Loading) => {
            context.awaited_replay = Some(outcome.clone());
            return;
        }
        Err(error) => return context.report(ui, error),
    };
    match entry.game.replay_screen(SourceFile { name: outcome.path(), bytes }) {
        Ok(screen) => context.navigation = Some(Navigation::Push(screen)),
        Err(error) => context.notices.add(cannot_open(&error, Some(&outcome.path()), ui.language)),
    }
}

fn row(outcome: &Outcome, context: &Context, language: Language) -> Row<'static> {
    let when = context.date(outcome.ended);
    let (title, mut details) = if let Ok(entry) = Entry::named(context.games, &outcome.game)
        && let Some(setup) = outcome.setup(entry.info.modes)
    {
        let figure = list::figure(&setup, outcome.standing, language);
        (list::title(entry, &setup, language), vec![figure, when])
    } else {
        (format!("{} · {}", outcome.game, outcome.mode), vec![when])
    };
    details.extend(list::scores_tag(outcome.ranked, outcome.assisted, language));
    Row { title, details, picture: None }
}

impl Screen for Replays {
    fn place(&self) -> Option<Place> {
        Some(Place::Replays)
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        self.refresh(context);
        self.deleter.refresh(context);
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::REPLAYS, 760);
        ui.group("filters", area, |ui| self.filters(ui, context, &mut area));
        let games = self.shown.iter().cloned().map(StoredGame::Replay);
        self.deleter.footer(ui, context, &mut area, games);
        if self.shown.is_empty() {
            list::nothing(ui, area, words::NO_REPLAYS);
        } else {
            self.rows(ui, context, area);
        }
        self.deleter.dialog(ui, context);
    }
}
