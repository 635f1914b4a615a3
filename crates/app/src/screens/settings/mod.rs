//! The settings screen. Every change applies at once.

mod bindings;
mod colours;

use gridplay_core::Setup;
use gridplay_render::Rect;
use gridplay_scenes::BoardInput;
use gridplay_ui::settings::{Control, KeyCombo, Setting, SettingKind, general, keys};
use gridplay_ui::{Button, Choice, Device, Key, Scroll, Slider, Sound, Style, Ui};

use super::backup::{BackupScreen, words as backup_words};
use super::open::OpenScreen;
use super::words;
use crate::boundary::{Place, Request};
use crate::context::{Context, Entry, Screen, words as common_words};
use bindings::Bindings;

const GENERAL: usize = 0;
/// Each game's tab follows this one.
const KEYS: usize = 1;

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
    scroll: Scroll,
    bindings: Bindings,
    colours: colours::ColourForms,
    sandbox: Option<Box<dyn Screen>>,
}

impl SettingsScreen {
    fn entry(&self, context: &Context) -> Option<&'static Entry> {
        context.games.get(self.tab.checked_sub(KEYS + 1)?)
    }

    fn tabs(&mut self, ui: &mut Ui, context: &Context, rect: Rect) {
        let games = context.games.iter().map(|entry| entry.about.title);
        let names: Vec<_> = [words::GENERAL, words::KEYS].into_iter().chain(games).collect();
        if let Some(tab) = ui.choice(rect, Choice { names: &names, chosen: self.tab }) {
            self.show_tab(tab, context);
        }
    }

    fn show_tab(&mut self, tab: usize, context: &Context) {
        *self = Self { tab, ..Self::default() };
        self.sandbox = self.entry(context).and_then(|entry| {
            entry
                .game
                .sandbox_screen(Setup::named(entry.info.modes, entry.about.sandbox?, 0).ok()?)
                .ok()
        });
    }

    fn form(&mut self, ui: &mut Ui, context: &mut Context, form: &mut Rect) {
        match (self.tab, self.entry(context)) {
            (GENERAL, _) => self.general(ui, context, form),
            (_, Some(entry)) => self.game(ui, context, form, entry),
            _ => self.shared_keys(ui, context, form),
        }
    }

    /// A gamepad's buttons come first, since it is the slower way through a long list.
    fn game(&mut self, ui: &mut Ui, context: &Context, form: &mut Rect, entry: &Entry) {
        for setting in entry.about.settings {
            row(ui, form, setting);
        }
        let controls = entry.about.controls;
        if context.has_gamepad {
            heading(ui, form, words::GAMEPAD);
            self.bindings.show(ui, form, Device::Gamepad, controls, &keys::EVERYWHERE);
        }
        heading(ui, form, words::KEYS);
        self.bindings.show(ui, form, Device::Keyboard, controls, &keys::EVERYWHERE);
    }

    fn shared_keys(&mut self, ui: &mut Ui, context: &Context, form: &mut Rect) {
        if context.has_gamepad {
            heading(ui, form, words::GAMEPAD);
            self.bindings.show(ui, form, Device::Gamepad, &keys::EVERYWHERE, &keys::VIEWER);
            heading(ui, form, words::GAMEPAD_IN_REPLAYS);
            self.bindings.show(ui, form, Device::Gamepad, &keys::VIEWER, &keys::EVERYWHERE);
            heading(ui, form, words::KEYS);
        }
        let games = context.games.iter().flat_map(|entry| entry.about.controls).copied();
        let others: Vec<_> = games.chain(keys::VIEWER).collect();
        self.bindings.show(ui, form, Device::Keyboard, &context.shared_controls(), &others);
        heading(ui, form, words::REPLAYS);
        self.bindings.show(ui, form, Device::Keyboard, &keys::VIEWER, &keys::EVERYWHERE);
    }

    fn general(&mut self, ui: &mut Ui, context: &mut Context, form: &mut Rect) {
        for setting in general::SHOWN {
            if row(ui, form, setting) && setting.path == general::VOLUME.path {
                context.sound(ui, Sound::Select);
            }
        }
        if context.can_fullscreen
            && ui.toggle_row(form, keys::FULLSCREEN.label, context.is_fullscreen).is_some()
        {
            context.toggle_fullscreen();
        }
        data_row(ui, context, form);
        self.colours.show(ui, form);
    }

    fn draw_sandbox(&mut self, ui: &mut Ui, context: &mut Context, mut rect: Rect) {
        let Some(sandbox) = &mut self.sandbox else { return };
        let text = if ui.widgets.focus.is_on_board() { words::TRYING } else { words::TRY_HERE };
        let text = text.with(ui.language, &[&ui.settings.next_widget_key()]);
        ui.paragraph_centred(rect.cut_bottom(ui.px(44)), text, Style::QUIET.centred());
        sandbox.draw(ui, context, rect);
    }
}

