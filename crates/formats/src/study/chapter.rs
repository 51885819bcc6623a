use serde::{Deserialize, Serialize};
use tavl_rules::{Seat, Seed, Tree, excerpt, tree::Node};

use super::{MOST_MOVES, StudyError, Walker, damaged};
use crate::{Player, Save, Setup, Source};

/// The tags in which another program's file holds a chapter's own facts.
const NAME_TAG: &str = "ChapterName";
const EXERCISE_TAG: &str = "Exercise";
const SIDES: [&str; 2] = ["White", "Black"];

/// One tree of moves, from one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    /// Empty for one that goes by its players or its number.
    #[serde(default)]
    pub name: String,
    /// The rules, the start and the players' names.
    pub setup: Setup,
    /// Its event, date, result and other tags. The notes are in the tree.
    #[serde(default)]
    pub source: Source,
    /// It holds only actions.
    pub tree: Tree,
    /// The resignation or agreement that followed the game's moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    /// The pupil's seat, if it is an exercise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Seat>,
    /// Whether the board is seen from the other side.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
}

impl Chapter {
    /// A chapter without moves.
    pub fn new(setup: &Setup) -> Self {
        let players =
            setup.players.iter().map(|player| Player { name: player.name.clone(), ..Player::default() });
        let (options, start) = (setup.options.clone(), setup.start.clone());
        let setup = Setup { options, start, ..Setup::new(setup.rules, players.collect()) };
        let (name, source, tree) = Default::default();
        Self { name, setup, source, tree, ending: None, exercise: None, flipped: false }
    }

    /// A copy of a game, with all that its file said. It has no seed, and so tells nothing of the dice to come.
    pub fn of_save(save: &Save) -> Result<Self, StudyError> {
        let mut source = save.source_in_force();
        let mut take_tag = |wanted: &str| {
            let index = source.tags.iter().position(|(name, _)| name == wanted)?;
            Some(source.tags.remove(index).1)
        };
        let name = take_tag(NAME_TAG).unwrap_or_default();
        let exercise = take_tag(EXERCISE_TAG).and_then(|side| SIDES.iter().position(|known| *known == side));
        let mut chapter = Self {
            name,
            tree: source.tree(save.tokens()),
            source: Source { comments: Vec::new(), after_draw: String::new(), lines: None, ..source },
            ending: save.tokens().last().filter(|token| Source::is_ending(token)).map(str::to_owned),
            exercise,
            flipped: exercise.map_or(save.view.flipped, |seat| seat == 1),
            ..Self::new(&save.setup)
        };
        if chapter.is_overfull() {
            return Err(StudyError::TooLarge);
        }
        // Elsewhere play goes on after a draw that nobody claims.
        for node in chapter.refused()? {
            let rest: Vec<&str> = [node]
                .into_iter()
                .chain(chapter.tree.onward(node))
                .map(|it| chapter.tree.token(it))
                .collect();
            let (text, parent) =
                (format!("({})", rest.join(" ")), chapter.tree.parent(node).unwrap_or(Tree::ROOT));
            chapter.tree.notes_mut(parent).add_comment(&text);
            chapter.tree.remove(node);
        }
        Ok(chapter)
    }

    /// Whether a file has marked a game as an exercise.
    pub fn is_exercise(save: &Save) -> bool {
        save.source.iter().flat_map(|source| &source.tags).any(|(name, _)| name == EXERCISE_TAG)
    }

    /// A game between people that stands at a node.
    pub fn save_at(&self, node: Node, seed: Seed) -> Save {
        let mut save = Save::new(self.setup.clone(), seed);
        save.set_tokens(&self.tree.line(node).into_iter().map(str::to_owned).collect::<Vec<_>>());
        save.view.flipped = self.flipped;
        save
    }

    /// The whole chapter as an imported game would hold it, to be written to a file.
    pub fn to_save(&self) -> Save {
        let end = self.tree.end(Tree::ROOT);
        let mut save = self.save_at(end, Seed([0; 32]));
        if let Ok(mut session) = save.open() {
            _ = self.ending.as_ref().map(|token| session.adopt(token));
            save.update(&session);
        }
        let mut source = Source { lines: Some(self.tree.clone()), ..self.source.clone() };
        let side = self.exercise.and_then(|seat| SIDES.get(seat)).map_or("", |side| side);
        let own = [(NAME_TAG, self.name.as_str()), (EXERCISE_TAG, side)]
            .into_iter()
            .filter(|(_, value)| !value.is_empty());
        source.tags.extend(own.map(|(name, value)| (name.to_owned(), value.to_owned())));
        save.set_source(source);
        save
    }

    /// Stands at the start.
    pub fn walker(&self) -> Result<Walker, StudyError> {
        if self.exercise.is_some_and(|seat| seat >= self.setup.players.len()) {
            return Err(damaged("the exercise is for no seat"));
        }
        Save::new(self.setup.clone(), Seed([0; 32])).open().map(Walker::new).map_err(damaged)
    }

    /// The first move of each line that the rules refuse.
    fn refused(&self) -> Result<Vec<Node>, StudyError> {
        let (mut walker, mut refused) = (self.walker()?, Vec::new());
        let mut waiting: Vec<Node> = self.tree.children(Tree::ROOT).to_vec();
        while let Some(node) = waiting.pop() {
            if Source::is_ending(self.tree.token(node)) || walker.go(&self.tree, node).is_err() {
                refused.push(node);
            } else {
                waiting.extend(self.tree.children(node));
            }
        }
        Ok(refused)
    }

    pub(super) fn check(&self) -> Result<(), StudyError> {
        let first =
            self.refused()?.first().map(|&node| (self.tree.path(node).len(), excerpt(self.tree.token(node))));
        first.map_or(Ok(()), |(number, token)| Err(damaged(format!("move {number}, {token}, is not legal"))))
    }

    /// Whether it has more moves than a chapter may, or a line that is longer than any game.
    pub fn is_overfull(&self) -> bool {
        const LONGEST_LINE: usize = 10_000;
        let mut waiting = vec![(Tree::ROOT, 0)];
        let depths = std::iter::from_fn(|| {
            let (node, depth) = waiting.pop()?;
            waiting.extend(self.tree.children(node).iter().map(|&child| (child, depth + 1)));
            Some(depth)
        });
        depths.enumerate().any(|(count, depth)| count > MOST_MOVES || depth > LONGEST_LINE)
    }

    pub(super) fn holds(&self, other: &Self) -> bool {
        (&self.name, &self.setup, self.exercise) == (&other.name, &other.setup, other.exercise)
            && self.tree.holds(&other.tree)
    }
}
