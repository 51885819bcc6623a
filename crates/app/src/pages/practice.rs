//! Another try at a mistake. Any move that the coach finds fine will do.

use tavl_play::{Attempt, Effect, Event, GameState, Hint, Mode, Options, Solution, Token};
use tavl_rules::Next;
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{
        progress::{self, Mistake},
        saves, start,
    },
    platform::route::Route,
    table::{Action, Game, Panel, Screen, use_table},
    widgets::{
        context::use_lang,
        controls,
        page::{Apology, Header},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub index: usize,
    /// Whether the review has just shown the better move.
    pub is_fresh: bool,
}

#[component]
pub fn PracticePage(&Props { ref id, index, is_fresh }: &Props) -> Html {
    let lang = use_lang();
    let opened = use_memo((), |()| {
        let (_, played) = saves::load(id, Options::default()).ok()?;
        let session = played.session();
        let is_choice = session.is_action(index) && matches!(session.next_at(index), Next::Choice(_));
        let token = session.tokens().get(index).filter(|_| is_choice)?.clone();
        let state = GameState::exercise(start::sandbox(&played, index, lang), Solution::Good).ok()?;
        Some((Game::new(state), Mistake { game: id.clone(), index, token }))
    });
    match (*opened).clone() {
        Some((game, mistake)) => html! { <Practice {game} {mistake} {is_fresh} /> },
        None => html! { <Apology message={lang.no_such_game()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct PracticeProps {
    game: Game,
    mistake: Mistake,
    is_fresh: bool,
}

#[component]
fn Practice(&PracticeProps { ref game, ref mistake, is_fresh }: &PracticeProps) -> Html {
    let tried = mistake.clone();
    let table = use_table(game, move |_, effects| {
        for effect in effects {
            if let &Effect::Solved(Attempt { has_missed, has_peeked }) = effect {
                progress::tried(&tried, is_fresh || has_missed || has_peeked);
            }
        }
    });
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let header = html! {
        <Header title={screen.lang.try_again()}>
            { controls::paragraph("progress", catalogue::title(screen.rules(), screen.lang)) }
            { controls::icon_link(&Route::Puzzles, "puzzle", screen.lang.training()) }
        </Header>
    };
    screen.exercise_page(header, Vec::new(), panel(mistake, &screen))
}

fn panel(mistake: &Mistake, screen: &Screen) -> Panel {
    let (lang, state, mut panel) = (screen.lang, screen.state, screen.panel());
    match state.mode() {
        Mode::Solved { best } => {
            let has_peeked = state.attempt().is_some_and(|attempt| attempt.has_peeked);
            panel.status = if has_peeked { lang.that_is_it() } else { lang.well_found() };
            panel.note = best.as_ref().map(|best| explanation(mistake.index, best, screen));
            let next =
                progress::mistakes(&screen.table.app.profiles).into_iter().find(|other| other != mistake);
            let next = next.map(|next| Action::go(lang.next_mistake(), next.page()));
            let review = Action::go(lang.review(), Route::Review(mistake.game.clone()));
            panel.actions = Action::list(next.into_iter().chain([review]));
        }
        Mode::Entering { .. } if state.save().pending.is_empty() => {
            let task = lang.find_better(&screen.move_phrase(mistake.index, &Token::new(&mistake.token)));
            panel.status = lang.addressed(screen.actor_name(), &task);
            panel.actions.push(Action::plain(lang.show_answer(), screen.table.game.sender(Event::Hint)));
        }
        _ => {}
    }
    panel
}

/// Why the move that was found after `count` entries is right.
fn explanation(count: usize, best: &Hint, screen: &Screen) -> String {
    screen
        .praise(count, &best.token, best.reason)
        .unwrap_or_else(|| screen.explain(count, best.reason, &screen.lang.next_best()))
}
