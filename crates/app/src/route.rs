use gloo::utils::{history, window};
use tavl_formats::link;
use tavl_rules::{GameKind, RuleSet};
use wasm_bindgen::JsValue;

/// An address. All are in the fragment, so that any static host and any sub-path works.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    NewGame(GameKind),
    Play(String),
    /// A saved game, seen from its start.
    Replay(String),
    /// A game that somebody has sent.
    Link(String),
    Rules(RuleSet),
    /// A game in somebody else's page, with its query.
    Embed(String),
    Study(Study),
}

/// A page of the part that is fetched later.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Shelf,
    Lesson(RuleSet),
    /// Where a link or a file is pasted.
    Open,
    Export(String),
    Review(String),
    /// A saved game on the analysis board, after this many entries.
    Analysis(String, usize),
    /// A position on the analysis board. It may be `start`.
    Position(RuleSet, String),
    Editor(RuleSet, String),
    Puzzles,
    /// A game's puzzle with this number, from 1.
    Puzzle(GameKind, usize),
    DailyPuzzle,
    /// Another try at the entry with this index in a saved game, straight from its review.
    Retry(String, usize),
    /// The same later, when the better move is not fresh in mind.
    Practice(String, usize),
}

fn game_named(name: &str) -> Option<GameKind> {
    GameKind::ALL.iter().copied().find(|game| game.name() == name)
}

impl Study {
    /// A space in a position is written `_`, since browsers would escape it.
    fn parse(first: &str, rest: &str) -> Option<Self> {
        let numbered = || rest.split_once('/').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let placed = || {
            let (slash, _) = rest.match_indices('/').nth(1)?;
            Some((rest[..slash].parse().ok()?, rest[slash + 1..].replace('_', " ")))
        };
        match first {
            "shelf" => Some(Self::Shelf),
            "lesson" => rest.parse().ok().map(Self::Lesson),
            "open" => Some(Self::Open),
            "export" => Some(Self::Export(rest.to_owned())),
            "review" => Some(Self::Review(rest.to_owned())),
            "analysis" => numbered().map(|(id, count)| Self::Analysis(id.to_owned(), count)),
            "position" => placed().map(|(rules, position)| Self::Position(rules, position)),
            "editor" => placed().map(|(rules, position)| Self::Editor(rules, position)),
            "puzzles" => Some(Self::Puzzles),
            "puzzle" => numbered().and_then(|(game, number)| Some(Self::Puzzle(game_named(game)?, number))),
            "daily" => Some(Self::DailyPuzzle),
            "retry" => numbered().map(|(id, index)| Self::Retry(id.to_owned(), index)),
            "practice" => numbered().map(|(id, index)| Self::Practice(id.to_owned(), index)),
            _ => None,
        }
    }

    fn href(&self) -> String {
        match self {
            Self::Shelf => "#/shelf".to_owned(),
            Self::Lesson(rules) => format!("#/lesson/{rules}"),
            Self::Open => "#/open".to_owned(),
            Self::Export(id) => format!("#/export/{id}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Analysis(id, count) => format!("#/analysis/{id}/{count}"),
            Self::Position(rules, position) => format!("#/position/{rules}/{}", position.replace(' ', "_")),
            Self::Editor(rules, position) => format!("#/editor/{rules}/{}", position.replace(' ', "_")),
            Self::Puzzles => "#/puzzles".to_owned(),
            Self::Puzzle(game, number) => format!("#/puzzle/{}/{number}", game.name()),
            Self::DailyPuzzle => "#/daily".to_owned(),
            Self::Retry(id, index) => format!("#/retry/{id}/{index}"),
            Self::Practice(id, index) => format!("#/practice/{id}/{index}"),
        }
    }

    pub fn route(self) -> Route {
        Route::Study(self)
    }
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']);
        let (first, rest) = path.split_once(['/', '?']).unwrap_or((path, ""));
        let name = rest.trim_end_matches('/');
        match first {
            "play" => Self::Play(name.to_owned()),
            "replay" => Self::Replay(name.to_owned()),
            "link" => Self::Link(rest.to_owned()),
            "rules" => name.parse().map_or(Self::Home, Self::Rules),
            "embed" => Self::Embed(rest.to_owned()),
            _ => {
                let study = Study::parse(first, name).map(Self::Study);
                study.or(game_named(first).map(Self::NewGame)).unwrap_or(Self::Home)
            }
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::NewGame(game) => format!("#/{}", game.name()),
            Self::Play(id) => format!("#/play/{id}"),
            Self::Replay(id) => format!("#/replay/{id}"),
            Self::Study(study) => study.href(),
            Self::Link(text) => format!("{}{text}", link::PREFIX),
            Self::Rules(rules) => format!("#/rules/{rules}"),
            Self::Embed(query) => format!("#/embed?{query}"),
        }
    }

    /// The whole address, for somebody else to open.
    pub fn absolute(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{}", here.split(['?', '#']).next().unwrap_or_default(), self.href())
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Goes there in place of the present page, so that Back skips this one.
    pub fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }

    /// Changes the address of the present page without leaving it.
    pub fn rename(&self) {
        let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&self.href()));
    }
}

#[test]
fn addresses_read_back_and_unknown_ones_lead_home() {
    let (lesson, embed) =
        (Study::Lesson("morris".parse().unwrap()).route(), Route::Embed("rules=morris/box&side=2".into()));
    for route in [Route::Home, Route::NewGame(GameKind::Myretuen), Route::Play("k3".into()), lesson, embed] {
        assert_eq!(Route::parse(&route.href()), route);
    }
    let position = Study::Position("tables/backgammon".parse().unwrap(), "4HPwATDgc/ABMA 31".into());
    for study in
        [position, Study::Analysis("k3".into(), 7), Study::Puzzle(GameKind::Morris, 2), Study::Puzzles]
    {
        assert_eq!(Route::parse(&study.href()), study.route());
    }
    assert_eq!(Route::parse("#/chess"), Route::Home);
}
