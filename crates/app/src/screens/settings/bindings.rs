//! Giving a control other keys or gamepad buttons, and showing where they clash.

use gridplay_render::{Rect, Role};
use gridplay_ui::settings::{Control, KeyCombo, Settings, keys};
use gridplay_ui::{Button, Device, Focus, GamepadButton, Key, Style, Ui, icons};

use crate::screens::words;

type Controls<'a> = &'a [&'static Control];

#[derive(Default)]
pub struct Bindings {
    /// The control that the next key is for, and which of its keys that replaces.
    waiting: Option<(Control, usize)>,
    /// Where the focus goes back to afterwards.
    focus: Option<Focus>,
    /// After a Tab, Enter presses a button of the prompt.
    has_tabbed: bool,
}

impl Bindings {
    /// Shows a row for each control. Its keys can clash with the other rows', and with `others`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        form: &mut Rect,
        device: Device,
        controls: Controls<'_>,
        others: Controls<'_>,
    ) {
        if self.waiting.is_none()
            && let Some(focus) = self.focus.take()
        {
            ui.widgets.focus = focus;
        }
        let (controls, mut rivals) = (on_device(controls, device), on_device(others, device));
        // A gamepad has few buttons, so a game may take the one that elsewhere goes back.
        rivals.retain(|&rival| Some(rival) != keys::BACK.on_gamepad());
        rivals.splice(..0, controls.clone());
        ui.scope(device, |ui| {
            for &control in &controls {
                self.show_row(ui, form, control);
                show_clash(ui, form, control, &rivals);
            }
            let is_changed = controls.iter().any(|one| ui.settings.keys(one) != one.default);
            let label = match device {
                Device::Keyboard => words::RESET_KEYS,
                Device::Gamepad => words::RESET_BUTTONS,
            };
            let reset = Button::new(label).enabled(is_changed);
            if ui.button_from_right(&mut form.cut_top(ui.px(42)), reset) {
                for control in &controls {
                    ui.settings.bind(control, control.default.to_vec());
                }
            }
        });
    }

    fn show_row(&mut self, ui: &mut Ui, form: &mut Rect, control: Control) {
        let keys = ui.settings.keys(&control).to_vec();
        ui.form_row(form, control.label, |ui, rect, _| {
            for (slot, rect) in rect.columns(Control::SLOTS, ui.px(6)).enumerate() {
                let name =
                    keys.get(slot).map_or_else(|| "–".into(), |&key| ui.settings.caption(key));
                if ui.scope(slot, |ui| ui.button(rect, Button::new(name).id("key"))) {
                    self.waiting = Some((control, slot));
                    self.focus = Some(ui.widgets.focus);
                    self.has_tabbed = false;
                }
                if slot >= keys.len() {
                    ui.add_description(words::NO_KEY);
                }
            }
        });
    }

    pub fn show_prompt(&mut self, ui: &mut Ui) {
        let Some((control, _)) = self.waiting else { return };
        // Ctrl alone cannot be told from the start of a combination, and Esc cancels, so these
        // have buttons.
        let (text, offered): (_, &[Key]) = match control.device {
            Device::Keyboard => (words::PRESS_A_KEY, &[Key::Control, Key::Escape]),
            Device::Gamepad => (words::PRESS_A_BUTTON, &[]),
        };
        ui.dialog("binding", (360, 190), |ui, mut card| {
            ui.label(card.cut_top(ui.px(32)), control.label, Style::HEADING.centred());
            let mut places =
                card.cut_bottom(ui.button_height()).columns(offered.len() + 2, ui.px(6));
            ui.paragraph_centred(card, text, Style::QUIET.centred());
            for (&key, rect) in offered.iter().zip(&mut places) {
                let combo = KeyCombo::key(key);
                if ui.button(rect, Button::new(ui.settings.caption(combo))) {
                    self.finish(&mut ui.settings, Some(combo));
                }
            }
            if places.next().is_some_and(|rect| ui.button(rect, Button::new(words::NO_KEY))) {
                self.finish(&mut ui.settings, None);
            }
            if places.next().is_some_and(|rect| ui.button(rect, Button::new(words::CANCEL))) {
                self.waiting = None;
            }
        });
    }

    /// Takes a key if one is waited for.
    pub fn capture(&mut self, settings: &mut Settings, combo: KeyCombo) -> bool {
        let Some((control, _)) = self.waiting else { return false };
        let is_right_device = combo.key.device() == control.device;
        self.has_tabbed |= combo.key.among_widgets() == Key::Tab;
        match combo.key {
            key if self.has_tabbed && matches!(key.among_widgets(), Key::Tab | Key::Enter) => {
                return false;
            }
            Key::Control => {}
            Key::Escape => self.waiting = None,
            Key::Delete => self.finish(settings, None),
            _ if is_right_device => self.finish(settings, Some(combo)),
            Key::Gamepad(GamepadButton::B) => self.waiting = None,
            // The other device can still reach the prompt's buttons.
            _ => return false,
        }
        true
    }

    fn finish(&mut self, settings: &mut Settings, combo: Option<KeyCombo>) {
        let Some((control, slot)) = self.waiting.take() else { return };
        let mut keys = settings.keys(&control).to_vec();
        keys.splice(slot.min(keys.len())..(slot + 1).min(keys.len()), combo);
        keys.dedup();
        settings.bind(&control, keys);
    }
}

fn on_device(controls: Controls<'_>, device: Device) -> Vec<Control> {
    match device {
        Device::Keyboard => controls.iter().map(|&&control| control).collect(),
        Device::Gamepad => controls.iter().filter_map(|control| control.on_gamepad()).collect(),
    }
}

/// Cuts a line off the form if one of `rivals` has a key of `control`.
fn show_clash(ui: &mut Ui, form: &mut Rect, control: Control, rivals: &[Control]) {
    let keys = ui.settings.keys(&control);
    let shares_a_key = |other: &&Control| {
        **other != control && ui.settings.keys(other).iter().any(|key| keys.contains(key))
    };
    let Some(other) = rivals.iter().find(shares_a_key) else { return };
    let mut line = form.take_top(ui.px(20), ui.px(8));
    ui.shape(line.cut_left(line.h).scaled(0.8), &icons::ALERT, Role::Bad);
    let text = words::CLASH.with(ui.language, &[&other.label.of(ui.language)]);
    ui.label(line.inset_by(ui.px(6), 0), text, Style::QUIET.colored(Role::Bad));
}
