//! What has been chosen for a new game, and what that comes to.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavl_formats::{Player, Save, Setup};
use tavl_live::{InvitationError, Pace, Room, Terms};
use tavl_rules::{GameKind, RuleSet, Seat, with_game};
use yew::{Callback, Html};

use crate::{
    games::Presented,
    library::{people, rooms, start},
    platform::{entropy, route::Route, storage},
    text::Lang,
    widgets::{
        hooks::Model,
        portraits::LEVELS,
        profiles::{Profile, Profiles},
    },
};

/// Who has a seat in a game together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sitter {
    /// By id.
    Profile(String),
    Guest,
    /// By level.
    Character(u8),
    /// Somebody at another device.
    Far,
}

/// How moves travel to somebody far away.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    #[default]
    Live,
    Turns,
    Link,
}

/// The three ways to start.
#[derive(Clone, Copy)]
pub enum Company {
    Computer(u8),
    Together,
    FarAway,
}

/// It is stored at each change, so one tap starts the same again.
#[derive(Serialize, Deserialize)]
pub struct Form {
    /// Without players.
    pub setup: Setup,
    /// The seats that have been chosen for a game together.
    sitters: Vec<Sitter>,
    /// One's own seat against the computer or somebody far away.
    pub own_seat: Seat,
    /// An index into [`Preview::head_starts`].
    pub head_start: Option<usize>,
    #[serde(default)]
    pub way: Way,
    /// Whether a game far away has hints and warnings.
    #[serde(default)]
    pub far_coach: bool,
    /// The seats that have been chosen for three or four, far away.
    #[serde(default)]
    far_sitters: Vec<Sitter>,
}

/// What the chosen rule set and options come to.
pub struct Preview {
    options: Value,
    pub options_form: Html,
    pub options_summary: Option<String>,
    pub shows_options: bool,
    pub seats: Vec<SeatPreview>,
    pub head_starts: Vec<SeatedHeadStart>,
    pub has_dice: bool,
}

#[derive(Clone, PartialEq)]
pub struct SeatPreview {
    pub name: String,
    pub colours: Vec<&'static str>,
}

pub struct SeatedHeadStart {
    pub seat: Seat,
    pub name: String,
    position: String,
}

fn key(game: GameKind) -> String {
    format!("start_{}", game.name())
}

impl Form {
    pub fn load(game: GameKind) -> Self {
        let stored = storage::setting(&key(game)).or_else(|| people::last_setup(game).map(Self::after));
        stored.filter(|form: &Self| form.setup.rules.game() == game).unwrap_or_else(|| {
            let rules = game.rule_sets()[0];
            let options =
                with_game!(rules, |G, _| serde_json::to_value(G::first_options()).unwrap_or_default());
            Self::after(Setup { options, ..Setup::new(rules, Vec::new()) })
        })
    }

    /// The form that would start the same as a set-up of the first release.
    fn after(mut setup: Setup) -> Self {
        let players = std::mem::take(&mut setup.players);
        let named =
            players.into_iter().take_while(|player| player.level.is_none() && !player.name.is_empty());
        Self {
            setup,
            sitters: named.map(|player| Sitter::Profile(player.name)).collect(),
            own_seat: 0,
            head_start: None,
            way: Way::default(),
            far_coach: false,
            far_sitters: Vec::new(),
        }
    }

    pub fn keep(&self) {
        storage::set_setting(&key(self.setup.rules.game()), self);
    }

    pub fn set_rules(&mut self, rules: RuleSet) {
        self.head_start.take_if(|_| rules != self.setup.rules);
        self.setup.rules = rules;
    }

    /// Who sits together. The seats that nobody has chosen for go to the profiles, the current one first and the nameless last, and then to guests.
    pub fn sitters(&self, seats: usize, profiles: &Profiles) -> Vec<Sitter> {
        let mut sitters: Vec<Sitter> = self.sitters.iter().map(|sitter| sitter.checked(profiles)).collect();
        let named = profiles.all().iter().filter(|profile| !profile.name.is_empty());
        for profile in [profiles.current()].into_iter().chain(named).chain(profiles.all()) {
            let sitter = Sitter::Profile(profile.id.clone());
            sitters.extend((!sitters.contains(&sitter)).then_some(sitter));
        }
        sitters.resize(seats, Sitter::Guest);
        sitters
    }

