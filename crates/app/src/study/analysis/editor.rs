//! The page where a position is set up piece by piece.

use tavl_rules::{Flaw, Game, InvalidPosition, Next, RuleSet, Side, with_game};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    board::{self, Intent, Marks, Point, Rect, Surface, art},
    draft::{Brush, Control, Draft},
    forms,
    game::Presented,
    pages,
    route::Study,
    settings::Shell,
    study::board_page,
    text::Lang,
};

const START: &str = "start";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub position: String,
    pub shell: Shell,
}

pub enum Message {
    Intent(Intent),
    Brush(Brush),
    Choose(usize, usize),
    Load(String),
    Clear,
}

pub struct Editor {
    /// `None` for a game without an editor.
    draft: Option<Box<dyn Draft>>,
    brush: Brush,
    /// Why the text that was given last is no position.
    refusal: Option<InvalidPosition>,
}

/// A position as something to edit, and what happens next in it.
fn read(rules: RuleSet, text: &str) -> Result<(Option<Box<dyn Draft>>, Next), InvalidPosition> {
    with_game!(rules, |G, variant| {
        let usual = Default::default();
        let game =
            if text == START { G::new(variant, usual) } else { G::from_position(variant, usual, text)? };
        Ok((game.draft(), game.next()))
    })
}

fn flaw_text(invalid: &InvalidPosition, lang: Lang) -> String {
    match invalid.flaw() {
        Some(Flaw::TooMany(most)) => lang.too_many_pieces(most),
        Some(Flaw::Uncrowned) => lang.must_be_king(),
        Some(Flaw::TooFew) => lang.too_few_pieces(),
        _ => lang.no_such_position(&invalid.to_string()),
    }
}

/// Why a set-up cannot be played from.
fn obstacle(rules: RuleSet, text: &str, lang: Lang) -> Option<String> {
    match read(rules, text) {
        Err(invalid) => Some(flaw_text(&invalid, lang)),
        Ok((_, Next::Over(outcome))) => Some(format!(
            "{} {}",
            lang.over_already(),
            lang.verdict(outcome, &Side::BOTH.map(|side| lang.side(side)))
        )),
        Ok((draft, _)) => draft?.is_decided().then(|| lang.over_already()),
    }
}

impl Editor {
    fn load(&mut self, rules: RuleSet, text: &str) {
        match read(rules, text.trim()) {
            Ok((draft, _)) => self.draft = draft,
            Err(invalid) => self.refusal = Some(invalid),
        }
    }

    fn brushes(&self, has_kings: bool, lang: Lang, on_brush: Callback<Brush>) -> Html {
        let pieces = [false, true].into_iter().filter(|&is_king| has_kings || !is_king);
        let pieces = pieces.flat_map(|is_king| Side::BOTH.map(|side| Some((side, is_king))));
        let brushes: Vec<Brush> = pieces.chain([None]).collect();
        let look = |brush: &Brush| {
            let (picture, name) = match *brush {
                Some((side, is_king)) => {
                    let picture = board::detail(
                        Rect::around(Point::default(), 112, 112),
                        vec![art::man(side, 44, is_king)],
                    );
                    (picture, lang.piece_name(side, is_king))
                }
                None => (forms::icon("delete"), lang.take_away()),
            };
            html! { <>{ picture }<span class="unseen">{ name }</span></> }
        };
        let (looks, chosen) =
            (brushes.iter().map(look).collect(), brushes.iter().position(|&brush| brush == self.brush));
        forms::radios("brushes", looks, chosen.unwrap_or(0), on_brush.reform(move |index| brushes[index]))
    }
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut editor = Self { draft: None, brush: Some((Side::White, false)), refusal: None };
        editor.load(context.props().rules, START);
        editor.load(context.props().rules, &context.props().position);
        editor
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (rules, Some(draft)) = (context.props().rules, &mut self.draft) else { return false };
        self.refusal = None;
        match message {
            Message::Intent(Intent::Tap(Some(spot))) => draft.paint(&spot, self.brush),
            Message::Intent(_) => {}
            Message::Brush(brush) => self.brush = brush,
            Message::Choose(control, item) => draft.choose(control, item),
            Message::Load(text) => self.load(rules, &text),
            Message::Clear => draft.clear(),
        }
        // A reload, and the way back from the analysis board, then find the set-up again.
        if let Some(text) =
            self.draft.as_ref().map(|draft| draft.text()).filter(|text| read(rules, text).is_ok())
        {
            Study::Editor(rules, text).route().rename();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (rules, lang, link) = (context.props().rules, context.props().shell.lang(), context.link());
        let Some(draft) = &self.draft else { return pages::apology(lang.no_editor(), Html::default(), lang) };
        let ((scene, labels), text, rule_sets) = (draft.scene(lang), draft.text(), rules.game().rule_sets());
        let obstacle = obstacle(rules, &text, lang);
        let is_sound = obstacle.is_none();
        let trouble = self.refusal.as_ref().map(|invalid| flaw_text(invalid, lang)).or(obstacle);

        let kept = text.clone();
        let on_rules = move |index: usize| {
            let other = rules.game().rule_sets()[index];
            Study::Editor(other, if read(other, &kept).is_ok() { kept.clone() } else { START.to_owned() })
                .route()
                .replace()
        };
        let names = rule_sets.iter().map(|&rules| pages::about_rules(rules, lang).name).collect();
        let chosen = rule_sets.iter().position(|&other| other == rules).unwrap_or(0);
        let control = |(index, Control { label, items, chosen })| {
            let on_item = link.callback(move |item| Message::Choose(index, item));
            (!items.is_empty()).then(|| forms::select(label, items, chosen, on_item))
        };
        let onchange = link.callback(|event: Event| {
            Message::Load(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let analysis = Study::Position(rules, text.clone()).route();
        let parts = vec![
            html! {
                <div class="stage">
                    <Surface {scene} marks={Marks::default()} labels={Some(labels)} {lang} motion={None::<usize>} walks=false
                        on_intent={link.callback(Message::Intent)} />
                </div>
            },
            html! {
                <div class="talk" aria-live="polite" tabindex="0" role="group" aria-label={lang.status()}>
                    { trouble.map_or_else(|| forms::paragraph("note", lang.editor_explained()), |text| forms::paragraph("refusal", text)) }
                </div>
            },
            self.brushes(draft.has_kings(), lang, link.callback(Message::Brush)),
            html! {
                <div class="controls">
                    { for draft.controls(lang).into_iter().enumerate().filter_map(control) }
                    { forms::select(lang.rules(), names, chosen, on_rules.into()) }
                    <input type="text" aria-label={lang.position_as_text()} spellcheck="false" value={text} {onchange} />
                </div>
            },
            html! {
                <div class="under row">
                    { forms::button("", "", lang.empty_board(), link.callback(|()| Message::Clear)) }
                    { forms::button("", "", lang.start_position(), link.callback(|()| Message::Load(START.to_owned()))) }
                    <button class="primary" disabled={!is_sound} onclick={move |_| analysis.go()}>{ lang.analyse() }</button>
                </div>
            },
        ];
        board_page("editor", rules, pages::header(lang.editor(), lang, Html::default()), parts, None)
    }
}
