//! From buttons, fingers and keys to clicks on cells.

use gridplay_core::mines::{self, Click, Controls, Gesture, Look, Mines, Mouse};
use gridplay_core::{Cell, Millis};
use gridplay_render::Point;
use gridplay_session::Refused;
use gridplay_ui::settings::Control;
use gridplay_ui::{MouseButton, MouseInput, Sound, TouchGesture};

use super::{MinesScene, about, words};
use crate::{BoardInput, SceneInput};

const LONG_PRESS: Millis = 350;

/// A finger that rests on a cell. It acts only when it lifts, since until then it may still turn
/// out to be a drag or one half of a pinch.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub cell: Cell,
    /// When it becomes a long press.
    pub long_at: Millis,
    pub is_long: bool,
}

impl MinesScene {
    pub(super) fn take_input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Mines>) {
        match input {
            BoardInput::Tick => self.notice_long_press(player),
            BoardInput::Down(control) => self.key(control, player),
            BoardInput::Up(_) => {}
            BoardInput::CursorTo(cell) => {
                let size = player.game().size();
                self.cursor.show_at(cell, size);
                self.viewport.reveal(self.cursor.cell(size));
            }
            BoardInput::PressCursor => self.key(&about::OPEN, player),
            BoardInput::Mouse(input) => {
                if self.viewport.follow_mouse(input) {
                    self.buttons = Mouse::default();
                } else if player.is_live() {
                    self.point(input, player);
                }
            }
            BoardInput::Touch(gesture) => self.take_touch(gesture, player),
        }
    }

    fn notice_long_press(&mut self, player: &mut SceneInput<'_, Mines>) {
        if let Some(touch) = &mut self.touch
            && !touch.is_long
            && player.feedback.now >= touch.long_at
        {
            touch.is_long = true;
            player.feedback.sound(Sound::Move);
        }
    }

    /// The cell that the next key acts on. Keys begin at the ticked cell, if there is one.
    pub(super) fn cursor_cell(&self, game: &Mines) -> Cell {
        match game.start_cell() {
            Some(start) if self.cursor.shown().is_none() && game.open_count() == 0 => start,
            _ => self.cursor.cell(game.size()),
        }
    }

    fn key(&mut self, control: &Control, player: &mut SceneInput<'_, Mines>) {
        let size = player.game().size();
        if *control == about::ZOOM_IN || *control == about::ZOOM_OUT {
            self.viewport.zoom_by_steps(if *control == about::ZOOM_IN { 1.0 } else { -1.0 });
        } else {
            self.cursor.show_at(self.cursor_cell(player.game()), size);
            self.cursor.steer(control, size);
            let cell = self.cursor.reveal(size);
            self.viewport.reveal(cell);
            if *control == about::OPEN {
                self.tap(cell, player);
            } else if *control == about::FLAG {
                self.click(Gesture::Flag, cell, player);
            }
        }
    }

    fn point(&mut self, input: MouseInput, player: &mut SceneInput<'_, Mines>) {
        let (point, click) = match input {
            MouseInput::Move(point) => (point, None),
            MouseInput::Press(button, point) => {
                let cell = self.viewport.cell_at(point);
                // A click on the rest of the window is not one of the game's.
                if cell.is_none() && !self.buttons.is_held() {
                    return;
                }
                (point, self.buttons.press(own(button), cell, player.game()))
            }
            // The release of a press that went to a widget, or came before a pause, is nothing.
            MouseInput::Release(button, point) if self.buttons.is_down(own(button)) => {
                (point, self.buttons.release(own(button), self.viewport.cell_at(point)))
            }

            MouseInput::Gone => return self.hovered = None,
            _ => return,
        };
        self.hovered = self.viewport.cell_at(point);
        match click {
            Some(Click { gesture, cell: Some(cell) }) => {
                self.cursor.hide_at(Some(cell));
                if gesture == Gesture::Open {
                    self.tap(cell, player);
                } else {
                    self.click(gesture, cell, player);
                }
            }
            Some(miss) => {
                if let Some(action) = player.game().action_of_click(miss, controls(player)) {
                    player.act(action);
                }
            }
            None => {}
        }
    }

    fn take_touch(&mut self, gesture: TouchGesture, player: &mut SceneInput<'_, Mines>) {
        match gesture {
            TouchGesture::Down(point) if player.is_live() => {
                let cell = self.viewport.cell_at(point);
                let long_at = player.feedback.now + LONG_PRESS;
                self.cursor.hide_at(cell);
                self.touch = cell.map(|cell| Touch { cell, long_at, is_long: false });
            }
            TouchGesture::Drag { from, to } => {
                self.viewport.pan(to - from);
                self.drop_touch_that_left(to);
            }
            TouchGesture::DragEnd(point) => {
                self.drop_touch_that_left(point);
                self.lift(player);
            }
            TouchGesture::Tap(_) => self.lift(player),
            TouchGesture::Pinch { centre, shift, factor } => {
                self.viewport.zoom_by(factor, centre);
                self.viewport.pan(shift);
            }
            TouchGesture::Down(_) | TouchGesture::Cancel | TouchGesture::MultiTap => {
                self.touch = None;
            }
        }
    }

    /// On a board that cannot be panned, a drag within one large cell is only a sloppy tap.
    fn drop_touch_that_left(&mut self, point: Point) {
        let viewport = &self.viewport;
        self.touch
            .take_if(|touch| viewport.is_partial() || viewport.cell_at(point) != Some(touch.cell));
    }

    fn lift(&mut self, player: &mut SceneInput<'_, Mines>) {
        let Some(Touch { cell, is_long, .. }) = self.touch.take() else { return };
        match (is_long, is_flag_mode(player)) {
            (false, _) => self.tap(cell, player),
            (true, false) => self.click(Gesture::Flag, cell, player),
            (true, true) => self.click(Gesture::Open, cell, player),
        }
    }

    /// The main click, which in flag mode flags a closed cell.
    fn tap(&self, cell: Cell, player: &mut SceneInput<'_, Mines>) {
        let is_open = matches!(player.game().looks().get(cell), Some(Look::Open(_)));
        self.click(
            if is_flag_mode(player) && !is_open { Gesture::Flag } else { Gesture::Open },
            cell,
            player,
        );
    }

    fn click(&self, gesture: Gesture, cell: Cell, player: &mut SceneInput<'_, Mines>) {
        let game = player.game();
        let must_start_elsewhere =
            game.open_count() == 0 && game.start_cell().is_some_and(|start| start != cell);
        if gesture == Gesture::Open && must_start_elsewhere {
            return player.feedback.refuse(words::PROMPT_START);
        }

        let refused = player.act(player.game().action_for(gesture, cell, controls(player)));
        if refused == Some(Refused::Rules(mines::Refusal::OnlyAView)) {
            player.feedback.refuse(words::ONLY_A_VIEW);
        }
    }
}

fn controls(player: &SceneInput<'_, Mines>) -> Controls {
    Controls { question_marks: player.settings.is_on(&about::QUESTION_MARKS), click_chords: true }
}

fn is_flag_mode(player: &SceneInput<'_, Mines>) -> bool {
    player.tools_on.contains(&&about::FLAG_MODE)
}

fn own(button: MouseButton) -> mines::Button {
    match button {
        MouseButton::Left => mines::Button::Left,
        MouseButton::Middle => mines::Button::Middle,
        MouseButton::Right => mines::Button::Right,
    }
}
