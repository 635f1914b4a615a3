//! From keys, swipes and taps to a piece's moves.

use gridplay_core::Millis;
use gridplay_core::blocks::{Action, Blocks, Control, Turn};
use gridplay_render::Point;

use super::{BlocksScene, about};
use crate::play::{BoardInput, Hand};
use crate::{Button, Input, TouchPhase};

/// A swipe down that ends within this time is a hard drop.
const FLICK: Millis = 300;

/// A finger, or the mouse with its left button down.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    start: Point,
    /// Where it last moved the piece.
    anchor: Point,
    /// When it began, or last went sideways, and how far down it was then.
    fall_from: (Millis, i32),
    has_moved: bool,
    /// The count of pieces at its start. It steers only that one.
    piece: u64,
}

impl BlocksScene {
    pub(super) fn take_input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Blocks>) {
        match input {
            BoardInput::Down(key) => about::bound_to(key)
                .into_iter()
                .for_each(|control| self.repeater.press(control, hand.time)),
            BoardInput::Up(key) => about::bound_to(key)
                .into_iter()
                .for_each(|control| self.repeater.release(control, hand.time)),
            BoardInput::Pointer(input) => match *input {
                Input::Touch(_, TouchPhase::Start, _) if self.swipe.take().is_some() => {
                    press(hand, Control::Turn(Turn::Flip));
                }
                Input::Press(Button::Left, point) | Input::Touch(_, TouchPhase::Start, point) => {
                    let (fall_from, piece) =
                        ((hand.cues.now, point.y), hand.game().player().tally().pieces);
                    self.swipe = Some(Swipe {
                        start: point,
                        anchor: point,
                        fall_from,
                        has_moved: false,
                        piece,
                    });
                }
                Input::Press(Button::Right, _) => press(hand, Control::Turn(Turn::Ccw)),
                Input::Press(Button::Middle, _) => press(hand, Control::Turn(Turn::Flip)),
                Input::PointerMove(point) | Input::Touch(_, TouchPhase::Move, point) => {
                    self.slide(point, hand);
                }
                Input::Release(Button::Left, point) | Input::Touch(_, TouchPhase::End, point) => {
                    self.lift(point, hand);
                }
                Input::Touch(..) => self.swipe = None,
                _ => {}
            },
        }
    }

    pub(super) fn repeat_keys(&mut self, hand: &mut Hand<'_, Blocks>) {
        self.repeater.handling = about::handling(hand.settings);
        while let Some((time, action)) = self.repeater.poll(hand.game(), hand.time) {
            if hand.act_at(time, action).is_some() {
                self.repeater.reset();
            }
        }
    }

    fn slide(&mut self, point: Point, hand: &mut Hand<'_, Blocks>) {
        let pieces = hand.game().player().tally().pieces;
        let Some(swipe) = self.swipe.as_mut().filter(|swipe| swipe.piece == pieces) else { return };
        let (moved, pitch) = (point - swipe.anchor, self.pitch.max(1));
        let (control, steps) = match moved.x.abs() >= moved.y.abs() {
            true => {
                (if moved.x < 0 { Control::Left } else { Control::Right }, moved.x.abs() / pitch)
            }
            false => (Control::Down, moved.y.max(0) / pitch),
        };
        if steps == 0 {
            return;
        }
        // A swipe to the side is one press, however far it goes. A fall does not drift sideways.
        if control == Control::Down {
            swipe.anchor = Point::new(point.x, swipe.anchor.y + steps * pitch);
        } else {
            swipe.anchor = Point::new(swipe.anchor.x + steps * pitch * moved.x.signum(), point.y);
            swipe.fall_from = (hand.cues.now, point.y);
        }
        for _ in 0..steps.min(40) {
            // In a game without a lock delay, a step down that fails would lock the piece.
            let board = hand.game().player();
            if board.falling().is_some_and(|piece| piece.moved(board.field(), control).is_some()) {
                hand.act(if swipe.has_moved {
                    Action::Repeat(control)
                } else {
                    Action::Press(control)
                });
            }
            swipe.has_moved = true;
        }
    }

    fn lift(&mut self, point: Point, hand: &mut Hand<'_, Blocks>) {
        self.slide(point, hand);
        let pieces = hand.game().player().tally().pieces;
        let Some(swipe) = self.swipe.take().filter(|swipe| swipe.piece == pieces) else { return };
        let (since, from) = swipe.fall_from;
        if point.y - from > 2 * self.pitch && hand.cues.now - since < FLICK {
            press(hand, Control::Drop);
        } else if from - point.y > 2 * self.pitch {
            press(hand, Control::Hold);
        } else if !swipe.has_moved && swipe.start.distance(point) < self.pitch as f32 {
            press(hand, Control::Turn(Turn::Cw));
        }
    }
}

fn press(hand: &mut Hand<'_, Blocks>, control: Control) {
    hand.act(Action::Press(control));
}
