//! The dailies of one date, beside or over the calendar.

use gridplay_render::Rect;
use gridplay_session::Date;
use gridplay_ui::{Button, Scroll, Style, Ui};

use super::daily_game::{DailyGame, DailyState, draw_button_face, show_result};
use super::month::Month;
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Screen};

pub struct TodayScreen {
    /// The date when the games were last read.
    today: Date,
    chosen: Date,
    games: Vec<DailyGame>,
    /// The streak, the longest streak and the days played.
    totals: [usize; 3],
    month: Month,
    scroll: Scroll,
}

impl Screen for TodayScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Today { date: self.chosen.to_string() })
    }

    fn return_to(&mut self, place: &Place, _: &Context) {
        if let Place::Today { date } = place
            && let Ok(date) = date.parse()
            && date <= self.today
        {
            self.chosen = date;
            self.month = Month::of(date);
        }
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        let today = context.today();
        if today != self.today && (self.chosen == self.today || self.chosen > today) {
            *self = Self::new(today);
        }
        self.today = today;
        self.games = DailyGame::read_all(self.chosen, context);
        let calendar = &context.calendar;
        self.totals = [calendar.streak(today), calendar.longest_streak(), calendar.days_played()];
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::TODAY, 940);
        let is_beside = area.w >= ui.px(660);
        let is_roomy = is_beside && area.h >= ui.px(560) && area.w >= ui.px(860);
        let mut scroll = self.scroll;
        let pressed = ui.scroll(&mut scroll, area, |ui, column| {
            let height = ui.px(if is_roomy { 476 } else { 344 });
            if !is_beside {
                self.day(ui, context, column, is_roomy);
                return self.calendar(ui, context, column.cut_top(height));
            }
            let mut left = *column;
            let mut right = left.take_right((column.w * 2 / 5).max(ui.px(310)), 2 * ui.gap());
            self.day(ui, context, &mut left, is_roomy);
            let pressed = self.calendar(ui, context, right.cut_top(height));
            column.cut_top(left.y.max(right.y) - column.y);
            pressed
        });
        self.scroll = scroll;
        if let Some(date) = pressed {
            self.chosen = date;
            self.games = DailyGame::read_all(date, context);
            if !is_beside {
                // The day's games are above the calendar, and may be out of view.
                self.scroll = Scroll::default();
            }
        }
    }
}

impl TodayScreen {
    pub fn new(today: Date) -> Self {
        Self {
            today,
            chosen: today,
            games: Vec::new(),
            totals: [0; 3],
            month: Month::of(today),
            scroll: Scroll::default(),
        }
    }

    /// The chosen date, its games and what counts.
    fn day(&self, ui: &mut Ui, context: &mut Context, column: &mut Rect, is_roomy: bool) {
        let mut heading = column.take_top(ui.button_height(), ui.gap());
        let can_copy = self.games.iter().any(|game| matches!(game.state, DailyState::Finished(_)));
        let copy = Button::new(ui.sending_label(words::COPY_RESULTS)).primary(true);
        if can_copy && ui.button_from_right(&mut heading, copy) {
            self.copy_results(ui, context);
        }
        let weekday = words::WEEKDAYS[self.chosen.weekday()].of(ui.language);
        ui.label(heading, format!("{weekday} {}", self.chosen), Style::HEADING);

        let can_count =
            |game: &DailyGame| matches!(game.state, DailyState::NotPlayed | DailyState::Begun(_));
        let next = self.games.iter().position(can_count).unwrap_or(0);
        for (index, game) in self.games.iter().enumerate() {
            let rect = column.take_top(ui.px(if is_roomy { 112 } else { 80 }), ui.gap());
            if !ui.group("daily", rect, |ui| row(ui, context, rect, game, index == next)) {
                continue;
            }
            if self.today == context.today() {
                game.open(ui, context);
            } else {
                // Midnight has passed since the last frame. The next one shows the new games.
                context.toasts.show(ui, words::NEW_DAY);
            }
        }
        let rules = if self.chosen == self.today { words::RULES } else { words::PAST_RULES };
        let style = Style::QUIET.sized(if is_roomy { 14 } else { 13 });
        let height = ui.height_of(rules, column.w, style);
        ui.paragraph(column.take_top(height, ui.gap()), rules, style);
    }

    /// Gives the day that was pressed.
    fn calendar(&mut self, ui: &mut Ui, context: &Context, rect: Rect) -> Option<Date> {
        ui.group("calendar", rect, |ui| {
            let mut inside = ui.panel(rect);
            let captions = [words::STREAK, words::LONGEST, words::DAYS_PLAYED];
            let places = inside.take_top(ui.px(50), ui.gap()).columns(captions.len(), ui.px(4));
            for ((caption, total), place) in captions.into_iter().zip(self.totals).zip(places) {
                ui.figure(place, caption, total.to_string(), 24);
            }
            self.month.show(ui, context, inside, self.chosen)
        })
    }

    fn copy_results(&self, ui: &Ui, context: &mut Context) {
        let results = self.games.iter().filter_map(|game| game.result(context, ui.language));
        let mut lines: Vec<_> = results.map(|result| result.line).collect();
        let streak = context.calendar.streak(self.today);
        if self.chosen == self.today && streak > 1 {
            lines.push(words::STREAK_LINE.with(ui.language, &[&streak]));
        }
        context.copy_result(ui, context.dated_text(self.chosen, &lines));
    }
}

/// Says whether its button was pressed.
fn row(ui: &mut Ui, context: &mut Context, rect: Rect, game: &DailyGame, is_next: bool) -> bool {
    let language = ui.language;
    ui.panel(rect);
    let mut inside = rect.inset(ui.px(8));
    let well = inside.take_left(inside.h, ui.px(10));
    ui.recess(well);
    ui.group("picture", well, |ui| match &game.state {
        DailyState::Begun(save) => (save.preview.picture)(ui, well.inset(ui.px(4))),
        _ => game.entry.game.draw_poster(ui, well.inset(ui.px(4))),
    });

    let mut text = inside.centred(inside.w, inside.h.min(ui.px(76)));
    let status_line = text.cut_bottom(text.h * 3 / 10);
    // In a narrow row the status takes the whole width, under the button.
    let beside = if inside.w >= ui.px(380) { inside } else { text };
    let button = Rect { x: beside.right() - ui.px(92), w: ui.px(92), ..beside };
    let button = button.centred(button.w, ui.button_height());
    text.cut_right(button.w + ui.px(6));
    let (is_pressed, is_hovered) = game.named_area(ui, button, game.action_name(), is_next);
    draw_button_face(ui, button, game.action(), is_hovered);
    ui.label(text.cut_top(text.h * 11 / 20), game.entry.about.title, Style::HEADING);
    ui.label(text, game.description(language), Style::QUIET.may_be_cut());

    let mut parts = vec![game.status(language)];
    parts.extend(game.par(context, language));
    parts.extend(game.notes().iter().map(|note| note.of(language).to_lowercase()));
    let status_line =
        if beside == inside { Rect { w: text.w, ..status_line } } else { status_line };
    match game.result(context, language) {
        Some(result) => show_result(ui, status_line, parts.join(" · "), result.is_par_met, 15),
        None => {
            let style = Style::BODY.sized(15).may_be_cut();
            ui.label(status_line, parts.join(" · "), style);
        }
    }
    is_pressed
}
