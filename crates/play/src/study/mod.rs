//! A study that is open: where its reader stands, and the changes that can be undone.
//!
//! A table with [`Permissions::Study`](crate::Permissions::Study) shows the line up to that place, and takes the moves.

mod drill;
mod edit;
mod puzzle;

use tavl_formats::{
    AnySession,
    study::{Chapter, Study, StudyError, Walker},
};
use tavl_rules::{Next, Tree, tree::Node};

pub use self::{
    drill::{Drill, Stage},
    edit::Edit,
    puzzle::of_puzzle,
};
use crate::{SessionFacts, state::is_chance_due};

/// A place in a study, as an address has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// From 0.
    pub chapter: usize,
    /// In the order of [`Tree::nodes`].
    pub node: usize,
}

/// A way to go from the move on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the start.
    Start,
    /// One move back.
    Back,
    /// One move on.
    Forward,
    /// To the end of the line.
    End,
    /// To the next move that could have been played instead, or round to the first.
    Below,
    /// To the one before.
    Above,
}

/// A study, and a place in it that the rules allow.
#[derive(Clone, Debug)]
pub struct OpenStudy {
    study: Study,
    chapter: usize,
    at: Node,
    walker: Walker,
    past: Vec<(Study, usize, Node)>,
    /// What was last typed in, since a run of letters is undone as one.
    typing: Option<std::mem::Discriminant<Edit>>,
    changes: usize,
    moves_changed: usize,
}

/// Whether the seed decides what follows `count` entries. Dice are entered.
fn is_drawn_at(session: &AnySession, count: usize) -> bool {
    session.next_at(count) == Next::Reveal && !session.wants_dice_at(count)
}

/// Whether the board can stand at a node. It passes on through chance that nobody has to ask for.
pub fn is_stop(tree: &Tree, node: Node, session: &AnySession) -> bool {
    let is_opening = node == Tree::ROOT && !is_drawn_at(session, 0);
    is_opening || tree.children(node).is_empty() || !is_chance_due(session)
}

impl OpenStudy {
    /// Stands at `place`, or as near to it as there is.
    ///
    /// # Errors
    ///
    /// If the chapter has no possible start.
    pub fn new(study: Study, place: Place) -> Result<Self, StudyError> {
        let chapter = place.chapter.min(study.chapters.len() - 1);
        let walker = study.chapters[chapter].walker()?;
        let (past, typing) = Default::default();
        let mut open =
            Self { study, chapter, at: Tree::ROOT, walker, past, typing, changes: 0, moves_changed: 0 };
        open.go(Tree::ROOT);
        let node = open.tree().nodes().nth(place.node);
        node.into_iter().for_each(|node| open.go(node));
        Ok(open)
    }

    /// The whole study.
    pub fn study(&self) -> &Study {
        &self.study
    }

    /// The chapter that is open.
    pub fn chapter(&self) -> &Chapter {
        &self.study.chapters[self.chapter]
    }

    /// Its number, from 0.
    pub fn chapter_index(&self) -> usize {
        self.chapter
    }

    /// Its tree.
    pub fn tree(&self) -> &Tree {
        &self.chapter().tree
    }

    /// The move on the board.
    pub fn at(&self) -> Node {
        self.at
    }

    /// The same for an address.
    pub fn place(&self) -> Place {
        Place {
            chapter: self.chapter,
            node: self.tree().nodes().position(|node| node == self.at).unwrap_or(0),
        }
    }

    /// The tokens that lead there.
    pub fn line(&self) -> Vec<String> {
        self.tree().line(self.at).into_iter().map(str::to_owned).collect()
    }

    /// Grows with each change that should be stored.
    pub fn changes(&self) -> usize {
        self.changes
    }

    /// Grows whenever the moves, or the chapter that is open, may be other than they were.
    pub fn moves_changed(&self) -> usize {
        self.moves_changed
    }

    /// Opens a chapter at its start.
    pub fn open_chapter(&mut self, chapter: usize) {
        if let Some(Ok(walker)) = self.study.chapters.get(chapter).map(Chapter::walker) {
            (self.chapter, self.walker, self.at) = (chapter, walker, Tree::ROOT);
            self.moves_changed += 1;
            self.go(Tree::ROOT);
        }
    }

    /// Takes what another tab has made of the study, and stays on the same line as far as that is left.
    pub fn replace(&mut self, study: Study) {
        let line = self.line();
        self.study = study;
        self.past.clear();
        self.open_chapter(self.chapter.min(self.study.chapters.len() - 1));
        self.go_along(&line);
    }

