//! A review's verdicts in words.

use tavl_play::Token;
use tavl_protocol::coach::{Grade, Judgement, Numbers, Summary, Verdict};
use tavl_rules::Seat;

use crate::{
    table::{Action, Arrow, Screen},
    text::Lang,
};

/// Less luck than this in a turn is not worth a word.
const NOTABLE_LUCK: f32 = 0.05;

pub fn grade(verdict: &Verdict) -> Option<Grade> {
    if let Judgement::Choice { grade, .. } = verdict.judgement { Some(grade) } else { None }
}

/// The choice among these that cost most. Of equal ones it is the first.
pub fn worst(verdicts: &[Verdict]) -> Option<&Verdict> {
    let cost = |verdict: &&Verdict| match verdict.judgement {
        Judgement::Choice { grade, loss, .. } => Some((grade, (1e4 * loss) as u32)),
        _ => None,
    };
    verdicts.iter().rev().filter(|verdict| cost(verdict).is_some()).max_by_key(cost)
}

pub fn is_flaw(verdict: &Verdict) -> bool {
    grade(verdict) >= Some(Grade::Inaccuracy)
}

pub fn numbers(verdict: &Verdict) -> Option<&Numbers> {
    if let Judgement::Choice { rated: Some(rated), .. } = &verdict.judgement {
        Some(&rated.numbers)
    } else {
        None
    }
}

pub fn is_about_cube(verdict: &Verdict) -> bool {
    matches!(numbers(verdict), Some(Numbers::Cube(_)))
}

pub fn signed(chance: f32, lang: Lang) -> String {
    format!("{}{}", if chance <= -0.005 { "−" } else { "+" }, lang.chance(chance.abs()))
}

/// The status, the note and the arrows for a choice that fell short, over the position before it.
pub fn on_flaw(verdict: &Verdict, screen: &Screen) -> Option<(String, String, Vec<Arrow>)> {
    let Judgement::Choice { seat, grade, best, reason, proven, .. } = &verdict.judgement else { return None };
    let (lang, count, played) =
        (screen.lang, verdict.index, Token::new(&screen.state.session().tokens()[verdict.index]));
    let blame = match grade {
        Grade::Blunder => Lang::is_blunder,
        Grade::Mistake => Lang::is_mistake,
        _ => Lang::is_inaccuracy,
    };
    let status = lang.addressed(&screen.names()[*seat], &blame(lang, &screen.move_phrase(count, &played)));
    let words = lang.better_was(
        &screen.move_phrase(count, &Token::new(best)),
        &screen.explain(count, *reason, &lang.move_played()),
    );
    let words = lang.with_proof(words, proven.map(|[best, _]| best), proven.map(|[_, played]| played));
    let arrows = match is_about_cube(verdict) {
        true => vec![Arrow::OnCube(*grade)],
        false => vec![Arrow::Played(played), Arrow::Best(Token::new(best))],
    };
    Some((status, words, arrows))
}

/// The line that shows a flaw: what the better move would have come to, or else the punishment.
pub fn demonstration(verdict: &Verdict, screen: &Screen) -> Option<Action> {
    let Judgement::Choice { best, reason, line, punishment, .. } = &verdict.judgement else { return None };
    let played = &screen.state.session().tokens()[verdict.index];
    let (first, sequel) = if reason.looks_ahead() { (best, line) } else { (played, punishment) };
    screen.show_why(verdict.index, Some(first), sequel)
}

/// What to say of a turn of `seat`'s that has no flaw, or of a `decision` in it that is none.
pub fn on_turn(
    verdicts: &[Verdict],
    decision: Option<&Verdict>,
    seat: Option<Seat>,
    screen: &Screen,
) -> String {
    let lang = screen.lang;
    let skill = decision.or_else(|| worst(verdicts)).map(|verdict| match &verdict.judgement {
        Judgement::Choice { grade: Grade::Forced, .. } => lang.no_choice(),
        Judgement::Choice { best, .. } if *best == screen.state.session().tokens()[verdict.index] => {
            lang.best_move()
        }
        _ => lang.good_move(),
    });
    let luck =
        seat.map(|seat| Summary::of(verdicts, seat)).filter(|summary| summary.luck.abs() >= NOTABLE_LUCK);
    let luck =
        luck.map(
            |it| if screen.shows_numbers() { lang.equity(it.luck_in_equity) } else { signed(it.luck, lang) },
        );
    let luck = luck.map(|luck| lang.listed(&lang.luck(), &luck));
    let chances = verdicts.last().map(|verdict| screen.chances(&verdict.chances));
    [skill, luck, chances].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
