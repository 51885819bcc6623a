//! The page that leads to puzzles, practice, the analysis board and the editor.

use tavl_protocol::coach::Puzzle;
use tavl_rules::{GameKind, RuleSet};
use yew::prelude::*;

use crate::{
    games::catalogue::{self, START},
    library::{
        performances, progress,
        puzzles::{self, SETS, use_puzzles},
        solving::{self, Solver, Streak},
    },
    platform::{route::Route, time},
    text::Lang,
    widgets::{context::use_app, controls, page::page, profile_picker::ProfilePicker, profiles::Profiles},
};

#[component]
pub fn TrainingPage() -> Html {
    let (app, day) = (use_app(), *use_memo((), |()| time::today()));
    let (lang, profiles, mistakes) = (app.settings.lang, &app.profiles, progress::mistakes(&app.profiles));
    let daily = match use_puzzles(puzzles::set_of_day(day)) {
        Ok(set) => {
            set.get(puzzles::number_of_day(day, set.len()) - 1).map(|it| daily(it, day, profiles, lang))
        }
        // Nothing is shown before it, since its card would push the rest down.
        Err(stand_in) => return page("training", lang.training(), stand_in),
    };
    let has_earlier = !solving::earlier().is_empty();
    let set = |rules| {
        if has_earlier {
            html! { <FetchedCard {rules} /> }
        } else {
            card(rules, &Solver::load(profiles, rules), lang)
        }
    };
    let tools = |&game: &GameKind| {
        let rules = game.rule_sets()[0];
        html! {
            <li>
                <b>{ (catalogue::about(game).name)(lang) }</b>
                { controls::link(&Route::Position(rules, START.to_owned()), "analyse", lang.analysis_board()) }
                if game != GameKind::Myretuen { { controls::icon_link(&Route::Editor(rules, START.to_owned()), "edit", lang.editor()) } }
            </li>
        }
    };
    let contents = html! {
        <>
            if profiles.all().len() > 1 { <ProfilePicker label={lang.who_trains()} /> }
            { go_on(profiles, lang) }
            { daily }
            { match mistakes.first() {
                Some(first) => controls::link(&first.page(), "review", lang.practise(mistakes.len())),
                None => controls::paragraph("quiet", lang.nothing_to_practise()),
            } }
            <section class="stack">
                <h2>{ lang.puzzles() }</h2>
                <div class="sets">{ for SETS.map(set) }</div>
            </section>
            { performances::plot(profiles, lang) }
            <section class="stack"><h2>{ lang.analysis_board() }</h2><ul class="workshop">{ for GameKind::ALL.iter().map(tools) }</ul></section>
        </>
    };
    page("training", lang.training(), contents)
}

fn go_on(profiles: &Profiles, lang: Lang) -> Html {
    let latest = solving::latest_set(profiles).filter(|rules| SETS.contains(rules));
    let rules = latest.unwrap_or(SETS[0]);
    let rating = lang.own_rating(Solver::load(profiles, rules).rating);
    html! {
        <a class="button go-on" href={Route::NextPuzzle(rules).href()}>
            <b>{ if latest.is_some() { lang.go_on_training() } else { lang.begin_training() } }</b>
            <span>{ format!("{} · {rating}", catalogue::title(rules, lang)) }</span>
        </a>
    }
}

fn daily(puzzle: &Puzzle, day: usize, profiles: &Profiles, lang: Lang) -> Html {
    let (rules, streak) = (puzzles::set_of_day(day), Streak::load(profiles));
    html! {
        <a class="card daily" href={Route::DailyPuzzle.href()}>
            { catalogue::miniature(rules, Some(&puzzle.position), lang) }
            <div>
                <h2>{ lang.daily_puzzle() }</h2>
                <p>{ format!("{} · {}", catalogue::title(rules, lang), lang.grade(puzzle.grade())) }</p>
                { streak.has(day).then(|| controls::paragraph("praise", lang.solved())) }
                { (streak.days(day) > 0).then(|| controls::paragraph("", lang.streak(streak.days(day)))) }
            </div>
        </a>
    }
}

fn card(rules: RuleSet, solver: &Solver, lang: Lang) -> Html {
    html! {
        <a class="card" href={Route::NextPuzzle(rules).href()}>
            <b>{ catalogue::title(rules, lang) }</b>
            <p>{ lang.rating_and_solved(solver.rating, solver.solved()) }</p>
        </a>
    }
}

#[derive(PartialEq, Properties)]
struct SetProps {
    rules: RuleSet,
}

/// Only the set itself tells which of the puzzles from before there were profiles are its own.
#[component]
fn FetchedCard(&SetProps { rules }: &SetProps) -> Html {
    let (app, set) = (use_app(), use_puzzles(rules).unwrap_or_default());
    card(rules, &Solver::load(&app.profiles, rules).with_earlier(&set), app.settings.lang)
}
