//! The pages that a first game can do without. The first load links none of this.

mod analysis;
mod files;
mod lesson;
mod review;
mod shelf;
mod text;
mod training;

use tavl_formats::{Player, Save};
use tavl_rules::RuleSet;
use yew::prelude::*;

use crate::{
    entropy,
    play::Sitting,
    route::{Route, Study},
    settings::{Shell, Switch},
    storage::Slot,
    text::Lang,
};

/// What most of these pages are given.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Study,
    pub shell: Shell,
}

pub fn page(route: Route, mut shell: Shell) -> Html {
    // On these boards every move is the player's to make.
    [Switch::ForcedMoves, Switch::BearOff].into_iter().for_each(|switch| shell.settings.set(switch, false));
    let (key, Route::Study(study)) = (route.href(), route) else { return Html::default() };
    match study {
        Study::Shelf => shelf::page(shell.lang()),
        Study::Lesson(rules) => html! { <lesson::Lesson {key} {rules} {shell} /> },
        Study::Open => html! { <files::open::Open {shell} /> },
        Study::Puzzles => html! { <training::Training {shell} /> },
        Study::Export(id) => files::export::page(&id, &shell),
        Study::Review(id) => html! { <review::Review {key} {id} {shell} /> },
        Study::Editor(rules, position) => {
            html! { <analysis::editor::Editor {key} {rules} {position} {shell} /> }
        }
        Study::Analysis(..) | Study::Position(..) => {
            html! { <analysis::AnalysisBoard {key} {study} {shell} /> }
        }
        Study::Puzzle(..) | Study::DailyPuzzle | Study::Practice(..) | Study::Retry(..) => {
            html! { <training::exercise::Exercise {key} {study} {shell} /> }
        }
    }
}

/// A copy of a game with these tokens, in which a person plays every seat. It has a seed of its own,
/// so it tells nothing of the game's coming dice or hidden ants.
fn sandbox(sitting: &Sitting, tokens: &[String]) -> Save {
    let mut setup = sitting.save.setup.clone();
    setup.players = sitting.names().into_iter().map(|name| Player { name, ..Player::default() }).collect();
    (setup.undo, setup.minutes) = (true, None);
    let mut save = Save::new(setup, entropy::seed());
    save.set_tokens(tokens);
    save.view = sitting.save.view;
    save
}

/// A game that is still being played counts as helped once the coach has seen it.
fn mark_aided(slot: &mut Slot, sitting: &mut Sitting) {
    if !sitting.save.finished && !sitting.save.aided && sitting.save.source.is_none() {
        sitting.save.aided = true;
        slot.write(sitting.save.clone());
    }
}

fn percent(chance: f32, lang: Lang) -> String {
    lang.percent((100.0 * chance).round() as usize)
}

/// The page of a board that is not a saved game's. `parts` fill the areas of `web/styles/play.css`.
fn board_page(
    class: &'static str,
    rules: RuleSet,
    header: Html,
    parts: Vec<Html>,
    sheet: Option<Html>,
) -> Html {
    html! { <><div class={classes!("play", class, rules.game().name())}>{ header }<main>{ for parts }</main></div>{ sheet }</> }
}
