//! A chapter as its pupil sees it. Nothing here shows a move that has not been played.

use gloo::timers::callback::Timeout;
use tavl_play::{
    Token,
    study::{Drill, Stage},
};
use tavl_protocol::{
    Answer, Reply, Task,
    coach::{Grade, Judgement, Numbers, Rated},
};
use tavl_rules::Seat;
use yew::prelude::*;

use super::{Studying, engine::use_answer};
use crate::{
    table::{Action, Arrow, Panel, Screen},
    widgets::hooks::Model,
};

/// Between a move and the answer to it.
const PAUSE_MS: u32 = 700;

/// What the engine makes of a wrong move that the author says nothing of.
#[derive(Default)]
pub struct Refutation {
    words: Option<String>,
    /// What the opponent could do now.
    line: Vec<String>,
    /// Whether the move has been found good, or is still being looked at.
    pub may_be_good: bool,
}

impl Refutation {
    /// The move came after `count` entries.
    fn of(answer: Option<Answer>, count: usize, pupil: Seat, screen: &Screen) -> Self {
        let (lang, session) = (screen.lang, screen.state.session());
        let harmless = |words| Self { words: Some(words), line: Vec::new(), may_be_good: true };
        let Some(answer) = answer else { return harmless(lang.coach_looks()) };
        let Ok(Reply::Review(verdicts)) = answer else { return Self::default() };
        match verdicts.into_iter().next().map(|verdict| verdict.judgement) {
            Some(Judgement::Choice { grade: Grade::Fine | Grade::Forced, .. }) => {
                harmless(lang.good_but_not_it())
            }
            // With two actions there is no answer to give away.
            Some(Judgement::Choice {
                reason, rated: Some(Rated { numbers: Numbers::Cube(_), .. }), ..
            }) => Self { words: Some(screen.explain(count, reason, "")), ..Self::default() },
            Some(Judgement::Choice { punishment, reason, .. }) => {
                let Some(seat) =
                    session.next().seat().filter(|&seat| seat != pupil && !punishment.is_empty())
                else {
                    return Self { words: Some(lang.there_is_better()), ..Self::default() };
                };
                let said = [screen.blame(count, reason), Some(lang.answers_so(&screen.names()[seat]))];
                let words = Some(said.into_iter().flatten().collect::<Vec<_>>().join(" "));
                Self { words, line: punishment, may_be_good: false }
            }
            _ => Self::default(),
        }
    }

    pub fn arrows(&self) -> Vec<Arrow> {
        Vec::from_iter(self.line.first().map(|token| Arrow::Threat(Token::new(token))))
    }
}

/// It also plays the refutation on the board, and lets the line go on while it is not the pupil's turn.
#[hook]
pub fn use_refutation(model: &Model<Studying>, screen: &Screen<'_>) -> Refutation {
    let studying = model.read();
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
    let has_answer = answer.is_some();
    let pupil = studying.drill.as_ref().filter(|_| is_unexplained).map(Drill::pupil);
    let refutation = pupil
        .map(|pupil| Refutation::of(answer, studying.open.line().len(), pupil, screen))
        .unwrap_or_default();
    let sequel = match refutation.may_be_good {
        true => model.drills(Drill::forgive),
        false => screen.player_of(screen.state.shown(), refutation.line.clone()),
    };
    use_effect_with(has_answer, move |&has_answer| _ = has_answer.then(|| sequel.emit(())));
    refutation
}

/// What a pupil is told and offered, short of the end.
pub fn panel(model: &Model<Studying>, drill: &Drill, screen: &Screen, refutation: &Refutation) -> Panel {
    let lang = screen.lang;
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
            panel.actions.extend(screen.show_why(screen.state.shown(), None, &refutation.line));
        }
        Stage::Solved => {
            panel.status =
                if drill.attempt().has_peeked { lang.end_of_exercise() } else { lang.well_found() };
            panel.actions.clear();
        }
    }
    panel.is_result = *drill.stage() == Stage::Solved;
    panel
}

pub(super) fn parts(model: &Model<Studying>, screen: &Screen, refutation: &Refutation) -> Vec<Html> {
    let (studying, lang) = (model.read(), screen.lang);
    let Some(drill) = &studying.drill else { return Vec::new() };
    let mut panel = panel(model, drill, screen, refutation);
    if panel.is_result {
        let (study, index) = (studying.open.study(), studying.open.chapter_index());
        let next = (index + 1..study.chapters.len()).find(|&later| study.chapters[later].exercise.is_some());
        let next = next
            .map(|next| (lang.next_exercise(), model.does(move |studying, ()| studying.open_chapter(next))));
        let lines = (lang.see_the_lines(), model.does(|studying, ()| studying.drill = None));
        panel.actions = Action::list(next.into_iter().chain([lines]));
    }
    let comments = drill
        .comments(&studying.open)
        .into_iter()
        .map(|text| html! { <p class="comment" dir="auto">{ text }</p> });
    vec![
        screen.panel_parts(panel),
        html! { <section class="lines" tabindex="0" aria-label={lang.comment()} aria-live="polite">{ for comments }</section> },
    ]
}
