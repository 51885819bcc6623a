//! The page where a position is set up piece by piece.

use std::rc::Rc;

use tavl_play::{Ending, Gesture};
use tavl_rules::{Flaw, Game, InvalidPosition, Next, RuleSet, Side, with_game};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    board::{self, Point, Rect, Surface, art},
    games::{
        Presented,
        catalogue::{self, START},
        draft::{Brush, Control, Draft},
        ending,
    },
    platform::route::Route,
    table::board_page,
    text::Lang,
    widgets::{
        context::use_lang,
        controls,
        hooks::{Model, use_model},
        page::{Apology, Header},
    },
};

/// A position as something to edit, and what happens next in it.
fn read(rules: RuleSet, text: &str) -> Result<(Option<Box<dyn Draft>>, Next), InvalidPosition> {
    with_game!(rules, |G, variant| {
        let usual = Default::default();
        let game =
            if text == START { G::new(variant, usual) } else { G::from_position(variant, usual, text)? };
        Ok((game.draft(), game.next()))
    })
}

fn opening(rules: RuleSet) -> Option<Box<dyn Draft>> {
    read(rules, START).ok()?.0
}

struct Editor {
    rules: RuleSet,
    draft: Box<dyn Draft>,
    brush: Brush,
    /// A text that was given last and is no position. It stays, to be mended.
    rejected: Option<String>,
}

impl Editor {
    fn text(&self) -> String {
        self.rejected.clone().unwrap_or_else(|| self.draft.text())
    }

    fn load(&mut self, text: &str) {
        match read(self.rules, text.trim()) {
            Ok((Some(draft), _)) => self.edit(|old| *old = draft),
            _ => self.rejected = Some(text.to_owned()),
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Box<dyn Draft>)) {
        change(&mut self.draft);
        self.rejected = None;
        // A reload, and the way back from the analysis board, then find the set-up again.
        if read(self.rules, &self.text()).is_ok() {
            Route::Editor(self.rules, self.text()).rename();
        }
    }

    /// The set-up goes along if the other rules have the same board.
    fn change_rules(&self, rules: RuleSet) {
        let spots = |draft: &dyn Draft| draft.scene().areas.len();
        let fits = opening(rules).is_some_and(|other| spots(&*other) == spots(&*self.draft))
            && read(rules, &self.text()).is_ok();
        Route::Editor(rules, if fits { self.text() } else { START.to_owned() }).replace();
    }

