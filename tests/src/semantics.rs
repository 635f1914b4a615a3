//! Finding things in a frame's semantic tree, as a screen reader would.

use std::collections::HashMap;

use accesskit::{Node, NodeId, Role, TreeUpdate};
use gridplay_render::Rect;

/// A node of the semantic tree.
#[derive(Clone, Debug)]
pub struct Element {
    /// The same from frame to frame, and in every language.
    pub id: NodeId,
    /// Its role, name and states.
    pub node: Node,
    /// The part of it that is not scrolled out of view.
    pub rect: Rect,
    /// How many nodes it lies within.
    pub depth: usize,
}

impl Element {
    /// Its name, or if it is plain text, that text.
    pub fn name(&self) -> &str {
        self.node.label().or(self.node.value()).unwrap_or_default()
    }

    /// Whether it is any sort of button, and can be pressed.
    pub fn is_button(&self) -> bool {
        matches!(self.node.role(), Role::Button | Role::Switch | Role::RadioButton)
            && !self.node.is_disabled()
    }
}

/// The semantic tree of one frame.
#[derive(Clone, Debug, Default)]
pub struct Semantics {
    /// Every node, in reading order.
    pub elements: Vec<Element>,
    focus: Option<NodeId>,
}

impl Semantics {
    /// Fails unless the nodes make exactly one tree, with the focus in it.
    pub(crate) fn new(update: TreeUpdate) -> Self {
        let count = update.nodes.len();
        let mut nodes: HashMap<_, _> = update.nodes.into_iter().collect();
        let root = update.tree.expect("every frame has a whole tree").root;
        let mut to_visit = vec![(root, bounds(&nodes[&root]), 0)];
        let mut elements = Vec::with_capacity(count);
        while let Some((id, clip, depth)) = to_visit.pop() {
            let node = nodes.remove(&id).expect("each child is a node, and has one parent");
            let rect = bounds(&node).intersection(clip);
            let clip = if node.clips_children() { rect } else { clip };
            to_visit.extend(node.children().iter().rev().map(|&child| (child, clip, depth + 1)));
            elements.push(Element { id, node, rect, depth });
        }
        assert_eq!(elements.len(), count, "a node has no parent, or shares its id");
        assert!(
            elements.iter().any(|element| element.id == update.focus),
            "the focus is on no node"
        );
        Self { elements, focus: Some(update.focus) }
    }

    /// The buttons that can be pressed, in or out of view.
    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.elements.iter().filter(|element| element.is_button())
    }

    /// The nodes of one role.
    pub fn with_role(&self, role: Role) -> impl DoubleEndedIterator<Item = &Element> {
        self.elements.iter().filter(move |element| element.node.role() == role)
    }

    /// A cell of the board, by its column and row.
    pub fn cell(&self, (x, y): (usize, usize)) -> Option<&Element> {
        let is_there = |cell: &&Element| {
            cell.node.column_index() == Some(x) && cell.node.row_index() == Some(y)
        };
        self.with_role(Role::GridCell).find(is_there)
    }

    /// The node that has the keyboard.
    pub fn focused(&self) -> &Element {
        self.elements.iter().find(|element| Some(element.id) == self.focus).expect("a tree")
    }

    /// What a screen reader has lately been told, the oldest first.
    pub fn announcements(&self) -> Vec<&str> {
        let from_log = self.elements.iter().skip_while(|element| element.node.role() != Role::Log);
        from_log.skip(1).map(Element::name).collect()
    }

    /// The tree as indented text, for snapshots. A row of the board takes one line.
    pub fn dump(&self) -> String {
        let mut text = String::new();
        for element in &self.elements {
            let node = &element.node;
            if node.role() == Role::GridCell {
                text += &format!(" {} |", element.name());
                continue;
            }
            text += &format!("\n{}{:?}", "  ".repeat(element.depth), node.role());
            for words in [node.author_id(), node.label(), node.value(), node.description()]
                .into_iter()
                .flatten()
            {
                text += &format!(" {words:?}");
            }
            let states = [
                (node.toggled() == Some(true.into()), " on"),
                (node.is_disabled(), " disabled"),
                (Some(element.id) == self.focus, " focused"),
            ];
            text.extend(states.iter().filter(|state| state.0).map(|state| state.1));
        }
        text.trim_start().into()
    }
}

pub(crate) fn bounds(node: &Node) -> Rect {
    let rect = node.bounds().expect("every node has bounds");
    Rect::new(rect.x0 as i32, rect.y0 as i32, rect.width() as i32, rect.height() as i32)
}