    /// A profile that has another seat exchanges it for this one.
    pub fn seat(&mut self, seat: Seat, sitter: Sitter, seats: usize, profiles: &Profiles) {
        self.sitters = self.sitters(seats, profiles);
        match self.sitters.iter().position(|other| *other == sitter && matches!(sitter, Sitter::Profile(_))) {
            Some(other) => self.sitters.swap(seat, other),
            None => self.sitters[seat] = sitter,
        }
    }

    /// Who sits where in a game far away. The current profile has its own side, and somebody is at another device.
    pub fn far_sitters(&self, seats: usize, profiles: &Profiles) -> Vec<Sitter> {
        let (own, own_seat) = (Sitter::Profile(profiles.current().id.clone()), self.own_seat % seats);
        let mut sitters: Vec<Sitter> =
            self.far_sitters.iter().map(|sitter| sitter.checked(profiles)).collect();
        sitters.resize(seats, Sitter::Far);
        sitters.iter_mut().filter(|sitter| **sitter == own).for_each(|sitter| *sitter = Sitter::Far);
        sitters[own_seat] = own;
        if !sitters.contains(&Sitter::Far) {
            sitters[(own_seat + 1) % seats] = Sitter::Far;
        }
        sitters
    }

    /// The current profile takes its own side along. It keeps a seat even if another is put in its place.
    pub fn seat_far(&mut self, seat: Seat, sitter: Sitter, seats: usize, profiles: &Profiles) {
        self.far_sitters = self.far_sitters(seats, profiles);
        let own_seat = self.own_seat % seats;
        if sitter == self.far_sitters[own_seat] {
            self.far_sitters.swap(seat, own_seat);
            self.own_seat = seat;
            return;
        }
        if seat == own_seat {
            self.own_seat = (seat + 1) % seats;
        }
        self.far_sitters[seat] = sitter;
    }

    pub fn preview(&self, lang: Lang, on_options: &Callback<Value>) -> Preview {
        with_game!(self.setup.rules, |G, variant| preview::<G>(
            variant,
            &self.setup.options,
            lang,
            on_options
        ))
    }

    pub fn new_game(&self, company: Company, profiles: &Profiles, lang: Lang) -> Save {
        let Preview { options, seats, head_starts, has_dice, .. } = self.preview(lang, &Callback::noop());
        let seats = seats.len();
        let sitters = match company {
            Company::Computer(level) => {
                let mut sitters = vec![Sitter::Character(level); seats];
                sitters[self.own_seat % seats] = Sitter::Profile(profiles.current().id.clone());
                sitters
            }
            Company::Together => self.sitters(seats, profiles),
            Company::FarAway => self.far_sitters(seats, profiles),
        };
        let setup = Setup {
            options,
            players: sitters.iter().map(|sitter| sitter.player(profiles)).collect(),
            start: self.head_start.and_then(|index| Some(head_starts.get(index)?.position.clone())),
            real_dice: self.setup.real_dice && has_dice,
            minutes: self.setup.minutes.filter(|_| seats == 2),
            ..self.setup.clone()
        };
        let away: Vec<Seat> = (0..seats).filter(|&seat| sitters[seat] == Sitter::Far).collect();
        if away.is_empty() { start::new_game(setup) } else { start::by_link(setup, away) }
    }

