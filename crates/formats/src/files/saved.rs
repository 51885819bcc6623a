//! Between a file's game and a save. Neither way loses anything that the file can hold.

use tavl_rules::{Seed, Tree};

use super::{Comment, FileGame};
use crate::{Player, Save, Setup, Source};

/// Two names of this length still fit in a link.
const MOST_NAME_CHARS: usize = 100;

impl FileGame {
    /// A game between people, whose further dice follow from `seed`.
    pub fn to_save(&self, seed: Seed) -> Save {
        let shortened = |name: &String| name.chars().take(MOST_NAME_CHARS).collect();
        let players =
            self.players.each_ref().map(|name| Player { name: shortened(name), ..Player::default() });
        let mut setup = Setup { start: self.start.clone(), ..Setup::new(self.rules, players.into()) };
        setup.options = self.options.parse().unwrap_or(setup.options);
        let mut save = Save::new(setup, seed);
        save.set_tokens(&self.tokens);
        save.set_source(self.source());
        save
    }

    fn source(&self) -> Source {
        Source {
            event: self.event.clone(),
            date: self.date.clone(),
            result: self.result.clone(),
            comments: self.comments.iter().map(|comment| (comment.after, comment.text.clone())).collect(),
            after_draw: self.after_draw.join(" "),
            tags: self.tags.clone(),
            lines: self.lines.clone(),
        }
    }

    /// All its moves and notes.
    pub(super) fn tree(&self) -> Tree {
        self.source().tree(self.tokens.iter().map(String::as_str))
    }

    /// The moves of a save that are in force.
    pub fn of_save(save: &Save) -> Self {
        let tokens: Vec<String> = save.tokens().map(str::to_owned).collect();
        let source = save.source_in_force();
        let Source { event, date, result, comments, after_draw, tags, lines } = source.clone();
        let comments = match lines {
            Some(_) => Comment::on_main_line(&source.tree(save.tokens())),
            None => comments.into_iter().map(|(after, text)| Comment { after, text }).collect(),
        };
        let name =
            |player: &Player| player.level.map_or(player.name.clone(), |level| format!("Tavl {level}"));
        Self {
            rules: save.setup.rules,
            options: save.setup.options.to_string(),
            start: save.setup.start.clone(),
            tokens,
            after_draw: after_draw.split_whitespace().map(str::to_owned).collect(),
            players: [0, 1].map(|seat| save.setup.players.get(seat).map(name).unwrap_or_default()),
            event,
            date,
            result,
            comments,
            tags,
            lines,
        }
    }
}

#[test]
fn a_file_comes_back_from_a_save_and_another_move_drops_what_was_said_after_it() {
    let text = "[White \"Ida\"] [Event \"Cup\"] [Result \"2-0\"] 1. 32-28 {one} 19-23 {two} 2-0";
    let game = super::read(text.as_bytes(), None).unwrap().games.remove(0).unwrap().game;
    let mut save = Save::parse(&game.to_save(Seed::from_number(1)).to_text()).unwrap();
    assert_eq!(FileGame::of_save(&save), game);
    save.set_tokens(&["32-28".into(), "17-21".into()]);
    let changed = FileGame::of_save(&save);
    assert_eq!((&*changed.event, &*changed.result, &changed.comments[..]), ("Cup", "", &game.comments[..1]));
}
