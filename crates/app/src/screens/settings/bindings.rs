//! Giving a control other keys, and showing where keys clash.

use gridplay_render::{Rect, Role};
use gridplay_ui::settings::{Control, KeyCombo, Settings};
use gridplay_ui::{Button, Focus, Key, Style, Ui, icons};

use crate::screens::words;

type Controls<'a> = &'a [&'static Control];

#[derive(Default)]
pub struct Bindings {
    /// The control that the next key is for, and which of its keys that replaces.
    waiting: Option<(&'static Control, usize)>,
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
        controls: Controls<'_>,
        others: Controls<'_>,
    ) {
        if self.waiting.is_none()
            && let Some(focus) = self.focus.take()
        {
            ui.widgets.focus = focus;
        }
        for &control in controls {
            let keys = ui.settings.keys(control).to_vec();
            ui.form_row(form, control.label, |ui, rect, _| {
                for (slot, rect) in rect.columns(Control::SLOTS, ui.px(6)).enumerate() {
                    let name =
                        keys.get(slot).map_or_else(|| "–".into(), |&key| ui.settings.caption(key));
                    if ui.scope(slot, |ui| ui.button(rect, Button::new(name).id("key"))) {
                        (self.waiting, self.focus) =
                            (Some((control, slot)), Some(ui.widgets.focus));
                        self.has_tabbed = false;
                    }
                }
            });
            let shares_a_key = |other: &&&Control| {
                **other != control && ui.settings.keys(other).iter().any(|key| keys.contains(key))
            };
            if let Some(other) = controls.iter().chain(others).find(shares_a_key) {
                let mut line = form.take_top(ui.px(20), ui.px(8));
                ui.shape(line.cut_left(line.h).scaled(0.8), &icons::ALERT, Role::Bad);
                let text = words::CLASH.with(ui.language, &[&other.label.of(ui.language)]);
                ui.label(line.inset_by(ui.px(6), 0), text, Style::QUIET.colored(Role::Bad));
            }
        }
        let is_changed =
            controls.iter().any(|control| ui.settings.keys(control) != control.default);
        if ui.button_from_right(
            &mut form.cut_top(ui.px(42)),
            Button::new(words::RESET_KEYS).enabled(is_changed),
        ) {
            controls.iter().for_each(|control| ui.settings.bind(control, control.default.to_vec()));
        }
    }

    pub fn show_prompt(&mut self, ui: &mut Ui) {
        let Some((control, _)) = self.waiting else { return };
        ui.dialog("binding", (360, 190), |ui, mut card| {
            ui.label(card.cut_top(ui.px(32)), control.label, Style::HEADING.centred());
            let mut buttons = card.cut_bottom(ui.button_height()).columns(4, ui.px(6));
            ui.paragraph_centred(card, words::PRESS_A_KEY, Style::QUIET.centred());
            // Ctrl alone cannot be told from the start of a combination, and Esc cancels, so these
            // have buttons.
            let key_button = |key| (ui.settings.caption(KeyCombo::key(key)), Some(key));
            for (label, key) in [
                key_button(Key::Control),
                key_button(Key::Escape),
                (words::NO_KEY.of(ui.language).into(), None),
            ] {
                let button = Button::new(label).id("key");
                if buttons.next().is_some_and(|rect| ui.scope(key, |ui| ui.button(rect, button))) {
                    self.finish(&mut ui.settings, key.map(KeyCombo::key));
                }
            }
            if buttons.next().is_some_and(|rect| ui.button(rect, Button::new(words::CANCEL))) {
                self.waiting = None;
            }
        });
    }

    /// Takes a key if one is waited for.
    pub fn capture(&mut self, settings: &mut Settings, combo: KeyCombo) -> bool {
        let is_waiting = self.waiting.is_some();
        self.has_tabbed = is_waiting && (self.has_tabbed || combo.key == Key::Tab);
        match combo.key {
            Key::Tab | Key::Enter if self.has_tabbed => return false,
            Key::Control => {}
            Key::Escape => self.waiting = None,
            Key::Delete => self.finish(settings, None),
            _ => self.finish(settings, Some(combo)),
        }
        is_waiting
    }

    fn finish(&mut self, settings: &mut Settings, combo: Option<KeyCombo>) {
        let Some((control, slot)) = self.waiting.take() else { return };
        let mut keys = settings.keys(control).to_vec();
        keys.splice(slot.min(keys.len())..(slot + 1).min(keys.len()), combo);
        keys.dedup();
        settings.bind(control, keys);
    }
}
