//! What the address of an embedded game asks for. `docs/embedding.md` lists the names.

use tavl_formats::{AnySession, Save, SaveError, study::Study};
use tavl_play::{
    Event, GameState, Permissions,
    study::{OpenStudy, Place},
};
use tavl_rules::{Game, RuleSet, Seat, Seed, Tree, with_game};

use crate::{
    games::catalogue::{self, START},
    platform::{
        entropy,
        slot::{EMBEDDED, Slot},
    },
    study::{Origin, Studying, main_line_node},
    table,
    text::Lang,
    widgets::settings::{Settings, Theme},
};

#[derive(Clone)]
pub struct Attributes(web_sys::UrlSearchParams);

/// An error for the page's author, and so in English.
fn bad(name: &str, value: &str, expected: &str) -> String {
    const MOST_QUOTED: usize = 100;
    let rest = if value.chars().count() > MOST_QUOTED { "…" } else { "" };
    format!("{name}=\"{value:.MOST_QUOTED$}{rest}\": {expected}")
}

impl Attributes {
    pub fn parse(query: &str) -> Self {
        Self(web_sys::UrlSearchParams::new_with_str(query).expect("any text is a query"))
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// The attribute's value as `read` takes it, if the attribute is there.
    fn read<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        self.get(name).map(|value| read(&value).ok_or_else(|| bad(name, &value, expected))).transpose()
    }

    pub fn settings(&self) -> Result<Settings, String> {
        let lang =
            self.read("lang", "expected en, da or fr", Lang::from_tag)?.unwrap_or_else(Lang::of_browser);
        let theme = self.read("theme", "expected auto, light or dark", Theme::named)?.unwrap_or_default();
        Ok(Settings { theme, ..Settings::plain(lang) })
    }

    pub fn rules(&self) -> Result<RuleSet, String> {
        let name =
            self.get("rules").ok_or("rules is missing: give a rule set, such as rules=\"morris/box\"")?;
        name.parse().map_err(|why: tavl_rules::UnknownRuleSet| format!("rules: {why}"))
    }

    fn has(&self, switch: &str) -> bool {
        self.0.get(switch).is_some_and(|value| value != "false")
    }

    fn is_readonly(&self) -> bool {
        self.has("readonly")
    }

    /// The element's content, unless its attributes describe a game of their own.
    pub fn content(&self) -> Option<String> {
        self.get("text").filter(|_| {
            ["position", "record", "opponent", "players", "save"].iter().all(|name| self.get(name).is_none())
        })
    }

    fn side(&self, session: &AnySession, seats: usize) -> Result<Option<Seat>, String> {
        let is_named = |seat: Seat, name: &str| {
            name == (seat + 1).to_string() || catalogue::seat_colours(session, seat).contains(&name)
        };
        self.read("side", "expected a colour or a seat's number", |name| {
            (0..seats).find(|&seat| is_named(seat, name))
        })
    }

    /// The content's study, opened as the attributes say.
    pub fn studying(&self, mut study: Study) -> Result<Studying, String> {
        study.received = self.has("exercise");
        for chapter in &mut study.chapters {
            let main_line = chapter
                .save_at(chapter.tree.end(Tree::ROOT), Seed::from_number(0))
                .open()
                .map_err(|why| format!("content: {why}"))?;
            let (seats, starter) = (
                chapter.setup.players.len(),
                (0..=main_line.cursor()).find_map(|count| main_line.next_at(count).seat()),
            );
            let side = self.side(&main_line, seats)?;
            chapter.exercise = side.or(chapter.exercise).or(starter).filter(|_| study.received);
            chapter.flipped =
                side.or(chapter.exercise).map_or(chapter.flipped, |seat| seat == 1 && seats == 2);
        }
        let mut open = OpenStudy::new(study, Place::default()).map_err(|why| format!("content: {why}"))?;
        let node =
            self.read("move", "expected end, or a move of the main line such as 12 or 12...", |number| {
                match number {
                    "end" => Some(open.tree().end(Tree::ROOT)),
                    _ if number.ends_with(['.', '…']) => {
                        main_line_node(open.chapter(), &number.replace('…', "..."))
                    }
                    _ => main_line_node(open.chapter(), &format!("{number}.")),
                }
            })?;
        node.into_iter().for_each(|node| open.go(node));
        self.read("line", "expected the tokens of one of the content's lines", |line| {
            open.go_along(&line.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).then_some(())
        })?;
        let permissions = if self.is_readonly() && !self.has("exercise") {
            Permissions::Reading
        } else {
            Permissions::Study
        };
        Ok(Studying::new(open, String::new(), Origin::Embedded(permissions)))
    }

    /// Each rule set has its own place under a name, so that changing `rules` loses no game.
    pub fn slot(&self) -> Option<Slot> {
        Some(Slot::open(&format!("{EMBEDDED}{}:{}", self.rules().ok()?, self.get("save")?)))
    }

    fn new_save(&self) -> Result<Save, String> {
        let (rules, position) = (self.rules()?, self.get("position").unwrap_or_else(|| START.to_owned()));
        let mut save = catalogue::staged(rules, &position, entropy::seed())
            .map_err(|why| bad("position", &position, &why.to_string()))?;
        let options_for = |count: &str| {
            let count = count
                .parse()
                .ok()
                .filter(|&count| save.setup.start.is_none() || count == save.setup.players.len())?;
            with_game!(rules, |G, _| Some((count, serde_json::to_value(G::options_for(count)?).ok()?)))
        };
        if let Some((count, options)) = self.read("players", "this game cannot seat so many", options_for)? {
            save.setup.players.resize(count, Default::default());
            save.setup.options = options;
        }
        let record = self.get("record").unwrap_or_default();
        save.set_tokens(&record.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
        Ok(save)
    }

    fn open(&self, save: Save) -> Result<GameState, SaveError> {
        let permissions = if self.is_readonly() { Permissions::Readonly } else { Permissions::Game };
        GameState::open(save, table::options(permissions, Settings::plain(Lang::English)))
    }

    /// The game as the attributes describe it.
    pub fn new_game(&self) -> Result<GameState, String> {
        let bad_record = |why: SaveError| format!("record: {why}");
        // The lot is drawn first, since the starter is the person unless `side` says otherwise.
        let unseated = self.open(self.new_save()?).map_err(bad_record)?;
        let (session, mut save) = (unseated.session(), unseated.save().clone());
        let level = |name: &str| match name {
            "human" => Some(None),
            _ => name.parse().ok().filter(|level| (1..=6).contains(level)).map(Some),
        };
        let level = self.read("opponent", "expected human or a level from 1 to 6", level)?.flatten();
        let side = self.side(session, unseated.seats().len())?;
        let starter = (0..=session.cursor()).find_map(|count| session.next_at(count).seat());
        let person = side.or(starter).unwrap_or(0);
        for (seat, player) in save.setup.players.iter_mut().enumerate() {
            player.level = level.filter(|_| seat != person);
        }
        save.view.flipped = person == 1 && unseated.seats().len() == 2 && (side.is_some() || level.is_some());
        let mut state = self.open(save).map_err(bad_record)?;
        if self.is_readonly() && self.get("record").is_some() {
            state.update(Event::LookAt(0));
        }
        Ok(state)
    }

    /// The game that was kept under `save`, or else a new one.
    pub fn kept_or_new_game(&self) -> Result<GameState, String> {
        let new = self.new_game()?;
        let Some(kept) = self.slot().and_then(|slot| slot.read()) else { return Ok(new) };
        kept.and_then(|save| self.open(save))
            .map_err(|why| format!("save: the kept game cannot be read, and is left as it is: {why}"))
    }
}
