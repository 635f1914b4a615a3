//! Finding nodes and their words in a whole tree.

use accesskit::{Node, NodeId, Role, TreeUpdate};
use rustc_hash::FxHashMap;

pub struct Tree<'a> {
    nodes: FxHashMap<NodeId, &'a Node>,
}

impl<'a> Tree<'a> {
    pub fn new(update: &'a TreeUpdate) -> Self {
        Self { nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect() }
    }

    pub fn get(&self, id: NodeId) -> Option<&'a Node> {
        self.nodes.get(&id).copied()
    }

    pub fn children(&self, node: &'a Node) -> impl Iterator<Item = (NodeId, &'a Node)> {
        node.children().iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    /// The plain text in and under a node, in reading order. The names of controls are left out.
    pub fn texts(&self, node: &'a Node) -> Vec<String> {
        match node.role() {
            Role::Label | Role::Heading | Role::Definition => vec![text_of(node)],
            _ => self.children(node).flat_map(|(_, child)| self.texts(child)).collect(),
        }
    }
}

/// All that a node says of itself, such as `Mines left: 3`.
pub fn text_of(node: &Node) -> String {
    let parts = [node.label(), node.value(), node.description()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(": ")
}
