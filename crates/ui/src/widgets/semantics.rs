//! The semantic tree: what is on the screen, as roles, names and states rather than as shapes.
//! Screen readers and tests read it. It is only built in a pass that was begun with it.

use std::collections::VecDeque;

use accesskit::{Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use gridplay_render::Rect;
use rustc_hash::FxHashSet;

use super::Ui;
use super::widget::{Id, id_of};
use crate::Translatable;

const ROOT: Id = 0;
/// One move can bring several announcements, and a reader must still find them all in the tree.
const ANNOUNCEMENTS_KEPT: usize = 6;

/// The tree of the pass that is under way.
pub(super) struct TreeBuilder {
    finished: Vec<(NodeId, Node)>,
    /// The containers whose children are still being added, from the root inward.
    open: Vec<(NodeId, Node)>,
    ids: FxHashSet<Id>,
    /// The board's id, and the id of the cell that its keys act on.
    pub cursor: Option<(Id, Id)>,
}

/// The latest things that a screen reader should say, each with an id that is never used again.
#[derive(Default)]
pub(super) struct Announcements {
    latest: VecDeque<(Id, String)>,
    count: u64,
}

impl TreeBuilder {
    pub fn new(window: Rect) -> Self {
        let mut root = Node::new(Role::Window);
        root.set_bounds(bounds(window));
        let open = vec![(NodeId(ROOT), root)];
        Self { finished: Vec::new(), open, ids: FxHashSet::from_iter([ROOT]), cursor: None }
    }

    /// Drops all that was added so far, because a dialog now covers it.
    pub fn clear(&mut self) {
        self.finished.clear();
        for (_, container) in &mut self.open {
            container.clear_children();
        }
    }

    pub fn contains(&self, id: Id) -> bool {
        self.ids.contains(&id)
    }

    fn parent_id(&self) -> Id {
        self.open.last().map_or(ROOT, |(id, _)| id.0)
    }

    /// Nodes that ask for the same id get the next free one, so their order tells them apart.
    pub fn open(&mut self, mut id: Id, rect: Rect, mut node: Node) {
        while !self.ids.insert(id) {
            id = id.wrapping_add(1);
        }
        node.set_bounds(bounds(rect));
        self.open.push((NodeId(id), node));
    }

    pub fn close(&mut self) {
        let Some((id, node)) = self.open.pop() else { return };
        // Most groups hold only shapes, and mean nothing.
        if node.role() == Role::GenericContainer && node.children().is_empty() {
            return;
        }
        if let Some((_, parent)) = self.open.last_mut() {
            parent.push_child(id);
        }
        self.finished.push((id, node));
    }

    pub fn add(&mut self, id: Id, rect: Rect, node: Node) {
        self.open(id, rect, node);
        self.close();
    }
}

impl Ui {
    /// Whether anyone is reading the semantic tree. Text that only it needs is not worth making
    /// otherwise.
    pub fn wants_semantics(&self) -> bool {
        self.wants_semantics
    }

    /// Says whether anyone is reading the semantic tree.
    pub fn set_wants_semantics(&mut self, is_wanted: bool) {
        self.wants_semantics = is_wanted;
    }

    /// Has a screen reader say something once.
    pub fn announce(&mut self, text: impl Into<String>) {
        if !self.wants_semantics {
            return;
        }
        let Announcements { latest, count } = &mut self.announcements;
        *count += 1;
        latest.push_back((id_of(("announcement", *count)), text.into()));
        if latest.len() > ANNOUNCEMENTS_KEPT {
            latest.pop_front();
        }
    }

    /// Shows something whose text a screen reader should say whenever it changes.
    pub fn live_region<T>(
        &mut self,
        name: &str,
        rect: Rect,
        show: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let region = || {
            let mut node = Node::new(Role::Status);
            node.set_live(Live::Polite);
            node
        };
        self.describe_container(self.child_id(name), rect, region, show)
    }

    /// Takes the tree of the last pass, if it was begun with one. `title` names the window.
    pub fn take_semantic_tree(&mut self, title: &str) -> Option<TreeUpdate> {
        let mut tree = self.tree.take()?;
        let mut log = Node::new(Role::Log);
        log.set_live(Live::Polite);
        tree.open(id_of("announcements"), Rect::default(), log);
        for (id, text) in &self.announcements.latest {
            tree.add(*id, Rect::default(), text_node(text));
        }
        tree.close();

        let focus = match (self.widgets.focused(), tree.cursor) {
            (Some(widget), Some((board, cell))) if widget.id == board => cell,
            (Some(widget), _) => widget.id,
            (None, _) => ROOT,
        };
        if let Some((_, root)) = tree.open.first_mut() {
            root.set_label(title);
        }
        tree.close();
        Some(TreeUpdate {
            nodes: tree.finished,
            tree: Some(TreeInfo::new(NodeId(ROOT))),
            tree_id: TreeId::ROOT,
            focus: NodeId(focus),
        })
    }

    /// Adds a node with no children. `make` is called only if a tree is being built.
    pub(super) fn describe(&mut self, id: Id, rect: Rect, make: impl FnOnce() -> Node) {
        if let Some(tree) = &mut self.tree {
            tree.add(id, rect, make());
        }
    }

    /// Adds text to the tree without painting it.
    pub fn describe_text(&mut self, rect: Rect, text: &str) {
        if self.tree.is_some() && !text.is_empty() {
            self.describe(self.child_id("text"), rect, || text_node(text));
        }
    }

    /// Adds a heading to the tree without painting it.
    pub fn describe_heading(&mut self, rect: Rect, text: &str) {
        if self.tree.is_some() && !text.is_empty() {
            self.describe(self.child_id("heading"), rect, || named(Role::Heading, text));
        }
    }

    /// Says more of the widget or board that was just shown, such as which game a Play button is
    /// for. A screen reader says it after the name.
    pub fn add_description(&mut self, text: impl Translatable) {
        if let Some(tree) = &mut self.tree
            && let Some((_, node)) = tree.finished.last_mut()
        {
            node.set_description(text.text(self.language));
        }
    }

    /// Shows things that a screen reader should know as one group, which it names on entering.
    pub fn named_group<T>(
        &mut self,
        name: impl Translatable,
        rect: Rect,
        show: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let language = self.language;
        let group = || named(Role::Group, name.text(language));
        self.describe_container(self.child_id(name.id()), rect, group, show)
    }

    /// Adds a node whose children are whatever `show` adds.
    pub(super) fn describe_container<T>(
        &mut self,
        id: Id,
        rect: Rect,
        make: impl FnOnce() -> Node,
        show: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if let Some(tree) = &mut self.tree {
            tree.open(id, rect, make());
        }
        let result = show(self);
        if let Some(tree) = &mut self.tree {
            tree.close();
        }
        result
    }

    /// Adds a picture to the tree, by its name.
    pub fn describe_image(&mut self, rect: Rect, name: impl Translatable) {
        let (id, label) = (self.child_id(name.id()), name.text(self.language));
        self.describe(id, rect, || named(Role::Image, label));
    }

    /// Paints text that stays out of the tree, because another node already says it.
    pub fn undescribed<T>(&mut self, paint: impl FnOnce(&mut Self) -> T) -> T {
        let tree = self.tree.take();
        let result = paint(self);
        self.tree = tree;
        result
    }

    /// The id for a node that is no widget, from its name and the container that it is in.
    pub(super) fn child_id(&self, name: &str) -> Id {
        self.tree.as_ref().map_or(ROOT, |tree| id_of((tree.parent_id(), name)))
    }
}

/// A node with a role and a name.
pub(super) fn named(role: Role, name: impl Into<Box<str>>) -> Node {
    let mut node = Node::new(role);
    node.set_label(name.into());
    node
}

/// AccessKit wants plain text as a label node's value, not as its name.
fn text_node(text: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}
