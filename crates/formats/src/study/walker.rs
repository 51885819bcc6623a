use tavl_rules::{Tree, tree::Node};

use crate::{AnySession, IllegalToken};

/// Plays its way to any node of a tree. It keeps the line that it last went down, so a neighbour costs one move.
#[derive(Clone, Debug)]
pub struct Walker(AnySession);

impl Walker {
    pub(super) fn new(start: AnySession) -> Self {
        Self(start)
    }

    /// The game with its cursor at a node.
    pub fn go(&mut self, tree: &Tree, node: Node) -> Result<&AnySession, IllegalToken> {
        self.follow(&tree.line(node))
    }

    /// The game with its cursor after these tokens.
    pub fn follow(&mut self, line: &[&str]) -> Result<&AnySession, IllegalToken> {
        let shared = self.0.history().iter().zip(line).take_while(|(known, token)| known == token).count();
        self.0.seek(shared);
        line[shared..].iter().try_for_each(|token| self.0.adopt(token))?;
        Ok(&self.0)
    }
}