/// Cuts a row with Back up and Restore off the top of a form.
fn data_row(ui: &mut Ui, context: &mut Context, form: &mut Rect) {
    ui.form_row(form, backup_words::YOUR_DATA, |ui, mut row, _| {
        let left = row.take_left((row.w - ui.px(8)) / 2, ui.px(8));
        if ui.button(left, Button::new(backup_words::BACK_UP)) {
            context.push_made_by(BackupScreen::back_up);
        }
        if ui.button(row, Button::new(backup_words::RESTORE)) {
            context.requests.push(Request::Browse(None));
            context.push(OpenScreen::default());
        }
    });
}

fn heading(ui: &mut Ui, form: &mut Rect, text: gridplay_ui::Phrase) {
    ui.label(form.cut_top(ui.px(34)), text, Style::CAPTION);
}

/// Shows a setting, and says whether it was changed.
fn row(ui: &mut Ui, form: &mut Rect, setting: &Setting) -> bool {
    let value = ui.settings.get(setting);
    let new = match &setting.kind {
        SettingKind::Toggle => ui.toggle_row(form, setting.label, value != 0).map(u32::from),
        SettingKind::Choice(choices) => {
            let names: Vec<_> = choices.iter().map(|&(_, name)| name).collect();
            let choice = Choice { names: &names, chosen: value as usize };
            ui.form_row(form, setting.label, |ui, rect, _| ui.choice(rect, choice))
                .map(|index| index as u32)
        }
        SettingKind::Range(range) => {
            let name = range
                .special
                .filter(|special| special.0 == value)
                .map_or(range.unit, |special| special.2);
            let slider = Slider {
                least: range.least,
                most: range.most,
                step: range.step,
                value,
                shown: name.with(ui.language, &[&value]),
            };
            // Dragging the scale would move its own slider from under the pointer.
            if setting.path == general::SCALE.path {
                let steps =
                    ui.form_row(form, setting.label, |ui, rect, _| ui.stepper(rect, &slider.shown));
                steps.map(|steps| value.saturating_add_signed(steps * range.step as i32))
            } else {
                ui.form_row(form, setting.label, |ui, rect, label| ui.slider(rect, label, slider))
            }
        }
        SettingKind::Colour => None,
    };
    match new {
        Some(new) if new != value => {
            ui.settings.set(setting, new);
            true
        }
        _ => false,
    }
}

impl Screen for SettingsScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Settings { tab: self.tab })
    }

    fn return_to(&mut self, place: &Place, context: &Context) {
        if let Place::Settings { tab } = *place
            && tab <= KEYS + context.games.len()
        {
            self.show_tab(tab, context);
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, common_words::SETTINGS, 900);
        let tabs = area.cut_top(ui.px(36));
        ui.group("tabs", tabs, |ui| self.tabs(ui, context, tabs));
        area.cut_top(ui.px(8));
        let is_beside = self.sandbox.is_some() && area.w >= ui.px(600);
        let side = if is_beside {
            area.take_right((area.h / 2).min(ui.px(270)), ui.gap())
        } else {
            Rect::default()
        };
        let (inside, mut scroll) = (ui.panel(area), self.scroll);
        ui.group("form", inside, |ui| {
            ui.scroll(&mut scroll, inside, |ui, form| {
                if !is_beside && self.sandbox.is_some() {
                    self.draw_sandbox(ui, context, form.cut_top(ui.px(280)));
                }
                self.form(ui, context, form);
            });
        });
        self.scroll = scroll;
        if is_beside {
            ui.group("sandbox", side, |ui| self.draw_sandbox(ui, context, side));
        }
        self.bindings.show_prompt(ui);
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.update(ui, context);
        }
    }

    fn leave(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.leave(ui, context);
        }
    }

    fn intercept(&mut self, ui: &mut Ui, _: &mut Context, combo: KeyCombo) -> bool {
        if combo.key == Key::Escape && ui.widgets.board_has_focus() {
            return ui.widgets.navigate(Key::Tab, true);
        }
        self.bindings.capture(&mut ui.settings, combo)
    }

    fn controls(&self) -> &'static [&'static Control] {
        self.sandbox.as_ref().map_or(&[], |sandbox| sandbox.controls())
    }

    fn input(&mut self, ui: &mut Ui, context: &mut Context, input: BoardInput) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.input(ui, context, input);
        }
    }
}
