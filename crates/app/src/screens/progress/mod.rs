//! Progress: each mode's best results, medals, averages and trends, and the game's weak themes.

mod backlog;
mod results;
mod table;
mod themes;
mod trends;
mod words;

use gridplay_core::Setup;
use gridplay_render::Rect;
use gridplay_review::Summaries;
use gridplay_session::Filter;
use gridplay_ui::{Button, Choice, Scroll, Style, Ui};

use super::words as screen_words;
use crate::boundary::{Input, Place};
use crate::context::{Context, Entry, Screen, WeakTheme, words as common_words};
use backlog::Backlog;
use table::Table;
use trends::Span;

/// The least width, in units, in which two panels lie side by side.
const WIDE: i32 = 700;
/// More tables than this fit side by side in some languages only, so they are stepped through.
const MOST_SIDE_BY_SIDE: usize = 3;

#[derive(Default)]
pub struct Progress {
    game: usize,
    /// The setups that the game has results in, the latest first, and then its other presets.
    setups: Vec<Setup>,
    is_assisted: bool,
    span: Span,
    /// The chosen setup's table. There is none until the stored games have been read.
    table: Option<Table>,
    weak_themes: Vec<WeakTheme>,
    backlog: Backlog,
    scroll: Scroll,
}

impl Progress {
    /// Reads the chosen game's table for `setup`, or without one, for its latest game.
    fn read(&mut self, setup: Option<Setup>, context: &mut Context) {
        let Some(entry) = context.games.get(self.game) else { return };
        self.setups = setups_of(entry, context);
        let Some(setup) = setup.or_else(|| self.setups.first().cloned()) else { return };
        // A list that cannot be read is made again from the replays.
        let summaries = Summaries::read(&*context.storage).unwrap_or_default();
        let games = self.span.games();
        let table = Table::read(entry, &setup, self.is_assisted, games, &summaries, context);
        self.weak_themes = entry.game.weak_themes(context.learner(entry.info.name), &summaries);
        self.backlog.turn_to(&table.reviews);
        self.table = Some(table);
    }

    fn setup(&self) -> Option<Setup> {
        self.table.as_ref().map(|table| table.setup.clone())
    }

    fn choosers(&mut self, ui: &mut Ui, context: &mut Context, area: &mut Rect) {
        let (language, height) = (ui.language, ui.px(36));
        let titles: Vec<_> = context.games.iter().map(|entry| entry.about.title).collect();
        let games = Choice { names: &titles, chosen: self.game };
        if let Some(game) = ui.choice(area.take_top(height, ui.px(6)), games) {
            self.game = game;
            self.read(None, context);
        }
        let Some(entry) = context.games.get(self.game) else { return };
        let mut row = area.take_top(height, ui.gap());
        if ui.button_from_right(&mut row, Button::new(common_words::ASSISTED).on(self.is_assisted))
        {
            self.is_assisted = !self.is_assisted;
            self.read(self.setup(), context);
        }
        let names: Vec<_> =
            self.setups.iter().map(|one| entry.about.describe(one, language)).collect();
        let shown = self.setup();
        let chosen = self.setups.iter().position(|one| Some(one) == shown.as_ref()).unwrap_or(0);
        let count = names.len();
        let picked = ui.scope("table", |ui| {
            if count <= MOST_SIDE_BY_SIDE {
                return ui.choice(row, Choice { names: &names, chosen });
            }
            let step = ui.stepper(row, &names[chosen])?;
            Some((chosen as i32 + step).rem_euclid(count as i32) as usize)
        });
        if let Some(index) = picked {
            self.read(self.setups.get(index).cloned(), context);
        }
    }