    /// Goes from the start as far along these tokens as the tree does, and tells whether that is all the way.
    pub fn go_along(&mut self, tokens: &[String]) -> bool {
        let nodes = tokens
            .iter()
            .scan(Tree::ROOT, |node, token| self.tree().child(*node, token).inspect(|&child| *node = child));
        let nodes: Vec<Node> = nodes.collect();
        self.go(nodes.last().copied().unwrap_or(Tree::ROOT));
        nodes.len() == tokens.len()
    }

    /// `None` if the rules refuse the line.
    fn is_stop(&mut self, node: Node) -> Option<bool> {
        let tree = &self.study.chapters[self.chapter].tree;
        self.walker.go(tree, node).ok().map(|session| is_stop(tree, node, session))
    }

    /// Goes to a node, and on through the chance that follows it.
    pub fn go(&mut self, mut node: Node) {
        while let Some(is_stop) = self.is_stop(node) {
            if is_stop {
                self.at = node;
                self.typing = None;
                return;
            }
            node = self.tree().children(node)[0];
        }
    }

    fn stop_before(&mut self, node: Node) -> Node {
        let earlier = self.tree().path(node).into_iter().rev().skip(1);
        earlier.into_iter().find(|&node| self.is_stop(node) == Some(true)).unwrap_or(Tree::ROOT)
    }

    /// Goes a step, if there is one.
    pub fn step(&mut self, step: Step) {
        let at = self.at;
        let target = match step {
            Step::Start => Some(Tree::ROOT),
            Step::Back => Some(self.stop_before(at)),
            Step::Forward => self.tree().children(at).first().copied(),
            Step::End => Some(self.tree().end(at)),
            Step::Below | Step::Above => self.alternative(step == Step::Below),
        };
        target.into_iter().for_each(|node| self.go(node));
    }

    fn alternative(&mut self, is_next: bool) -> Option<Node> {
        let stop = self.stop_before(self.at);
        let tree = self.tree();
        let mut own = tree.path(self.at).into_iter().rev().take_while(|&node| node != stop);
        own.find_map(|node| {
            let siblings = Some(tree.children(tree.parent(node)?)).filter(|siblings| siblings.len() > 1)?;
            let index = siblings.iter().position(|&sibling| sibling == node)?;
            Some(siblings[(index + if is_next { 1 } else { siblings.len() - 1 }) % siblings.len()])
        })
    }

    /// Whether a table shows the line up to the move on the board. Its seed may have drawn what the tree leaves open.
    pub fn is_shown_by(&self, session: &AnySession) -> bool {
        let line = self.tree().line(self.at);
        session.tokens().get(..line.len()).is_some_and(|tokens| tokens == line)
            && (line.len()..session.cursor()).all(|count| is_drawn_at(session, count))
    }

    /// The child that is the same move as the table's entry with this index. A play of tables has several spellings.
    fn twin(&mut self, node: Node, session: &AnySession, index: usize) -> Option<Node> {
        let (tree, token) = (&self.study.chapters[self.chapter].tree, &session.tokens()[index]);
        let is_same = |&child: &Node| {
            token.contains('/')
                && self
                    .walker
                    .go(tree, child)
                    .is_ok_and(|ours| ours.position_at(index + 1) == session.position_at(index + 1))
        };
        tree.child(node, token).or_else(|| tree.children(node).iter().copied().find(is_same))
    }

    /// Goes where a table has gone. A move that is new makes a branch. Tells whether there was room for it.
    pub fn follow(&mut self, session: &AnySession) -> bool {
        if self.is_shown_by(session) {
            return true;
        }
        let (path, tokens) = (self.tree().path(self.at), session.tokens());
        let shared =
            path.iter().zip(tokens).take_while(|(node, token)| self.tree().token(**node) == *token).count();
        let mut node = path[..shared].last().copied().unwrap_or(Tree::ROOT);
        if shared == tokens.len() {
            // Dice that have been taken back, to enter others.
            self.at = node;
            return true;
        }
        for index in shared..tokens.len() {
            // A magnet does what it did in the line, whatever this table's seed says.
            let known = self.tree().children(node).first().copied().filter(|_| is_drawn_at(session, index));
            match self.twin(node, session, index).filter(|_| known.is_none()).or(known) {
                Some(child) if known.is_some() && self.tree().token(child) != tokens[index] => {
                    self.go(child);
                    return true;
                }
                Some(child) => node = child,
                None => return self.edit(Edit::Play(node, tokens[index..].to_vec())),
            }
        }
        self.go(node);
        true
    }
}
