use serde::{Deserialize, Serialize};

/// What an annotator has said of a move, or of the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Notes {
    /// What stands before the move, as at the start of a variation.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub preface: String,
    /// What stands after it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Its marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The arrows and rings on the board after it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
    /// A file's commands for other programs, such as `clock 0:10:00`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<String>,
}

impl Notes {
    /// Whether nothing has been said.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds to the comment.
    pub fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push(' ');
        }
        self.comment += text;
    }

    /// Takes a mark away, or else sets it in place of any other of its kind.
    pub fn toggle_mark(&mut self, mark: Mark) {
        let had_it = self.marks.contains(&mark);
        let is_rival =
            |other: &Mark| Mark::KINDS.iter().any(|kind| kind.contains(&mark) && kind.contains(other));
        self.marks.retain(|other| *other != mark && !is_rival(other));
        self.marks.extend((!had_it).then_some(mark));
        self.marks.sort_unstable();
    }

    /// Takes a shape away, or else draws it in place of any other between its spots.
    pub fn toggle_shape(&mut self, shape: Shape) {
        let had_it = self.shapes.contains(&shape);
        self.shapes.retain(|other| (&other.from, &other.to) != (&shape.from, &shape.to));
        self.shapes.extend((!had_it).then_some(shape));
    }
}

/// A judgement of a move or a position, by its number as a numeric annotation glyph (NAG).
///
/// ```
/// use tavl_rules::tree::Mark;
///
/// assert_eq!(Mark::of_sign("?!"), Some(Mark(6)));
/// assert_eq!([Mark(1), Mark(140)].map(|mark| mark.to_string()), ["!", "$140"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(pub u8);

const SIGNS: [(u8, &str); 15] = [
    (1, "!"),
    (2, "?"),
    (3, "!!"),
    (4, "??"),
    (5, "!?"),
    (6, "?!"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "+="),
    (15, "=+"),
    (16, "±"),
    (17, "∓"),
    (18, "+−"),
    (19, "−+"),
];

impl Mark {
    /// Those that judge a move, from the best to the worst.
    pub const OF_MOVE: &[Mark] = &[Mark(3), Mark(1), Mark(5), Mark(6), Mark(2), Mark(4)];
    /// Those that judge a position, from a win for White to a win for Black, and then an unclear one.
    pub const OF_POSITION: &[Mark] =
        &[Mark(18), Mark(16), Mark(14), Mark(10), Mark(15), Mark(17), Mark(19), Mark(13)];
    /// The move was forced.
    pub const FORCED: Mark = Mark(7);
    const KINDS: [&[Mark]; 2] = [Self::OF_MOVE, Self::OF_POSITION];

    /// The mark that is written so.
    pub fn of_sign(sign: &str) -> Option<Self> {
        SIGNS.iter().find(|(_, known)| *known == sign).map(|&(number, _)| Self(number))
    }

    /// Whether it is `!` or `!!`.
    pub fn is_praise(self) -> bool {
        Self::OF_MOVE[..2].contains(&self)
    }
}

impl std::fmt::Display for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match SIGNS.iter().find(|(number, _)| *number == self.0) {
            Some((_, sign)) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}

/// An arrow between two spots of the board, or a ring where both are the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shape {
    /// Its colour.
    pub ink: Ink,
    /// The name of the spot where it begins, such as `32` or `a1`.
    pub from: String,
    /// Where it ends.
    pub to: String,
}

impl Shape {
    /// A shape between these spots.
    pub fn new(ink: Ink, from: &str, to: &str) -> Self {
        Self { ink, from: from.to_owned(), to: to.to_owned() }
    }
}

/// The colour of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its colour")]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Ink {
    /// Every colour, the usual one first.
    pub const ALL: &[Ink] = &[Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Its name in English, in lower case.
    pub fn name(self) -> &'static str {
        ["green", "red", "blue", "yellow"][self as usize]
    }
}
