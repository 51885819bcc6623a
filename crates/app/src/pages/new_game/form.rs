//! What has been chosen for a new game, and what that comes to.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavl_formats::{Player, Setup};
use tavl_rules::{GameKind, Seat, with_game};
use yew::{Callback, Html};

use crate::{games::Presented, library::start, platform::storage, text::Lang};

const MOST_SEATS: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Form {
    /// It has a player for every possible seat, so that names outlast a change in their number.
    pub setup: Setup,
    /// An index into [`Preview::head_starts`].
    pub head_start: Option<usize>,
}

/// What the chosen rule set and options come to.
pub struct Preview {
    options: Value,
    pub options_form: Html,
    pub seats: Vec<SeatPreview>,
    pub head_starts: Vec<SeatedHeadStart>,
    pub has_dice: bool,
}

pub struct SeatPreview {
    pub name: String,
    pub colours: Vec<&'static str>,
}

pub struct SeatedHeadStart {
    pub seat: Seat,
    pub name: String,
    position: String,
}

/// The key of the setting with the set-up that was last started.
fn last_key(game: GameKind) -> String {
    format!("last_{}", game.name())
}

/// The key of the form as it was left, for the way back from the rules or a lesson.
fn draft_key(game: GameKind) -> String {
    format!("tavl:form:{}", game.name())
}

impl Form {
    pub fn load(game: GameKind) -> Self {
        let is_sound = |Form { setup, .. }: &Form| {
            let has_levels =
                setup.players.iter().filter_map(|player| player.level).all(|level| (1..=6).contains(&level));
            setup.rules.game() == game && setup.players.len() == MOST_SEATS && has_levels
        };
        let untouched = |setup| Self { setup, head_start: None };
        let draft = storage::tab_note(&draft_key(game)).and_then(|text| serde_json::from_str(&text).ok());
        let usual =
            || Setup::new(game.rule_sets()[0], vec![Player { hints: true, ..Player::default() }; MOST_SEATS]);
        draft
            .or_else(|| storage::setting(&last_key(game)).map(untouched))
            .filter(is_sound)
            .unwrap_or_else(|| untouched(usual()))
    }

    pub fn keep(&self) {
        storage::set_tab_note(
            &draft_key(self.setup.rules.game()),
            serde_json::to_string(self).ok().as_deref(),
        );
    }

    pub fn preview(&self, lang: Lang, on_options: &Callback<Value>) -> Preview {
        with_game!(self.setup.rules, |G, variant| preview::<G>(
            variant,
            &self.setup.options,
            lang,
            on_options
        ))
    }

    pub fn start(&self, lang: Lang) {
        let Preview { options, seats, head_starts, has_dice, .. } = self.preview(lang, &Callback::noop());
        let (game, mut setup) = (self.setup.rules.game(), Setup { options, ..self.setup.clone() });
        storage::set_setting(&last_key(game), &setup);
        storage::set_tab_note(&draft_key(game), None);
        setup.players.truncate(seats.len());
        for player in &mut setup.players {
            player.name = player.name.trim().to_owned();
            player.hints &= player.level.is_none();
            player.warnings &= player.level.is_none();
        }
        setup.start = self.head_start.and_then(|index| Some(head_starts.get(index)?.position.clone()));
        setup.real_dice &= has_dice;
        setup.minutes.take_if(|_| seats.len() != 2);
        start::start(setup);
    }
}

fn preview<G: Presented>(
    variant: G::Variant,
    options: &Value,
    lang: Lang,
    on_options: &Callback<Value>,
) -> Preview {
    let to_value = |options: G::Options| serde_json::to_value(options).unwrap_or_default();
    let options = G::Options::deserialize(options).unwrap_or_default();
    let game = G::new(variant, options);
    let head_starts = |seat| {
        game.head_starts(seat, lang).into_iter().map(move |start| SeatedHeadStart {
            seat,
            name: start.name,
            position: start.position,
        })
    };
    let seat = |seat| SeatPreview { name: game.seat_name(seat, lang), colours: game.seat_colours(seat) };
    Preview {
        options: to_value(options),
        options_form: G::options_form(variant, options, lang, &on_options.reform(to_value)),
        seats: (0..game.seats()).map(seat).collect(),
        head_starts: (0..game.seats()).flat_map(head_starts).collect(),
        has_dice: G::HAS_DICE,
    }
}
