//! Lines of play that branch, with an annotator's notes.

mod notes;
mod stored;

use std::iter;

use serde::{Deserialize, Serialize};

pub use self::notes::{Ink, Mark, Notes, Shape};
use crate::{Game, Record, RecordError};

/// A place in a [`Tree`]. It stays the same through every change, and means nothing in another tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(usize);

#[derive(Clone, Debug, Default)]
struct Slot {
    token: String,
    parent: Option<Node>,
    children: Vec<Node>,
    /// Most moves have none.
    notes: Option<Box<Notes>>,
}

/// A tree of tokens, for any game. Each node's first child continues its line, and the others begin variations.
///
/// It holds no positions, so it is small and quick to copy. [`play`](Self::play) and [`record`](Self::record) bring in the
/// rules. A method may panic if it is given a node of another tree.
///
/// ```
/// use tavl_rules::{Game, NoOptions, Tree, morris::{Morris, Variant}};
///
/// let start = Morris::new(Variant::Box, NoOptions {});
/// let mut tree = Tree::from_line(["d2", "d6"]);
/// let other = tree.play(&start, Tree::ROOT, "b4")?;
/// tree.notes_mut(other).comment = "Just as good.".into();
/// assert!(tree.play(&start, other, "b4").is_err());
///
/// tree.promote(other);
/// assert_eq!(tree.line(tree.end(Tree::ROOT)), ["b4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Tree(Vec<Slot>);

/// A step in the order that a book has: a move, then the variations to it, then the rest of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A move.
    Move(Node),
    /// A variation begins.
    Open,
    /// It ends.
    Close,
}

static NO_NOTES: Notes = Notes {
    preface: String::new(),
    comment: String::new(),
    marks: Vec::new(),
    shapes: Vec::new(),
    commands: Vec::new(),
};

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Slot::default()])
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let look = |tree: &'_ Tree, node| {
            (tree.token(node).to_owned(), tree.children(node).len(), tree.notes(node).clone())
        };
        self.nodes().map(|node| look(self, node)).eq(other.nodes().map(|node| look(other, node)))
    }
}

impl Eq for Tree {}

impl Tree {
    /// The start, before any move. Its token is empty.
    pub const ROOT: Node = Node(0);

    /// A tree with one line, which is not checked.
    pub fn from_line<T: AsRef<str>>(tokens: impl IntoIterator<Item = T>) -> Self {
        let mut tree = Self::default();
        tokens.into_iter().fold(Self::ROOT, |parent, token| tree.add(parent, token.as_ref()));
        tree
    }

    /// What was played to get to a node.
    pub fn token(&self, node: Node) -> &str {
        &self.0[node.0].token
    }

