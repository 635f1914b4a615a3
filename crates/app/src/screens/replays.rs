//! The list of past games.

use gridplay_core::Status;
use gridplay_render::Rect;
use gridplay_session::{Filter, Outcome};

use super::list::{self, Bin, Footer, Pressed, Row};
use super::words;
use crate::export::Source;
use crate::language::date;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Choice, Scroll, Ui};
use crate::{Entry, Language, play};

const STATUSES: [(Option<Status>, crate::Phrase); 3] = [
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
    bin: Bin,
    scroll: Scroll,
}

impl Replays {
    fn entry(&self, shell: &Shell) -> Option<&'static Entry> {
        shell.games.get(self.game.checked_sub(1)?)
    }

    fn refresh(&mut self, shell: &mut Shell) {
        let kind = self.entry(shell).map(|entry| entry.kind);
        let mode = kind.and_then(|kind| kind.modes.get(self.mode.checked_sub(1)?));
        let filter = Filter {
            game: kind.map(|kind| kind.name.into()),
            mode: mode.map(|mode| mode.name.into()),
            status: STATUSES[self.status].0,
            ..Filter::default()
        };
        self.shown = shell.library.replays(&shell.results, &filter);
    }

    fn filters(&mut self, ui: &mut Ui, shell: &mut Shell, area: &mut Rect) {
        let (language, gap, height) = (ui.language, ui.px(6), ui.px(36));
        let games =
            [words::ALL_GAMES].into_iter().chain(shell.games.iter().map(|entry| entry.about.title));
        let modes = self.entry(shell).into_iter().flat_map(|entry| {
            entry.kind.modes.iter().map(|mode| entry.about.term(mode.name, language))
        });
        let games: Vec<_> = games.map(|title| title.of(language)).collect();
        let modes: Vec<_> = [words::ALL_MODES.of(language)].into_iter().chain(modes).collect();
        let statuses = STATUSES.map(|(_, name)| name.of(language));
        let first = area.take_top(height, gap);
        let places = [first].into_iter().chain(area.cut_top(height).columns(2, gap));
        area.cut_top(ui.gap());
        let (before, lists) =
            ((self.game, self.mode, self.status), [&games[..], &modes, &statuses]);
        for (index, ((names, chosen), rect)) in lists
            .into_iter()
            .zip([&mut self.game, &mut self.mode, &mut self.status])
            .zip(places)
            .enumerate()
        {
            *chosen = ui
                .scope(index, |ui| ui.choice(rect, Choice { names, chosen: *chosen }))
                .unwrap_or(*chosen);
        }
        if before != (self.game, self.mode, self.status) {
            self.mode = if before.0 == self.game { self.mode } else { 0 };
            self.scroll = Scroll::default();
            self.refresh(shell);
        }
    }

    fn delete(&mut self, ui: &Ui, shell: &mut Shell, which: std::ops::Range<usize>) {
        match shell.library.delete(&self.shown[which], shell.unix_time) {
            Ok(deletion) => self.bin.0.push(vec![deletion]),
            Err(error) => shell.report(ui, error),
        }
        self.refresh(shell);
    }
}

/// Opens the replay of a finished game.
pub fn watch(ui: &Ui, shell: &mut Shell, outcome: &Outcome) {
    let Some(entry) = Entry::named(shell.games, &outcome.game) else { return };
    let bytes = match shell.library.record(outcome) {
        Ok(bytes) => bytes,
        Err(error) => return shell.report(ui, error),
    };
    match entry.window.load(&bytes) {
        Ok(game) => {
            shell.route =
                Some(Route::Push(game.0.into_screen(Source { name: outcome.path(), bytes }, true)));
        }
        Err(error) => shell.notices.add(error.in_words(Some(&outcome.path()), ui.language)),
    }
}

fn row(outcome: &Outcome, shell: &Shell, language: Language) -> Row {
    let entry = Entry::named(shell.games, &outcome.game);
    let when = date(outcome.ended, shell.utc_offset);
    let Some((about, setup)) =
        entry.and_then(|entry| Some((entry.about, outcome.setup(entry.kind.modes)?)))
    else {
        return Row { title: format!("{} · {}", outcome.game, outcome.mode), detail: when };
    };
    let assisted = outcome.assisted.then(|| play::words::ASSISTED.of(language).to_owned());
    let detail: Vec<_> = [list::figure(&setup, outcome.standing, language), when]
        .into_iter()
        .chain(assisted)
        .collect();
    Row {
        title: format!("{} · {}", about.title.of(language), about.describe(&setup, language)),
        detail: detail.join(" · "),
    }
}

impl Screen for Replays {
    fn enter(&mut self, _: &mut Ui, shell: &mut Shell) {
        shell.read_results();
        self.refresh(shell);
    }

    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        shell.page(ui, &mut area, words::REPLAYS, 760);
        ui.group("filters", area, |ui| self.filters(ui, shell, &mut area));
        match self.bin.footer(ui, shell, &mut area, self.shown.len()) {
            Some(Footer::DeleteAll) => self.delete(ui, shell, 0..self.shown.len()),
            Some(Footer::Restored) => self.refresh(shell),
            None => {}
        }
        if self.shown.is_empty() {
            return list::nothing(ui, area, words::NO_REPLAYS);
        }
        let mut chosen = None;
        ui.scroll(&mut self.scroll, area, |ui, column| {
            for (index, rect) in ui.rows_in_view(column, self.shown.len(), ui.px(62)) {
                let (pressed, _) = ui.scope(index, |ui| {
                    row(&self.shown[index], shell, ui.language).show(ui, rect, false)
                });
                chosen = pressed.map(|pressed| (index, pressed)).or(chosen);
            }
        });
        match chosen {
            Some((index, Pressed::Open)) => watch(ui, shell, &self.shown[index]),
            Some((index, Pressed::Delete)) => self.delete(ui, shell, index..index + 1),
            None => {}
        }
    }
}
