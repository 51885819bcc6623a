//! A puzzle, played out against its best defence.

use std::rc::Rc;

use tavl_play::{
    Attempt,
    study::{self, Drill, OpenStudy, Place, Stage},
};
use tavl_protocol::coach::{Puzzle, Theme};
use tavl_rules::RuleSet;
use yew::prelude::*;

use crate::{
    library::{
        puzzles::{self, use_puzzles},
        solving::{Solver, Streak},
    },
    platform::{route::Route, time},
    study::{Origin, Studying, exercise, use_study_table},
    table::{Action, Screen},
    widgets::{
        context::{use_app, use_lang},
        controls,
        hooks::{Model, use_optional_model},
        page::{Apology, Header, page},
        profiles::Profiles,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    /// From 1.
    Numbered(RuleSet, usize),
    /// The one that suits whoever trains.
    Next(RuleSet),
    Daily,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub which: Which,
}

#[component]
pub fn PuzzlePage(&Props { which }: &Props) -> Html {
    let day = *use_memo((), |()| time::today());
    let rules = match which {
        Which::Numbered(rules, _) | Which::Next(rules) => rules,
        Which::Daily => puzzles::set_of_day(day),
    };
    if puzzles::SETS.contains(&rules) {
        html! { <Fetching {rules} {which} {day} /> }
    } else {
        html! { <Missing /> }
    }
}

#[component]
fn Missing() -> Html {
    let lang = use_lang();
    html! { <Apology message={lang.no_such_puzzle()}>{ controls::link(&Route::Puzzles, "hint", lang.training()) }</Apology> }
}

#[derive(PartialEq, Properties)]
struct FetchingProps {
    rules: RuleSet,
    which: Which,
    day: usize,
}

#[component]
fn Fetching(&FetchingProps { rules, which, day }: &FetchingProps) -> Html {
    let (app, set) = (use_app(), use_puzzles(rules));
    let task = use_memo(set.is_ok(), |_| {
        let set = set.clone().ok()?;
        let number = match which {
            Which::Numbered(_, number) => number,
            Which::Next(_) => Solver::load(&app.profiles, rules).with_earlier(&set).next(&set, None),
            Which::Daily => puzzles::number_of_day(day, set.len()),
        };
        if which == Which::Next(rules) {
            Route::PuzzleOf(rules, number).rename();
        }
        let day = (which == Which::Daily).then_some(day);
        (1..=set.len()).contains(&number).then_some(Task { rules, set, number, day })
    });
    match ((*task).clone(), set) {
        (Some(task), _) => html! { <Opening {task} /> },
        (None, Err(stand_in)) => page("", app.settings.lang.training(), stand_in),
        (None, Ok(_)) => html! { <Missing /> },
    }
}

#[derive(Clone, PartialEq)]
struct Task {
    rules: RuleSet,
    set: Rc<Vec<Puzzle>>,
    number: usize,
    /// The day whose puzzle it is.
    day: Option<usize>,
}

impl Task {
    fn puzzle(&self) -> &Puzzle {
        &self.set[self.number - 1]
    }

    fn solver(&self, profiles: &Profiles) -> Solver {
        Solver::load(profiles, self.rules).with_earlier(&self.set)
    }

    /// A miss is noted at once, so that a reload cannot undo it.
    fn note(&self, profiles: &Profiles, Attempt { has_missed, has_peeked }: Attempt, is_over: bool) {
        let mut solver = self.solver(profiles);
        solver.rate(self.number, self.puzzle(), !has_missed && !has_peeked);
        if is_over && !has_peeked {
            solver.solve(self.number);
            self.day.into_iter().for_each(|day| Streak::extend(profiles, day));
        }
        solver.store(profiles);
    }
}

#[derive(PartialEq, Properties)]
struct OpeningProps {
    task: Task,
}

#[component]
fn Opening(OpeningProps { task }: &OpeningProps) -> Html {
    let model = use_optional_model(|| {
        let open = study::of_puzzle(task.rules, task.puzzle())
            .and_then(|it| OpenStudy::new(it, Place::default()).ok());
        Ok(Studying::new(open.ok_or_else(|| html! { <Missing /> })?, String::new(), Origin::Position))
    });
    model.map_or_else(|missing| missing, |model| html! { <Solving {model} task={task.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct SolvingProps {
    model: Model<Studying>,
    task: Task,
}

#[component]
fn Solving(SolvingProps { model, task }: &SolvingProps) -> Html {
    let table = use_study_table(model, &Callback::noop());
    let (studying, controller) = (model.read(), table.game.read());
    let (screen, profiles) =
        (Screen::new(&table, &controller).at_rest(studying.is_at_rest()), &table.app.profiles);
    let (lang, refutation) = (screen.lang, exercise::use_refutation(model, &screen));
    let first_rating = *use_memo((), |()| task.solver(profiles).rating);
    let mut attempt = studying.drill.as_ref().map(Drill::attempt).unwrap_or_default();
    attempt.has_missed &= !refutation.may_be_good;
    let is_over = studying.drill.as_ref().is_some_and(|drill| *drill.stage() == Stage::Solved);
    // Not an effect, since what is drawn below reads what this stores.
    use_memo((attempt, is_over), |_| {
        (is_over || attempt != Attempt::default()).then(|| task.note(profiles, attempt, is_over))
    });

    let Some(drill) = &studying.drill else { return Html::default() };
    let mut panel = exercise::panel(model, drill, &screen, &refutation);
    if is_over {
        let solver = task.solver(profiles);
        let next = Route::PuzzleOf(task.rules, solver.next(&task.set, Some(task.number)));
        let analysis = Route::Position(task.rules, task.puzzle().position.clone());
        let change = i32::from(solver.rating) - i32::from(first_rating);
        let rating = lang.own_rating(solver.rating)
            + &if change == 0 { String::new() } else { format!(" ({change:+})").replace('-', "−") };
        let streak = task.day.map(|day| Streak::load(profiles).days(day)).filter(|&days| days > 0);
        let standing = [rating].into_iter().chain(streak.map(|days| lang.streak(days))).collect::<Vec<_>>();
        panel.note = Some(format!("{}\n{}", explanation(task.puzzle(), &screen), standing.join(" · ")));
        panel.actions =
            Action::list([Action::go(lang.next_puzzle(), next), Action::go(lang.analysis_board(), analysis)]);
    }
    // The theme would give the idea away.
    let theme = is_over.then(|| lang.puzzle_theme(Theme::of(task.puzzle().reason)));
    let tags: Vec<String> = theme.into_iter().chain([lang.grade(task.puzzle().grade())]).collect();
    let header = html! {
        <Header title={if task.day.is_some() { lang.daily_puzzle() } else { lang.puzzle(task.number) }}>
            { controls::paragraph("progress", tags.join(" · ")) }
            { controls::icon_link(&Route::Puzzles, "puzzle", lang.training()) }
        </Header>
    };
    screen.exercise_page(header, refutation.arrows(), panel)
}

/// Why the first move is right. The reason is that of the best line, which need not be the one that was taken.
fn explanation(puzzle: &Puzzle, screen: &Screen) -> String {
    let (lang, session) = (screen.lang, screen.state.session());
    let count = usize::from(session.next_at(0).seat() != Some(puzzle.seat));
    let best = puzzle.lines[0].split(' ').nth(count).unwrap_or_default();
    if let Some(praise) = screen.praise(count, &best.into(), puzzle.reason) {
        praise
    } else if puzzle.reason.blames_rival() {
        format!("{} {}", lang.well_defended(), screen.explain(count, puzzle.reason, &lang.another_move()))
    } else {
        screen.explain(count, puzzle.reason, &lang.next_best())
    }
}
