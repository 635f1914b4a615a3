//! Which widget, screen or board a key goes to.

use gridplay_scenes::BoardInput;
use gridplay_ui::settings::{Control, KeyCombo, keys};
use gridplay_ui::{Device, Key};

use super::App;
use crate::boundary::Request;

/// What came of offering a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyOutcome {
    Unused,
    Used,
    /// It was used, and will be again for as long as it is held.
    Repeats,
}

impl KeyOutcome {
    fn used(repeats: bool) -> Self {
        if repeats { Self::Repeats } else { Self::Used }
    }
}

impl App {
    /// Whether a text field has the keyboard, so that a frontend can turn on an input method.
    pub fn is_typing(&self) -> bool {
        self.ui.widgets.is_editing_text()
    }

    pub(super) fn repeat_key(&mut self) {
        if let Some(key) = self.keyboard.take_repeat(self.ui.now) {
            self.ui.is_repeated_press = true;
            self.key_down(key, true);
            self.finish_input();
        }
    }

    pub(super) fn key_down(&mut self, key: Key, is_repeat: bool) {
        self.ui.uses_touch = false;
        self.ui.settings.uses_gamepad = key.device() == Device::Gamepad;
        self.keyboard.was_shortcut = false;
        let Some(combo) = self.combo(key) else { return };
        if !is_repeat && self.ui.is_unmeant_key(key.among_widgets()) {
            return;
        }
        let was_editing = self.ui.widgets.is_editing_text();
        let outcome = self.offer_key(combo);
        self.keyboard.was_shortcut = outcome != KeyOutcome::Unused && !was_editing;
        self.has_used_key |= outcome != KeyOutcome::Unused && !is_repeat;
        if outcome == KeyOutcome::Repeats {
            self.keyboard.repeat(key, self.ui.now, is_repeat);
        }
    }

    /// Joins a key with Ctrl if that is down, so that Ctrl+Z is never taken for Z. With Alt down
    /// it gives nothing, since such keys are the system's shortcuts.
    fn combo(&mut self, key: Key) -> Option<KeyCombo> {
        let plain = KeyCombo::key(key);
        // A player may have made Ctrl or Alt one of a game's keys, and presses it with the others.
        let is_games_key = self.board_control(plain).is_some();
        let modifies = |modifier| {
            let is_steering = is_games_key && self.keyboard.went_to_board(modifier);
            key != modifier && self.keyboard.is_down(modifier) && !is_steering
        };
        if modifies(Key::Alt) { None } else { Some(KeyCombo { key, ctrl: modifies(Key::Control) }) }
    }

    /// Offers a key to the screen, the window, the focused widget, the buttons and the board.
    fn offer_key(&mut self, combo: KeyCombo) -> KeyOutcome {
        let Self { ui, context, stack, keyboard, .. } = self;
        if stack.top().intercept(ui, context, combo) {
            return KeyOutcome::used(combo.key == Key::Backspace);
        }
        let key = combo.key.among_widgets();
        let is_for = |control| context.offers(control) && ui.settings.is_bound(control, combo);
        if is_for(&keys::FULLSCREEN) {
            context.toggle_fullscreen();
        } else if is_for(&keys::QUIT) {
            self.quit_or_ask(true);
        } else if is_for(&keys::PASTE) {
            context.requests.push(Request::Paste);
        } else if !combo.ctrl && ui.widgets.navigate(key, keyboard.is_down(Key::Shift)) {
            let moves_something = !matches!(key, Key::Enter | Key::Space) && key.digit().is_none();
            return KeyOutcome::used(moves_something);
        } else {
            return self.offer_to_buttons(combo);
        }
        KeyOutcome::Used
    }

    fn offer_to_buttons(&mut self, combo: KeyCombo) -> KeyOutcome {
        // A game's own key comes before one that all games share, but Esc always leads out.
        let games_own = if combo.key == Key::Escape { None } else { self.board_control(combo) };
        let Self { ui, .. } = self;
        let triggered = ui.widgets.trigger(|control| match games_own {
            Some(own) => own == control,
            None => ui.settings.is_bound(control, combo),
        });
        match triggered {
            Some(control) => KeyOutcome::used(control.repeats),
            None => self.offer_to_board(combo),
        }
    }

    fn offer_to_board(&mut self, combo: KeyCombo) -> KeyOutcome {
        let Some(control) = self.board_control(combo) else { return KeyOutcome::Unused };
        let Self { ui, context, stack, keyboard, .. } = self;
        keyboard.give_to_board(combo.key, control);
        stack.top().input(ui, context, BoardInput::Down(control));
        KeyOutcome::used(control.repeats)
    }

    /// The control of the game that a key is bound to, if the board has the focus.
    fn board_control(&mut self, combo: KeyCombo) -> Option<&'static Control> {
        if !self.ui.widgets.board_has_focus() {
            return None;
        }
        let controls = self.stack.top().controls();
        controls.iter().copied().find(|control| self.ui.settings.is_bound(control, combo))
    }
}