    /// Cuts the panels off `column`, and gives the span that the player chose, if they did.
    fn panels(
        &self,
        ui: &mut Ui,
        context: &mut Context,
        column: &mut Rect,
        height: i32,
    ) -> Option<Span> {
        let (entry, table) = (context.games.get(self.game)?, self.table.as_ref()?);
        let (gap, is_wide) = (ui.gap(), column.w >= ui.px(WIDE));
        if table.is_empty() {
            let head = column.take_top(ui.px(150), gap);
            results::best_and_medals(ui, head, table);
            let rest = (height - head.h - gap).max(ui.px(150));
            self.invitation(ui, context, column.cut_top(rest), entry, table);
            return None;
        }
        let mut pair = |ui: &Ui, heights: [i32; 2], percent: i32| {
            let [first, second] = heights.map(|height| ui.px(height));
            if is_wide {
                let mut row = column.take_top(first.max(second), gap);
                (row.take_left(row.w * percent / 100, gap), row)
            } else {
                (column.take_top(first, gap), column.take_top(second, gap))
            }
        };
        let (best, totals) = pair(ui, [156, 156], 50);
        let (plot, weak) =
            pair(ui, [196, if is_wide { 196 } else { themes::height(&self.weak_themes) }], 60);
        results::best_and_medals(ui, best, table);
        results::totals(ui, totals, table);
        let span = trends::of_results(ui, plot, table, self.span);
        if let Some(theme) = themes::show(ui, weak, &self.weak_themes) {
            context.train(entry, theme);
        }
        trends::of_reviews(ui, column, table, self.backlog.is_busy());
        results::best_ten(ui, context, column, table);
        span
    }

    /// Says how to fill an empty table, and offers a game of its mode.
    fn invitation(
        &self,
        ui: &mut Ui,
        context: &mut Context,
        rect: Rect,
        entry: &Entry,
        table: &Table,
    ) {
        let inside = ui.panel(rect);
        let mut middle = inside.centred(inside.w.min(ui.px(420)), inside.h.min(ui.px(330)));
        let button = middle.take_bottom(ui.button_height(), ui.gap());
        let text = if self.is_assisted { words::NO_ASSISTED_GAMES } else { words::NO_GAMES };
        ui.paragraph_centred(middle.cut_bottom(ui.px(66)), text, Style::QUIET.sized(15).centred());
        if middle.h >= ui.px(80) {
            ui.group("picture", middle, |ui| entry.game.draw_poster(ui, middle));
        }
        let play = Button::new(screen_words::PLAY).primary(true);
        if ui.button(button.centred(ui.px(180), button.h), play) {
            context.start(ui, entry, table.setup.clone());
        }
    }
}

fn setups_of(entry: &Entry, context: &Context) -> Vec<Setup> {
    let modes = entry.info.modes;
    let played = context.results.tables(entry.info.name).into_iter();
    let mut setups: Vec<Setup> = played.filter_map(|latest| latest.setup(modes)).collect();
    let presets = entry.about.medals.iter().map(|table| Setup::parse(modes, table.preset, 0));
    // A game that has no medals still shows its first mode.
    for setup in presets.flatten().chain([Setup::new(modes, 0)]) {
        if !setups.contains(&setup) {
            setups.push(setup);
        }
    }
    setups
}

impl Screen for Progress {
    fn place(&self) -> Option<Place> {
        Some(Place::Progress)
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        if self.table.is_none()
            && let Some(latest) = context.results.counted(&Filter::default()).next_back()
        {
            self.game =
                context.games.iter().position(|entry| entry.info.name == latest.game).unwrap_or(0);
            self.is_assisted = latest.assisted;
        }
        self.read(self.setup(), context);
    }

    fn update(&mut self, _: &mut Ui, context: &mut Context) {
        let (Some(entry), Some(table)) = (context.games.get(self.game), &mut self.table) else {
            return;
        };
        if self.backlog.update(&mut table.reviews, context) {
            table.find_trends(entry);
            let summaries = Summaries::read(&*context.storage).unwrap_or_default();
            self.weak_themes = entry.game.weak_themes(context.learner(entry.info.name), &summaries);
        }
    }

    fn receive(&mut self, input: &Input) {
        if let Input::Answer(answer) = input {
            self.backlog.receive(answer);
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, screen_words::PROGRESS, 940);
        ui.group("choosers", area, |ui| self.choosers(ui, context, &mut area));
        let mut scroll = self.scroll;
        let span =
            ui.scroll(&mut scroll, area, |ui, column| self.panels(ui, context, column, area.h));
        self.scroll = scroll;
        if let Some(span) = span {
            self.span = span;
            self.read(self.setup(), context);
        }
    }
}
