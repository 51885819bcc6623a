//! A chapter as its pupil sees it. Nothing here shows a move that has not been played.

use gloo::timers::callback::Timeout;
use tavl_play::{
    Token,
    study::{Drill, Stage},
};
use tavl_protocol::{
    Reply, Task,
    coach::{Grade, Judgement},
};
use yew::prelude::*;

use super::{Studying, engine::use_answer};
use crate::{
    games::catalogue,
    table::{Action, Arrow, Panel, Screen},
    widgets::hooks::Model,
};

/// Between a move and the answer to it.
const PAUSE_MS: u32 = 700;

/// What the engine makes of a wrong move that the author says nothing of.
#[derive(Default)]
pub struct Refutation {
    words: Option<String>,
    answer: Option<Token>,
}

impl Refutation {
    pub fn arrows(&self) -> Vec<Arrow> {
        Vec::from_iter(self.answer.clone().map(Arrow::Threat))
    }
}

/// It also lets the line go on while it is not the pupil's turn.
#[hook]
pub fn use_refutation(model: &Model<Studying>, screen: &Screen<'_>) -> Refutation {
    let (studying, lang, session) = (model.read(), screen.lang, screen.state.session());
    let stage = studying.drill.as_ref().map(Drill::stage);
    let on_beat = model.drills(Drill::beat);
    use_effect_with((stage == Some(&Stage::Answering), studying.open.at()), move |&(is_answering, _)| {
        let beat = is_answering.then(|| Timeout::new(PAUSE_MS, move || on_beat.emit(())));
        || drop(beat)
    });
    let is_unexplained = matches!(stage, Some(Stage::Wrong { .. }))
        && studying.drill.as_ref().is_some_and(|drill| drill.comments(&studying.open).is_empty());
    let (answer, _) = use_answer(
        is_unexplained.then(|| screen.state.request(Task::Review { from: studying.open.line().len() })),
    );
    let Some(Ok(Reply::Review(verdicts))) = answer else {
        return Refutation {
            words: (is_unexplained && answer.is_none()).then(|| lang.coach_looks()),
            answer: None,
        };
    };
    match verdicts.into_iter().next().map(|verdict| verdict.judgement) {
        Some(Judgement::Choice { grade: Grade::Fine | Grade::Forced, .. }) => {
            Refutation { words: Some(lang.good_but_not_it()), answer: None }
        }
        Some(Judgement::Choice { punishment, .. }) => {
            let line = catalogue::spell(session, session.cursor(), &punishment, lang);
            let opponent = session
                .next()
                .seat()
                .filter(|&seat| studying.open.chapter().exercise != Some(seat) && !line.is_empty());
            Refutation {
                words: Some(opponent.map_or(lang.there_is_better(), |seat| {
                    lang.could_answer(&screen.names()[seat], &line.join(" "))
                })),
                answer: opponent.and(punishment.first()).map(Token::new),
            }
        }
        _ => Refutation::default(),
    }
}

pub fn parts(model: &Model<Studying>, screen: &Screen, refutation: &Refutation) -> Vec<Html> {
    let (studying, lang) = (model.read(), screen.lang);
    let Some(drill) = &studying.drill else { return Vec::new() };
    let show_move = || Action::plain(lang.show_answer(), model.drills(Drill::show_move));
    let mut panel = Panel { note: Some(refutation.words.clone().unwrap_or_default()), ..screen.panel() };
    match drill.stage() {
        Stage::Finding if screen.state.save().pending.is_empty() => {
            panel.status = lang.addressed(
                screen.actor_name(),
                &if drill.has_begun() { lang.find_next() } else { lang.find_best() },
            );
            panel.actions.push(show_move());
        }
        Stage::Finding => {}
        Stage::Answering => {
            panel.status = if drill.has_begun() { lang.that_is_it() } else { lang.loading() };
            panel.actions.clear();
        }
        Stage::Wrong { .. } => {
            panel.status = lang.not_the_move();
            panel.actions =
                vec![Action::primary(lang.try_again(), model.drills(Drill::try_again)), show_move()];
        }
        Stage::Solved => {
            let (study, index) = (studying.open.study(), studying.open.chapter_index());
            let next =
                (index + 1..study.chapters.len()).find(|&later| study.chapters[later].exercise.is_some());
            let next = next.map(|next| {
                (lang.next_exercise(), model.does(move |studying, ()| studying.open_chapter(next)))
            });
            let lines = (lang.see_the_lines(), model.does(|studying, ()| studying.drill = None));
            panel.status =
                if drill.attempt().has_peeked { lang.end_of_exercise() } else { lang.well_found() };
            panel.actions = Action::list(next.into_iter().chain([lines]));
        }
    }
    panel.is_result = *drill.stage() == Stage::Solved;
    let comments = drill
        .comments(&studying.open)
        .into_iter()
        .map(|text| html! { <p class="comment" dir="auto">{ text }</p> });
    vec![
        screen.panel_parts(panel),
        html! { <section class="lines" tabindex="0" aria-label={lang.comment()} aria-live="polite">{ for comments }</section> },
    ]
}
