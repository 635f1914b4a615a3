//! From mouse buttons to actions, for live play and for other programs' replays alike.

use super::{Action, Look, Mines};
use crate::Cell;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Opens on release.
    Left,
    /// Flags on press.
    Right,
    /// Chords on release.
    Middle,
}

/// What the buttons ask for, at the cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A left click.
    Open,
    /// A right click.
    Flag,
    /// A middle click, or both buttons.
    Chord,
}

/// Which buttons are down. It follows the buttons wherever the pointer is, also off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    down: [bool; 3],
    /// What releasing the left button alone does. After a chord, that is nothing.
    armed: Option<Gesture>,
}

impl Buttons {
    /// Whether a button is down.
    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    /// A button goes down.
    pub fn press(&mut self, button: Button) -> Option<Gesture> {
        self.down[button as usize] = true;
        if button == Button::Left {
            self.armed = Some(Gesture::Open);
        }
        (button == Button::Right && !self.is_down(Button::Left)).then_some(Gesture::Flag)
    }

    /// The left and right buttons go down together, which flags nothing.
    pub fn press_both(&mut self) {
        self.down[Button::Left as usize] = true;
        self.down[Button::Right as usize] = true;
    }

    /// The left button goes down with Shift held, so that its release chords.
    pub fn press_with_shift(&mut self) {
        self.down[Button::Left as usize] = true;
        self.armed = Some(Gesture::Chord);
    }

    /// A button comes up.
    pub fn release(&mut self, button: Button) -> Option<Gesture> {
        let gesture = match button {
            Button::Middle => Some(Gesture::Chord),
            _ if self.both_down() => Some(Gesture::Chord),
            Button::Left => self.armed,
            Button::Right => None,
        };
        if button != Button::Middle {
            self.armed = None;
        }
        self.down[button as usize] = false;
        gesture
    }

    /// What a release would do now. [`Mines::pressed`] gives the cells that show it.
    pub fn pending(&self) -> Option<Gesture> {
        let chording = self.both_down() || self.is_down(Button::Middle);
        if chording { Some(Gesture::Chord) } else { self.armed }
    }

    fn both_down(&self) -> bool {
        self.is_down(Button::Left) && self.is_down(Button::Right)
    }
}

/// The choices that decide which action a gesture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    /// Whether a right click turns a flag into a question mark.
    pub question_marks: bool,
    /// Whether a left click on a number chords. In other programs' replays it does nothing.
    pub click_chords: bool,
}

impl Mines {
    /// The action that a gesture on a cell stands for.
    pub fn action_for(&self, gesture: Gesture, cell: Cell, controls: Controls) -> Action {
        match (gesture, self.looks().get(cell)) {
            (Gesture::Open, Some(Look::Open(_))) if !controls.click_chords => Action::Waste(cell),
            (Gesture::Open, _) => Action::Open(cell),
            (Gesture::Flag, Some(Look::Flag)) if controls.question_marks => Action::Question(cell),
            (Gesture::Flag, Some(Look::Question)) => Action::Question(cell),
            (Gesture::Flag, _) => Action::Flag(cell),
            (Gesture::Chord, _) => Action::Chord(cell),
        }
    }

    /// The cells that look pressed while a gesture is pending on a cell.
    pub fn pressed(&self, gesture: Gesture, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let wide =
            gesture == Gesture::Chord || matches!(self.looks().get(cell), Some(Look::Open(_)));
        let around = self.size().neighbours(cell).filter(move |_| wide);
        let can_open = |&cell: &Cell| self.looks().get(cell).is_some_and(|look| look.can_open());
        around.chain([cell]).filter(can_open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Upper case presses and lower case releases; `B` is both buttons and `S` is Shift with left.
    /// The result has a letter for each event: open, flag, chord or nothing.
    #[track_caller]
    fn check(events: &str, expected: &str) {
        let mut buttons = Buttons::default();
        let gestures = events.chars().map(|event| {
            let button = match event.to_ascii_lowercase() {
                'l' => Button::Left,
                'r' => Button::Right,
                _ => Button::Middle,
            };
            let mut gesture = None;
            match event {
                'B' => buttons.press_both(),
                'S' => buttons.press_with_shift(),
                'L' | 'R' | 'M' => gesture = buttons.press(button),
                _ => gesture = buttons.release(button),
            }
            gesture.map_or('.', |gesture| ['o', 'f', 'c'][gesture as usize])
        });
        assert_eq!(gestures.collect::<String>(), expected);
    }

    #[test]
    fn single_buttons() {
        check("LlRrMm", ".of..c");
        check("lr", "..");
        check("SlLl", ".c.o");
    }

    #[test]
    fn two_buttons_chord_once_on_the_first_release() {
        check("LRlr", "..c.");
        check("LRrl", "..c.");
        check("Blr", ".c.");
    }

    #[test]
    fn a_flag_can_slide_into_chords() {
        check("RLlLlr", "f.c.c.");
        check("LRrRrl", "..c.c.");
    }
}
