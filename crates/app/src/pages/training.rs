//! The page that leads to puzzles, practice, the analysis board and the editor.

use tavl_protocol::coach::Puzzle;
use tavl_rules::GameKind;
use yew::prelude::*;

use crate::{
    games::catalogue::{self, START},
    library::{
        progress,
        puzzles::{self, GAMES, use_puzzles},
    },
    platform::{route::Route, time},
    text::Lang,
    widgets::{context::use_app, controls, page::page, profile_picker::ProfilePicker},
};

#[component]
pub fn TrainingPage() -> Html {
    let app = use_app();
    let (lang, solved, mistakes) = (app.settings.lang, progress::solved(), progress::mistakes(&app.profiles));
    let fetched = [use_puzzles(GAMES[0]), use_puzzles(GAMES[1]), use_puzzles(GAMES[2])];
    let of = |game| GAMES.iter().position(|&other| other == game).map(|index| &fetched[index]);

    let day = time::today();
    let daily = match of(puzzles::game_of(day)) {
        Some(Ok(all)) => {
            all.get(puzzles::index_of(day, all.len())).and_then(|puzzle| daily(puzzle, &solved, lang))
        }
        // Nothing is shown before it, since its card would push the rest down.
        Some(Err(stand_in)) => return page("training", lang.training(), stand_in.clone()),
        None => None,
    };
    let practice = match mistakes.first() {
        Some(first) => controls::link(&first.page(), "review", lang.practise(mistakes.len())),
        None => controls::paragraph("quiet", lang.nothing_to_practise()),
    };
    let picker =
        (app.profiles.all().len() > 1).then(|| html! { <ProfilePicker label={lang.who_trains()} /> });
    let section = |&game: &GameKind| {
        let grades =
            of(game).map(|all| all.as_ref().map_or_else(Html::clone, |all| grades(game, all, &solved, lang)));
        let rules = game.rule_sets()[0];
        html! {
            <section class="stack">
                <h2>{ (catalogue::about(game).name)(lang) }</h2>
                { grades }
                <div class="row">
                    { controls::link(&Route::Position(rules, START.to_owned()), "analyse", lang.analysis_board()) }
                    { of(game).map(|_| controls::link(&Route::Editor(rules, START.to_owned()), "edit", lang.editor())) }
                </div>
            </section>
        }
    };
    page(
        "training",
        lang.training(),
        daily.into_iter().chain(picker).chain([practice]).chain(GameKind::ALL.iter().map(section)).collect(),
    )
}

fn daily(puzzle: &Puzzle, solved: &[String], lang: Lang) -> Option<Html> {
    let rules = puzzle.rules.parse().ok()?;
    Some(html! {
        <a class="card daily" href={Route::DailyPuzzle.href()}>
            { catalogue::miniature(rules, Some(&puzzle.position), lang) }
            <div>
                <h2>{ lang.daily_puzzle() }</h2>
                <p>{ format!("{} · {}", catalogue::title(rules, lang), lang.grade(puzzle.grade)) }</p>
                { solved.contains(&puzzle.position).then(|| controls::paragraph("praise", lang.solved())) }
            </div>
        </a>
    })
}

/// For each grade, how many are solved and the way to the next.
fn grades(game: GameKind, all: &[Puzzle], solved: &[String], lang: Lang) -> Html {
    let grade = |grade: u8| {
        let of_grade = || all.iter().zip(1..).filter(move |(puzzle, _)| puzzle.grade == grade);
        let open = || of_grade().filter(|(puzzle, _)| !solved.contains(&puzzle.position));
        let (_, next) = open().chain(of_grade()).next()?;
        let count = format!("{} / {}", of_grade().count() - open().count(), of_grade().count());
        Some(
            html! { <a class="button" href={Route::Puzzle(game, next).href()}>{ lang.grade(grade) }<small>{ count }</small></a> },
        )
    };
    html! { <div class="grades">{ for (1..=3).filter_map(grade) }</div> }
}
