//! A tree as it is serialised. It is flat, since a long line would nest too deeply for any reader.

use serde::{Deserialize, Serialize};

use super::{Node, Notes, Tree};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    /// The tokens in the order of [`Tree::nodes`]. `<3` goes back three moves first.
    moves: String,
    /// Each with its node's place in that order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(usize, Notes)>,
}

impl From<Tree> for Stored {
    fn from(tree: Tree) -> Self {
        let (mut words, mut path) = (Vec::new(), vec![Tree::ROOT]);
        for node in tree.nodes().skip(1) {
            let back = path.iter().rev().take_while(|&&earlier| Some(earlier) != tree.parent(node)).count();
            words.extend((back > 0).then(|| format!("<{back}")));
            words.push(tree.token(node).to_owned());
            path.truncate(path.len() - back);
            path.push(node);
        }
        let notes =
            tree.nodes().map(|node| tree.notes(node)).enumerate().filter(|(_, notes)| !notes.is_empty());
        Self { moves: words.join(" "), notes: notes.map(|(index, notes)| (index, notes.clone())).collect() }
    }
}

impl TryFrom<Stored> for Tree {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let (mut tree, mut node) = (Tree::default(), Tree::ROOT);
        for word in stored.moves.split_whitespace() {
            node = match word.strip_prefix('<') {
                Some(back) => {
                    let back = back.parse::<usize>().ok();
                    let earlier = back.and_then(|back| (0..back).try_fold(node, |node, _| tree.parent(node)));
                    earlier.ok_or("a variation begins before the start")?
                }
                None => tree.add(node, word),
            };
        }
        for (index, notes) in stored.notes {
            let node = Some(Node(index)).filter(|_| index < tree.0.len()).ok_or("a note is on no move")?;
            *tree.notes_mut(node) = notes;
        }
        Ok(tree)
    }
}
