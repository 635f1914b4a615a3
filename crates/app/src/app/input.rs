//! Which widget, screen or board an input goes to.

use super::App;
use super::keyboard::Keyboard;
use crate::open::{self, OpenError};
use crate::play::BoardInput;
use crate::settings::{Chord, Control, Settings, general, keys};
use crate::shell::{Route, Screen, words};
use crate::{Input, Key, Request};

impl App {
    pub(super) fn take(&mut self, input: Input) {
        let is_glance = matches!(input, Input::PointerMove(_));
        let is_gesture = matches!(
            input,
            Input::KeyDown(_)
                | Input::Press(..)
                | Input::Release(..)
                | Input::Touch(..)
                | Input::Wheel { .. }
        );
        if self.is_stale && is_gesture {
            self.settle();
        }
        self.dispatch(input);
        self.is_stale |= !is_glance;
        self.follow_up();
    }

    pub(super) fn repeat_key(&mut self) {
        if let Some(key) = self.keyboard.take_repeat(self.ui.now) {
            self.ui.key_is_repeating = true;
            self.key_down(key, true);
            self.follow_up();
            self.ui.key_is_repeating = false;
        }
    }

    /// Tells a widget that it was used, and changes the screen if that is called for.
    fn follow_up(&mut self) {
        if self.ui.widgets.has_pending() {
            self.pass();
            self.is_stale = true;
        }
        self.is_stale |= self.follow_route();
    }

    fn dispatch(&mut self, input: Input) {
        let Self { ui, shell, stack, .. } = self;
        let (games, now, language) = (shell.games, shell.unix_time, ui.language);
        match input {
            Input::Resize { width, height, density } => self.resize(width, height, density),
            Input::KeyDown(key) if self.keyboard.press(key) => self.key_down(key, false),
            Input::KeyDown(_) => {}
            Input::KeyUp(key) => {
                if let Some(control) = self.keyboard.release(key) {
                    stack.top().input(ui, shell, BoardInput::Up(control));
                }
            }
            Input::FocusLost | Input::Close => {
                self.is_closing |= matches!(input, Input::Close);
                self.keyboard = Keyboard::default();
                ui.widgets.let_go();
                stack.top().leave(ui, shell);
            }
            Input::Paste(text) if text.trim().is_empty() => {
                shell.toasts.show(ui, words::NOTHING_TO_PASTE);
            }
            Input::Paste(text) => self.show(open::text_screen(games, &text, now), None),
            Input::File { name, bytes: Ok(bytes) } => {
                let opened = open::rescued_file_screen(shell, language, name.clone(), bytes);
                self.show(opened, Some(&name));
            }
            Input::File { name, bytes: Err(cause) } => {
                shell.notices.add(words::CANNOT_OPEN.with(language, &[&name, &cause]));
            }
            Input::Folder(Err(cause)) => shell.notices.add(words::FAILED.with(language, &[&cause])),
            Input::Folder(_) | Input::Answer(_) => stack.receive(&input),
            Input::Font(font) => ui.typesetter.add_font(font),
            Input::Exported(Ok(path)) => {
                shell.toasts.show(ui, words::EXPORTED.with(language, &[&path]));
            }
            Input::Exported(Err(cause)) => {
                shell.notices.add(words::NOT_EXPORTED.with(language, &[&cause]));
            }
            Input::PointerMove(_)
            | Input::PointerGone
            | Input::Press(..)
            | Input::Release(..)
            | Input::Wheel { .. }
            | Input::Touch(..) => {
                if ui.point(&input) {
                    stack.top().input(ui, shell, BoardInput::Pointer(&input));
                }
            }
        }
    }

    fn resize(&mut self, width: i32, height: i32, density: f32) {
        self.ui.resize(width, height, density);
        if self.shell.fullscreen != Some(true) {
            let logical = |side: i32| (side as f32 / density).round() as u32;
            self.ui.settings.set(&general::WINDOW_WIDTH, logical(width));
            self.ui.settings.set(&general::WINDOW_HEIGHT, logical(height));
        }
    }

    fn show(&mut self, opened: Result<Box<dyn Screen>, OpenError>, file_name: Option<&str>) {
        match opened {
            Ok(screen) => self.shell.route = Some(Route::Root(screen)),
            Err(error) => self.shell.notices.add(error.in_words(file_name, self.ui.language)),
        }
    }

    fn key_down(&mut self, key: Key, is_again: bool) {
        let chord = self.keyboard.chord(key);
        // Ctrl may be one of a game's own keys, and must not spoil the others.
        let plain = Chord::key(key);
        let steers = self.keyboard.is_lent(Key::Control) && self.board_control(plain).is_some();
        let chord = if steers { plain } else { chord };
        let is_taken = self.stack.top().intercept(&mut self.ui, &mut self.shell, chord);
        let repeats = match is_taken {
            true => Some(key == Key::Backspace),
            false => self
                .offer(chord)
                .or_else(|| (chord != plain).then(|| self.offer_to_board(plain))?),
        };
        if repeats == Some(true) {
            self.keyboard.repeat(key, self.ui.now, is_again);
        }
    }

    /// If anything takes the chord, says whether it repeats.
    fn offer(&mut self, chord: Chord) -> Option<bool> {
        let Self { ui, shell, .. } = self;
        let is = |control| is_bound(&ui.settings, control, chord);
        if is(&keys::FULLSCREEN) {
            shell.toggle_fullscreen();
        } else if is(&keys::QUIT) || is(&keys::PASTE) {
            shell.requests.push(if is(&keys::QUIT) { Request::Quit } else { Request::Paste });
        } else if !chord.ctrl && ui.widgets.navigate(chord.key, self.keyboard.is_down(Key::Shift)) {
            return Some(
                !matches!(chord.key, Key::Enter | Key::Space) && chord.key.digit().is_none(),
            );
        } else {
            // A game's own key comes before one that all games share.
            let own = self.board_control(chord).filter(|_| chord.key != Key::Escape);
            let Self { ui, .. } = self;
            let triggered = ui.widgets.trigger(|control| match own {
                Some(own) => own == control,
                None => is_bound(&ui.settings, control, chord),
            });
            return triggered.map(|control| control.repeats).or_else(|| self.offer_to_board(chord));
        }
        Some(false)
    }

    fn board_control(&mut self, chord: Chord) -> Option<&'static Control> {
        let Self { ui, stack, .. } = self;
        let mut controls = stack.top().controls().iter().filter(|_| ui.widgets.board_has_focus());
        controls.find(|control| is_bound(&ui.settings, control, chord)).copied()
    }

    fn offer_to_board(&mut self, chord: Chord) -> Option<bool> {
        let control = self.board_control(chord)?;
        let Self { ui, shell, stack, keyboard, .. } = self;
        keyboard.lend(chord.key, control);
        stack.top().input(ui, shell, BoardInput::Down(control));
        Some(control.repeats)
    }
}

fn is_bound(settings: &Settings, control: &Control, chord: Chord) -> bool {
    settings.keys(control).contains(&chord)
}
