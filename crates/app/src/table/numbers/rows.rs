//! The rows of plays and of cube actions. Each list comes with the subjects that its tools would look into.

use tavl_play::Token;
use tavl_protocol::coach::{CubeFigures, Figures, Grade, Subject};
use yew::prelude::*;

use super::{Decision, View, inquiry::Known};
use crate::{
    text::Lang,
    widgets::{controls, move_list::grade_look},
};

/// The plays that are listed until all are asked for.
const FIRST_PLAYS: usize = 6;

type Listed = (Html, Vec<(Subject, Figures)>);

impl View<'_> {
    /// The subjects are the best play, the one played and the one tapped.
    pub(super) fn plays(&self, decision: &Decision, plays: &[(String, Figures)]) -> Listed {
        let (lang, look) = (self.screen.lang, self.look);
        let subject = |token: &str| Subject::Play(token.to_owned());
        let mut ranked: Vec<_> = plays
            .iter()
            .map(|(token, first)| (token, first, look.inquiry.known(&subject(token), *first)))
            .collect();
        ranked.sort_by(|(.., a), (.., b)| {
            b.sureness().cmp(&a.sureness()).then(b.figures.equity.total_cmp(&a.figures.equity))
        });
        let best = ranked.first().map_or(0.0, |(.., best)| best.figures.equity);
        let (mut rows, mut subjects) = (Vec::new(), Vec::new());
        for (place, (token, first, known)) in ranked.into_iter().enumerate() {
            let (is_played, is_chosen) =
                (decision.played == Some(token), look.chosen.as_ref() == Some(token));
            let is_subject = place == 0 || is_played || is_chosen;
            subjects.extend(is_subject.then(|| (subject(token), *first)));
            if is_subject || place < FIRST_PLAYS || look.shows_all {
                let name = self.screen.move_name(decision.count, &Token::new(token));
                let chosen = (!is_chosen).then(|| token.clone());
                rows.push(html! {
                    <li key={token.clone()}>
                        <button aria-pressed={is_chosen.to_string()} onclick={self.on(move |look, _| look.chosen.clone_from(&chosen))}>
                            { headline(name, is_played, known.figures.equity, best, lang) }{ details(&known, lang) }
                        </button>
                    </li>
                });
            }
        }
        let more = (rows.len() < plays.len()).then(|| {
            controls::button("", "", lang.all_plays(plays.len()), self.on(|look, ()| look.shows_all = true))
        });
        (
            html! { <><ol>{ for rows }</ol>{ more }{ controls::paragraph("quiet", lang.numbers_explained()) }</> },
            subjects,
        )
    }

    /// All equities are the doubler's.
    pub(super) fn cube(&self, decision: &Decision, first: &CubeFigures) -> Listed {
        let subjects = vec![(Subject::NoDouble, first.no_double), (Subject::Take, first.take)];
        let [no_double, take] =
            [0, 1].map(|index| self.look.inquiry.known(&subjects[index].0, subjects[index].1));
        let (lang, cube) =
            (self.screen.lang, CubeFigures { no_double: no_double.figures, take: take.figures });
        let session = self.screen.state.session();
        let is_answer = session.tokens()[..decision.count].last().is_some_and(|token| token == "double");
        let actor = session.next_at(decision.count).seat().unwrap_or(0);
        let doubler = if is_answer { 1 - actor } else { actor };
        let names = self.screen.names();
        let right = cube.no_double.equity.max(cube.double());
        let row = |name, token, equity: f32, known: Option<&Known>| {
            let line = headline(name, decision.played == Some(token), equity, right, lang);
            html! { <li class={(equity == right).then_some("right")}><p>{ line }{ known.map(|known| details(known, lang)) }</p></li> }
        };
        let rows = html! {
            <>
                { controls::paragraph("advice", lang.cube_advice(cube.advice(), &names[doubler], &names[1 - doubler])) }
                <ol>
                    { row(lang.no_double(), "roll", cube.no_double.equity, Some(&no_double)) }
                    { row(lang.double_take(), "take", cube.take.equity, Some(&take)) }
                    { row(lang.double_pass(), "drop", CubeFigures::PASS, None) }
                </ol>
                { controls::paragraph("quiet", lang.numbers_explained()) }
            </>
        };
        (rows, subjects)
    }
}

fn headline(name: String, is_played: bool, equity: f32, best: f32, lang: Lang) -> Html {
    let (class, _) = grade_look(Grade::of((best - equity).abs()));
    html! {
        <>
            <b>{ name }{ is_played.then(|| html! { <i>{ " " }{ lang.was_played() }</i> }) }</b>
            <span>{ lang.equity(equity) }</span>
            <span class={classes!("loss", class)}>{ (equity != best).then(|| lang.equity(equity - best)) }</span>
        </>
    }
}

fn details(Known { figures, trials }: &Known, lang: Lang) -> Html {
    let shares = figures.endings.map(|chance| lang.decimal(100.0 * chance, 1));
    let method = trials.map_or_else(
        || lang.plies(figures.depth),
        |trials| lang.rolled_out(trials.count, &lang.decimal(trials.margin(), 3)),
    );
    html! { <small><span>{ format!("{} – {}", shares[..3].join(" "), shares[3..].join(" ")) }</span><span>{ method }</span></small> }
}
