//! From swipes, taps and the mouse to a piece's moves.

use gridplay_core::Millis;
use gridplay_core::blocks::{Action, Blocks, PieceControl, Turn};
use gridplay_render::Point;
use gridplay_ui::{MouseButton, MouseInput, Sound, TouchGesture};

use super::{BlocksScene, about};
use crate::SceneInput;

/// A stroke down that ends within this time is a hard drop.
const FLICK: Millis = 300;
/// A finger that has hardly moved for this long is at rest, and its next stroke is a new one.
const REST: Millis = 120;

/// A finger, or the mouse with its left button down.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    start: Point,
    /// Where it last moved the piece.
    anchor: Point,
    /// Where its present stroke began, after a rest or a move sideways.
    stroke_start: Height,
    /// Where it last went noticeably up or down.
    last_progress: Height,
    has_moved: bool,
    /// The count of pieces at its start. It steers only that one.
    piece: u64,
}

/// How far down a swipe was, and when.
#[derive(Clone, Copy, Debug)]
struct Height {
    y: i32,
    at: Millis,
}

impl BlocksScene {
    pub(super) fn take_mouse(&mut self, input: MouseInput, player: &mut SceneInput<'_, Blocks>) {
        match input {
            MouseInput::Press(MouseButton::Left, point) if self.hold_panel.contains(point) => {
                press(player, PieceControl::Hold);
            }
            // A click on the rest of the window may only be meant to bring it to the front.
            MouseInput::Press(_, point) if !self.well.contains(point) => {}
            MouseInput::Press(MouseButton::Left, point) => self.begin_swipe(point, player),
            MouseInput::Press(MouseButton::Right, _) => {
                press(player, PieceControl::Turn(Turn::Ccw));
            }
            MouseInput::Press(MouseButton::Middle, _) => {
                press(player, PieceControl::Turn(Turn::Flip));
            }
            MouseInput::Move(point) => self.slide(point, player),
            MouseInput::Release(MouseButton::Left, point) => self.lift(point, player),
            MouseInput::Release(..) | MouseInput::Gone | MouseInput::Wheel { .. } => {}
        }
    }

    pub(super) fn take_touch(
        &mut self,
        gesture: TouchGesture,
        player: &mut SceneInput<'_, Blocks>,
    ) {
        match gesture {
            TouchGesture::Down(point) => self.begin_swipe(point, player),
            TouchGesture::Drag { to, .. } => self.slide(to, player),
            TouchGesture::Tap(point) | TouchGesture::DragEnd(point) => self.lift(point, player),
            TouchGesture::MultiTap => press(player, PieceControl::Turn(Turn::Flip)),
            TouchGesture::Cancel | TouchGesture::Pinch { .. } => self.swipe = None,
        }
    }

    /// In practice the player may choose to place a piece again after a finesse fault.
    pub(super) fn take_back_fault(&mut self, player: &mut SceneInput<'_, Blocks>) {
        let is_new_fault = std::mem::take(&mut self.is_new_fault);
        if is_new_fault && player.settings.is_on(&about::REDO_FAULTS) && player.undo() {
            player.feedback.sound(Sound::Refuse);
        }
    }

    pub(super) fn repeat_keys(&mut self, player: &mut SceneInput<'_, Blocks>) {
        self.repeater.handling = about::handling(player.settings);
        while let Some((time, action)) = self.repeater.poll(player.game(), player.time) {
            if player.act_at(time, action).is_some() {
                self.repeater.reset();
            }
        }
    }

    fn begin_swipe(&mut self, point: Point, player: &SceneInput<'_, Blocks>) {
        let here = Height { y: point.y, at: player.feedback.now };
        self.swipe = Some(Swipe {
            start: point,
            anchor: point,
            stroke_start: here,
            last_progress: here,
            has_moved: false,
            piece: player.game().player().tally().pieces,
        });
    }

    fn slide(&mut self, point: Point, player: &mut SceneInput<'_, Blocks>) {
        let pieces = player.game().player().tally().pieces;
        self.swipe.take_if(|swipe| swipe.piece != pieces);
        let Some(swipe) = &mut self.swipe else { return };
        let (moved, pitch) = (point - swipe.anchor, self.pitch.max(1));
        let here = Height { y: point.y, at: player.feedback.now };
        if (here.y - swipe.last_progress.y).abs() > pitch / 4 {
            if here.at - swipe.last_progress.at > REST {
                swipe.stroke_start = Height { at: here.at, ..swipe.last_progress };
            }
            swipe.last_progress = here;
        }

        let (control, steps) = if moved.x.abs() < moved.y.abs() {
            (PieceControl::Down, moved.y.max(0) / pitch)
        } else if moved.x < 0 {
            (PieceControl::Left, -moved.x / pitch)
        } else {
            (PieceControl::Right, moved.x / pitch)
        };
        if steps == 0 {
            return;
        }
        // A fall does not drift sideways, and a move sideways does not drift down.
        if control == PieceControl::Down {
            swipe.anchor = Point::new(point.x, swipe.anchor.y + steps * pitch);
        } else {
            swipe.anchor = Point::new(swipe.anchor.x + steps * pitch * moved.x.signum(), point.y);
            swipe.stroke_start = here;
        }
        for _ in 0..steps.min(40) {
            // In a game without a lock delay, a step down that fails would lock the piece.
            let board = player.game().player();
            if board.falling().is_some_and(|piece| piece.moved(board.field(), control).is_some()) {
                // For finesse, a swipe is one press however far it goes.
                player.act(if swipe.has_moved {
                    Action::Repeat(control)
                } else {
                    Action::Press(control)
                });
            }
            swipe.has_moved = true;
        }
    }

    fn lift(&mut self, point: Point, player: &mut SceneInput<'_, Blocks>) {
        self.slide(point, player);
        let Some(swipe) = self.swipe.take() else { return };
        let down = point.y - swipe.stroke_start.y;
        let is_quick = player.feedback.now - swipe.stroke_start.at < FLICK;
        let is_tap = !swipe.has_moved && swipe.start.distance(point) < self.pitch as f32;
        if down > 2 * self.pitch && is_quick {
            press(player, PieceControl::Drop);
        } else if -down > 2 * self.pitch || is_tap && self.hold_panel.contains(swipe.start) {
            press(player, PieceControl::Hold);
        } else if is_tap && self.turns_back_at(swipe.start, player) {
            press(player, PieceControl::Turn(Turn::Ccw));
        } else if is_tap {
            press(player, PieceControl::Turn(Turn::Cw));
        }
    }

    fn turns_back_at(&self, point: Point, player: &SceneInput<'_, Blocks>) -> bool {
        let is_on_left = point.x < self.well.centre().x;
        self.turn_back_panel.contains(point)
            || is_on_left && player.settings.is_on(&about::LEFT_TAP)
    }
}

fn press(player: &mut SceneInput<'_, Blocks>, control: PieceControl) {
    player.act(Action::Press(control));
}
