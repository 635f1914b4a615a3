//! A gamepad's buttons take the way of keys.

use gridplay_ui::{GamepadState, Key};

use super::App;
use crate::boundary::Input;
use crate::context::words;

impl App {
    pub(super) fn take_gamepad(&mut self, state: GamepadState) {
        if !self.context.has_gamepad {
            self.context.has_gamepad = true;
            self.context.toasts.show(&self.ui, words::GAMEPAD_FOUND);
        }
        let change = self.gamepad.update(state);
        for button in change.released {
            self.take_input(Input::KeyUp(Key::Gamepad(button)));
        }
        for button in change.pressed {
            self.take_input(Input::KeyDown(Key::Gamepad(button)));
        }
    }

    /// Someone who was playing with the keyboard is not interrupted.
    pub(super) fn lose_gamepad(&mut self) {
        self.take_gamepad(GamepadState::default());
        let Self { ui, context, stack, .. } = self;
        if std::mem::take(&mut ui.settings.uses_gamepad) {
            stack.top().leave(ui, context);
            context.toasts.show(ui, words::GAMEPAD_GONE);
        }
    }
}
