use gloo::utils::{history, window};
use tavl_formats::link;
use tavl_live::Invitation;
use tavl_play::study::Place;
use tavl_rules::{GameKind, RuleSet};

/// An address. All are in the fragment, so that any static host and any sub-path works.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// The start of a new game.
    NewGame(GameKind),
    /// The same with these rules chosen.
    NewGameOf(RuleSet),
    Play(String),
    /// How a saved game ended.
    Result(String),
    /// The people of this device.
    Players,
    /// A saved game, seen from its start.
    Replay(String),
    /// A game that somebody has sent.
    Link(String),
    /// An invitation to a game between devices.
    Join(String),
    Rules(RuleSet),
    /// With the number of tasks that are done.
    Lesson(RuleSet, usize),
    /// A game in somebody else's page, with its query.
    Embed(String),
    Shelf,
    /// Where a link or a file is pasted.
    Open,
    Export(String),
    Review(String),
    /// A saved game on the analysis board, after this many entries.
    Analysis(String, usize),
    /// A position on the analysis board. It may be `start`.
    Position(RuleSet, String),
    Editor(RuleSet, String),
    Studies,
    /// A study that is kept, by its id.
    Study(String, Place),
    /// One that somebody has sent, by its link's text.
    Lines(String, Place),
    /// The same on paper.
    Print(Sheets, String, Place),
    Puzzles,
    /// The puzzle with this number, from 1, of a game's first set.
    Puzzle(GameKind, usize),
    PuzzleOf(RuleSet, usize),
    /// The one that suits whoever trains.
    NextPuzzle(RuleSet),
    DailyPuzzle,
    /// Another try at the entry with this index in a saved game, straight from its review.
    Retry(String, usize),
    /// The same later, when the better move is not fresh in mind.
    Practice(String, usize),
}

/// What is printed of a study.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheets {
    Text,
    /// With the answers on a sheet of their own.
    Diagrams,
}

/// A name, and the chapter from 1 and the move that may follow it.
fn with_place(text: &str) -> (String, Place) {
    let mut parts = text.split('/');
    let name = parts.next().unwrap_or_default().to_owned();
    let mut number = || parts.next().and_then(|number| number.parse::<usize>().ok()).unwrap_or(0);
    (name, Place { chapter: number().saturating_sub(1), node: number() })
}