    /// Stores a room for a game far away, and gives its page.
    pub fn host(
        &self,
        relays: Vec<String>,
        profiles: &Profiles,
        lang: Lang,
    ) -> Result<Route, InvitationError> {
        let Save { mut setup, away, .. } = self.new_game(Company::FarAway, profiles, lang);
        let pace = if self.way == Way::Turns { Pace::Turns } else { Pace::Live };
        let seats = 0..setup.players.len();
        setup.minutes = self.setup.minutes.filter(|_| pace == Pace::Live && seats.len() == 2);
        let own: Vec<Seat> =
            seats.filter(|seat| setup.players[*seat].level.is_none() && !away.contains(seat)).collect();
        let people: Vec<Player> = own.iter().map(|&seat| setup.players[seat].clone()).collect();
        let room = Room::host(Terms { setup, pace, coach: self.far_coach, relays }, own, entropy::secret())?;
        Ok(rooms::add(&room, &people))
    }
}

impl Sitter {
    /// What has been stored may name a profile that is gone.
    fn checked(&self, profiles: &Profiles) -> Self {
        match self {
            Self::Profile(id) => {
                profiles.find(id).map_or(Self::Guest, |profile| Self::Profile(profile.id.clone()))
            }
            Self::Character(level) if !LEVELS.contains(level) => Self::Guest,
            _ => self.clone(),
        }
    }

    pub fn player(&self, profiles: &Profiles) -> Player {
        match self {
            Self::Profile(id) => profiles.find(id).map(Profile::player).unwrap_or_default(),
            Self::Guest | Self::Far => Player { hints: true, ..Player::default() },
            &Self::Character(level) => Player { level: Some(level), ..Player::default() },
        }
    }
}

fn preview<G: Presented>(
    variant: G::Variant,
    options: &Value,
    lang: Lang,
    on_options: &Callback<Value>,
) -> Preview {
    let to_value = |options: G::Options| serde_json::to_value(options).unwrap_or_default();
    let options = G::fitted(variant, G::Options::deserialize(options).unwrap_or_default());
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
        options_summary: G::options_summary(options, lang),
        shows_options: G::SHOWS_OPTIONS,
        seats: (0..game.seats()).map(seat).collect(),
        head_starts: (0..game.seats()).flat_map(head_starts).collect(),
        has_dice: G::HAS_DICE,
    }
}

/// A callback that changes the form, and keeps it.
pub fn edit<V: 'static>(form: &Model<Form>, change: impl Fn(&mut Form, V) + 'static) -> Callback<V> {
    form.on(move |form, value| {
        change(form, value);
        form.keep();
    })
}

#[test]
fn profiles_fill_the_free_seats_and_none_sits_twice() {
    let named = |name: &str| Profile { id: name.to_owned(), ..Profile::default() };
    let [ida, bo] = ["Ida", "Bo"].map(|id| Sitter::Profile(id.to_owned()));
    let mut profiles = Profiles::of(vec![named("Ida"), named("Bo")]);
    profiles.choose("Bo");
    let mut form = Form::after(Setup::new("myretuen".parse().unwrap(), Vec::new()));
    assert_eq!(form.sitters(3, &profiles), [bo.clone(), ida.clone(), Sitter::Guest]);
    form.seat(2, bo.clone(), 3, &profiles);
    assert_eq!(form.sitters(3, &profiles), [Sitter::Guest, ida, bo]);
    profiles.remove("Ida");
    assert_eq!(form.sitters(2, &profiles), [Sitter::Guest, Sitter::Guest]);
}

#[test]
fn a_game_far_away_always_has_somebody_here_and_somebody_there() {
    let profiles = Profiles::default();
    let (own, fox) = (Sitter::Profile(String::new()), Sitter::Character(3));
    let mut form = Form::after(Setup::new("myretuen".parse().unwrap(), Vec::new()));
    form.seat_far(1, fox.clone(), 3, &profiles);
    assert_eq!(form.far_sitters(3, &profiles), [own.clone(), fox.clone(), Sitter::Far]);
    assert_eq!(form.far_sitters(2, &profiles), [own.clone(), Sitter::Far]);
    form.seat_far(2, own.clone(), 3, &profiles);
    assert_eq!(form.far_sitters(3, &profiles), [Sitter::Far, fox.clone(), own.clone()]);
    form.seat_far(2, Sitter::Guest, 3, &profiles);
    assert_eq!(form.far_sitters(3, &profiles), [own, Sitter::Far, Sitter::Guest]);
}
