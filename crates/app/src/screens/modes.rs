//! Choosing a mode and its options.

use gridplay_core::Setup;
use gridplay_render::Rect;
use gridplay_ui::{Button, Scroll, Ui};

use super::mode_form::ModeForm;
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Entry, Screen};
use crate::preferences::remembered;

pub struct Modes {
    form: ModeForm,
    scroll: Scroll,
}

impl Modes {
    pub fn new(entry: &'static Entry, setup: Setup) -> Self {
        let form = ModeForm::new(entry, entry.info.modes.iter().collect(), setup);
        Self { form, scroll: Scroll::default() }
    }
}

impl Screen for Modes {
    fn place(&self) -> Option<Place> {
        Some(Place::Modes {
            game: self.form.entry.info.name.into(),
            mode: remembered::mode_text(self.form.setup()),
        })
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, self.form.entry.about.title, 940);
        area = area.centred(area.w, area.h.min(ui.px(560)));
        if area.w >= ui.px(860) {
            let well = area.cut_left(ui.px(300)).cut_top(ui.px(300));
            area.cut_left(ui.gap());
            ui.recess(well);
            ui.group("picture", well, |ui| {
                self.form.entry.game.draw_poster(ui, well.inset(ui.px(10)));
            });
        }
        let mut inside = ui.panel(area).inset_by(0, ui.px(4));
        let start = inside.take_bottom(ui.px(44), ui.px(10));
        ui.group("form", inside, |ui| {
            ui.scroll(&mut self.scroll, inside, |ui, column| {
                self.form.draw_modes(ui, &context.results, column);
                self.form.draw_details(ui, column);
            });
        });
        if ui.button(start, Button::new(words::START).primary(true).default(true)) {
            context.start(ui, self.form.entry, self.form.setup().clone());
        }
    }
}
