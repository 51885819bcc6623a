use serde::{Deserialize, Serialize};
use tavl_rules::Tree;

/// What another program's file said of a game, beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// The tournament or site.
    pub event: String,
    /// As the file writes it.
    pub date: String,
    /// As the file writes it.
    pub result: String,
    /// Those of the main line, each with the number of tokens before it.
    pub comments: Vec<(usize, String)>,
    /// The tokens, joined by spaces, that followed a draw which nobody claimed.
    pub after_draw: String,
    /// The tags that say nothing of the above, the players or the rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// All moves and notes, where the file has more than comments on its main line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Tree>,
}

impl Source {
    /// Whether a token is a resignation or an agreement, which no tree holds.
    pub fn is_ending(token: &str) -> bool {
        token == "agree" || token.starts_with("resign:")
    }

    /// The file's lines and notes, with a game's tokens as the main line.
    pub fn tree<'a>(&'a self, tokens: impl Iterator<Item = &'a str>) -> Tree {
        let moves = tokens.filter(|token| !Self::is_ending(token)).chain(self.after_draw.split_whitespace());
        let mut tree = self.lines.clone().unwrap_or_default();
        let end = tree.add_line(Tree::ROOT, moves);
        tree.make_main(end);
        let path = [vec![Tree::ROOT], tree.path(end)].concat();
        for (after, text) in self.comments.iter().filter(|_| self.lines.is_none()) {
            tree.notes_mut(path.get(*after).copied().unwrap_or(end)).add_comment(text);
        }
        tree
    }
}
