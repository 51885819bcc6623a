//! A lesson: a few tasks on the real board, each checked by the real rules.

use std::rc::Rc;

use tavl_play::{GameState, Mode, Token};
use tavl_rules::RuleSet;
use yew::prelude::*;

use crate::{
    games::catalogue,
    guide::use_guide,
    platform::route::Route,
    table::{Action, Arrow, Game, Screen, use_table},
    widgets::{
        context::use_lang,
        controls,
        page::{Header, page},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    /// The number of tasks that are done.
    pub done: usize,
}

#[component]
pub fn LessonPage(&Props { rules, done }: &Props) -> Html {
    let (lang, guide, done) = (use_lang(), use_guide(rules), use_state(|| done));
    let game = use_memo((*done, guide.is_ok()), |&(done, _)| {
        let task = *guide.as_ref().ok()?.lesson(rules).get(done)?;
        task.save(rules).and_then(|save| GameState::exercise(save, task.solution())).ok().map(Game::new)
    });
    let title = catalogue::title(rules, lang);
    let guide = match guide {
        Ok(guide) => guide,
        Err(stand_in) => return page("", title, stand_in),
    };
    let tasks = guide.lesson(rules);
    let (Some(game), Some(task)) = (Rc::unwrap_or_clone(game), tasks.get(*done)) else {
        let parts = [
            controls::paragraph("praise", lang.lesson_done()),
            controls::link(&Route::NewGameOf(rules), "play", lang.new_game()),
            controls::link(&Route::Rules(rules), "help", lang.how_to_play()),
        ];
        return page("", title, parts.into_iter().collect());
    };
    let (next, set_done) = (*done + 1, done.setter());
    let on_next = move |()| {
        // A reload then goes on from here.
        Route::Lesson(rules, next).rename();
        set_done.set(next);
    };
    let (progress, shown) = (format!("{next} / {}", tasks.len()), task.example());
    let (asked, praise) = (task.task.in_language(lang).to_owned(), task.done.in_language(lang).to_owned());
    html! { <Step key={next} {game} {title} {progress} {shown} {asked} {praise} {on_next} /> }
}

#[derive(PartialEq, Properties)]
struct StepProps {
    game: Game,
    title: String,
    progress: String,
    /// The move to demonstrate, if not just any.
    shown: Option<Token>,
    asked: String,
    praise: String,
    on_next: Callback<()>,
}

#[component]
fn Step(StepProps { game, title, progress, shown, asked, praise, on_next }: &StepProps) -> Html {
    let (table, controller) = (use_table(game, |_, _| ()), game.read());
    let mut screen = Screen::new(&table, &controller);
    screen.view.context.teaches = true;
    let (state, mut panel) = (screen.state, screen.panel());
    if matches!(state.mode(), Mode::Solved { .. }) {
        panel.status.clone_from(praise);
        panel.actions.push(Action::primary(screen.lang.go_on(), on_next.clone()));
    } else {
        panel.status.clone_from(asked);
    }
    // The hand is there until the pupil begins, and again after a wrong move.
    let is_untouched =
        matches!(state.mode(), Mode::Entering { selected: None, .. }) && state.save().pending.is_empty();
    let example =
        shown.clone().or_else(|| state.session().choices().first().map(Token::new)).filter(|_| is_untouched);
    example.iter().for_each(|token| screen.point_at(token, &mut panel));
    let header = html! {
        <Header title={title.clone()}>{ screen.reader(&panel) }{ controls::paragraph("progress", progress.clone()) }</Header>
    };
    let stage = screen.stage(example.map(Arrow::Shown).into_iter().collect());
    screen.page("exercise", header, vec![stage, screen.panel_parts(panel)])
}