    /// The node before it, unless it is the root.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.0[node.0].parent
    }

    /// What may follow it, the main move first.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.0[node.0].children
    }

    /// The first child with this token.
    pub fn child(&self, node: Node, token: &str) -> Option<Node> {
        self.children(node).iter().copied().find(|&child| self.token(child) == token)
    }

    /// What has been said of it.
    pub fn notes(&self, node: Node) -> &Notes {
        self.0[node.0].notes.as_deref().unwrap_or(&NO_NOTES)
    }

    /// The same, to change.
    pub fn notes_mut(&mut self, node: Node) -> &mut Notes {
        self.0[node.0].notes.get_or_insert_default()
    }

    /// The nodes from the first move to this one.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<Node> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// Their tokens.
    pub fn line(&self, node: Node) -> Vec<&str> {
        self.path(node).into_iter().map(|node| self.token(node)).collect()
    }

    /// The main moves that follow a node.
    pub fn onward(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| self.children(node).first().copied()).skip(1)
    }

    /// The last of those, or the node itself.
    pub fn end(&self, node: Node) -> Node {
        self.onward(node).last().unwrap_or(node)
    }

    /// The first move of the variation that a node is in, or `None` on the main line.
    pub fn branch(&self, node: Node) -> Option<Node> {
        let is_side = |&node: &Node| {
            self.parent(node).is_some_and(|parent| self.children(parent).first() != Some(&node))
        };
        iter::successors(Some(node), |&node| self.parent(node)).find(is_side)
    }

    /// Every node, the root first and each line before the variations to it.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let mut waiting = vec![Self::ROOT];
        iter::from_fn(move || waiting.pop().inspect(|&node| waiting.extend(self.children(node).iter().rev())))
    }

    /// Every move, in the order of a book.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        enum Task {
            Give(Item),
            GoOnFrom(Node),
        }
        let mut waiting = vec![Task::GoOnFrom(Self::ROOT)];
        iter::from_fn(move || {
            loop {
                let node = match waiting.pop()? {
                    Task::Give(item) => return Some(item),
                    Task::GoOnFrom(node) => node,
                };
                let Some((&main, others)) = self.children(node).split_first() else { continue };
                waiting.push(Task::GoOnFrom(main));
                for &other in others.iter().rev() {
                    let give = Task::Give;
                    waiting.extend([
                        give(Item::Close),
                        Task::GoOnFrom(other),
                        give(Item::Move(other)),
                        give(Item::Open),
                    ]);
                }
                return Some(Item::Move(main));
            }
        })
    }

    /// Adds a last child, without asking the rules or looking for a twin. The token must have no spaces.
    pub fn add(&mut self, parent: Node, token: &str) -> Node {
        let node = Node(self.0.len());
        self.0[parent.0].children.push(node);
        self.0.push(Slot { token: token.to_owned(), parent: Some(parent), ..Slot::default() });
        node
    }

    /// Goes along these tokens from a node, and adds those that are new. They are not checked.
    pub fn add_line<T: AsRef<str>>(&mut self, from: Node, tokens: impl IntoIterator<Item = T>) -> Node {
        tokens.into_iter().fold(from, |node, token| {
            self.child(node, token.as_ref()).unwrap_or_else(|| self.add(node, token.as_ref()))
        })
    }

    /// Plays a token after a node of a game that began at `start`. It makes a branch, unless it is there already.
    ///
    /// # Errors
    ///
    /// If the rules refuse it, or the line that leads to it. Nothing changes then.
    pub fn play<G: Game>(
        &mut self,
        start: &G,
        node: Node,
        token: &str,
    ) -> Result<Node, RecordError<G::Refusal>> {
        let mut record = self.record(start, node)?;
        record.play_text(token)?;
        Ok(self.add_line(node, record.tokens().last()))
    }

    /// The game up to a node.
    ///
    /// # Errors
    ///
    /// If the rules refuse a move on the way.
    pub fn record<G: Game>(&self, start: &G, node: Node) -> Result<Record<G>, RecordError<G::Refusal>> {
        let mut record = Record::new(start.clone());
        self.line(node).into_iter().try_for_each(|token| record.play_text(token))?;
        Ok(record)
    }

    /// Puts the variation that a node is in before the line that it left.
    pub fn promote(&mut self, node: Node) {
        if let Some((first, parent)) = self.branch(node).and_then(|first| Some((first, self.parent(first)?)))
        {
            let siblings = &mut self.0[parent.0].children;
            siblings.retain(|&sibling| sibling != first);
            siblings.insert(0, first);
        }
    }

    /// Promotes until a node is on the main line.
    pub fn make_main(&mut self, node: Node) {
        while self.branch(node).is_some() {
            self.promote(node);
        }
    }

    /// Takes out a move and all that follows it. The root only loses what follows.
    pub fn remove(&mut self, node: Node) {
        match self.parent(node) {
            Some(parent) => self.0[parent.0].children.retain(|&child| child != node),
            None => self.0[node.0].children.clear(),
        }
    }

    /// Whether this has every line of `other`, and says the same wherever that says anything.
    pub fn holds(&self, other: &Self) -> bool {
        let mut pairs = vec![(Some(Self::ROOT), Self::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let said = other.notes(theirs);
            let Some(ours) = ours.filter(|&ours| said.is_empty() || self.notes(ours) == said) else {
                return false;
            };
            pairs.extend(
                other.children(theirs).iter().map(|&child| (self.child(ours, other.token(child)), child)),
            );
        }
        true
    }
}