fn game_named(name: &str) -> Option<GameKind> {
    GameKind::ALL.iter().copied().find(|game| game.name() == name)
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default()).unwrap_or(Self::Home)
    }

    /// A space in a position is written `_`, since browsers would escape it.
    fn parse(fragment: &str) -> Option<Self> {
        let path = fragment.trim_start_matches(['#', '/']);
        let (first, whole_rest) = path.split_once(['/', '?']).unwrap_or((path, ""));
        let rest = whole_rest.trim_end_matches('/');
        let numbered =
            || rest.rsplit_once('/').and_then(|(name, number)| Some((name.to_owned(), number.parse().ok()?)));
        let placed = || {
            let (slash, _) = rest.match_indices('/').nth(1)?;
            Some((rest[..slash].parse().ok()?, rest[slash + 1..].replace('_', " ")))
        };
        match first {
            "play" => Some(Self::Play(rest.to_owned())),
            "result" => Some(Self::Result(rest.to_owned())),
            "players" => Some(Self::Players),
            "replay" => Some(Self::Replay(rest.to_owned())),
            "link" => Some(Self::Link(whole_rest.to_owned())),
            "join" => Some(Self::Join(whole_rest.to_owned())),
            "rules" => rest.parse().ok().map(Self::Rules),
            "lesson" => {
                let (rules, done) = numbered().unwrap_or((rest.to_owned(), 0));
                Some(Self::Lesson(rules.parse().ok()?, done))
            }
            "embed" => Some(Self::Embed(whole_rest.to_owned())),
            "shelf" => Some(Self::Shelf),
            "open" => Some(Self::Open),
            "export" => Some(Self::Export(rest.to_owned())),
            "review" => Some(Self::Review(rest.to_owned())),
            "analysis" => numbered().map(|(id, count)| Self::Analysis(id, count)),
            "position" => placed().map(|(rules, position)| Self::Position(rules, position)),
            "editor" => placed().map(|(rules, position)| Self::Editor(rules, position)),
            "studies" => Some(Self::Studies),
            "study" => Some(with_place(rest)).map(|(id, place)| Self::Study(id, place)),
            "lines" => Some(with_place(rest)).map(|(text, place)| Self::Lines(text, place)),
            "print" => Some(with_place(rest)).map(|(text, place)| Self::Print(Sheets::Text, text, place)),
            "diagrams" => {
                Some(with_place(rest)).map(|(text, place)| Self::Print(Sheets::Diagrams, text, place))
            }
            "puzzles" => Some(Self::Puzzles),
            "puzzle" => match numbered() {
                Some((name, number)) if let Some(game) = game_named(&name) => {
                    Some(Self::Puzzle(game, number))
                }
                Some((name, number)) => Some(Self::PuzzleOf(name.parse().ok()?, number)),
                None => rest.parse().ok().map(Self::NextPuzzle),
            },
            "daily" => Some(Self::DailyPuzzle),
            "retry" => numbered().map(|(id, index)| Self::Retry(id, index)),
            "practice" => numbered().map(|(id, index)| Self::Practice(id, index)),
            _ => format!("{first}/{rest}")
                .parse()
                .ok()
                .map(Self::NewGameOf)
                .or(game_named(first).map(Self::NewGame)),
        }
    }

    pub fn href(&self) -> String {
        let placed = |page: &str, name: &str, place: &Place| {
            format!("#/{page}/{name}/{}/{}", place.chapter + 1, place.node)
        };
        match self {
            Self::Home => "#/".to_owned(),
            Self::NewGame(game) => format!("#/{}", game.name()),
            Self::NewGameOf(rules) => format!("#/{rules}"),
            Self::Play(id) => format!("#/play/{id}"),
            Self::Result(id) => format!("#/result/{id}"),
            Self::Players => "#/players".to_owned(),
            Self::Replay(id) => format!("#/replay/{id}"),
            Self::Link(text) => format!("{}{text}", link::PREFIX),
            Self::Join(text) => format!("{}{text}", Invitation::PREFIX),
            Self::Rules(rules) => format!("#/rules/{rules}"),
            Self::Lesson(rules, 0) => format!("#/lesson/{rules}"),
            Self::Lesson(rules, done) => format!("#/lesson/{rules}/{done}"),
            Self::Embed(query) => format!("#/embed?{query}"),
            Self::Shelf => "#/shelf".to_owned(),
            Self::Open => "#/open".to_owned(),
            Self::Export(id) => format!("#/export/{id}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Analysis(id, count) => format!("#/analysis/{id}/{count}"),
            Self::Position(rules, position) => format!("#/position/{rules}/{}", position.replace(' ', "_")),
            Self::Editor(rules, position) => format!("#/editor/{rules}/{}", position.replace(' ', "_")),
            Self::Studies => "#/studies".to_owned(),
            Self::Study(id, place) => placed("study", id, place),
            Self::Lines(text, place) => placed("lines", text, place),
            Self::Print(Sheets::Text, text, place) => placed("print", text, place),
            Self::Print(Sheets::Diagrams, text, place) => placed("diagrams", text, place),
            Self::Puzzles => "#/puzzles".to_owned(),
            Self::Puzzle(game, number) => format!("#/puzzle/{}/{number}", game.name()),
            Self::PuzzleOf(rules, number) => format!("#/puzzle/{rules}/{number}"),
            Self::NextPuzzle(rules) => format!("#/puzzle/{rules}"),
            Self::DailyPuzzle => "#/daily".to_owned(),
            Self::Retry(id, index) => format!("#/retry/{id}/{index}"),
            Self::Practice(id, index) => format!("#/practice/{id}/{index}"),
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
        let _ =
            history().replace_state_with_url(&history().state().unwrap_or_default(), "", Some(&self.href()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Addresses that have been released lead to the same pages for good. Add to this list, and change nothing in it.
    #[test]
    fn the_released_addresses_lead_where_they_did() {
        let (id, rules) = (|| "k3".to_owned(), |name: &str| name.parse().unwrap());
        let released = [
            ("#/draughts", Route::NewGame(GameKind::Draughts)),
            ("#/morris", Route::NewGame(GameKind::Morris)),
            ("#/myretuen", Route::NewGame(GameKind::Myretuen)),
            ("#/tables", Route::NewGame(GameKind::Tables)),
            ("#/play/k3", Route::Play(id())),
            ("#/replay/k3", Route::Replay(id())),
            ("#/link/1.abc", Route::Link("1.abc".to_owned())),
            ("#/rules/draughts/english", Route::Rules(rules("draughts/english"))),
            ("#/lesson/morris/box", Route::Lesson(rules("morris/box"), 0)),
            ("#/embed?rules=morris/box&side=2", Route::Embed("rules=morris/box&side=2".to_owned())),
            ("#/shelf", Route::Shelf),
            ("#/open", Route::Open),
            ("#/export/k3", Route::Export(id())),
            ("#/review/k3", Route::Review(id())),
            ("#/analysis/k3/7", Route::Analysis(id(), 7)),
            (
                "#/position/tables/backgammon/4HPwATDgc/ABMA_31",
                Route::Position(rules("tables/backgammon"), "4HPwATDgc/ABMA 31".to_owned()),
            ),
            ("#/editor/morris/box/start", Route::Editor(rules("morris/box"), "start".to_owned())),
            ("#/puzzles", Route::Puzzles),
            ("#/puzzle/morris/2", Route::Puzzle(GameKind::Morris, 2)),
            ("#/daily", Route::DailyPuzzle),
            ("#/retry/k3/4", Route::Retry(id(), 4)),
            ("#/practice/k3/4", Route::Practice(id(), 4)),
        ];
        for (address, route) in released {
            assert_eq!((Route::parse(address), route.href().as_str()), (Some(route.clone()), address));
        }
        assert_eq!(Route::parse("#/lesson/morris/"), Some(Route::Lesson(rules("morris/box"), 0)));
        assert_eq!(Route::parse("#/rules/tables"), Some(Route::Rules(rules("tables/toute-table"))));
    }

    #[test]
    fn newer_addresses_read_back_and_unknown_ones_are_none() {
        let rules = "draughts/english".parse().unwrap();
        for route in [
            Route::NewGameOf(rules),
            Route::Lesson(rules, 3),
            Route::Result("k3".to_owned()),
            Route::Players,
            Route::PuzzleOf(rules, 3),
            Route::NextPuzzle(rules),
            Route::Study("of-k3".to_owned(), Place { chapter: 2, node: 7 }),
            Route::Lines("1.abc".to_owned(), Place::default()),
            Route::Print(Sheets::Diagrams, "1.abc".to_owned(), Place::default()),
            Route::Join("1.abc".to_owned()),
        ] {
            assert_eq!(Route::parse(&route.href()), Some(route));
        }
        assert_eq!(Route::parse("#/chess"), None);
    }
}
