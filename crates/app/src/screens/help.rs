//! The rules of the current mode, and the current keys.

use gridplay_core::{Game, Setup};
use gridplay_render::{Rect, Role};
use gridplay_scenes::{About, HelpTopic, Scene};
use gridplay_ui::settings::{Control, keys};
use gridplay_ui::{Language, Scroll, Style, Ui};

use super::words;
use crate::boundary::Place;
use crate::context::{Context, Navigation, Screen};
use crate::preferences::remembered;

pub struct Help {
    /// The game's name.
    game: &'static str,
    about: &'static About,
    setup: Setup,
    controls: Vec<&'static Control>,
    topics: Box<dyn Fn(Language) -> Vec<HelpTopic>>,
    scroll: Scroll,
}

impl Help {
    pub fn new<S: Scene>(game: S::Game, setup: Setup, context: &Context) -> Self {
        let mut controls = S::help(&game, Language::English).controls;
        controls.extend(context.shared_controls());
        if !game.allows_undo() {
            controls.retain(|&control| *control != keys::UNDO && *control != keys::REDO);
        }
        let topics = Box::new(move |language| S::help(&game, language).topics);
        Self {
            game: S::Game::NAME,
            about: S::ABOUT,
            setup,
            controls,
            topics,
            scroll: Scroll::default(),
        }
    }

    fn rules(&self, ui: &mut Ui, column: &mut Rect) {
        let blurb = self.about.blurb(self.setup.mode().name, ui.language);
        paragraph(ui, column, &self.about.describe(&self.setup, ui.language), blurb, None);
        for HelpTopic { explanation, picture } in (self.topics)(ui.language) {
            paragraph(ui, column, &explanation.title, &explanation.text, Some(picture));
        }
    }

    fn keys(&self, ui: &mut Ui, column: &mut Rect) {
        let height = ui.px(26);
        let rect = column.cut_top(height * (self.controls.len() as i32 + 1) + ui.px(28));
        ui.group("keys", rect, |ui| {
            let mut inside = ui.panel(rect);
            ui.label(inside.cut_top(height), words::KEYS, Style::CAPTION);
            for &control in &self.controls {
                let mut row = inside.cut_top(height);
                let caption = |&combo| ui.settings.caption(combo);
                let names: Vec<_> = ui.settings.keys_in_use(control).iter().map(caption).collect();
                ui.describe_figure(row, &control.label, &names.join(", "));
                ui.undescribed(|ui| {
                    for name in names.iter().rev() {
                        ui.keycap(&mut row, name, Role::Text, 1.0);
                        row.cut_right(ui.px(4));
                    }
                    ui.label(row, control.label, Style::BODY.sized(14));
                });
            }
        });
    }
}

fn paragraph(
    ui: &mut Ui,
    column: &mut Rect,
    title: &str,
    text: &str,
    picture: Option<fn(&mut Ui, Rect)>,
) {
    let (padding, heading) = (ui.px(14), ui.px(26));
    let width = if picture.is_some() { (column.w / 3).min(ui.px(190)) } else { 0 };
    let indent = if picture.is_some() { width + padding } else { 0 };
    let height = (heading + ui.height_of(text, column.w - 2 * padding - indent, Style::QUIET))
        .max(width / 2);
    let rect = column.take_top(height + 2 * padding, ui.px(8));
    ui.group("topic", rect, |ui| {
        ui.panel(rect);
        let mut inside = rect.inset(padding);
        let well = Rect { w: width, h: width / 2, ..inside.cut_left(indent) };
        if let Some(picture) = picture {
            ui.recess(well);
            ui.group("picture", well, |ui| picture(ui, well.inset(ui.px(4))));
        }
        ui.label(inside.cut_top(heading), title, Style::HEADING.sized(17).may_be_cut());
        ui.paragraph(inside, text, Style::QUIET);
    });
}

impl Screen for Help {
    fn place(&self) -> Option<Place> {
        Some(Place::Help { game: self.game.into(), mode: remembered::mode_text(&self.setup) })
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, keys::HELP.label, 1000);
        if ui.shortcut(&keys::HELP) {
            context.navigation = Some(Navigation::Back);
        }
        let mut scroll = self.scroll;
        ui.scroll(&mut scroll, area, |ui, column| {
            if column.w < ui.px(760) {
                self.rules(ui, column);
                return self.keys(ui, column);
            }
            let (mut left, start) = (*column, column.y);
            let mut right = left.take_right(ui.px(300), ui.gap());
            self.rules(ui, &mut left);
            self.keys(ui, &mut right);
            column.cut_top(left.y.max(right.y) - start);
        });
        self.scroll = scroll;
    }
}
