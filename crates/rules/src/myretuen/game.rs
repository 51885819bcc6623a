use arrayvec::ArrayVec;

use super::{
    Action, Ant, Ants, Colour, Deal, Field, Leg, Options, Origin, Part, Players, Refusal, Throw, Variant,
    fields, memory::Memory, notation,
};
use crate::{Dice, Game, InvalidPosition, Next, Outcome, Reason, RuleSet, Seat};

/// The stage of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The players throw to start. For each seat still in the running: its sum, or 0 before it throws.
    Opening([Option<u8>; 4]),
    /// The colour to move throws.
    Throw,
    /// The colour to move plays a leg, puts a barricade or passes.
    Move(Throw),
    /// The magnets decide this attack. The attacker has not left its place yet.
    Attack(Throw, Leg),
    /// The captives that were brought home are turned over.
    Turning(Throw),
    /// This seat has won.
    Won(Seat),
}

/// A game of Myretuen, as every player sees it.
///
/// ```
/// use tavl_rules::{Game, Next, myretuen::{Myretuen, Options, Variant}};
///
/// let position = "players=4 stacks=h4:r,g4:y dice=12";
/// let mut game = Myretuen::from_position(Variant::Box, Options::default(), position)?;
/// game.play(&game.parse_action("h4-g4")?)?;
/// assert_eq!(game.next(), Next::Reveal); // The magnets decide the attack.
/// let answers: Vec<String> = game.actions().iter().map(|action| game.action_text(action)).collect();
/// assert_eq!(answers, ["snap", "bounce"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Myretuen {
    pub(super) variant: Variant,
    pub(super) options: Options,
    pub(super) ants: Ants,
    pub(super) memory: Memory,
    pub(super) barricades: u64,
    pub(super) colour: Colour,
    pub(super) phase: Phase,
    pub(super) emergency_sums: [ArrayVec<u8, 2>; 4],
}

impl Myretuen {
    /// The barricades in the box.
    pub const BARRICADES: u32 = 2;

    /// The rules being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many play, and so which colours go together.
    pub fn players(&self) -> Players {
        self.options.players
    }

    /// Where every ant is.
    pub fn ants(&self) -> &Ants {
        &self.ants
    }

    /// The set of fields with a barricade.
    pub fn barricades(&self) -> u64 {
        self.barricades
    }

    /// The colour to move.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// The stage of the turn.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The sums that a colour has thrown in its emergency, if it is in one.
    pub fn emergency(&self, colour: Colour) -> Option<&[u8]> {
        let stranded = !self.ants.can_play(colour) && self.ants.in_prison(colour) > 0;
        stranded.then(|| &self.emergency_sums[colour.index()][..])
    }

    /// The colour that would take a cell's ants along by leaving its prison field.
    pub fn claimant(&self, cell: Colour) -> Option<Colour> {
        self.ants.top(Field::prison(cell)).map(Ant::colour).filter(|&colour| !self.allied(colour, cell))
    }

    /// Whether all of a colour's ants lie in queens.
    pub fn is_out(&self, colour: Colour) -> bool {
        Part::ALL.iter().all(|&part| self.ants.still_out(colour, part) == 0)
    }

    /// The top ants of attacker and defender, while the magnets decide.
    pub fn opponents(&self) -> Option<(Ant, Ant)> {
        let Phase::Attack(_, leg) = self.phase else { return None };
        let attacker = match leg.from {
            Origin::Nest => self.ants.ready(self.colour).next(),
            Origin::Field(field) => self.ants.top(field),
        };
        attacker.zip(self.ants.top(leg.to))
    }

    /// The ant that would leave a colour's nest next.
    pub fn next_out(&self, colour: Colour) -> Option<Ant> {
        self.ants.ready(colour).next()
    }

    /// Whether a barricade may be put down now.
    pub fn check_barricade_right(&self) -> Result<(), Refusal> {
        let Phase::Move(throw) = self.phase else { return Err(Refusal::NotNow) };
        if !throw.dice.is_doublet() {
            Err(Refusal::NoDoublet)
        } else if throw.barricade_used {
            Err(Refusal::BarricadeUsed)
        } else if throw.spent != [false; 2] && !self.legs().is_empty() {
            Err(Refusal::BetweenLegs)
        } else {
            Ok(())
        }
    }

    pub(super) fn allied(&self, a: Colour, b: Colour) -> bool {
        self.players().seat(a) == self.players().seat(b)
    }

    fn check_barricade(&self, from: Option<Field>, to: Field) -> Result<(), Refusal> {
        match from {
            None if self.barricades.count_ones() >= Self::BARRICADES => Err(Refusal::NoSpareBarricade),
            Some(from) if self.barricades & from.bit() == 0 => Err(Refusal::NoBarricadeThere),
            _ if self.barricades & to.bit() != 0 || self.ants.top(to).is_some() => Err(Refusal::FieldTaken),
            _ => Ok(()),
        }
    }

