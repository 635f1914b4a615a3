//! The form for a mode and its options, which is made from the game's parameters.

use gridplay_core::{Mode, Param, Setup};
use gridplay_render::Rect;
use gridplay_session::Results;
use gridplay_ui::{Button, Choice, Slider, Style, Ui};

use super::option_limits::{self, Allowed};
use crate::context::Entry;

pub struct ModeForm {
    pub entry: &'static Entry,
    /// The modes that it offers.
    modes: Vec<&'static Mode>,
    /// What the player has asked for. A value that another one limits returns when that allows it.
    wanted: Setup,
    /// What was asked for in the modes that the player has turned away from, the latest last.
    earlier: Vec<Setup>,
    /// What is wanted, within its limits.
    setup: Setup,
    /// For each of the mode's options, what the others allow.
    limits: Vec<Allowed>,
}

impl ModeForm {
    pub fn new(entry: &'static Entry, modes: Vec<&'static Mode>, mut setup: Setup) -> Self {
        setup.position = None;
        setup.first_cell = None;
        let mut form = Self {
            entry,
            modes,
            wanted: setup.clone(),
            earlier: Vec::new(),
            setup,
            limits: Vec::new(),
        };
        form.apply_limits();
        form
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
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

    /// Cuts a button for each mode off the top of `form`.
    pub fn draw_modes(&mut self, ui: &mut Ui, results: &Results, form: &mut Rect) {
        let (modes, language, gap) = (self.modes.clone(), ui.language, ui.px(6));
        let across = ((form.w / ui.px(104)).max(1) as usize).min(modes.len());
        let across = modes.len().div_ceil(modes.len().div_ceil(across));
        for row in modes.chunks(across) {
            for (&mode, rect) in row.iter().zip(form.cut_top(ui.px(44)).columns(across, gap)) {
                let is_chosen = mode == self.setup.mode();
                if ui.button(
                    rect,
                    Button::new(self.entry.about.term(mode.name, language))
                        .id(mode.name)
                        .on(is_chosen),
                ) && !is_chosen
                {
                    self.choose_mode(mode, results);
                }
            }
            form.cut_top(gap);
        }
    }

    /// Cuts the chosen mode's description and options off the top of `form`.
    pub fn draw_details(&mut self, ui: &mut Ui, form: &mut Rect) {
        let (language, gap) = (ui.language, ui.px(6));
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
