//! Which widget, screen or board an input goes to.

use gridplay_files::OpenError;
use gridplay_scenes::BoardInput;
use gridplay_ui::settings::general;

use super::App;
use super::keyboard::Keyboard;
use crate::boundary::Input;
use crate::context::{Closing, Navigation, Screen, cannot_open, words};
use crate::screens::{file_screen, text_screen};

impl App {
    pub(super) fn take_input(&mut self, input: Input) {
        self.tree_schedule.note_input(&input);
        let is_hover = matches!(input, Input::PointerMove(_));
        let needs_widgets = matches!(
            input,
            Input::KeyDown(_)
                | Input::Text(_)
                | Input::Back
                | Input::Press(..)
                | Input::Release(..)
                | Input::Touch(..)
                | Input::Action(_)
                | Input::Wheel { .. }
        );
        // An earlier input of this frame may have changed which widgets there are.
        if self.is_stale && needs_widgets {
            self.draw_until_stable();
        }
        self.dispatch(input);
        self.is_stale |= !is_hover;
        self.finish_input();
    }

    /// If the input used a widget, runs a pass so that the widget's screen hears of it. Then
    /// changes the screen if that is called for.
    pub(super) fn finish_input(&mut self) {
        if self.ui.widgets.has_pending() {
            self.pass();
            self.is_stale = true;
        }
        self.ui.is_repeated_press = false;
        self.is_stale |= self.navigate();
    }

    fn dispatch(&mut self, input: Input) {
        let Self { ui, context, stack, .. } = self;
        let language = ui.language;
        match input {
            Input::Resize { width, height, density } => self.resize(width, height, density),
            Input::Fullscreen(is_fullscreen) => context.is_fullscreen = is_fullscreen,
            Input::KeyDown(key) if self.keyboard.press(key) => self.key_down(key, false),
            Input::KeyDown(_) => {}
            Input::KeyUp(key) => {
                if let Some(control) = self.keyboard.release(key) {
                    stack.top().input(ui, context, BoardInput::Up(control));
                }
            }
            // The letter that opened a screen is not meant for that screen's field.
            Input::Text(_) if self.keyboard.was_shortcut => {}
            Input::Text(text) => ui.widgets.type_text(text),
            Input::FocusLost | Input::Close => {
                self.is_closing |= matches!(input, Input::Close);
                self.keyboard = Keyboard::default();
                ui.forget_pointer();
                stack.top().leave(ui, context);
                if matches!(input, Input::Close) {
                    let closing =
                        if context.can_quit() { Closing::ForGood } else { Closing::MayReload };
                    stack.close(context, closing);
                }
            }
            Input::Gamepad(state) => self.take_gamepad(state),
            Input::GamepadGone => self.lose_gamepad(),
            Input::Action(request) => self.take_action(request),
            Input::Back => self.go_back(),
            Input::Reopen(place) => self.reopen(place),
            Input::QuitRequested { can_cancel } => self.quit_or_ask(can_cancel),
            Input::Paste(text) if text.trim().is_empty() => {
                context.toasts.show(ui, words::NOTHING_TO_PASTE);
            }
            Input::Paste(text) if ui.widgets.is_editing_text() => {
                ui.widgets.type_text(text.trim().into());
            }
            Input::Paste(text) => {
                let opened = text_screen(ui, context, &text);
                self.show_opened(opened, None);
            }
            Input::File { name, bytes: Ok(bytes) } => {
                let opened = file_screen(context, language, &name, bytes);
                self.show_opened(opened, Some(&name));
            }
            Input::File { name, bytes: Err(cause) } => {
                let failure = words::CANNOT_OPEN.with(language, &[&name, &cause]);
                context.notices.set_open_failure(Some(failure));
            }
            Input::Folder(Err(cause)) => {
                context.notices.add(words::FAILED.with(language, &[&cause]));
            }
            Input::Folder(_) | Input::Socket(_) => stack.receive(&input),
            Input::Answer(ref answer) => {
                context.pars.receive(answer);
                stack.receive(&input);
            }
            Input::StorageMayBeCleared => context.clearing.refused(&*context.storage),
            Input::OldFilesLeft(cause) => {
                context.notices.add(words::OLD_FILES_LEFT.with(language, &[&cause]));
            }
            Input::Font(font) => ui.typesetter.add_font(font),
            Input::Exported(ref result) => {
                context.exports_under_way = context.exports_under_way.saturating_sub(1);
                let is_reported = stack.top().reports_exports();
                stack.receive(&input);
                match result {
                    _ if is_reported => {}
                    Ok(path) => context.toasts.show(ui, words::EXPORTED.with(language, &[path])),
                    Err(cause) => context.notices.add(words::NOT_EXPORTED.with(language, &[cause])),
                }
            }
            Input::PointerMove(_)
            | Input::PointerGone
            | Input::Press(..)
            | Input::Release(..)
            | Input::Wheel { .. } => {
                if let Some(input) = input.mouse()
                    && ui.route_mouse(input)
                {
                    stack.top().input(ui, context, BoardInput::Mouse(input));
                }
            }
            Input::Touch(finger, phase, point) => {
                if let Some(gesture) = ui.route_touch(finger, phase, point) {
                    stack.top().input(ui, context, BoardInput::Touch(gesture));
                }
            }
        }
    }

    fn resize(&mut self, width: i32, height: i32, density: f32) {
        self.ui.resize(width, height, density);
        if !self.context.is_fullscreen {
            let logical = |side: i32| (side as f32 / density).round() as u32;
            self.ui.settings.set(&general::WINDOW_WIDTH, logical(width));
            self.ui.settings.set(&general::WINDOW_HEIGHT, logical(height));
        }
    }

    fn show_opened(&mut self, opened: Result<Box<dyn Screen>, OpenError>, file_name: Option<&str>) {
        match opened {
            Ok(screen) => {
                self.context.notices.set_open_failure(None);
                self.context.navigation = Some(Navigation::OverHome(screen));
            }
            Err(error) => {
                let failure = cannot_open(&error, file_name, self.ui.language);
                self.context.notices.set_open_failure(Some(failure));
            }
        }
    }
}
