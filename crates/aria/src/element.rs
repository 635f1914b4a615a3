//! The element that stands for one node.

use std::num::ParseIntError;

use accesskit::{Action, Node, NodeId, Role, Toggled};
use serde::{Deserialize, Serialize};

use crate::tree::{Tree, text_of};

/// A node's id. It crosses to the script as text, since JavaScript's numbers hold only 53 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ElementId(pub u64);

impl From<NodeId> for ElementId {
    fn from(id: NodeId) -> Self {
        Self(id.0)
    }
}

impl From<ElementId> for String {
    fn from(id: ElementId) -> Self {
        id.0.to_string()
    }
}

impl TryFrom<String> for ElementId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// One element of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// `div` or `input`. A real button would turn Enter into a click, and so act a second time.
    pub tag: &'static str,
    /// Its role, states and the like, by their names in HTML.
    pub attributes: Vec<(&'static str, String)>,
    /// The text in it, or an input's value.
    pub text: String,
    /// Its left, top, width and height within its parent, in CSS pixels. A cell has none, since it
    /// takes an equal share of its row. So a board that is panned changes only its rows.
    pub place: Option<[i32; 4]>,
    /// How far down it is scrolled, in CSS pixels, if it is a list.
    pub scroll: Option<i32>,
    /// The colours of its text and its ground, as red, green and blue, if it is ever seen.
    pub colours: Option<[[u8; 3]; 2]>,
    /// Whether the focus can be on it.
    pub takes_focus: bool,
    /// The elements in it, in reading order.
    pub children: Vec<ElementId>,
}

impl Element {
    /// The element for a node, as yet with no place and no children.
    pub(crate) fn of<'a>(node: &'a Node, tree: &Tree<'a>) -> Self {
        let mut element = Self { tag: "div", ..Self::default() };
        match node.role() {
            Role::Button => element.make_button("button", "aria-pressed", node),
            Role::Switch => element.make_button("switch", "aria-checked", node),
            Role::RadioButton => element.make_button("radio", "aria-checked", node),
            Role::Slider => element.make_slider(node),
            Role::TextInput => element.make_text_input(node),
            Role::Grid => element.make_grid(node),
            Role::GridCell => element.make_cell(node),
            Role::Row => {
                element.set("role", "row");
                element.set_some("aria-rowindex", node.row_index().map(|index| index + 1));
            }
            Role::Dialog => {
                element.set("role", "dialog");
                element.set_some("aria-label", tree.texts(node).first());
            }
            Role::Heading => {
                element.set("role", "heading");
                element.set("aria-level", 2);
                element.text = text_of(node);
            }
            Role::Image => element.name_as("img", node),
            Role::Canvas => {
                element.name_as("img", node);
                element.takes_focus = true;
            }
            Role::Term => {
                element.set("role", "note");
                element.text = text_of(node);
                element.takes_focus = true;
            }
            Role::Window => {}
            _ if node.children().is_empty() => element.text = text_of(node),
            _ if node.label().is_some() => element.name_as("group", node),
            _ => {}
        }
        element
    }

    /// The value of an attribute.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }

    fn make_button(&mut self, role: &'static str, state: &'static str, node: &Node) {
        self.set("role", role);
        self.set_some(state, node.toggled().map(|toggled| toggled == Toggled::True));
        self.set_some("aria-keyshortcuts", node.keyboard_shortcut().map(shortcut_in_aria));
        self.set_some("aria-description", node.description());
        if node.is_disabled() {
            self.set("aria-disabled", true);
        }
        self.text = node.label().unwrap_or_default().into();
        self.takes_focus = true;
    }

    /// It is a real range, since a phone's screen reader can adjust only those.
    fn make_slider(&mut self, node: &Node) {
        self.make_input("range", node);
        self.set_some("min", node.min_numeric_value());
        self.set_some("max", node.max_numeric_value());
        self.set_some("step", node.numeric_value_step());
        self.set_some("aria-valuetext", node.value());
        self.text = node.numeric_value().unwrap_or_default().to_string();
    }

    fn make_text_input(&mut self, node: &Node) {
        self.make_input("text", node);
        self.set("autocomplete", "off");
        self.set("enterkeyhint", "done");
        self.set_some("placeholder", node.label());
        if let (Some(ink), Some(ground)) = (node.foreground_color(), node.background_color()) {
            self.colours = Some([ink, ground].map(|it| [it.red, it.green, it.blue]));
        }
        self.text = node.value().unwrap_or_default().into();
    }

    fn make_input(&mut self, kind: &'static str, node: &Node) {
        self.tag = "input";
        self.set("type", kind);
        self.set_some("aria-label", node.label());
        self.takes_focus = true;
    }

    fn make_grid(&mut self, node: &Node) {
        self.name_as("grid", node);
        self.set_some("aria-rowcount", node.row_count());
        self.set_some("aria-colcount", node.column_count());
        self.takes_focus = true;
    }

    fn make_cell(&mut self, node: &Node) {
        self.set("role", "gridcell");
        self.set_some("aria-colindex", node.column_index().map(|index| index + 1));
        // With `false` here, a reader would add "not selected" to every cell.
        if node.is_selected() == Some(true) {
            self.set("aria-selected", true);
        }
        self.text = node.label().unwrap_or_default().into();
        self.takes_focus = node.supports_action(Action::Focus);
    }

    fn name_as(&mut self, role: &'static str, node: &Node) {
        self.set("role", role);
        self.set_some("aria-label", node.label());
        self.set_some("aria-description", node.description());
    }

    fn set(&mut self, name: &'static str, value: impl ToString) {
        self.attributes.push((name, value.to_string()));
    }

    fn set_some(&mut self, name: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.set(name, value);
        }
    }
}

/// ARIA spells out the names of keys.
fn shortcut_in_aria(keys: &str) -> String {
    let key_in_aria = |key| match key {
        "Ctrl" => "Control",
        "Cmd" => "Meta",
        "Esc" => "Escape",
        "Left" => "ArrowLeft",
        "Right" => "ArrowRight",
        "Up" => "ArrowUp",
        "Down" => "ArrowDown",
        other => other,
    };
    keys.split('+').map(key_in_aria).collect::<Vec<_>>().join("+")
}
