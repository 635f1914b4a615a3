//! Reaching every widget through the semantic tree, as a screen reader does.

use accesskit::{Action, ActionData, ActionRequest};

use super::Ui;
use super::widget::{Id, Interaction, WidgetKind, Widgets};

/// What a screen reader did to a cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellAction {
    /// The cell's column.
    pub column: usize,
    /// The cell's row.
    pub row: usize,
    /// Whether it pressed the cell, and did not only move there.
    pub is_press: bool,
}

impl Ui {
    /// Offers an action on a node to its widget. One on a cell of the board is given back, for the
    /// caller to pass on to the screen. One on a node that has gone does nothing.
    pub fn route_action(&mut self, request: ActionRequest) -> Option<CellAction> {
        let id = request.target_node.0;
        let Some(widget) = self.widgets.get(id) else {
            return self.route_to_cell(id, request.action);
        };
        let interaction = match (widget.kind, request.action, request.data) {
            (_, Action::Focus, _) => {
                self.widgets.focus_by_id(id);
                return None;
            }
            (WidgetKind::TextField, _, Some(ActionData::Value(text))) => {
                self.widgets.replace_text(id, text.into());
                return None;
            }
            (WidgetKind::Button, Action::Click, _) => Interaction::Activate,
            (WidgetKind::Slider | WidgetKind::Handle, _, Some(ActionData::NumericValue(value))) => {
                Interaction::SetNumber(value.round() as u32)
            }
            (WidgetKind::Scroll, _, Some(ActionData::SetScrollOffset(offset))) => {
                Interaction::ScrollTo(offset.y.round() as i32)
            }
            _ => return None,
        };
        self.widgets.pending = Some((id, interaction));
        None
    }

    fn route_to_cell(&mut self, id: Id, action: Action) -> Option<CellAction> {
        let board = self.described_board?;
        let (column, row) = board.cell_with_id(id)?;
        // A dialog may have covered the board since the reader was shown it.
        self.widgets.get(board.id)?;
        let is_press = match action {
            Action::Click => true,
            Action::Focus => false,
            _ => return None,
        };
        self.widgets.focus_by_id(board.id);
        Some(CellAction { column, row, is_press })
    }
}

impl Widgets {
    fn focus_by_id(&mut self, id: Id) {
        if let Some(widget) = self.get(id)
            && widget.takes_focus()
        {
            self.move_focus(Some(self.focus_on(Some(widget))));
        }
    }
}
