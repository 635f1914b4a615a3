//! What is done to the elements.

use accesskit::{Action, ActionData, ActionRequest, NodeId, Point, TreeId};
use serde::{Deserialize, Serialize};

use crate::ElementId;

/// Something that was done to an element, and not to the canvas under it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// The focus came to it.
    Focus(ElementId),
    /// A screen reader pressed it.
    Click(ElementId),
    /// A text input now holds this.
    Text(ElementId, String),
    /// A slider now stands here.
    Number(ElementId, f64),
    /// A list was scrolled this far down, in CSS pixels, to bring something into view.
    Scroll(ElementId, f64),
}

impl Event {
    /// `density` is the physical pixels in a CSS pixel.
    pub(crate) fn into_request(self, density: f64) -> ActionRequest {
        let (ElementId(id), action, data) = match self {
            Self::Focus(id) => (id, Action::Focus, None),
            Self::Click(id) => (id, Action::Click, None),
            Self::Text(id, text) => (id, Action::SetValue, Some(ActionData::Value(text.into()))),
            Self::Number(id, to) => (id, Action::SetValue, Some(ActionData::NumericValue(to))),
            Self::Scroll(id, top) => {
                let offset = ActionData::SetScrollOffset(Point::new(0.0, top * density));
                (id, Action::SetScrollOffset, Some(offset))
            }
        };
        ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data }
    }
}
