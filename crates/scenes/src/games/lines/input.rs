//! From clicks, drags and keys to turns.

use gridplay_core::lines::{Action, Award, Lines, Refusal};
use gridplay_core::{Cell, Millis};
use gridplay_render::Point;
use gridplay_session::Refused;
use gridplay_ui::{MouseButton, MouseInput, Sound, TouchGesture};

use super::turn::TurnAnimation;
use super::{LinesScene, about, announcements, words};
use crate::{BoardInput, SceneInput};

/// What the next click on the board puts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Ball(Cell),
    Award(Award),
}

/// A press on a ball that has not yet been released.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    from: Cell,
    /// A plain click on the ball that was already held lets it go.
    was_held: bool,
}

impl LinesScene {
    pub(super) fn take_input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Lines>) {
        let size = player.game().board().size();
        match input {
            BoardInput::Down(control) if *control == about::PICK => self.press_cursor(player),
            BoardInput::PressCursor => self.press_cursor(player),
            BoardInput::CursorTo(cell) => self.cursor.show_at(cell, size),
            BoardInput::Down(control) => self.cursor.steer(control, size),
            BoardInput::Up(_) | BoardInput::Tick => {}
            BoardInput::Mouse(input) => match input {
                MouseInput::Press(MouseButton::Left, point) => self.press(point, player),
                MouseInput::Press(..) => self.hold(None, player.feedback.now),
                MouseInput::Move(point) => self.hovered = self.grid.cell_at(point),
                MouseInput::Release(MouseButton::Left, point) => self.release(point, player),
                MouseInput::Gone => self.hovered = None,
                MouseInput::Release(..) | MouseInput::Wheel { .. } => {}
            },
            BoardInput::Touch(gesture) => self.touch(gesture, player),
        }
    }

    fn press_cursor(&mut self, player: &mut SceneInput<'_, Lines>) {
        let cell = self.cursor.reveal(player.game().board().size());
        if self.held == Some(Held::Ball(cell)) {
            player.feedback.announce(|language| Some(announcements::PUT_BACK.of(language).into()));
            self.hold(None, player.feedback.now);
        } else {
            self.pick(cell, player);
        }
    }

    /// A finger picks a ball up as it comes down, but makes a move only as it lifts, when it is
    /// certain that no second finger belongs to the gesture.
    fn touch(&mut self, gesture: TouchGesture, player: &mut SceneInput<'_, Lines>) {
        match gesture {
            TouchGesture::Down(point) => {
                self.hovered = self.grid.cell_at(point);
                let is_on_ball =
                    self.hovered.is_some_and(|cell| !player.game().board().is_free(cell));
                let holds_award = matches!(self.held, Some(Held::Award(_)));
                self.touched = None;
                if is_on_ball && !holds_award {
                    self.press(point, player);
                } else {
                    self.touched = self.hovered;
                }
            }
            TouchGesture::Drag { to, .. } => self.hovered = self.grid.cell_at(to),
            TouchGesture::Tap(point) | TouchGesture::DragEnd(point) => {
                if self.touched.take().is_some_and(|cell| self.grid.cell_at(point) == Some(cell)) {
                    self.press(point, player);
                }
                self.release(point, player);
                self.hovered = None;
            }
            TouchGesture::Cancel | TouchGesture::Pinch { .. } | TouchGesture::MultiTap => {
                self.drag = None;
                self.touched = None;
                self.hovered = None;
            }
        }
    }

    pub(super) fn hold(&mut self, held: Option<Held>, now: Millis) {
        if let Some(Held::Ball(cell)) = std::mem::replace(&mut self.held, held) {
            self.released = Some((cell, now));
        }
        self.held_since = now;
    }

    fn press(&mut self, point: Point, player: &mut SceneInput<'_, Lines>) {
        self.hovered = self.grid.cell_at(point);
        self.cursor.hide_at(self.hovered);
        let Some(cell) = self.hovered else { return };
        let was_held = self.held == Some(Held::Ball(cell));
        if !was_held {
            self.pick(cell, player);
        }
        self.drag = (self.held == Some(Held::Ball(cell))).then_some(Drag { from: cell, was_held });
    }

    fn release(&mut self, point: Point, player: &mut SceneInput<'_, Lines>) {
        let (Some(drag), Some(cell)) = (self.drag.take(), self.grid.cell_at(point)) else {
            return;
        };
        if cell == drag.from && drag.was_held {
            self.hold(None, player.feedback.now);
        } else if player.game().board().is_free(cell) && self.held == Some(Held::Ball(drag.from)) {
            self.pick(cell, player);
        }
    }

    /// Takes up the ball in a cell, or puts down what is held.
    fn pick(&mut self, cell: Cell, player: &mut SceneInput<'_, Lines>) {
        let (is_free, now) = (player.game().board().is_free(cell), player.feedback.now);
        self.turn = TurnAnimation::default();
        let action = match self.held {
            Some(Held::Award(award)) => Action::Use { award, at: cell },
            Some(Held::Ball(from)) if is_free => Action::Move { from, to: cell },
            _ if is_free => return,
            _ => {
                let ball = player.game().board().get(cell);
                player.feedback.announce(|language| {
                    let name = announcements::ball(ball?, language);
                    Some(announcements::PICKED_UP.with(language, &[&name]))
                });
                player.feedback.sound(Sound::Select);
                return self.hold(Some(Held::Ball(cell)), now);
            }
        };
        match player.act(action) {
            None => self.held = None,
            Some(Refused::Rules(Refusal::NoPath { from, .. })) => {
                self.shaken = Some((from, now));
                player.feedback.refuse(words::NO_PATH);
            }
            Some(Refused::Rules(Refusal::NothingToBomb(_))) => {
                player.feedback.refuse(words::NOTHING_TO_BOMB);
            }
            Some(Refused::Rules(Refusal::Occupied(_))) => {
                player.feedback.refuse(words::NEEDS_EMPTY_CELL);
            }
            Some(_) => self.held = None,
        }
    }
}
