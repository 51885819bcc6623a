//! The review of a saved game. The verdicts come a few at a time, and can be looked at as they come.

mod filing;
mod filter;
mod graph;
mod progress;
mod summary;
mod verdicts;
mod work;

use std::rc::Rc;

use tavl_play::{Options, Permissions};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::{progress::Review, work::Status};
use crate::{
    library::{notices, saves},
    platform::{cache, route::Route},
    table::{Action, Arrow, Decision, Game, Panel, Screen, use_numbers, use_stepping, use_table},
    widgets::{
        context::use_lang,
        controls,
        hooks::{Model, use_model, use_pool},
        move_list::{MoveList, Row},
        page::Header,
        players::PlayerBar,
        sheet::Sheet,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ReviewPage(Props { id }: &Props) -> Html {
    let lang = use_lang();
    let opened = use_memo((), |()| {
        let (_, state) =
            saves::load_for_coach(id, Options { permissions: Permissions::Replay, ..Options::default() })?;
        Ok(Game::new(state))
    });
    match &*opened {
        Ok(game) => html! { <Reviewing id={id.clone()} game={game.clone()} /> },
        Err(why) => notices::unopened(why, lang),
    }
}

#[derive(PartialEq, Properties)]
struct ReviewingProps {
    id: String,
    game: Game,
}

#[component]
fn Reviewing(ReviewingProps { id, game }: &ReviewingProps) -> Html {
    let model = use_model(|| Review::new(id, game.clone()));
    let table = use_table(game, |_, _| ());
    let (review, controller) = (model.read(), game.read());
    let recaller = model.clone();
    use_effect_with((), move |()| {
        let (whole, on_recall) = (recaller.read().work.whole.clone(), recaller.on(Review::recall));
        spawn_local(async move { on_recall.emit(cache::review(&whole).await.unwrap_or_default()) })
    });
    use_pool(&mut review.work.requests(), model.on(Review::receive));
    let on_look = use_memo((), |()| model.on(Review::look_at));
    let shows_summary = use_state(|| false);

    let screen = Screen::new(&table, &controller);
    let (lang, on_numbers) = (screen.lang, model.on(Review::show_numbers));
    use_effect_with(screen.shows_numbers(), move |&are_shown| on_numbers.emit(are_shown));
    use_stepping(Some(screen.stepper(review.end_of(review.turn), &on_look)));
    let decision = review.decision().and_then(|verdict| {
        let played = Some(screen.state.session().tokens()[verdict.index].as_str());
        Some(Decision { count: verdict.index, numbers: verdicts::numbers(verdict)?, played })
    });
    let (numbers, chosen) = use_numbers(&screen, decision);
    let rows = graded_rows(&review, &screen);
    let bar = |seat| {
        let bar = screen.player_bar(seat);
        let standing = summary::standing(&review.work.verdicts, seat, &bar.standing, &screen);
        PlayerBar { standing, clock: None, is_active: false, ..bar }
    };
    let (panel, arrows) = comment(&model, id, &screen);
    let [far_players, near_players] = screen.players(bar);
    let parts = vec![
        far_players,
        screen.stage(chosen.map_or(arrows, |token| vec![Arrow::Other(token)])),
        near_players,
        screen.panel_parts(panel),
        html! { <MoveList rows={rows.clone()} shown={review.end_of(review.turn)} {lang} on_look={&*on_look} /> },
        html! { <div class="under">{ numbers }<div class="course">{ graph::graph(&review, &rows, &screen, &on_look) }{ working(&model, &screen) }</div></div> },
    ];
    let header = html! {
        <Header title={lang.review()}>
            { game_picker(&review, &screen, &on_look) }
            { controls::icon_button("review", lang.summary(), Some(controls::set(&shows_summary, true))) }
            { controls::icon_link(&Route::Analysis(id.clone(), screen.state.shown()), "analyse", lang.analysis_board()) }
            { controls::icon_link(&Route::Play(id.clone()), "close", lang.back_to_game()) }
        </Header>
    };
    html! {
        <>
            { screen.page("review", header, parts) }
            if *shows_summary {
                <Sheet title={lang.summary()} on_close={controls::set(&shows_summary, false)}>
                    { summary::sheet(&model, &screen, &controls::set(&shows_summary, false)) }
                </Sheet>
            }
        </>
    }
}

/// A missed double has no word in its turn, so the row gets one.
fn graded_rows(review: &Review, screen: &Screen) -> Rc<[Rc<Row>]> {
    let graded = |(row, turn): (&Rc<Row>, usize)| {
        let Some(flaw) = review.flaw_in(turn) else { return row.clone() };
        let is_missed = screen.state.session().tokens()[flaw.index] == "roll";
        let text =
            if is_missed { format!("{}, {}", screen.lang.no_double(), row.text) } else { row.text.clone() };
        Rc::new(Row { grade: verdicts::grade(flaw), text, ..Row::clone(row) })
    };
    screen.rows.iter().zip(1..).map(graded).collect()
}

/// Each game of a match, with the score at its start.
fn game_picker(review: &Review, screen: &Screen, on_look: &Callback<usize>) -> Option<Html> {
    let starts: Vec<usize> =
        (0..review.games.len()).map(|game| review.end_of(review.start_of(game))).collect();
    let name = |(&count, number): (&usize, usize)| {
        let view = screen.view_at(count);
        let [first, second] = [0, 1].map(|seat| view.words().points(seat).unwrap_or(0));
        screen.lang.game_of_match(number, &format!("{first}–{second}"))
    };
    let names = (starts.len() > 1).then(|| starts.iter().zip(1..).map(name).collect())?;
    Some(controls::select(
        screen.lang.games_of_match(),
        names,
        review.game(),
        on_look.reform(move |game: usize| starts[game]),
    ))
}

/// What the coach says and draws of the turn that is looked at.
fn comment(model: &Model<Review>, id: &str, screen: &Screen) -> (Panel, Vec<Arrow>) {
    let (review, lang) = (model.read(), screen.lang);
    let flaw = review.decision().filter(|verdict| verdicts::is_flaw(verdict));
    let (status, note, arrows) = flaw.and_then(|flaw| verdicts::on_flaw(flaw, screen)).unwrap_or_else(|| {
        let Some(row) =
            screen.rows[..review.turn].last().filter(|_| review.turn != review.start_of(review.game()))
        else {
            let status = if review.work.is_complete() { lang.review_done() } else { lang.review() };
            let note =
                if review.games.len() > 1 { lang.match_review_explained() } else { lang.review_explained() };
            return (status, note, Vec::new());
        };
        let played = review
            .decision()
            .map(|it| Arrow::Best(screen.state.session().tokens()[it.index].as_str().into()));
        let note = verdicts::on_turn(review.verdicts_on(review.turn), review.decision(), row.seat, screen);
        (row.spoken(screen.names(), lang), note, Vec::from_iter(played))
    });
    let note = if let Status::Failed(fault) = &review.work.status { lang.fault(fault) } else { note };

    let pick = |index| model.on(move |review, ()| review.pick(index));
    let next = review.next_error().map(|index| (lang.next_mistake(), pick(index)));
    let again = flaw.map(|flaw| Action::go(lang.try_again(), Route::Retry(id.to_owned(), flaw.index)));
    let mut actions = Action::list(again.into_iter().chain(next));
    // With the numbers, the turn's other decision takes the place of the demonstration.
    if screen.shows_numbers() {
        let other = review.rated().find(|other| Some(*other) != review.decision());
        let name = |other| if verdicts::is_about_cube(other) { lang.the_cube() } else { lang.the_men() };
        actions.extend(other.map(|other| Action::plain(name(other), pick(other.index))));
    } else {
        actions.extend(flaw.and_then(|flaw| verdicts::demonstration(flaw, screen)));
    }
    actions.extend(screen.numbers_switch());
    (Panel { status, is_result: false, note: Some(note), actions }, arrows)
}

/// How far the work has come, while there is any left.
fn working(model: &Model<Review>, screen: &Screen) -> Option<Html> {
    let (review, lang) = (model.read(), screen.lang);
    let (label, status) = match review.work.status {
        Status::Recalling => return None,
        Status::Running => (lang.stop(), Status::Stopped),
        Status::Stopped | Status::Failed(_) => (lang.go_on(), Status::Running),
    };
    let button =
        controls::button("", "", label, model.on(move |review, ()| review.work.status = status.clone()));
    let (value, max) = (review.work.verdicts.len().to_string(), review.work.whole.moves.len().to_string());
    (!review.work.is_complete()).then(|| html! { <div class="working"><progress {value} {max} aria-label={lang.reviewing()} />{ button }</div> })
}
