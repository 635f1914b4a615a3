//! Which frames build the semantic tree, and where a screen reader's actions go.

use accesskit::ActionRequest;
use gridplay_core::{Cell, Millis};
use gridplay_scenes::BoardInput;
use gridplay_ui::TouchPhase;

use super::App;
use crate::boundary::Input;

/// How long a lean tree may lag behind a clock, an animation or a drag.
const LONGEST_LAG: Millis = 250;
/// How long it lags behind a press, so that the frame which shows the press does not wait for it.
const LAG_AFTER_PRESS: Millis = 20;

/// When the next lean tree is built.
#[derive(Default)]
pub struct TreeSchedule {
    /// `None` while the last tree is up to date.
    due: Option<Millis>,
    has_press: bool,
}

impl TreeSchedule {
    pub fn due(&self) -> Option<Millis> {
        self.due
    }

    pub fn note_input(&mut self, input: &Input) {
        let is_motion = matches!(
            input,
            Input::PointerMove(_) | Input::Wheel { .. } | Input::Touch(_, TouchPhase::Move, _)
        );
        self.has_press |= !is_motion && !matches!(input, Input::KeyUp(_));
    }

    /// Says whether this frame builds a tree.
    fn take_turn(&mut self, now: Millis) -> bool {
        let lag = if std::mem::take(&mut self.has_press) { LAG_AFTER_PRESS } else { LONGEST_LAG };
        if self.due.take_if(|due| *due <= now).is_some() {
            return true;
        }
        self.due = Some(self.due.unwrap_or(Millis::MAX).min(now + lag));
        false
    }
}

impl App {
    /// Has frames carry a semantic tree that is cheap enough to keep on for every player. It comes
    /// just after each press, and otherwise four times a second while anything moves. Of a
    /// very large board it holds only the cells near the cursor.
    pub fn use_lean_semantics(&mut self) {
        self.ui.set_wants_semantics(true);
        self.ui.has_lean_semantics = true;
    }

    /// Decides whether the last passes of this frame build a tree.
    pub(super) fn is_tree_due(&mut self) -> bool {
        !self.ui.has_lean_semantics || self.tree_schedule.take_turn(self.ui.now)
    }

    pub(super) fn take_action(&mut self, request: ActionRequest) {
        let Self { ui, context, stack, .. } = self;
        let Some(action) = ui.route_action(request) else { return };
        let cell = Cell::new(action.column as u8, action.row as u8);
        stack.top().input(ui, context, BoardInput::CursorTo(cell));
        if action.is_press {
            stack.top().input(ui, context, BoardInput::PressCursor);
        }
    }
}
