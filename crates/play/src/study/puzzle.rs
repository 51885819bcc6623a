use tavl_formats::{
    Setup,
    study::{Chapter, Study},
};
use tavl_protocol::coach::Puzzle;
use tavl_rules::{RuleSet, Tree, tree::Mark};

use crate::SessionFacts;

/// A puzzle as a study of one exercise, in which each of its lines is right. `None` if its position is impossible.
pub fn of_puzzle(rules: RuleSet, puzzle: &Puzzle) -> Option<Study> {
    let setup = Setup { start: Some(puzzle.position.clone()), ..Setup::new(rules, Vec::new()) };
    let mut chapter = Chapter { exercise: Some(puzzle.seat), ..Chapter::new(&setup.seat_people().ok()?) };
    for line in &puzzle.lines {
        chapter.tree.add_line(Tree::ROOT, line.split(' '));
    }
    for node in chapter.tree.nodes().skip(1).collect::<Vec<_>>() {
        chapter.tree.notes_mut(node).marks = Vec::from_iter(Mark::of_sign("!"));
    }
    let session = chapter.walker().ok()?.go(&chapter.tree, Tree::ROOT).ok()?.clone();
    chapter.flipped = session.sits_far(puzzle.seat);
    let mut study = Study::new(chapter);
    study.received = true;
    Some(study)
}
