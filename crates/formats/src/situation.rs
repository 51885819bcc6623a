use tavl_rules::{
    Dice, Game, Side,
    tables::{BAR, Length, Phase, Tables},
};

/// What an XGID says, and a GNU ID too.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are the XGID's own")]
pub struct Situation {
    /// Each side's men, by its own places. They need not be a position, but a pile has at most fifteen.
    pub men: [[u8; 26]; 2],
    pub on_roll: Side,
    pub dice: Option<Dice>,
    pub is_doubled: bool,
    pub doublings: u32,
    pub cube_owner: Option<Side>,
    pub points: [u32; 2],
    /// 0 in money play.
    pub length: u32,
    pub crawford: bool,
    pub jacoby: bool,
}

impl Situation {
    /// That of a game.
    pub fn of(game: &Tables) -> Self {
        let (score, options) = (game.score(), game.options());
        Self {
            men: Side::BOTH.map(|side| *game.board(side).own()),
            on_roll: game.on_roll(),
            dice: game.dice(),
            is_doubled: game.phase() == Phase::Doubled,
            doublings: score.cube().map_or(0, |cube| cube.value.ilog2()),
            cube_owner: score.cube().and_then(|cube| cube.owner),
            points: Side::BOTH.map(|side| score.points(side)),
            length: if let Length::Match(length) = options.length { length.get().into() } else { 0 },
            crawford: score.is_crawford(),
            jacoby: options.jacoby && options.length == Length::Unlimited,
        }
    }

    /// The text that the rules read as a position.
    pub fn xgid(&self) -> String {
        let letter = |place: usize| match (self.men[0][place], self.men[1][usize::from(BAR) - place]) {
            (men @ 1.., _) if place > 0 => char::from(b'A' + men - 1),
            (_, men @ 1..) if place < BAR.into() => char::from(b'a' + men - 1),
            _ => '-',
        };
        let men: String = (0..=BAR.into()).map(letter).collect();
        let sign = |side| if side == Side::White { 1 } else { -1 };
        let (owner, turn) = (self.cube_owner.map_or(0, sign), sign(self.on_roll));
        let dice = match self.dice {
            Some(dice) => format!("{}{}", dice.high(), dice.low()),
            None => if self.is_doubled { "D" } else { "00" }.to_owned(),
        };
        let flag = u8::from(if self.length == 0 { self.jacoby } else { self.crawford });
        let Self { doublings, points: [white, black], length, .. } = *self;
        let most_doublings = doublings.max(10);
        format!(
            "XGID={men}:{doublings}:{owner}:{turn}:{dice}:{white}:{black}:{flag}:{length}:{most_doublings}"
        )
    }
}
