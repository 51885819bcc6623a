//! The review of a saved game. The verdicts come a few at a time, and can be looked at as they come.

mod graph;
mod progress;
mod verdicts;

use std::rc::Rc;

use tavl_play::{Options, Permissions, SessionFacts};
use yew::prelude::*;

use self::progress::{Review, Work};
use crate::{
    library::{notices, saves},
    platform::{route::Route, worker::WorkerClient},
    table::{Action, Arrow, Game, Panel, Screen, use_stepping, use_table},
    widgets::{
        context::use_lang,
        controls,
        hooks::{Model, use_model, use_worker},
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
    let (table, client) = (use_table(game, |_, _| ()), use_memo((), |()| WorkerClient::default()));
    let (review, controller) = (model.read(), game.read());
    use_worker(&client, review.job(), model.on(Review::receive));
    let on_look = use_memo((), |()| model.on(Review::look_at));
    let shows_summary = use_state(|| false);

    let screen = Screen::new(&table, &controller);
    use_stepping(Some(screen.stepper(review.end_of(review.turn), &on_look)));
    let lang = screen.lang;
    let graded = |(row, turn): (&Rc<Row>, usize)| match review.flaw_in(turn) {
        Some(flaw) => Rc::new(Row { grade: verdicts::grade(flaw), ..Row::clone(row) }),
        None => row.clone(),
    };
    let rows: Rc<[Rc<Row>]> = screen.rows.iter().zip(1..).map(graded).collect();
    let bar = |seat| PlayerBar {
        standing: verdicts::standing(&review.verdicts, seat, &screen),
        clock: None,
        is_active: false,
        ..screen.player_bar(seat)
    };
    let (panel, arrows) = comment(&model, id, &screen);
    let [far_players, near_players] = screen.players(bar);
    let parts = vec![
        far_players,
        screen.stage(arrows),
        near_players,
        screen.panel_parts(panel),
        html! { <MoveList rows={rows.clone()} shown={review.end_of(review.turn)} {lang} on_look={&*on_look} /> },
        html! { <div class="under">{ graph::graph(&review.verdicts, &rows, review.turn, &screen, &on_look) }{ working(&model, &screen) }</div> },
    ];
    let header = html! {
        <Header title={lang.review()}>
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
                    { verdicts::summary(&review.verdicts, &screen) }
                </Sheet>
            }
        </>
    }
}

/// What the coach says and draws of the turn that is looked at.
fn comment(model: &Model<Review>, id: &str, screen: &Screen) -> (Panel, Vec<Arrow>) {
    let (review, lang, session) = (model.read(), screen.lang, screen.state.session());
    let flaw = review.flaw_in(review.turn);
    let (status, note, arrows) = flaw.and_then(|flaw| verdicts::on_flaw(flaw, screen)).unwrap_or_else(|| {
        if let Some(row) = screen.rows[..review.turn].last() {
            let note = verdicts::on_turn(review.verdicts_on(review.turn), row.seat, screen);
            return (row.spoken(screen.names(), lang), note, Vec::new());
        }
        let status = if review.is_complete() { lang.review_done() } else { lang.review() };
        let is_match = (0..session.cursor()).any(|count| session.is_interval_at(count));
        (status, if is_match { lang.match_review_explained() } else { lang.review_explained() }, Vec::new())
    });
    let note = if let Work::Failed(fault) = &review.work { lang.fault(fault) } else { note };

    // Against the computer, it is one's own mistakes that matter.
    let people: Vec<_> = screen.state.people().collect();
    let is_wanted = |&turn: &usize| {
        review.flaw_in(turn).is_some()
            && (people.is_empty() || screen.rows[turn - 1].seat.is_some_and(|seat| people.contains(&seat)))
    };
    let next = (review.turn + 1..=screen.rows.len()).find(is_wanted).map(|turn| review.end_of(turn));
    let next = next.map(|count| (lang.next_mistake(), model.on(move |review, ()| review.look_at(count))));
    let again = flaw.map(|flaw| Action::go(lang.try_again(), Route::Retry(id.to_owned(), flaw.index)));
    (
        Panel {
            status,
            is_result: false,
            note: Some(note),
            actions: Action::list(again.into_iter().chain(next)),
        },
        arrows,
    )
}

/// How far the work has come, while there is any left.
fn working(model: &Model<Review>, screen: &Screen) -> Option<Html> {
    let (review, lang) = (model.read(), screen.lang);
    let button = match review.work {
        Work::Running => {
            controls::button("", "", lang.stop(), model.on(|review, ()| review.work = Work::Stopped))
        }
        _ => controls::button("", "", lang.go_on(), model.on(|review, ()| review.work = Work::Running)),
    };
    let (value, max) = (review.verdicts.len().to_string(), screen.state.session().cursor().to_string());
    (!review.is_complete()).then(|| html! { <div class="working"><progress {value} {max} aria-label={lang.reviewing()} />{ button }</div> })
}
