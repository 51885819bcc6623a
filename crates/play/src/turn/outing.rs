//! Myretuen: a leg, and all that came of it.

use tavl_rules::myretuen::{Action, Ant, Colour, FieldKind, Leg, Myretuen, Origin, Part};

use super::Moment;

/// The latest leg, while nothing else has been played.
#[derive(Clone, Debug)]
pub struct Outing<'a> {
    /// The game before it.
    pub before: &'a Myretuen,
    /// The leg itself.
    pub leg: Leg,
    /// What chance has revealed since, in order.
    revealed: Vec<Action>,
}

/// Something that is worth stopping to look at.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// One colour catches a stack of another's, which is listed from the top down.
    Catch(Colour, Vec<Ant>),
    /// This stack comes home.
    Homecoming(Vec<Ant>),
    /// The queen gets a part, and then has all those that are marked.
    NewPart(Part, [bool; 7]),
    /// The queen had these parts already.
    Spares(Vec<Part>),
}

impl<'a> Outing<'a> {
    pub(super) fn before(moment: Moment<'a, Myretuen>) -> Option<Self> {
        let is_revealed = |action: &Action| matches!(action, Action::Magnet { .. } | Action::Part(_));
        let mut revealed: Vec<Action> =
            moment.history().map(|(_, &action)| action).take_while(is_revealed).collect();
        revealed.reverse();
        let (before, &Action::Leg(leg)) = moment.history().nth(revealed.len())? else { return None };
        Some(Self { before, leg, revealed })
    }

    /// The ants that set off, from the top down.
    pub fn walkers(&self) -> Vec<Ant> {
        match self.leg.from {
            Origin::Field(field) => self.before.ants().stack(field).collect(),
            Origin::Nest => self.before.next_out(self.before.colour()).into_iter().collect(),
        }
    }

    /// What the magnets did, if it was an attack.
    pub fn attracted(&self) -> Option<bool> {
        if let Some(&Action::Magnet { attracted }) = self.revealed.first() { Some(attracted) } else { None }
    }

    /// Whether the ant was repelled, and ran back.
    pub fn returns(&self) -> bool {
        self.attracted() == Some(false) && !self.before.variant().catches_repelled()
    }

    /// The fields that the ant runs, there and back.
    pub fn strides(&self) -> u32 {
        u32::from(self.leg.steps) * if self.returns() { 2 } else { 1 }
    }

    /// The number of captives that were turned over.
    pub fn parts_turned(&self) -> usize {
        self.revealed.iter().filter(|action| matches!(action, Action::Part(_))).count()
    }

    /// In the order that they are shown.
    pub fn happenings(&self) -> Vec<Happening> {
        let (colour, ants) = (self.before.colour(), self.before.ants());
        match (self.attracted(), ants.top(self.leg.to)) {
            (Some(true), _) => vec![Happening::Catch(colour, ants.stack(self.leg.to).collect())],
            (Some(false), Some(defender)) if !self.returns() => {
                vec![Happening::Catch(defender.colour(), self.walkers())]
            }
            _ if matches!(self.leg.to.kind(), FieldKind::Goal(_)) => self.homecoming(),
            _ => Vec::new(),
        }
    }

    fn homecoming(&self) -> Vec<Happening> {
        let mut found = self.before.ants().queen(self.before.colour()).map(|ant| ant.is_some());
        let (mut happenings, mut spares) = (vec![Happening::Homecoming(self.walkers())], Vec::new());
        for action in &self.revealed {
            let &Action::Part(part) = action else { continue };
            if std::mem::replace(&mut found[part.index()], true) {
                spares.push(part);
            } else {
                happenings.push(Happening::NewPart(part, found));
            }
        }
        if !spares.is_empty() {
            happenings.push(Happening::Spares(spares));
        }
        happenings
    }
}
