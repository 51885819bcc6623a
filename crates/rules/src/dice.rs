use std::{fmt, str::FromStr};

/// Two dice, in the order thrown. Written as two digits, such as `31`.
///
/// ```
/// use tavl_rules::Dice;
///
/// let dice: Dice = "13".parse()?;
/// assert_eq!((dice.high(), dice.low()), (3, 1));
/// assert_eq!(Dice::new(0, 7), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(pub(crate) [u8; 2]);

impl Dice {
    /// The dice showing these faces, if both are from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        let faces = [first, second];
        faces.iter().all(|face| (1..=6).contains(face)).then_some(Self(faces))
    }

    /// All 36 throws, which are equally likely.
    pub fn all() -> impl Iterator<Item = Dice> {
        (1..=6).flat_map(|first| (1..=6).map(move |second| Dice([first, second])))
    }

    /// The 21 different throws, the higher die first.
    pub fn distinct() -> impl Iterator<Item = Dice> {
        Self::all().filter(|dice| dice.0[0] >= dice.0[1])
    }

    /// The two faces, in the order thrown.
    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    /// The higher face.
    pub fn high(self) -> u8 {
        self.0[0].max(self.0[1])
    }

    /// The lower face.
    pub fn low(self) -> u8 {
        self.0[0].min(self.0[1])
    }

    /// Both faces together.
    pub fn sum(self) -> u8 {
        self.0[0] + self.0[1]
    }

    /// Whether both dice show the same.
    pub fn is_doublet(self) -> bool {
        self.0[0] == self.0[1]
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

/// Text that is not two digits from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("dice are two digits from 1 to 6, such as 31")]
#[non_exhaustive]
pub struct InvalidDice;

impl FromStr for Dice {
    type Err = InvalidDice;

    fn from_str(text: &str) -> Result<Self, InvalidDice> {
        match *text.as_bytes() {
            [first, second] => Self::new(first.wrapping_sub(b'0'), second.wrapping_sub(b'0')),
            _ => None,
        }
        .ok_or(InvalidDice)
    }
}