    /// Why the set-up cannot be played from.
    fn obstacle(&self, lang: Lang) -> Option<String> {
        match read(self.rules, self.text().trim()) {
            Err(invalid) => Some(match invalid.flaw() {
                Some(Flaw::TooMany(most)) => lang.too_many_pieces(most),
                Some(Flaw::Uncrowned) => lang.must_be_king(),
                Some(Flaw::TooFew) => lang.too_few_pieces(),
                _ => lang.no_such_position(&invalid.to_string()),
            }),
            Ok((_, Next::Over(outcome))) => Some(format!(
                "{} {}",
                lang.over_already(),
                ending::sentence(Ending::Played(outcome), &Side::BOTH.map(|side| lang.side(side)), lang)
            )),
            Ok((draft, _)) => draft?.is_decided().then(|| lang.over_already()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub position: String,
}

#[component]
pub fn EditorPage(Props { rules, position }: &Props) -> Html {
    let lang = use_lang();
    match opening(*rules) {
        Some(_) => html! { <Editing rules={*rules} position={position.clone()} /> },
        None => html! { <Apology message={lang.no_editor()} /> },
    }
}

#[component]
fn Editing(&Props { rules, ref position }: &Props) -> Html {
    let lang = use_lang();
    let model = use_model(|| {
        let draft = opening(rules).expect("the page has checked that there is an editor");
        let mut editor = Editor { rules, draft, brush: Some((Side::White, false)), rejected: None };
        editor.load(position);
        editor
    });
    let editor = model.read();
    let (scene, obstacle) = (editor.draft.scene(), editor.obstacle(lang));
    let labels: Vec<String> =
        scene.areas.iter().map(|area| editor.draft.describe(&area.spot, lang)).collect();
    let on_gesture = model.on(|editor, gesture| {
        if let (Gesture::Tap(spot), brush) = (gesture, editor.brush) {
            editor.edit(|draft| draft.paint(&spot, brush));
        }
    });
    // The same tap may have ended the typing of a text.
    let on_analyse = model.on(move |editor, _| {
        if editor.obstacle(lang).is_none() {
            Route::Position(rules, editor.text()).go();
        }
    });
    let is_sound = obstacle.is_none();
    let parts = vec![
        html! { <div class="stage"><Surface scene={Rc::new(scene)} {labels} {lang} {on_gesture} /></div> },
        html! {
            <div class="talk" aria-live="polite" tabindex="0" role="group" aria-label={lang.status()}>
                { obstacle.map_or_else(|| controls::paragraph("note", lang.editor_explained()), |text| controls::paragraph("refusal", text)) }
            </div>
        },
        brushes(&model, lang),
        choices(&model, lang),
        html! {
            <div class="under row">
                { controls::button("", "", lang.empty_board(), model.on(|editor, ()| editor.edit(|draft| draft.clear()))) }
                { controls::button("", "", lang.start_position(), model.on(|editor, ()| editor.load(START))) }
                <button class="primary" disabled={!is_sound} onclick={on_analyse}>{ lang.analyse() }</button>
            </div>
        },
    ];
    board_page("editor", rules, html! { <Header title={lang.editor()} /> }, parts)
}

fn brushes(model: &Model<Editor>, lang: Lang) -> Html {
    let editor = model.read();
    let kinds = [false, true].into_iter().filter(|&is_king| editor.draft.has_kings() || !is_king);
    let brushes: Vec<Brush> =
        kinds.flat_map(|is_king| Side::BOTH.map(|side| Some((side, is_king)))).chain([None]).collect();
    let look = |brush: &Brush| {
        let (picture, name) = match *brush {
            Some((side, is_king)) => {
                let picture = board::detail(
                    Rect::around(Point::default(), 112, 112),
                    vec![art::man(side, 44, is_king)],
                );
                (picture, lang.piece_name(side, is_king))
            }
            None => (controls::icon("delete"), lang.take_away()),
        };
        html! { <>{ picture }<span class="unseen">{ name }</span></> }
    };
    let (looks, chosen) =
        (brushes.iter().map(look).collect(), brushes.iter().position(|&brush| brush == editor.brush));
    controls::radios(
        "brushes",
        looks,
        chosen.unwrap_or(0),
        model.on(move |editor, index: usize| editor.brush = brushes[index]),
    )
}

/// What the board does not show: the game's own choices, the rules, and the position as text.
fn choices(model: &Model<Editor>, lang: Lang) -> Html {
    let editor = model.read();
    let control = |(index, Control { label, items, chosen })| {
        let on_item = model.on(move |editor, item| editor.edit(|draft| draft.choose(index, item)));
        (!items.is_empty()).then(|| controls::select(label, items, chosen, on_item))
    };
    let rule_sets = editor.rules.game().rule_sets();
    let names = rule_sets.iter().map(|&rules| (catalogue::about_rules(rules).name)(lang)).collect();
    let chosen = rule_sets.iter().position(|&other| other == editor.rules).unwrap_or(0);
    let on_rules = model.on(move |editor, index: usize| editor.change_rules(rule_sets[index]));
    let onchange = model
        .on(|editor, event: Event| editor.load(&event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <div class="controls">
            { for editor.draft.controls(lang).into_iter().enumerate().filter_map(control) }
            { controls::select(lang.rules(), names, chosen, on_rules) }
            <input type="text" aria-label={lang.position_as_text()} spellcheck="false" value={editor.text()} {onchange} />
        </div>
    }
}
