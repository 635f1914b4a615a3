//! A game's card on the home screen.

use gridplay_core::{Setup, Standing};
use gridplay_render::{Rect, Role};
use gridplay_session::{Filter, Results};
use gridplay_ui::settings::Settings;
use gridplay_ui::{Align, Button, Language, Style, Ui, icons};

use super::{Modes, learn_button, list, words};
use crate::context::{Context, Entry, SaveSummary, words as common_words};
use crate::preferences::remembered;

pub struct Card {
    entry: &'static Entry,
    /// The game that Continue goes on with.
    save: Option<SaveSummary>,
    /// The mode and options that Play starts.
    setup: Setup,
    /// The best unassisted result with those.
    best: Option<Standing>,
}

impl Card {
    pub fn new(entry: &'static Entry, save: Option<SaveSummary>, settings: &Settings) -> Self {
        Self { entry, save, setup: remembered::last_setup(settings, entry, 0), best: None }
    }

    pub fn find_best(&mut self, results: &Results) {
        let table = Filter::table_named(self.entry.info.name, &self.setup, false);
        self.best =
            results.best(&table, self.setup.mode().rank_by).first().map(|best| best.standing);
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        context: &mut Context,
        rect: Rect,
        cards: Rect,
        is_first: bool,
    ) {
        let Self { entry, save, .. } = self;
        ui.group("card", rect, |ui| {
            ui.panel(rect);
            let is_current = ui.is_current(rect, cards);
            if is_current {
                // Enter plays the card that is lit, also when the pointer lit it.
                if ui.widgets.focused_rect().is_some_and(|at| !rect.contains(at.centre())) {
                    ui.widgets.reset_focus();
                }
                ui.outline(rect, ui.px(16).min(rect.h / 4), ui.px(2), Role::Primary);
            }
            let padding = ui.px(if rect.w.min(rect.h) >= ui.px(240) { 18 } else { 9 });
            let mut inside = rect.inset(padding);
            let is_upright = rect.h > rect.w;
            let learn_height = ui.px(if is_upright && rect.h >= ui.px(400) { 52 } else { 38 });
            let learn = if entry.has_puzzles() {
                inside.take_bottom(learn_height, ui.px(6))
            } else {
                Rect::default()
            };
            let mut well = Rect::default();
            if !is_upright {
                well = inside.take_left(inside.h.min(inside.w * 2 / 5), padding);
            }
            let buttons = inside.cut_bottom(ui.button_height().min(inside.h * 2 / 5));
            if is_upright {
                let text_height = ui.px(if padding > ui.px(9) { 72 } else { 52 });
                well = inside.cut_top(inside.w.min(inside.h - text_height));
            }
            ui.recess(well);
            ui.group("picture", well, |ui| {
                let picture = well.inset(well.w.min(well.h) / 32);
                match save {
                    Some(save) => (save.preview.picture)(ui, picture),
                    None => entry.game.draw_poster(ui, picture),
                }
            });
            self.text(ui, inside.inset_by(ui.px(3), 0));
            ui.named_group(entry.about.title, rect, |ui| {
                ui.scope(entry.info.name, |ui| {
                    self.buttons(ui, context, buttons, is_current, is_first);
                    if entry.has_puzzles() {
                        learn_button::show(ui, context, learn, entry);
                    }
                });
            });
        });
    }

    fn buttons(
        &self,
        ui: &mut Ui,
        context: &mut Context,
        mut row: Rect,
        is_current: bool,
        is_first: bool,
    ) {
        let gap = ui.px(6);
        let modes = row.take_right(row.w / 3, gap);
        let is_default = is_first || is_current;
        let starts = if let Some(save) = &self.save {
            let new = row.take_right(row.h, gap);
            if ui.button(row, Button::new(words::CONTINUE).primary(true).default(is_default)) {
                context.resume(ui, self.entry, &save.id);
            }
            ui.button(new, Button::icon(common_words::NEW_GAME, &icons::PLUS))
        } else {
            ui.button(row, Button::new(words::PLAY).primary(is_current).default(is_default))
        };
        if starts {
            context.start(ui, self.entry, self.setup.clone());
        }
        if ui.button(modes, Button::new(common_words::MODES)) {
            context.push_essential(Modes::new(self.entry, self.setup.clone()));
        }
    }

    fn text(&self, ui: &mut Ui, rect: Rect) {
        let (about, status) = (self.entry.about, self.status(ui.language));
        if rect.h >= ui.px(64) && rect.w >= ui.px(220) {
            let mut rect = rect.centred(rect.w, ui.px(54));
            let mut line = rect.cut_top(ui.px(34));
            let width = ui.label(Rect { w: line.w / 2, ..line }, about.title, Style::TITLE);
            line.cut_left(width + ui.px(10));
            ui.label(line, status, Style::BODY.sized(14).aligned(Align::Right).may_be_cut());
            ui.label(rect, about.tagline, Style::QUIET);
        } else {
            let mut rect = rect.centred(rect.w, rect.h.min(ui.px(50)));
            ui.label(rect.cut_top(rect.h * 11 / 20), about.title, Style::TITLE.sized(21));
            ui.label(rect, status, Style::BODY.may_be_cut());
        }
    }

    /// Names the game that the first button opens.
    fn status(&self, language: Language) -> String {
        let mode = |setup: &Setup| self.entry.about.term(setup.mode().name, language);
        if let Some(save) = &self.save {
            let setup = &save.preview.header.setup;
            let figure = list::figure(setup, save.preview.standing, language);
            format!("{} · {figure}", mode(setup))
        } else if let Some(best) = self.best {
            let figure = list::figure(&self.setup, best, language);
            words::BEST_IN.with(language, &[&mode(&self.setup), &figure])
        } else {
            mode(&self.setup).into()
        }
    }
}
