//! How each player did, and the list of errors.

use tavl_play::{SessionFacts, Token};
use tavl_protocol::coach::{Grade, Judgement, Summary, Verdict};
use tavl_rules::Seat;
use yew::prelude::*;

use super::{filter::Kind, progress::Review, verdicts};
use crate::{
    table::Screen,
    text::Lang,
    widgets::{controls, hooks::Model, move_list::grade_mark},
};

const NONE: &str = "–";

fn accuracy(summary: &Summary, lang: Lang) -> String {
    summary.accuracy.map_or(NONE.to_owned(), |accuracy| lang.chance(accuracy))
}

fn rating(summary: &Summary, lang: Lang) -> String {
    summary.rating().map_or(NONE.to_owned(), |rating| lang.decimal(rating, 1))
}

/// How a seat did, in as many words as there is room for. In tables its pips stay.
pub fn standing(verdicts: &[Verdict], seat: Seat, pips: &str, screen: &Screen) -> String {
    let (lang, summary) = (screen.lang, Summary::of(verdicts, seat));
    if screen.has_numbers() {
        format!("{pips} · {}", lang.pr(&rating(&summary, lang)))
    } else if screen.state.seats().len() > 2 {
        accuracy(&summary, lang)
    } else {
        format!("{} {}", lang.accuracy(), accuracy(&summary, lang))
    }
}

/// `on_done` hears that an error has been tapped.
pub fn sheet(model: &Model<Review>, screen: &Screen, on_done: &Callback<()>) -> Html {
    let lang = screen.lang;
    let notes = match screen.has_numbers() {
        true => vec![lang.performance_explained()],
        false => [lang.accuracy_explained()]
            .into_iter()
            .chain(has_luck(screen).then(|| lang.luck_explained()))
            .collect(),
    };
    html! {
        <>
            { figures(&model.read().work.verdicts, screen) }
            <h3>{ lang.errors() }</h3>
            { filters(model, screen) }
            { errors(model, screen, on_done) }
            { for notes.into_iter().map(|note| controls::paragraph("quiet", note)) }
        </>
    }
}

fn has_luck(screen: &Screen) -> bool {
    screen.state.session().has_dice()
}

fn figures(verdicts: &[Verdict], screen: &Screen) -> Html {
    let lang = screen.lang;
    let summaries: Vec<Summary> = screen.state.seats().map(|seat| Summary::of(verdicts, seat)).collect();
    let row = |label: String, figure: &dyn Fn(&Summary) -> String| -> Vec<String> {
        [label].into_iter().chain(summaries.iter().map(figure)).collect()
    };
    let lost = |loss, decisions| lang.lost_over(&lang.decimal(loss, 3), decisions);
    let mut rows = if screen.has_numbers() {
        vec![
            row(lang.performance(), &|it| rating(it, lang)),
            row(lang.checker_errors(), &|it| lost(it.checker_loss, it.checker_decisions)),
            row(lang.cube_errors(), &|it| lost(it.cube_loss, it.cube_decisions)),
            row(lang.luck(), &|it| lang.equity(it.luck_in_equity)),
        ]
    } else {
        let luck = has_luck(screen).then(|| row(lang.luck(), &|it| verdicts::signed(it.luck, lang)));
        let skill = [
            row(lang.accuracy(), &|it| accuracy(it, lang)),
            row(lang.choices(), &|it| it.decisions().to_string()),
        ];
        skill.into_iter().chain(luck).collect()
    };
    let grades = [
        (lang.inaccuracies(), Grade::Inaccuracy),
        (lang.mistakes(), Grade::Mistake),
        (lang.blunders(), Grade::Blunder),
    ];
    rows.extend(grades.map(|(label, grade)| row(label, &|it| it.count(grade).to_string())));
    controls::table([lang.players()].into_iter().chain(screen.names().to_vec()).collect(), rows)
}

fn filters(model: &Model<Review>, screen: &Screen) -> Html {
    let (lang, filter) = (screen.lang, model.read().filter);
    let players = [lang.all_players()].into_iter().chain(screen.names().to_vec()).collect();
    let kinds =
        Kind::ALL[..if screen.has_numbers() { 4 } else { 2 }].iter().map(|kind| kind.name(lang)).collect();
    let on_seat = model.on(|review, index: usize| review.filter.seat = index.checked_sub(1));
    let on_kind = model.on(|review, index: usize| review.filter.kind = Kind::ALL[index]);
    html! {
        <div class="row filters">
            { controls::select(lang.whose_errors(), players, filter.seat.map_or(0, |seat| seat + 1), on_seat) }
            { controls::select(lang.which_errors(), kinds, filter.kind as usize, on_kind) }
        </div>
    }
}

fn errors(model: &Model<Review>, screen: &Screen, on_done: &Callback<()>) -> Html {
    let (review, lang) = (model.read(), screen.lang);
    let item = |verdict: &Verdict| {
        let (index, Judgement::Choice { grade, rated, .. }) = (verdict.index, &verdict.judgement) else {
            return None;
        };
        let turn = screen.rows.partition_point(|row| row.end <= index);
        let game =
            (review.games.len() > 1).then(|| review.games.partition_point(|turns| turns.end <= turn) + 1);
        let (row, on_pick, on_done) = (&screen.rows[turn], model.on(Review::pick), on_done.clone());
        Some(html! {
            <li>
                <button onclick={move |_| { on_pick.emit(index); on_done.emit(()); }}>
                    <small>{ game.map(|game| format!("{game}/")) }{ row.number.to_string() }</small>
                    { controls::swatch(&row.colours) }
                    <span>{ screen.move_phrase(index, &Token::new(&screen.state.session().tokens()[index])) }</span>
                    { grade_mark(*grade) }
                    <small>{ rated.as_ref().map(|rated| lang.equity(-rated.loss)) }</small>
                </button>
            </li>
        })
    };
    let items: Vec<Html> =
        review.work.verdicts.iter().filter(|it| review.filter.passes(it)).filter_map(item).collect();
    if items.is_empty() {
        controls::paragraph("quiet", lang.no_errors())
    } else {
        html! { <ol class="errors">{ for items }</ol> }
    }
}
