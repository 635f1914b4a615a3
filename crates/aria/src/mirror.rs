//! What must change in the page, and what must be said, from one tree to the next.

use accesskit::{ActionRequest, Node, NodeId, Point, Role, TreeUpdate};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::tree::Tree;
use crate::{Element, ElementId, Event};

/// The elements that the page has.
#[derive(Debug)]
pub struct Mirror {
    density: f64,
    elements: FxHashMap<ElementId, Element>,
    /// The words of each live region and announcement, which have been said already.
    said: Vec<(NodeId, String)>,
    focus: Option<ElementId>,
}

/// What brings the page up to date.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Changes {
    /// The elements that are new or different. Each comes after those that are in it, and the
    /// outermost has the id 0.
    pub changed: Vec<(ElementId, Element)>,
    /// The elements that have gone.
    pub removed: Vec<ElementId>,
    /// Where the app's focus has gone, if it has moved.
    pub focus: Option<ElementId>,
    /// What a screen reader should say now. Readers often miss a live region that has just been
    /// added, so the page has only one, which stays, and all of this goes there.
    pub say: Vec<String>,
}

impl Changes {
    /// Whether the page is up to date as it is.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Mirror {
    fn default() -> Self {
        Self { density: 1.0, elements: FxHashMap::default(), said: Vec::new(), focus: None }
    }
}

impl Mirror {
    /// Says how many of the tree's physical pixels make a CSS pixel.
    pub fn set_density(&mut self, density: f32) {
        self.density = density.into();
    }

    /// Takes what was done to an element, and gives the same as the app takes it.
    pub fn receive(&mut self, event: Event) -> ActionRequest {
        // The element has changed by itself, and must be put back if the app does not follow it.
        if let Event::Text(id, _) | Event::Number(id, _) | Event::Scroll(id, _) = event
            && let Some(element) = self.elements.get_mut(&id)
        {
            *element = Element::default();
        }
        event.into_request(self.density)
    }

    /// Takes a whole tree.
    pub fn update(&mut self, update: &TreeUpdate) -> Changes {
        let mut walk = Walk {
            tree: &Tree::new(update),
            density: self.density,
            elements: Vec::with_capacity(update.nodes.len()),
            announcements: Vec::new(),
            live_regions: Vec::new(),
        };
        if let Some(info) = &update.tree
            && let Some(root) = walk.tree.get(info.root)
        {
            walk.visit(info.root, root, Point::ZERO);
        }

        let mut changes = Changes::default();
        let mut before = std::mem::take(&mut self.elements);
        self.elements.reserve(walk.elements.len());
        for (id, element) in walk.elements {
            if before.remove(&id).as_ref() != Some(&element) {
                changes.changed.push((id, element.clone()));
            }
            self.elements.insert(id, element);
        }
        changes.removed.extend(before.into_keys());

        let focus = Some(update.focus.into());
        if self.focus != focus {
            self.focus = focus;
            changes.focus = focus;
        }

        // A move is told before what the coach makes of it.
        let mut spoken = walk.announcements;
        spoken.append(&mut walk.live_regions);
        for words in &spoken {
            if !words.1.is_empty() && !self.said.contains(words) {
                changes.say.push(words.1.clone());
            }
        }
        self.said = spoken;
        changes
    }
}

/// What has been found in a tree so far.
struct Walk<'a> {
    tree: &'a Tree<'a>,
    density: f64,
    elements: Vec<(ElementId, Element)>,
    announcements: Vec<(NodeId, String)>,
    live_regions: Vec<(NodeId, String)>,
}

impl<'a> Walk<'a> {
    /// `origin` is the point of the window that the node's place is counted from.
    fn visit(&mut self, id: NodeId, node: &'a Node, origin: Point) {
        let (tree, density) = (self.tree, self.density);
        let in_css = |length: f64| (length / density).round() as i32;
        let bounds = node.bounds().unwrap_or_default();
        let mut element = Element::of(node, tree);
        if node.role() != Role::GridCell {
            let (left, top) = (bounds.x0 - origin.x, bounds.y0 - origin.y);
            element.place = Some([left, top, bounds.width(), bounds.height()].map(in_css));
        }
        element.scroll = node.scroll_y().map(in_css);
        if node.live().is_some() {
            self.live_regions.push((id, tree.texts(node).join("\n")));
        }

        let inner_origin = Point::new(bounds.x0, bounds.y0 - node.scroll_y().unwrap_or(0.0));
        for (child_id, child) in tree.children(node) {
            if child.role() == Role::Log {
                let lines = tree.children(child).map(|(id, line)| (id, tree.texts(line).concat()));
                self.announcements.extend(lines);
            } else {
                self.visit(child_id, child, inner_origin);
                element.children.push(child_id.into());
            }
        }
        self.elements.push((id.into(), element));
    }
}
