use tavl_formats::{
    cause::Cause,
    files::{self, Comment},
};

use crate::{assert_sound, games, only, outline, tokens, warnings};

pub const SAMPLE: &str = r#"[Event "Club night"]
[Date "2026.01.31"]
[White "Søren Ærø"]
[Black "Zoé"]
[Result "2-0"]

{Before} 1. 32-28 19-23 {[%clock 0:10:00] A swap} 2. 28x19 14x23 (2... 13x24 3. 34-30 (3. 33-28))
3. 37-32! $1 10-14(?) 2-0

[Event "Problem"]
[GameType "21"]
[FEN "B:W18,K30:B14,1-3."]
1. 14x23 30-26 *
"#;

/// Two captures lead from 47 to 36: one takes 42, 29, 19 and 31, and the other 14 in place of 19.
const TWINS: &str = "[GameType \"20\"] [FEN \"W:WK47:B14,19,29,31,42\"]";

fn rules(text: &str) -> Vec<String> {
    let names = |imported: files::Imported| {
        let all = [imported.game.rules].into_iter().chain(imported.also_fits);
        all.map(|rules| rules.variant_name()).collect::<Vec<_>>().join(" ")
    };
    games(text).into_iter().map(names).collect()
}

#[test]
fn a_game_keeps_its_names_comments_and_result() {
    let [first, second] = games(SAMPLE).try_into().unwrap();
    let game = &first.game;
    assert_eq!(game.tokens.join(" "), "32-28 19-23 28x19 14x23 37-32 10-14 resign:2");
    assert_eq!(game.players, ["Søren Ærø", "Zoé"]);
    assert_eq!([&game.event, &game.date, &game.result], ["Club night", "2026.01.31", "2-0"]);
    let comments = [(0, "Before"), (2, "A swap")];
    assert_eq!(game.comments, comments.map(|(after, text)| Comment { after, text: text.to_owned() }));
    assert_eq!((first.endings[0].plies, second.number), (6, 2));
    assert_eq!(second.game.start.unwrap(), "B:W18,K30:B1,2,3,14");
}

#[test]
fn moves_are_read_however_they_are_spelt() {
    for text in [
        "01. 32-28 19-23 02. 28x19 14x23",
        "1.32 - 28 19- 23 2.28 x 19 14X23",
        "1. 3228 1923 2. 28:19 14×23",
        "1 32-28 19-23 2 28x19 14x23",
        "1. 32-28!? 1... 19-23(!) 2. 28x19* ... 14x23 +-",
        "% by 32-27\n1. 32-28 19-23 ; or 18-23\n2. 28x19 {a {nested} one} 14x23",
        "32-28, 19-23; 28x19, 14x23.",
    ] {
        assert_eq!(tokens(text), "32-28 19-23 28x19 14x23", "{text}");
    }
    assert_eq!(tokens("1. C3D4 f6-е5 2. d4:f6"), "c3-d4 f6-e5 d4xf6");
}

#[test]
fn games_part_at_a_result_a_tag_or_a_first_move_number() {
    let text = "1. 32-28 * 1. 33-28 1-1\nSee 31-27 too\n[Result \"7-3\"]\n1. 34-30 7-3\n\
        [Event \"\"] 1. 31-27 19-23 2. 36-31\n1. 35-30";
    assert_eq!(outline(text), ["32-28", "33-28 agree", "34-30", "31-27 19-23 36-31", "35-30"]);
}

#[test]
fn a_set_up_in_mid_game_begins_another_game() {
    let [first, second] = games("[White \"Ida\"] 1. 32-28 /FEN \"W:W46:B5\"/ 46-41 2-0").try_into().unwrap();
    assert_eq!(
        (first.game.tokens.join(" "), second.game.tokens.join(" ")),
        ("32-28".into(), "46-41 resign:2".into())
    );
    assert_eq!(second.game.players[0], "Ida");
}

#[test]
fn a_fen_may_stand_alone_and_be_untidy() {
    let starts =
        games("Two problems\nw: w31, k46 : b1-3:H0:F1\n?:W46\n").into_iter().map(|game| game.game.start);
    assert_eq!(starts.flatten().collect::<Vec<_>>(), ["W:W31,K46:B1,2,3", "W:W46:B"]);
    assert_eq!(only("[FEN \"?:W46:B5\"] 5-10").game.start.unwrap(), "B:W46:B5");
    assert_eq!(only("[GameType \"21\"][FEN \"W:W1,18:B30,2\"]").game.start.unwrap(), "W:WK1,18:B2,K30");
}

