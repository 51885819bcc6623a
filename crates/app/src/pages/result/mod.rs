//! The end of a game: who won and why, what it has earned, and what to do next.

mod rematch;

use tavl_formats::Save;
use tavl_play::{GameState, Options, Permissions};
use yew::prelude::*;

use self::rematch::Rematch;
use crate::{
    games::{Context, TurnView, catalogue, ending, queens},
    library::{
        links, notices,
        results::Results,
        saves,
        start::{self, TOP_LEVEL},
    },
    platform::{focus, route::Route},
    text::Lang,
    widgets::{
        address::Address,
        context::use_app,
        controls,
        page::{Header, page},
        portraits::{self, portrait},
        profiles::{self, Profiles},
        reader::Reader,
        sheet::Sheet,
    },
};

const CONFETTI: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ResultPage(Props { id }: &Props) -> Html {
    let app = use_app();
    let (lang, profiles) = (app.settings.lang, &*app.profiles);
    let opened = use_memo((), |()| {
        let (_, state) =
            saves::load(id, Options { permissions: Permissions::Readonly, ..Options::default() })?;
        // Undo may have taken the end back since.
        if state.ending().is_none() {
            Route::Play(id.clone()).replace();
        }
        Ok((state, Results::load(profiles)))
    });
    // A screen reader hears the result, and Tab leads on to what may follow.
    let words = use_node_ref();
    use_effect_with(words.clone(), |words| focus::give(words.cast()));
    let (state, results) = match &*opened {
        Ok(opened) => opened,
        Err(why) => return notices::unopened(why, lang),
    };
    let title = catalogue::title(state.save().setup.rules, lang);
    let Some(ending) = state.ending() else { return page("", title, Html::default()) };
    let names = catalogue::names(&state.save().setup, state.session(), lang);
    let (who, why) = ending::parts(ending, &names, lang);
    let is_feast = state.save().winner.is_some() && !state.is_defeat();
    html! {
        <div class={classes!("result", is_feast.then_some("feast"))}>
            <Header {title}><Reader text={lang.addressed(&who, &why)} /></Header>
            <main>
                <div class="hero">{ hero(state, profiles) }</div>
                <div ref={words} class="talk" tabindex="-1" role="status">
                    <p class="status over"><b>{ &who }</b><span class="unseen">{ lang.addressed("", "") }</span><span>{ why }</span></p>
                    { score(state, &names, lang) }
                </div>
                { earnings(state, results, profiles, lang) }
                { ways_on(state, id, lang) }
            </main>
            if is_feast {
                <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(|_| html! { <i /> }) }</div>
            }
        </div>
    }
}

/// The finished queen with her winner, the winner alone, or after a draw everybody.
fn hero(state: &GameState, profiles: &Profiles) -> Html {
    let save = state.save();
    let shown = state.seats().filter(|&seat| save.winner.is_none_or(|winner| winner == seat));
    let faces = shown.map(|seat| portrait(profiles.portrait(save, seat)));
    catalogue::queen_won(save).map(queens::whole).into_iter().chain(faces).collect()
}

/// The points of a match.
fn score(state: &GameState, names: &[String], lang: Lang) -> Option<Html> {
    let view = TurnView::at(state.session(), state.session().cursor(), Context::plain(lang));
    let points = |seat| {
        Some(html! { <span>{ &names[seat] }{ " " }<strong>{ view.words().points(seat)? }</strong></span> })
    };
    let points: Vec<Html> = state.seats().map(points).collect::<Option<_>>()?;
    Some(html! { <p class="final-score">{ for points }</p> })
}

/// The winner's queens, and the ladder of somebody who played the computer alone.
fn earnings(state: &GameState, results: &Results, profiles: &Profiles, lang: Lang) -> Html {
    let save = state.save();
    let players = profiles::players_here(save);
    let profile = |seat| profiles.find(profiles::id_in(&players, seat)?);
    let collector = save.winner.and_then(profile).filter(|_| catalogue::queen_won(save).is_some());
    let collection = collector.map(|profile| {
        let won = results.queens(&profile.id);
        queens::collection(&won, lang.queens_won(won.len()))
    });
    let climber = state
        .computer_to_convince()
        .filter(|_| save.away.is_empty())
        .and(state.people().next())
        .and_then(profile);
    let ladder =
        climber.map(|profile| portraits::ladder(&results.beaten(&profile.id, save.setup.rules.game()), lang));
    html! { <div class="earnings">{ collection }{ ladder }</div> }
}

/// After a win against the computer, the next character is the first thing to offer.
fn ways_on(state: &GameState, id: &str, lang: Lang) -> Html {
    let (save, setup) = (state.save(), &state.save().setup);
    let rematch = |harder| {
        let save = save.clone();
        Callback::from(move |()| start::start(start::rematch(&save, harder)))
    };
    let has_won = save.winner.is_some_and(|winner| state.people().any(|seat| seat == winner));
    let next = setup
        .players
        .iter()
        .filter_map(|player| player.level)
        .max()
        .filter(|&level| has_won && level < TOP_LEVEL && save.away.is_empty())
        .map(|level| level + 1);
    html! {
        <nav class="ways-on" aria-label={lang.what_next()}>
            { save.shared.is_some().then(|| html! { <SendTheEnd save={save.clone()} /> }) }
            if let Some(level) = next {
                <button class="primary" onclick={rematch(1).reform(drop)}>
                    { portrait(portraits::character(level)) }{ lang.play_character(&lang.character(level)) }
                </button>
            }
            if save.room().is_some() {
                <Rematch id={id.to_owned()} names={catalogue::names(setup, state.session(), lang)} />
            } else {
                { controls::button(if next.is_some() { "again" } else { "primary" }, "update", lang.play_again(), rematch(0)) }
            }
            { controls::link(&Route::Review(id.to_owned()), "review", lang.review()) }
            { controls::link(&Route::Play(id.to_owned()), "board", lang.see_the_board()) }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
struct SendProps {
    save: Save,
}

/// In a game by link, the others have not seen the end yet.
#[component]
fn SendTheEnd(SendProps { save }: &SendProps) -> Html {
    let (lang, is_open) = (use_app().settings.lang, use_state(|| false));
    html! {
        <>
            { controls::button("again", "send", lang.send_the_end(), controls::set(&is_open, true)) }
            if *is_open {
                <Sheet title={lang.send()} on_close={controls::set(&is_open, false)}><Address address={links::address(save)} /></Sheet>
            }
        </>
    }
}
