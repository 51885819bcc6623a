use serde_json::Value;
use tavl_formats::{Player, Setup};
use tavl_rules::{GameKind, RuleSet, Seat, with_game};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{about, about_rules, page};
use crate::{
    forms,
    game::Presented,
    host, play,
    route::{Route, Study},
    settings::Shell,
    storage,
    text::Lang,
};

const MOST_SEATS: usize = 4;
const MINUTES: [u16; 6] = [1, 3, 5, 10, 15, 30];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
    pub shell: Shell,
}

pub enum Change {
    Rules(RuleSet),
    Options(String),
    Name(Seat, String),
    Level(Seat, Option<u8>),
    Coaching(Seat, Player),
    Undo(bool),
    RealDice(bool),
    /// Indexes into the lists that the form shows, where 0 is none.
    Handicap(usize),
    Clock(usize),
    Start,
}

pub struct NewGame {
    /// It has a player for every possible seat, so that names outlast a change in their number.
    setup: Setup,
    handicap: usize,
}

/// What the chosen rule set and options come to.
struct Preview {
    options: String,
    form: Html,
    /// Each seat's name and colours.
    seats: Vec<(String, Vec<&'static str>)>,
    /// Each head start's seat, name and position.
    handicaps: Vec<(Seat, String, String)>,
    has_dice: bool,
}

fn preview<G: Presented>(
    variant: G::Variant,
    options: &str,
    lang: Lang,
    on_change: Callback<String>,
) -> Preview {
    let to_text = |options: G::Options| serde_json::to_string(&options).unwrap_or_default();
    let options = serde_json::from_str(options).unwrap_or_default();
    let game = G::new(variant, options);
    let handicaps =
        |seat| game.handicaps(seat, lang).into_iter().map(move |(name, position)| (seat, name, position));
    Preview {
        options: to_text(options),
        form: G::options_form(variant, options, lang, on_change.reform(to_text)),
        seats: (0..game.seats()).map(|seat| (game.seat_name(seat, lang), game.seat_colours(seat))).collect(),
        handicaps: (0..game.seats()).flat_map(handicaps).collect(),
        has_dice: G::HAS_DICE,
    }
}

/// The key of the setting that remembers the form.
fn memory(game: GameKind) -> String {
    format!("last_{}", game.name())
}

impl NewGame {
    fn preview(&self, context: &Context<Self>) -> Preview {
        let (lang, on_change) = (context.props().shell.lang(), context.link().callback(Change::Options));
        let options = self.setup.options.to_string();
        with_game!(self.setup.rules, |G, variant| preview::<G>(variant, &options, lang, on_change))
    }

    fn start(&self, context: &Context<Self>) {
        let Preview { options, seats, handicaps, has_dice, .. } = self.preview(context);
        let mut setup = self.setup.clone();
        setup.options = options.parse().unwrap_or_default();
        let remembered = serde_json::to_string(&setup).ok().and_then(|text| text.parse::<Value>().ok());
        storage::set_setting(&memory(context.props().game), remembered.unwrap_or_default());
        setup.players.truncate(seats.len());
        for player in &mut setup.players {
            player.name = player.name.trim().to_owned();
            if player.level.is_some() {
                (player.hints, player.warnings) = (false, false);
            }
        }
        setup.start = self.handicap.checked_sub(1).and_then(|index| Some(handicaps.get(index)?.2.clone()));
        (setup.real_dice, setup.minutes) =
            (setup.real_dice && has_dice, setup.minutes.filter(|_| seats.len() == 2));
        play::start(setup);
    }