#[test]
fn in_english_draughts_the_first_score_is_blacks() {
    assert_eq!(tokens("1. 11-15 24-20 1-0"), "11-15 24-20 resign:1");
}

#[test]
fn pool_checkers_may_start_with_black() {
    let game = only("[GameType \"23\"] 1. 11-15 24-20").game;
    assert_eq!((game.rules.variant_name(), game.tokens.join(" ")), ("dam", "f6-e5 g3-h4".into()));
    assert_sound(&game);
}

#[test]
fn missing_rules_are_inferred_and_doubt_is_reported() {
    assert_eq!(rules("1. 32-28 *"), ["international"]);
    assert_eq!(rules("1. 11-15 *"), ["english"]);
    assert_eq!(rules("1. c3-d4 *"), ["russian brazilian dam"]);
    // The game is over, and no rule set would have allowed another move in it.
    assert_eq!(rules("1. c3-d4 1-0"), ["russian"]);
    // Only a Russian man goes on as a king, and that settles the file's other game too.
    assert_eq!(rules("1. c3-d4 * [FEN \"W:Wb6:Bc7,f6,a7\"] 1. b6xg5 *"), ["russian", "russian"]);
    assert_eq!(rules("W:W28:B12\nW:W48:B12"), ["international", "international"]);
}

#[test]
fn rules_from_the_caller_overrule_the_file() {
    let read =
        |rules: &str| files::read(b"[GameType \"25\"] 1. c3-d4", rules.parse().ok()).unwrap().games.remove(0);
    assert_eq!(read("draughts/dam").unwrap().game.rules.variant_name(), "dam");
    assert_eq!(
        read("morris").unwrap_err().cause.to_string(),
        "this is a game of draughts, not of morris/box"
    );
}

#[test]
fn an_ambiguous_capture_is_settled_by_the_next_moves_and_exported_in_full() {
    let game = only(format!("{TWINS} 1. 47x36 14-20")).game;
    assert!(files::write(&game).unwrap().text.contains("1. 47x38x24x13x36 14-20"));
    assert_sound(&game);
    assert!(outline(&format!("{TWINS} 1. 47x36"))[0].contains("several moves have those ends"));
}

#[test]
fn play_may_go_on_past_a_draw_that_nobody_claimed() {
    let shuffles = "50-45 5-10 45-50 10-5 ".repeat(2);
    let imported = only(format!("[FEN \"W:WK50,36,26:BK5,15\"] {shuffles} 36-31 15-20 2-0"));
    assert_eq!((imported.game.tokens.len(), imported.endings[0].plies), (8, 10));
    assert_eq!(imported.game.after_draw, ["36-31", "15-20"]);
    assert_sound(&imported.game);
}

#[test]
fn an_error_names_game_line_and_move_and_spares_the_other_games() {
    let text = "[Event \"a\"]\n1. 32-28 19-23\n2. 37-32 *\n\
        [Event \"b\"]\n1. 32-28 {open\n\
        [Event \"c\"]\n1. 32-28 (33-28 {closed}\n\
        [GameType \"40\"]\n1. 32-28 *\n\
        [FEN \"W:W51:B1\"] *\n\
        [FEN \"d\n\n1. 32-28 *\n\
        [Event \"e\"]\n1. 32-28 *";
    assert_eq!(
        outline(text),
        [
            "32-28 19-23 | game 1, line 3, move 2. 37-32: you must capture",
            "32-28 | game 2, line 5: a comment is not closed",
            "32-28 | game 3, line 7: a variation is not closed",
            "game 4, line 8: Tavl does not play GameType 40",
            "game 5, line 10: invalid position: \"51\"",
            "game 6, line 11: a tag is not closed",
            "32-28",
        ]
    );
}

#[test]
fn an_unclosed_tag_that_the_moves_do_not_need_is_a_warning() {
    let text = "[Event \"d\n\n1. 32-28 *";
    assert_eq!((tokens(text).as_str(), warnings(text)), ("32-28", vec![Cause::UnclosedTag]));
}
