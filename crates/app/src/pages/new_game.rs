use serde::Deserialize;
use serde_json::Value;
use tavl_formats::{Player, Setup};
use tavl_rules::{GameKind, RuleSet, with_game};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{about, about_rules, header};
use crate::{forms, game::Presented, play, text::Lang};

const MOST_SEATS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
    pub lang: Lang,
    pub on_language: Callback<Lang>,
}

pub enum Change {
    Rules(RuleSet),
    Options(Value),
    Name(usize, String),
    Level(usize, Option<u8>),
    Undo(bool),
    Start,
}

/// The set-up has a player for every possible seat, so that names outlast a change in their number.
pub struct NewGame(Setup);

/// What the chosen rule set and options come to.
struct Preview {
    options: Value,
    form: Html,
    /// Each seat's name and colours.
    seats: Vec<(String, Vec<&'static str>)>,
    has_computer: bool,
}

fn preview<G: Presented>(
    variant: G::Variant,
    options: &Value,
    lang: Lang,
    on_change: Callback<Value>,
) -> Preview {
    let to_value = |options: G::Options| serde_json::to_value(options).unwrap_or_default();
    let options = G::Options::deserialize(options).unwrap_or_default();
    let game = G::new(variant, options);
    Preview {
        options: to_value(options),
        form: G::options_form(variant, options, lang, on_change.reform(to_value)),
        seats: (0..game.seats()).map(|seat| (game.seat_name(seat, lang), game.seat_colours(seat))).collect(),
        has_computer: G::HAS_COMPUTER,
    }
}

impl NewGame {
    fn preview(&self, context: &Context<Self>) -> Preview {
        let (lang, on_change) = (context.props().lang, context.link().callback(Change::Options));
        with_game!(self.0.rules, |G, variant| preview::<G>(variant, &self.0.options, lang, on_change))
    }

    fn seat(&self, context: &Context<Self>, seat: usize, preview: &Preview) -> Html {
        let (lang, player, (name, colours)) =
            (context.props().lang, &self.0.players[seat], &preview.seats[seat]);
        let oninput = context.link().callback(move |event: InputEvent| {
            Change::Name(seat, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let kinds = [lang.person()].into_iter().chain((1..=6).map(|level| lang.computer(level))).collect();
        let on_kind = context
            .link()
            .callback(move |index: usize| Change::Level(seat, (index > 0).then_some(index as u8)));
        html! {
            <div class="seat">
                { forms::swatch(colours) }
                <input type="text" maxlength="24" placeholder={name.clone()} aria-label={lang.name_for(name)}
                    disabled={player.level.is_some()} value={player.name.clone()} {oninput} />
                if preview.has_computer {
                    { forms::select(lang.played_by(name), kinds, player.level.unwrap_or(0).into(), on_kind) }
                }
            </div>
        }
    }
}

impl Component for NewGame {
    type Message = Change;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (rules, players) = (context.props().game.rule_sets()[0], vec![Player::default(); MOST_SEATS]);
        Self(Setup { rules, options: Value::Null, start: None, players, undo: true, real_dice: false })
    }

    fn update(&mut self, context: &Context<Self>, change: Change) -> bool {
        match change {
            Change::Rules(rules) => self.0.rules = rules,
            Change::Options(options) => self.0.options = options,
            Change::Name(seat, name) => self.0.players[seat].name = name,
            Change::Level(seat, level) => self.0.players[seat].level = level,
            Change::Undo(undo) => self.0.undo = undo,
            Change::Start => {
                let Preview { options, seats, .. } = self.preview(context);
                let tidy = |player: &Player| Player { name: player.name.trim().to_owned(), ..*player };
                let players = self.0.players[..seats.len()].iter().map(tidy).collect();
                play::start(Setup { options, players, ..self.0.clone() });
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (&Props { game, lang, ref on_language }, link) = (context.props(), context.link());
        let (preview, about, rule_sets) = (self.preview(context), about(game, lang), game.rule_sets());
        let rule_labels = rule_sets.iter().map(|&rules| about_rules(rules, lang));
        let rule_labels = rule_labels
            .map(|about| html! { <span><b>{ about.name }</b><small>{ about.summary }</small></span> })
            .collect();
        let chosen = rule_sets.iter().position(|&rules| rules == self.0.rules).unwrap_or(0);
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Change::Start
        });
        html! {
            <div class="page new-game">
                { header(about.name, lang, on_language) }
                <main><form {onsubmit}>
                    <fieldset>
                        <legend>{ lang.rules() }</legend>
                        { forms::radios("rules", rule_labels, chosen, link.callback(move |index: usize| Change::Rules(rule_sets[index]))) }
                        { preview.form.clone() }
                    </fieldset>
                    <fieldset>
                        <legend>{ lang.players() }</legend>
                        { for (0..preview.seats.len()).map(|seat| self.seat(context, seat, &preview)) }
                        if preview.has_computer { <small>{ lang.level_hint() }</small> }
                        { forms::checkbox(lang.allow_undo(), self.0.undo, link.callback(Change::Undo)) }
                    </fieldset>
                    <footer><button class="primary" type="submit">{ lang.start_game() }</button></footer>
                </form></main>
            </div>
        }
    }
}
