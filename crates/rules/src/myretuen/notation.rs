use std::fmt;

use super::{Action, Field, Leg, Myretuen, Origin, Part, Refusal};

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Nest => f.write_str("nest"),
            Origin::Field(field) => field.fmt(f),
        }
    }
}

pub(super) fn action_text(game: &Myretuen, action: &Action) -> String {
    match *action {
        Action::Throw(dice) => dice.to_string(),
        Action::Leg(Leg { from, to, .. }) if game.leg_between(from, to).is_ok() => format!("{from}-{to}"),
        Action::Leg(leg) => full_leg_text(leg),
        Action::Magnet { attracted } => if attracted { "snap" } else { "bounce" }.to_owned(),
        Action::Part(part) => format!("p{}", part.index() + 1),
        Action::Barricade { from: None, to } => format!("block:{to}"),
        Action::Barricade { from: Some(from), to } => format!("block:{from}-{to}"),
        Action::Pass => "pass".to_owned(),
    }
}

pub(super) fn full_leg_text(Leg { from, to, steps }: Leg) -> String {
    format!("{from}-{to}:{steps}")
}

pub(super) fn parse_action(game: &Myretuen, text: &str) -> Result<Action, Refusal> {
    let field = |name| Field::parse(name).ok_or(Refusal::Unreadable);
    let text = text.to_ascii_lowercase();
    if let Some(fields) = text.strip_prefix("block:") {
        return Ok(match fields.split_once('-') {
            Some((from, to)) => Action::Barricade { from: Some(field(from)?), to: field(to)? },
            None => Action::Barricade { from: None, to: field(fields)? },
        });
    }
    if let Some((from, rest)) = text.split_once('-') {
        let from = if from == "nest" { Origin::Nest } else { Origin::Field(field(from)?) };
        return Ok(Action::Leg(match rest.split_once(':') {
            Some((to, steps)) => {
                Leg { from, to: field(to)?, steps: steps.parse().or(Err(Refusal::Unreadable))? }
            }
            None => game.leg_between(from, field(rest)?)?,
        }));
    }
    match text.as_bytes() {
        b"pass" => Ok(Action::Pass),
        b"snap" => Ok(Action::Magnet { attracted: true }),
        b"bounce" => Ok(Action::Magnet { attracted: false }),
        [b'p', number @ b'1'..=b'7'] => Ok(Action::Part(Part::ALL[usize::from(number - b'1')])),
        _ => text.parse().map(Action::Throw).or(Err(Refusal::Unreadable)),
    }
}
