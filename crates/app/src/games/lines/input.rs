//! From clicks, drags and keys to turns.

use gridplay_core::lines::{Action, Award, Lines, Refusal};
use gridplay_core::{Cell, Millis};
use gridplay_render::Point;
use gridplay_session::Refused;

use super::turn::Turn;
use super::{LinesScene, about, words};
use crate::play::{BoardInput, Hand};
use crate::{Button, Input, Sound, TouchPhase};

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
    pub(super) fn take_input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Lines>) {
        let size = hand.game().board().size();
        match input {
            BoardInput::Down(control) if *control == about::PICK => {
                let cell = self.cursor.reveal(size);
                let was_held = self.held == Some(Held::Ball(cell));
                if was_held { self.hold(None, hand.cues.now) } else { self.pick(cell, hand) }
            }
            BoardInput::Down(control) => self.cursor.steer(control, size),
            BoardInput::Up(_) => {}
            BoardInput::Pointer(input) => match *input {
                Input::Press(Button::Left, point) | Input::Touch(_, TouchPhase::Start, point) => {
                    self.press(point, hand);
                }
                Input::Press(..) => self.hold(None, hand.cues.now),
                Input::PointerMove(point) | Input::Touch(_, TouchPhase::Move, point) => {
                    self.hovered = self.lattice.cell_at(point);
                }
                Input::Release(Button::Left, point) => self.release(point, hand),
                Input::Touch(_, TouchPhase::End, point) => {
                    self.release(point, hand);
                    self.hovered = None;
                }
                Input::Touch(..) | Input::PointerGone => self.hovered = None,
                _ => {}
            },
        }
    }

    pub(super) fn hold(&mut self, held: Option<Held>, now: Millis) {
        if let Some(Held::Ball(cell)) = std::mem::replace(&mut self.held, held) {
            self.released = Some((cell, now));
        }
        self.held_since = now;
    }

    fn press(&mut self, point: Point, hand: &mut Hand<'_, Lines>) {
        self.hovered = self.lattice.cell_at(point);
        self.cursor.hide_at(self.hovered);
        let Some(cell) = self.hovered else { return };
        let was_held = self.held == Some(Held::Ball(cell));
        if !was_held {
            self.pick(cell, hand);
        }
        self.drag = (self.held == Some(Held::Ball(cell))).then_some(Drag { from: cell, was_held });
    }

    fn release(&mut self, point: Point, hand: &mut Hand<'_, Lines>) {
        let (Some(drag), Some(cell)) = (self.drag.take(), self.lattice.cell_at(point)) else {
            return;
        };
        if cell == drag.from && drag.was_held {
            self.hold(None, hand.cues.now);
        } else if hand.game().board().is_free(cell) && self.held == Some(Held::Ball(drag.from)) {
            self.pick(cell, hand);
        }
    }

    /// Takes up the ball in a cell, or puts down what is held.
    fn pick(&mut self, cell: Cell, hand: &mut Hand<'_, Lines>) {
        let (is_free, now) = (hand.game().board().is_free(cell), hand.cues.now);
        self.turn = Turn::default();
        let action = match self.held {
            Some(Held::Award(award)) => Action::Use { award, at: cell },
            Some(Held::Ball(from)) if is_free => Action::Move { from, to: cell },
            _ if is_free => return,
            _ => {
                hand.cues.sound(Sound::Select);
                return self.hold(Some(Held::Ball(cell)), now);
            }
        };
        match hand.act(action) {
            None => self.held = None,
            Some(Refused::Rules(Refusal::NoPath { from, .. })) => {
                self.shaken = Some((from, now));
                hand.cues.refuse(words::NO_PATH);
            }
            Some(Refused::Rules(Refusal::NothingToBomb(_))) => {
                hand.cues.refuse(words::NOTHING_TO_BOMB);
            }
            Some(Refused::Rules(Refusal::Occupied(_))) => hand.cues.refuse(words::NEEDS_EMPTY_CELL),
            Some(_) => self.held = None,
        }
    }
}
