use tavl_rules::{
    Dice, Entry, Game, Side,
    tables::{Action, Length, Phase, Tables, Variant},
};

use super::{PLAYER_TAGS, column_name, own_tag};
use crate::{
    Situation,
    files::{FileGame, replay::Replay, tags},
};

const LEFT_WIDTH: usize = 28;
/// Stands for the play of a game's last throw, if there was none.
const UNPLAYED: &str = "????";

pub(in crate::files) fn write(variant: Variant, file: &FileGame) -> Option<String> {
    let mut replay = Replay::<Tables>::at_start(variant, file)?;
    let start = replay.game.clone();
    let mut sheets = Sheets {
        names: Side::BOTH.map(|side| column_name(&file.players[side.seat()], side)),
        ..Sheets::default()
    };
    sheets.begin_game(&start);
    let mut unwritten = Vec::new();
    for (index, token) in file.tokens.iter().enumerate() {
        let before = replay.game.clone();
        let entry = replay.play_text(token).ok()?;
        let next = file.tokens.get(index + 1).map_or("", String::as_str);
        if !sheets.add(&entry, &before, &replay.game, next) {
            unwritten.push(format!("{index} {token}"));
        }
    }
    sheets.end_game();
    let length = Situation::of(&start).length;
    Some(format!("{}\n {length} point match\n{}", header(file, &start, &unwritten), sheets.text))
}

fn header(file: &FileGame, start: &Tables, unwritten: &[String]) -> String {
    let options = start.options();
    let only_if = |applies: bool, value| if applies { value } else { "" };
    let rules = file.rules.to_string();
    let comments: Vec<_> =
        file.comments.iter().map(|comment| format!("{} {}", comment.after, comment.text)).collect();
    let mut header: Vec<(&str, &str)> = vec![
        ("Event", &file.event),
        ("EventDate", &file.date),
        (PLAYER_TAGS[0], &file.players[0]),
        (PLAYER_TAGS[1], &file.players[1]),
        ("Jacoby", if options.jacoby { "On" } else { "Off" }),
        ("CubeLimit", only_if(!options.cube, "1")),
        (own_tag::RULES, &rules),
        (own_tag::SESSION, only_if(options.length == Length::Single, "Single")),
        (own_tag::START, file.start.as_deref().unwrap_or_default()),
    ];
    header.extend(unwritten.iter().map(|token| (own_tag::TOKEN, token.as_str())));
    header.extend(comments.iter().map(|comment| (own_tag::COMMENT, comment.as_str())));
    header.retain(|(_, value)| !value.is_empty());
    header.iter().flat_map(|(name, value)| ["; ".to_owned(), tags::line(name, value)]).collect()
}

/// The games' columns.
#[derive(Default)]
struct Sheets {
    names: [String; 2],
    text: String,
    games: usize,
    /// The game under way.
    rows: Vec<[String; 2]>,
    /// Dice that wait for their play.
    thrown: Option<(Side, String)>,
}

impl Sheets {
    /// Writes an entry, and tells whether a reader can find it again in the columns.
    fn add(&mut self, entry: &Entry<Action>, before: &Tables, after: &Tables, next_token: &str) -> bool {
        let (mover, score) = (before.on_roll(), before.score());
        let cube = score.cube().map_or(1, |cube| cube.value);
        let action = match entry {
            Entry::Action(action) => action,
            &Entry::Resign(seat) if !matches!(before.phase(), Phase::Opening | Phase::Finished(_)) => {
                let winner = !Side::BOTH[seat];
                self.win(winner, score.needs(winner).unwrap_or(cube));
                return false;
            }
            _ => return false,
        };
        let mut is_written = true;
        match *action {
            Action::Lot(_) | Action::Roll => is_written = next_token.parse::<Dice>().is_ok(),
            Action::Throw(_) if after.phase() == Phase::Opening => is_written = false,
            Action::Throw(dice) if before.phase() == Phase::Opening => {
                self.thrown = Some((after.on_roll(), format!("{}{}:", dice.high(), dice.low())));
            }
            Action::Throw(dice) => self.thrown = Some((mover, format!("{dice}:"))),
            Action::Play(_) => {
                let steps = before.action_text(action).replace("bar", "25").replace("off", "0");
                self.play(&steps.replace(',', " "));
            }
            Action::Pass => self.play(""),
            Action::Double => self.put(mover, format!(" Doubles => {}", 2 * cube)),
            Action::Take => self.put(!mover, " Takes".to_owned()),
            Action::Drop => self.put(!mover, " Drops".to_owned()),
            Action::NextGame => self.begin_game(after),
            // Under the Jacoby rule, the points do not tell what was offered.
            Action::Concede(margin) => is_written = next_token == "accept" && score.counted(margin) == margin,
            Action::Accept => {
                is_written =
                    matches!(before.phase(), Phase::Conceded(margin) if score.counted(margin) == margin);
            }
            Action::Yield(margin) => is_written = score.counted(margin) == margin,
            _ => is_written = false,
        }
        if let Phase::Finished(result) = after.phase() {
            self.win(result.winner, result.points);
        }
        is_written
    }

    fn begin_game(&mut self, game: &Tables) {
        self.games += 1;
        let [left, right] =
            Side::BOTH.map(|side| format!("{} : {}", self.names[side.seat()], game.score().points(side)));
        self.text += &format!("\n Game {}\n {left:LEFT_WIDTH$}    {right}\n", self.games);
        self.thrown = game.dice().map(|dice| (game.on_roll(), format!("{dice}:")));
    }

    fn play(&mut self, steps: &str) {
        if let Some((side, dice)) = self.thrown.take() {
            self.put(side, format!("{dice} {steps}"));
        }
    }

    fn put(&mut self, side: Side, entry: String) {
        match (side, self.rows.last_mut()) {
            (Side::White, _) => self.rows.push([entry, String::new()]),
            (Side::Black, Some([_, right])) if right.is_empty() => *right = entry,
            (Side::Black, _) => self.rows.push([String::new(), entry]),
        }
    }

    fn end_game(&mut self) {
        self.play(UNPLAYED);
        for ([left, right], number) in self.rows.drain(..).zip(1..) {
            self.text.extend([format!("{number:3}) {left:LEFT_WIDTH$} {right}").trim_end(), "\n"]);
        }
    }

    fn win(&mut self, winner: Side, points: u32) {
        self.play(UNPLAYED);
        let wins = format!(" Wins {points} point{}", if points == 1 { "" } else { "s" });
        // GNU Backgammon misreads a drop in the left column unless the win stands beside it.
        if winner == Side::Black && self.rows.last().is_some_and(|[_, right]| right.is_empty()) {
            self.put(winner, wins);
            return self.end_game();
        }
        self.end_game();
        let indent = if winner == Side::White { 5 } else { LEFT_WIDTH + 6 };
        self.text += &format!("{:indent$}{wins}\n", "");
    }
}
