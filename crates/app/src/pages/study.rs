//! The pages that open a study: one that is kept, a link's, a saved game's or a bare position's.

use tavl_formats::study::{self, Chapter, Study, StudyError};
use tavl_play::{
    GameState, Options,
    study::{Edit, OpenStudy, Place},
};
use tavl_rules::{RuleSet, Tree};
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{notices, saves, studies},
    platform::{entropy, route::Route},
    study::{Origin, StudyTable, Studying},
    text::Lang,
    widgets::{context::use_lang, controls, hooks::use_optional_model, page::Apology},
};

/// What to study.
#[derive(PartialEq)]
pub enum Start {
    Kept {
        id: String,
        place: Place,
    },
    Link {
        text: String,
        place: Place,
    },
    /// A saved game, after `count` entries.
    Saved {
        id: String,
        count: usize,
    },
    Position {
        rules: RuleSet,
        position: String,
    },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Start,
}

#[component]
pub fn StudyPage(Props { start }: &Props) -> Html {
    let lang = use_lang();
    match use_optional_model(|| open(start, lang)) {
        Ok(model) => html! { <StudyTable {model} /> },
        Err(apology) => apology,
    }
}

fn open(start: &Start, lang: Lang) -> Result<Studying, Html> {
    let sorry = |message| html! { <Apology {message}>{ controls::link(&Route::Studies, "chapters", lang.studies()) }</Apology> };
    let refused = |why: StudyError| sorry(lang.study_error(&why));
    let (study, place, id, origin) = match start {
        // A variation of a game that has not been annotated here.
        Start::Kept { id, place } if let (None, Some(game)) = (studies::load(id), studies::game_of(id)) => {
            let state = load(game, lang)?;
            let study = studies::chapter_of(state.save(), lang).map(Study::new);
            (study, *place, id.clone(), Origin::Game(game.to_owned()))
        }
        Start::Kept { id, place } => {
            (studies::load(id).ok_or_else(|| sorry(lang.no_such_study()))?, *place, id.clone(), Origin::Kept)
        }
        Start::Link { text, place } => {
            let study = Study::find(&format!("{}{text}", study::PREFIX)).unwrap_or(Err(StudyError::Mangled));
            (study, *place, studies::unused_id(), Origin::Link(text.clone()))
        }
        Start::Saved { id, count } => return of_game(id, *count, lang)?.map_err(refused),
        Start::Position { rules, position } => {
            let opened = catalogue::staged(*rules, position, entropy::seed())
                .and_then(|save| Ok((save.open()?, save)));
            let (session, save) = opened.map_err(|why| sorry(lang.no_such_position(&why.to_string())))?;
            let flipped = save.setup.players.len() == 2 && session.next().seat() == Some(1);
            let study = Study::new(Chapter { flipped, ..Chapter::new(&save.setup) });
            (Ok(study), Place::default(), studies::unused_id(), Origin::Position)
        }
    };
    study
        .and_then(|study| OpenStudy::new(study, place))
        .map(|open| Studying::new(open, id, origin))
        .map_err(refused)
}

fn load(game: &str, lang: Lang) -> Result<GameState, Html> {
    saves::load_for_coach(game, Options::default())
        .map(|(_, state)| state)
        .map_err(|why| notices::unopened(&why, lang))
}

/// The study in which a game has been annotated before, with any moves that have been played since. Or else a new one.
fn of_game(game: &str, count: usize, lang: Lang) -> Result<Result<Studying, StudyError>, Html> {
    let state = load(game, lang)?;
    let open = || {
        let (new, id) = (studies::chapter_of(state.save(), lang)?, studies::id_for_game(game));
        let tokens: Vec<String> = (0..state.session().cursor())
            .take_while(|&index| state.session().is_action(index))
            .map(|index| state.session().tokens()[index].clone())
            .collect();
        let (mut open, origin) = match studies::load(&id).transpose()? {
            Some(kept) => {
                let is_game = |chapter: &Chapter| {
                    (chapter.setup.rules, &chapter.setup.options, &chapter.setup.start)
                        == (new.setup.rules, &new.setup.options, &new.setup.start)
                };
                let chapter = kept.chapters.iter().position(is_game);
                let mut open = OpenStudy::new(kept, Place { chapter: chapter.unwrap_or(0), node: 0 })?;
                chapter.is_none().then(|| open.edit(Edit::AddChapter(Box::new(new))));
                (open, Origin::Kept)
            }
            None => (OpenStudy::new(Study::new(new), Place::default())?, Origin::Game(game.to_owned())),
        };
        if !open.go_along(&tokens) {
            open.edit(Edit::Play(Tree::ROOT, tokens.clone()));
        }
        open.go_along(&tokens[..count.min(tokens.len())]);
        Ok(Studying::new(open, id, origin))
    };
    Ok(open())
}