    fn choices(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.legs().into_iter().map(Action::Leg).collect();
        if actions.is_empty() {
            actions.push(Action::Pass);
        }
        if self.check_barricade_right().is_ok() {
            for from in fields(self.barricades).map(Some).chain([None]) {
                let targets = Field::all().filter(|&to| self.check_barricade(from, to).is_ok());
                actions.extend(targets.map(|to| Action::Barricade { from, to }));
            }
        }
        actions
    }

    /// What a magnet or a captive could show, given what has been seen.
    fn revelations(&self) -> Vec<Action> {
        if let Some((attacker, defender)) = self.opponents() {
            let known = self.same_pole(attacker, defender);
            let possible = [true, false].into_iter().filter(|&same| known.is_none_or(|known| known == same));
            return possible.map(|attracted| Action::Magnet { attracted }).collect();
        }
        let Some(captive) = self.ants.captives().next() else { return Vec::new() };
        let possible = Part::ALL.into_iter().filter(|&part| self.ants.still_out(captive.colour(), part) > 0);
        possible.map(Action::Part).collect()
    }
}

impl Game for Myretuen {
    type Variant = Variant;
    type Options = Options;
    type Action = Action;
    type Refusal = Refusal;
    type Dealer = Deal;

    fn new(variant: Variant, options: Options) -> Self {
        Self {
            variant,
            options,
            ants: Ants::new(options.players.colours()),
            memory: Memory::new(),
            barricades: 0,
            colour: Colour::Red,
            phase: Phase::Opening(std::array::from_fn(|seat| (seat < options.players.count()).then_some(0))),
            emergency_sums: Default::default(),
        }
    }

    /// The text names its own options, which replace the ones given.
    fn from_position(variant: Variant, _: Options, text: &str) -> Result<Self, InvalidPosition> {
        Self::read_position(variant, text).map(|game| game.forgotten())
    }

    fn options_for(players: usize) -> Option<Options> {
        Some(Options { players: players.try_into().ok()?, ..Options::default() })
    }

    fn rule_set(&self) -> RuleSet {
        RuleSet::Myretuen(self.variant)
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seats(&self) -> usize {
        self.players().count()
    }

    fn position_text(&self) -> String {
        self.write_position()
    }

    fn next(&self) -> Next {
        let seat = self.players().seat(self.colour);
        match self.phase {
            Phase::Opening(_) | Phase::Attack(..) | Phase::Turning(_) => Next::Reveal,
            Phase::Throw => Next::Throw(seat),
            Phase::Move(_) => Next::Choice(seat),
            Phase::Won(winner) => Next::Over(Outcome::win(winner, Reason::QueenComplete)),
        }
    }

    fn actions(&self) -> Vec<Action> {
        match self.phase {
            Phase::Opening(_) | Phase::Throw => Dice::distinct().map(Action::Throw).collect(),
            Phase::Move(_) => self.choices(),
            Phase::Attack(..) | Phase::Turning(_) => self.revelations(),
            Phase::Won(_) => Vec::new(),
        }
    }

    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        match (self.phase, *action) {
            (Phase::Won(_), _) => return Err(Refusal::Over),
            (Phase::Opening(sums), Action::Throw(dice)) => self.throw_to_start(sums, dice),
            (Phase::Throw, Action::Throw(dice)) => self.throw(dice),
            (Phase::Move(throw), Action::Leg(leg)) => {
                self.check_leg(throw, leg)?;
                self.run(throw, leg);
            }
            (Phase::Move(throw), Action::Barricade { from, to }) => {
                self.check_barricade_right()?;
                self.check_barricade(from, to)?;
                self.put_barricade(throw, from, to);
            }
            (Phase::Move(_), Action::Pass) if !self.legs().is_empty() => return Err(Refusal::MustMove),
            (Phase::Move(throw), Action::Pass) => self.end_turn(throw.dice.is_doublet()),
            (Phase::Attack(..), Action::Magnet { .. }) | (Phase::Turning(_), Action::Part(_))
                if !self.revelations().contains(action) =>
            {
                return Err(Refusal::Impossible);
            }
            (Phase::Attack(throw, leg), Action::Magnet { attracted }) => {
                self.resolve_attack(throw, leg, attracted)
            }
            (Phase::Turning(throw), Action::Part(part)) => self.turn_over(throw, part),
            _ => return Err(Refusal::NotNow),
        }
        self.drop_ended_emergencies();
        Ok(())
    }

    fn parse_action(&self, text: &str) -> Result<Action, Refusal> {
        notation::parse_action(self, text)
    }

    fn action_text(&self, action: &Action) -> String {
        notation::action_text(self, action)
    }

    fn at_turn_start(&self) -> bool {
        self.phase == Phase::Throw
    }
}
