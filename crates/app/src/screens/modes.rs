//! Choosing a mode and its options. The form is made from the game's parameters.

use gridplay_core::{Mode, Param, Setup};
use gridplay_render::Rect;
use gridplay_session::Results;
use gridplay_ui::{Button, Choice, Scroll, Slider, Style, Ui};

use super::option_limits::{self, Allowed};
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Entry, Screen};
use crate::preferences::remembered;

pub struct Modes {
    entry: &'static Entry,
    /// What the player has asked for. A value that another one limits returns when that allows it.
    wanted: Setup,
    /// What was asked for in the modes that the player has turned away from, the latest last.
    earlier: Vec<Setup>,
    /// What is wanted, within its limits.
    setup: Setup,
    /// For each of the mode's options, what the others allow.
    limits: Vec<Allowed>,
    scroll: Scroll,
}

impl Modes {
    pub fn new(entry: &'static Entry, mut setup: Setup) -> Self {
        setup.position = None;
        setup.first_cell = None;
        let mut modes = Self {
            entry,
            wanted: setup.clone(),
            earlier: Vec::new(),
            setup,
            limits: Vec::new(),
            scroll: Scroll::default(),
        };
        modes.apply_limits();
        modes
    }

    /// A mode has the values that it last had on this screen, or else in a finished game.
    fn choose_mode(&mut self, mode: &'static Mode, results: &Results) {
        let info = &self.entry.info;
        let tables = results.tables(info.name);
        let played = tables.iter().filter_map(|latest| latest.setup(info.modes));
        let mut known = self.earlier.iter().rev().cloned().chain(played);
        let setup = known.find(|setup| setup.mode() == mode);
        let setup = setup.unwrap_or_else(|| Setup::of_mode(info.modes, mode, 0));
        self.earlier.push(std::mem::replace(&mut self.wanted, setup));
        self.apply_limits();
    }

    fn apply_limits(&mut self) {
        self.setup = option_limits::fit(self.entry, self.wanted.clone());
        let allowed = |&(param, _): &_| option_limits::allowed(self.entry, &self.setup, param);
        self.limits = self.setup.mode().options.iter().map(allowed).collect();
    }

    fn form(&mut self, ui: &mut Ui, context: &Context, form: &mut Rect) {
        let (modes, language, gap) = (self.entry.info.modes, ui.language, ui.px(6));
        let across = ((form.w / ui.px(104)).max(1) as usize).min(modes.len());
        let across = modes.len().div_ceil(modes.len().div_ceil(across));
        for row in modes.chunks(across) {
            for (mode, rect) in row.iter().zip(form.cut_top(ui.px(44)).columns(across, gap)) {
                let is_chosen = mode == self.setup.mode();
                if ui.button(
                    rect,
                    Button::new(self.entry.about.term(mode.name, language))
                        .id(mode.name)
                        .on(is_chosen),
                ) && !is_chosen
                {
                    self.choose_mode(mode, &context.results);
                }
            }
            form.cut_top(gap);
        }
        let blurb = self.entry.about.blurb(self.setup.mode().name, language);
        let height = ui.height_of(blurb, form.w, Style::QUIET.sized(15)).max(ui.px(42));
        ui.paragraph_centred(form.cut_top(height + 3 * gap), blurb, Style::QUIET.sized(15));
        for (&(param, _), limit) in self.setup.mode().options.iter().zip(self.limits.clone()) {
            if let Some(value) = self.option(ui, form, param, limit) {
                set(&mut self.wanted, param, &value);
                self.apply_limits();
            }
            let blurb = self.entry.about.blurb(self.setup.word(param), language);
            if !blurb.is_empty() {
                // The same height for every value, so that the rows below stay where they are.
                let height = ui.px(if form.w < ui.px(500) { 44 } else { 28 });
                ui.paragraph(form.cut_top(height), blurb, Style::QUIET);
            }
        }
    }

    /// Shows an option, and gives the text of its new value.
    fn option(
        &self,
        ui: &mut Ui,
        form: &mut Rect,
        param: &'static Param,
        limit: Allowed,
    ) -> Option<String> {
        let (language, label) = (ui.language, self.entry.about.phrase(param.key));
        match limit {
            Allowed::Nothing => None,
            Allowed::Words(["off", "on"]) => ui
                .toggle_row(form, label, self.setup.word(param) == "on")
                .map(|is_on| if is_on { "on" } else { "off" }.into()),
            Allowed::Words(values) => {
                let names: Vec<_> =
                    values.iter().map(|word| self.entry.about.term(word, language)).collect();
                let chosen =
                    values.iter().position(|word| *word == self.setup.word(param)).unwrap_or(0);
                let index = ui.form_row(form, label, |ui, rect, _| {
                    ui.choice(rect, Choice { names: &names, chosen })
                })?;
                values.get(index).map(|word| word.to_string())
            }
            Allowed::Numbers(range) => {
                let (least, most) = range.into_inner();
                let value = self.setup.number(param);
                let slider = Slider { least, most, step: 1, value, shown: value.to_string() };
                ui.form_row(form, label, |ui, rect, label| ui.slider(rect, label, slider))
                    .map(|value| value.to_string())
            }
        }
    }
}

/// Sets an option, which keeps its value if the new one is out of its range.
fn set(setup: &mut Setup, param: &Param, value: &str) {
    setup.set(param.key, value).ok();
}

impl Screen for Modes {
    fn place(&self) -> Option<Place> {
        Some(Place::Modes {
            game: self.entry.info.name.into(),
            mode: remembered::mode_text(&self.setup),
        })
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, self.entry.about.title, 940);
        area = area.centred(area.w, area.h.min(ui.px(560)));
        if area.w >= ui.px(860) {
            let well = area.cut_left(ui.px(300)).cut_top(ui.px(300));
            area.cut_left(ui.gap());
            ui.recess(well);
            ui.group("picture", well, |ui| self.entry.game.draw_poster(ui, well.inset(ui.px(10))));
        }
        let mut inside = ui.panel(area).inset_by(0, ui.px(4));
        let start = inside.take_bottom(ui.px(44), ui.px(10));
        let mut scroll = self.scroll;
        ui.group("form", inside, |ui| {
            ui.scroll(&mut scroll, inside, |ui, form| self.form(ui, context, form));
        });
        self.scroll = scroll;
        if ui.button(start, Button::new(words::START).primary(true).default(true)) {
            context.start(ui, self.entry, self.setup.clone());
        }
    }
}
