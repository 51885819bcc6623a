//! A tree's moves as a book has them: numbered, and in paragraphs.

use std::{collections::BTreeMap, ops::Range, rc::Rc};

use tavl_formats::study::{Chapter, Walker};
use tavl_play::{MoveNumber, SessionFacts, study::is_stop};
use tavl_rules::{
    GameKind, Tree,
    tree::{Item, Node, Notes},
};

use crate::{games::catalogue, text::Lang};

/// What the rules say of a move that the board can stand at.
#[derive(PartialEq)]
pub struct Label {
    /// With the chance that led up to it.
    pub text: String,
    pub number: MoveNumber,
    /// Only where a number does not tell whose move it is.
    pub colours: Vec<&'static str>,
}

#[derive(Clone, PartialEq)]
pub struct Word {
    pub node: Node,
    /// `None` for chance that a later word tells of.
    pub label: Option<Rc<Label>>,
    pub shows_number: bool,
    pub notes: Notes,
}

/// Moves that follow each other, up to a variation or the end of one.
#[derive(Clone, PartialEq)]
pub struct Paragraph {
    /// 0 on the main line.
    pub depth: usize,
    pub words: Vec<Word>,
}

/// Only the moves that are asked for are played, and each only once, since a tree may have thousands.
#[derive(Default)]
pub struct Words {
    made_for: Option<(usize, Lang)>,
    walker: Option<Walker>,
    items: Vec<Item>,
    labels: BTreeMap<Node, Option<Rc<Label>>>,
}

impl Words {
    /// `version` tells whether the chapter's moves are the same as last time.
    pub fn follow(&mut self, chapter: &Chapter, version: usize, lang: Lang) {
        if self.made_for != Some((version, lang)) {
            let (walker, items) = (chapter.walker().ok(), chapter.tree.items().collect());
            *self = Self { made_for: Some((version, lang)), walker, items, labels: BTreeMap::new() };
        }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn label(&mut self, chapter: &Chapter, node: Node) -> Option<Rc<Label>> {
        let ((_, lang), walker) = (self.made_for?, self.walker.as_mut()?);
        self.labels.entry(node).or_insert_with(|| label(walker, chapter, node, lang).map(Rc::new)).clone()
    }

    pub fn paragraphs(&mut self, chapter: &Chapter, range: Range<usize>) -> Vec<Paragraph> {
        let count = |wanted: Item| self.items[..range.start].iter().filter(|&&item| item == wanted).count();
        let mut paragraphs =
            vec![Paragraph { depth: count(Item::Open) - count(Item::Close), words: Vec::new() }];
        let mut numbered = None;
        for index in range {
            let last = paragraphs.len() - 1;
            let Item::Move(node) = self.items[index] else {
                let depth = paragraphs[last].depth;
                let depth = if self.items[index] == Item::Open { depth + 1 } else { depth - 1 };
                paragraphs.push(Paragraph { depth, words: Vec::new() });
                numbered = None;
                continue;
            };
            let (label, notes) = (self.label(chapter, node), chapter.tree.notes(node).clone());
            let has_dice = matches!(chapter.setup.rules.game(), GameKind::Tables | GameKind::Myretuen);
            let is_new =
                |label: &Rc<Label>| numbered != Some(label.number) && (label.number.is_first || has_dice);
            let shows_number =
                numbered.is_none() || !notes.preface.is_empty() || label.as_ref().is_some_and(is_new);
            numbered =
                label.as_ref().map(|label| label.number).or(numbered).filter(|_| notes.comment.is_empty());
            paragraphs[last].words.push(Word { node, label, shows_number, notes });
        }
        paragraphs.retain(|paragraph| !paragraph.words.is_empty());
        paragraphs
    }
}

fn label(walker: &mut Walker, chapter: &Chapter, node: Node, lang: Lang) -> Option<Label> {
    let (tree, path) = (&chapter.tree, chapter.tree.path(node));
    let mut stands_at = |node| walker.go(tree, node).is_ok_and(|session| is_stop(tree, node, session));
    if !stands_at(node) {
        return None;
    }
    let passed = path.iter().rev().skip(1).take_while(|&&earlier| !stands_at(earlier)).count();
    let (session, last) = (walker.go(tree, node).ok()?, path.len().checked_sub(1)?);
    let mover =
        session.next_at(last - passed).seat().filter(|_| chapter.setup.rules.game() == GameKind::Myretuen);
    Some(Label {
        text: catalogue::turn_text(session, last - passed..last + 1, lang),
        number: session.move_number(last, chapter.setup.start.is_some()),
        colours: mover
            .map(|seat| catalogue::acting_colours(session, last - passed, seat))
            .unwrap_or_default(),
    })
    .map(|label| if label.text.is_empty() { Label { text: "—".to_owned(), ..label } } else { label })
}

/// The end of the main line's first move with this number, written as `12.` or `12...`.
pub fn main_line_node(chapter: &Chapter, number: &str) -> Option<Node> {
    let mut words = Words::default();
    words.follow(chapter, 0, Lang::English);
    let moves = chapter
        .tree
        .onward(Tree::ROOT)
        .filter_map(|node| Some((node, words.label(chapter, node)?.number.to_string())));
    moves
        .skip_while(|(_, other)| other != number)
        .take_while(|(_, other)| other == number)
        .last()
        .map(|(node, _)| node)
}