    fn seat(&self, context: &Context<Self>, seat: Seat, preview: &Preview) -> Html {
        let (lang, player, (name, colours)) =
            (context.props().shell.lang(), &self.setup.players[seat], &preview.seats[seat]);
        let oninput = context.link().callback(move |event: InputEvent| {
            Change::Name(seat, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let kinds = [lang.person()].into_iter().chain((1..=6).map(|level| lang.computer(level))).collect();
        let on_kind = context
            .link()
            .callback(move |index: usize| Change::Level(seat, (index > 0).then_some(index as u8)));
        let on_coaching = context.link().callback(move |player| Change::Coaching(seat, player));
        html! {
            <div class="seat">
                { forms::swatch(colours) }
                <input type="text" maxlength="24" placeholder={name.clone()} aria-label={lang.name_for(name)}
                    disabled={player.level.is_some()} value={player.name.clone()} {oninput} />
                { forms::select(lang.played_by(name), kinds, player.level.unwrap_or(0).into(), on_kind) }
                { player.level.is_none().then(|| play::coaching(player, name, lang, &on_coaching)) }
            </div>
        }
    }

    fn extras(&self, context: &Context<Self>, preview: &Preview) -> Html {
        let (lang, link, setup) = (context.props().shell.lang(), context.link(), &self.setup);
        let handicap = |(seat, name, _): &(Seat, String, String)| {
            let player = &setup.players[*seat].name;
            lang.addressed(if player.is_empty() { &preview.seats[*seat].0 } else { player }, name)
        };
        let handicaps =
            [lang.no_head_start()].into_iter().chain(preview.handicaps.iter().map(handicap)).collect();
        let clocks =
            [lang.no_clocks()].into_iter().chain(MINUTES.map(|minutes| lang.minutes_each(minutes))).collect();
        let clock =
            MINUTES.iter().position(|&minutes| Some(minutes) == setup.minutes).map_or(0, |index| index + 1);
        let controls = [
            (!preview.handicaps.is_empty()).then(|| {
                forms::select(lang.head_start(), handicaps, self.handicap, link.callback(Change::Handicap))
            }),
            (preview.seats.len() == 2)
                .then(|| forms::select(lang.clocks(), clocks, clock, link.callback(Change::Clock))),
            Some(forms::checkbox(lang.allow_undo(), setup.undo, link.callback(Change::Undo))),
            preview
                .has_dice
                .then(|| forms::checkbox(lang.real_dice(), setup.real_dice, link.callback(Change::RealDice))),
        ];
        controls.into_iter().map(Option::unwrap_or_default).collect()
    }
}

impl Component for NewGame {
    type Message = Change;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let game = context.props().game;
        let last = serde_json::from_str::<Setup>(&storage::settings()[memory(game)].to_string()).ok();
        let is_sound = |setup: &Setup| {
            let has_levels =
                setup.players.iter().filter_map(|player| player.level).all(|level| (1..=6).contains(&level));
            setup.rules.game() == game && setup.players.len() == MOST_SEATS && has_levels
        };
        let usual =
            || Setup::new(game.rule_sets()[0], vec![Player { hints: true, ..Player::default() }; MOST_SEATS]);
        Self { setup: last.filter(is_sound).unwrap_or_else(usual), handicap: 0 }
    }

    fn update(&mut self, context: &Context<Self>, change: Change) -> bool {
        match change {
            Change::Rules(rules) => self.setup.rules = rules,
            Change::Options(options) => {
                (self.setup.options, self.handicap) = (options.parse().unwrap_or_default(), 0)
            }
            Change::Name(seat, name) => self.setup.players[seat].name = name,
            Change::Level(seat, level) => self.setup.players[seat].level = level,
            Change::Coaching(seat, player) => self.setup.players[seat] = player,
            Change::Undo(undo) => self.setup.undo = undo,
            Change::RealDice(real) => self.setup.real_dice = real,
            Change::Handicap(index) => self.handicap = index,
            Change::Clock(index) => self.setup.minutes = index.checked_sub(1).map(|index| MINUTES[index]),
            Change::Start => self.start(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (game, lang, link) = (context.props().game, context.props().shell.lang(), context.link());
        let (preview, rule_sets, rules) = (self.preview(context), game.rule_sets(), self.setup.rules);
        let label = |&rules: &RuleSet| {
            let about = about_rules(rules, lang);
            html! { <span><b>{ about.name }</b><small>{ about.summary }</small></span> }
        };
        let (labels, chosen) =
            (rule_sets.iter().map(label).collect(), rule_sets.iter().position(|&other| other == rules));
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Change::Start
        });
        let form = html! {
            <form {onsubmit}><div class="fields">
                <fieldset>
                    <legend>{ lang.rules() }</legend>
                    { forms::radios("rules", labels, chosen.unwrap_or(0), link.callback(move |index: usize| Change::Rules(rule_sets[index]))) }
                    <div class="row">
                        { forms::link(&Route::Rules(rules), "help", lang.how_to_play()) }
                        { forms::link(&Study::Lesson(rules).route(), "lesson", lang.lesson()) }
                    </div>
                    { preview.form.clone() }
                </fieldset>
                <fieldset>
                    <legend>{ lang.players() }</legend>
                    { for (0..preview.seats.len()).map(|seat| self.seat(context, seat, &preview)) }
                    <small>{ if host::has_simd() { lang.level_hint() } else { lang.browser_too_old() } }</small>
                    { self.extras(context, &preview) }
                </fieldset></div>
                <footer><button class="primary" type="submit">{ lang.start_game() }</button></footer>
            </form>
        };
        page("new-game", about(game, lang).name, lang, form)
    }
}
