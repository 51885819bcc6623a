//! A game's variations, marks and comments as a tree. Every move is checked by the rules.

use tavl_rules::{
    RuleSet, Tree,
    draughts::Draughts,
    morris::Morris,
    tree::{Node, Notes},
};

use super::{
    Notated, comment,
    written::{Item, Variation, Word, Written},
};
use crate::{
    cause::{Cause, Fault},
    files::MOST_WARNINGS,
};

/// The first `plies` moves of the main line, with all that is said of them. `None` if that is plainly no more than comments.
pub(super) fn read(
    rules: RuleSet,
    written: &Written,
    plies: usize,
    warnings: &mut Vec<Fault>,
) -> Option<Tree> {
    let is_plain = |item: &Item| match item {
        Item::Move(_) | Item::Stray(_) => true,
        Item::Remark(remark) => !remark.contains("[%"),
        Item::Mark(_) | Item::Variation(_) => false,
    };
    if written.items.iter().all(is_plain) {
        return None;
    }
    let mut reader = Reader { tree: Tree::default(), warnings };
    match rules {
        RuleSet::Draughts(variant) => {
            reader.main_line(Draughts::set_up(variant, written).ok()?, written, plies)
        }
        RuleSet::Morris(variant) => reader.main_line(Morris::set_up(variant, written).ok()?, written, plies),
        _ => return None,
    }
    Some(reader.tree)
}

pub(super) fn has_only_comments(tree: &Tree) -> bool {
    tree.nodes().all(|node| {
        let mut rest = tree.notes(node).clone();
        rest.comment.clear();
        tree.children(node).len() < 2 && rest.is_empty()
    })
}

/// A line's start, and the token and the game after each of its moves.
struct Played<G> {
    games: Vec<G>,
    tokens: Vec<String>,
    /// The first move that the rules refuse.
    refusal: Option<Fault>,
}

fn play<G: Notated>(start: G, items: &[Item]) -> Played<G> {
    let mut played = Played { games: vec![start], tokens: Vec::new(), refusal: None };
    let mut words = items.iter().filter_map(Item::as_move);
    while let Some(word) = words.next() {
        let mut game = played.games[played.tokens.len()].undrawn();
        let read = game.read(&word.plain, words.clone().map(|later| &*later.plain));
        match read.and_then(|action| Ok((game.action_text(&action), game.play(&action).map_err(Into::into)?)))
        {
            Ok((token, ())) => {
                played.tokens.push(token);
                played.games.push(game);
            }
            Err(_) => {
                played.refusal = Some(illegal(word));
                break;
            }
        }
    }
    played
}

fn illegal(word: &Word) -> Fault {
    let fault = Fault::new(word.line, Cause::IllegalVariation);
    if let Some(number) = word.number { fault.in_move(number, word.written) } else { fault }
}

struct Reader<'a> {
    tree: Tree,
    warnings: &'a mut Vec<Fault>,
}

impl Reader<'_> {
    fn main_line<G: Notated>(&mut self, start: G, written: &Written, plies: usize) {
        let mut played = play(start, &written.items);
        played.tokens.truncate(plies);
        self.add(Tree::ROOT, &played, &written.items, true);
    }

    /// Adds a line after a node. Its own moves come first, so that they stay before their variations.
    fn add<G: Notated>(&mut self, from: Node, played: &Played<G>, items: &[Item], is_main: bool) {
        let mut nodes = vec![from];
        for token in &played.tokens {
            nodes.push(self.tree.add(nodes[nodes.len() - 1], token));
        }
        let (mut count, mut preface) = (0, Notes::default());
        for item in items {
            let is_early = count == 0 && !is_main;
            let notes = if is_early { &mut preface } else { self.tree.notes_mut(nodes[count]) };
            match item {
                Item::Move(_) if count == played.tokens.len() => break,
                Item::Move(_) => count += 1,
                Item::Remark(remark) => comment::read_into(notes, remark),
                Item::Mark(mark) if count > 0 && !notes.marks.contains(mark) => notes.marks.push(*mark),
                Item::Stray(word) if !is_main => notes.add_comment(word.written),
                Item::Mark(_) | Item::Stray(_) => {}
                Item::Variation(variation) if !self.branch(variation, &nodes, &played.games, count) => {
                    let notes = if is_early { &mut preface } else { self.tree.notes_mut(nodes[count]) };
                    notes.add_comment(&comment::read(variation.written));
                }
                Item::Variation(_) => {}
            }
        }
        if let Some(&first) = nodes.get(1).filter(|_| !preface.comment.is_empty()) {
            self.tree.notes_mut(first).preface = preface.comment;
        }
    }

    /// Adds a variation that stands after `count` moves of a line, and tells whether it is one that can be played.
    ///
    /// It should replace the move before it. Some annotators write one that replaces the next.
    fn branch<G: Notated>(
        &mut self,
        variation: &Variation,
        nodes: &[Node],
        games: &[G],
        count: usize,
    ) -> bool {
        if !variation.items.iter().any(|item| item.as_move().is_some()) {
            return false;
        }
        let places = [count.checked_sub(1), Some(count).filter(|count| count + 1 < nodes.len())];
        let mut refusal = None;
        for place in places.into_iter().flatten() {
            let played = play(games[place].clone(), &variation.items);
            if played.refusal.is_none() {
                self.add(nodes[place], &played, &variation.items, false);
                return true;
            }
            refusal = refusal.or(played.refusal);
        }
        self.warnings.extend(refusal.filter(|_| self.warnings.len() < MOST_WARNINGS));
        false
    }
}
