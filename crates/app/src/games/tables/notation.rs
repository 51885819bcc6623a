//! Points and throws as players call them. Toute-table has its old letters.

use std::ops::Range;

use tavl_rules::{
    Dice, Entry, Record, Side,
    tables::{Action, BAR, Margin, OFF, Step, Tables, Variant},
};

use crate::text::Lang;

/// The old letter of the table that holds White's point `point`, and the point's number on its side.
pub fn old_name(point: u8) -> (char, u8) {
    (['B', 'D', 'C', 'A'][usize::from(point - 1) / 6], if point <= 12 { point } else { BAR - point })
}

/// A place of the side on roll, as the board labels it.
pub fn place_name(game: &Tables, place: u8, lang: Lang) -> String {
    match place {
        BAR => lang.bar(),
        OFF => lang.off(),
        _ if game.variant() == Variant::Backgammon => place.to_string(),
        _ => {
            let (table, number) = old_name(if game.on_roll() == Side::White { place } else { BAR - place });
            format!("{table}{number}")
        }
    }
}

/// A typed play as a token. Its places may be named as the board labels them.
pub fn token(game: &Tables, typed: &str, lang: Lang) -> String {
    let place = |name: &str| {
        let known = (OFF..=BAR)
            .find(|&place| place_name(game, place, lang).eq_ignore_ascii_case(name.trim_end_matches('*')));
        known.map_or_else(|| name.to_owned(), |place| place.to_string())
    };
    let parts = typed.split([' ', ',']).filter(|part| !part.is_empty());
    parts.map(|part| part.split('/').map(place).collect::<Vec<_>>().join("/")).collect::<Vec<_>>().join(",")
}

/// A throw as it is called aloud: the higher die first, and toute-table's doublets by their old names.
pub fn call(dice: Dice, variant: Variant, lang: Lang) -> String {
    const OLD_NAMES: [&str; 6] = ["Bezet", "Double deux", "Ternes", "Carmes", "Quines", "Sonnez"];
    let names = [Lang::ace, Lang::two, Lang::three, Lang::four, Lang::five, Lang::six];
    let [high, low] = [dice.high(), dice.low()].map(|face| usize::from(face) - 1);
    match (dice.is_doublet(), variant) {
        (false, _) => lang.throw_call(&names[high](lang), &names[low](lang)),
        (true, Variant::TouteTable) => lang.exclaimed(OLD_NAMES[high], &lang.doublet_call(dice.high())),
        (true, _) => lang.doublet_call(dice.high()),
    }
}

pub fn margin_name(margin: Margin, variant: Variant, lang: Lang) -> String {
    match (margin, variant) {
        (Margin::Single, _) => lang.single_game(),
        (_, Variant::TouteTable) => lang.double_game(),
        (Margin::Gammon, _) => lang.gammon(),
        (Margin::Backgammon, _) => lang.backgammon(),
    }
}

fn action_text(game: &Tables, action: &Action, token: &str, lang: Lang) -> Option<String> {
    Some(match action {
        Action::Lot(_) => lang.starts(),
        Action::Throw(dice) => format!("{}-{}", dice.faces()[0], dice.faces()[1]),
        Action::Play(play) => {
            let step = |(&Step { from, to }, written): (&Step, &str)| {
                let hit = if written.ends_with('*') { "*" } else { "" };
                format!("{}/{}{hit}", place_name(game, from, lang), place_name(game, to, lang))
            };
            let steps: Vec<String> = play.steps().iter().zip(token.split(',')).map(step).collect();
            // Only the first of several men can hit, and players write that as `6/3*(2)`.
            let alike = steps.chunk_by(|one, next| one.trim_end_matches('*') == next.trim_end_matches('*'));
            let counted = |men: &[String]| {
                if men.len() > 1 { format!("{}({})", men[0], men.len()) } else { men[0].clone() }
            };
            alike.map(counted).collect::<Vec<_>>().join(" ")
        }
        Action::Pass => "—".to_owned(),
        Action::Double => lang.double(),
        Action::Take => lang.take(),
        Action::Drop => lang.drop(),
        Action::Concede(_) | Action::Yield(_) => lang.resign(),
        Action::Accept => lang.accept(),
        Action::Decline => lang.decline(),
        Action::NextGame => lang.next_game(),
        _ => return None,
    })
}

pub fn turn_text(record: &Record<Tables>, turn: Range<usize>, lang: Lang) -> String {
    let describe = |index: usize| match &record.entries()[index] {
        Entry::Action(action) => action_text(&record.games()[index], action, &record.tokens()[index], lang),
        _ => None,
    };
    turn.filter_map(describe).collect::<Vec<_>>().join(" ")
}
