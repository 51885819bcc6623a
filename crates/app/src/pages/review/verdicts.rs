//! A review's verdicts in words and figures.

use tavl_play::{SessionFacts, Token};
use tavl_protocol::coach::{Grade, Judgement, Summary, Verdict};
use tavl_rules::Seat;
use yew::Html;

use crate::{
    table::{Arrow, Screen},
    text::Lang,
    widgets::controls,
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

fn signed(chance: f32, lang: Lang) -> String {
    format!("{}{}", if chance <= -0.005 { "−" } else { "+" }, lang.chance(chance.abs()))
}

/// The status, the note and the arrows for a choice that fell short, over the position before it.
pub fn on_flaw(verdict: &Verdict, screen: &Screen) -> Option<(String, String, Vec<Arrow>)> {
    let Judgement::Choice { seat, grade, best, reason, .. } = &verdict.judgement else { return None };
    let (lang, count, played) =
        (screen.lang, verdict.index, Token::new(&screen.state.session().tokens()[verdict.index]));
    let blame = match grade {
        Grade::Blunder => Lang::is_blunder,
        Grade::Mistake => Lang::is_mistake,
        _ => Lang::is_inaccuracy,
    };
    let status = lang.addressed(&screen.names()[*seat], &blame(lang, &screen.move_name(count, &played)));
    let words = lang.better_was(
        &screen.move_name(count, &Token::new(best)),
        &screen.explain(count, *reason, &lang.move_played()),
    );
    Some((status, words, vec![Arrow::Played(played), Arrow::Best(Token::new(best))]))
}

/// What to say of a turn without a flaw, which is `seat`'s.
pub fn on_turn(verdicts: &[Verdict], seat: Option<Seat>, screen: &Screen) -> String {
    let lang = screen.lang;
    let skill = worst(verdicts).map(|verdict| match &verdict.judgement {
        Judgement::Choice { grade: Grade::Forced, .. } => lang.no_choice(),
        Judgement::Choice { best, .. } if *best == screen.state.session().tokens()[verdict.index] => {
            lang.best_move()
        }
        _ => lang.good_move(),
    });
    let luck = seat.map(|seat| Summary::of(verdicts, seat).luck).filter(|luck| luck.abs() >= NOTABLE_LUCK);
    let luck = luck.map(|luck| lang.listed(&lang.luck(), &signed(luck, lang)));
    let chances = verdicts.last().map(|verdict| screen.chances(&verdict.chances));
    [skill, luck, chances].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn accuracy(summary: &Summary, lang: Lang) -> String {
    summary.accuracy.map_or("–".to_owned(), |accuracy| lang.chance(accuracy))
}

/// A seat's accuracy, in as many words as there is room for.
pub fn standing(verdicts: &[Verdict], seat: Seat, screen: &Screen) -> String {
    let (lang, summary) = (screen.lang, Summary::of(verdicts, seat));
    if screen.state.seats().len() > 2 {
        accuracy(&summary, lang)
    } else {
        format!("{} {}", lang.accuracy(), accuracy(&summary, lang))
    }
}

pub fn summary(verdicts: &[Verdict], screen: &Screen) -> Html {
    let (lang, has_dice) = (screen.lang, screen.state.session().has_dice());
    let row = |label: String, figure: &dyn Fn(&Summary) -> String| {
        [label]
            .into_iter()
            .chain(screen.state.seats().map(|seat| figure(&Summary::of(verdicts, seat))))
            .collect()
    };
    let count = |label, grade| row(label, &|summary| summary.count(grade).to_string());
    let mut rows = vec![
        row(lang.accuracy(), &|summary| accuracy(summary, lang)),
        row(lang.choices(), &|summary| summary.decisions().to_string()),
        count(lang.inaccuracies(), Grade::Inaccuracy),
        count(lang.mistakes(), Grade::Mistake),
        count(lang.blunders(), Grade::Blunder),
    ];
    rows.extend(has_dice.then(|| row(lang.luck(), &|summary| signed(summary.luck, lang))));
    let table = controls::table([lang.players()].into_iter().chain(screen.names().to_vec()).collect(), rows);
    let notes = [Some(lang.accuracy_explained()), has_dice.then(|| lang.luck_explained())];
    [table]
        .into_iter()
        .chain(notes.into_iter().flatten().map(|note| controls::paragraph("quiet", note)))
        .collect()
}
