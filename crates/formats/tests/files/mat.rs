use tavl_formats::files::Standing;

use crate::{assert_sound, games, only, outline, read, tokens};

pub const SAMPLE: &str = r#"; [Event "Club night"]

 5 point match

 Game 1
 Søren : 0                      Zoé : 0
  1)                             13: 8/5 6/5
  2) 66: 24/18(2) 13/7(2)         Doubles => 2
  3)  Takes                      21: 13/10
      Wins 2 points

 Game 2
 Søren : 2                      Zoé : 0
  1) 52: 24/22 13/8              55: 8/3* 8/3 6/1* 6/1
  2) 66: Cannot Move              Doubles => 2
  3)  Drops                       Wins 1 point

 Game 3
 Søren : 2                      Zoé : 1
  1) 42: 8/4 6/4                 61: ????
      Wins 3 points and the match
"#;

/// A game in which White opens and Black answers, and then `rest`.
fn game(number: u32, [left, right]: [u32; 2], rest: &str) -> String {
    format!(
        " Game {number}\n A : {left}    B : {right}\n  1) 31: 8/5 6/5                 42: 8/4 6/4\n{rest}\n"
    )
}

#[test]
fn a_match_is_one_record() {
    let imported = only(SAMPLE);
    assert_eq!(
        imported.game.tokens.join(" "),
        "13 8/5,6/5 roll 66 24/18,24/18,13/7,13/7 double take 21 13/11,11/10 yield:1 next \
         52 24/22,13/8 roll 55 8/3*,8/3,6/1*,6/1 roll 66 pass double drop next \
         42 8/4,6/4 roll 61 concede:3 accept"
    );
    assert_eq!(imported.endings.iter().map(|ending| ending.plies).collect::<Vec<_>>(), [3, 3, 1]);
    assert_eq!(imported.game.players, ["Søren", "Zoé"]);
    assert_eq!(read(SAMPLE).standing, Some(Standing { length: 5, score: [5, 1] }));
    assert_sound(&imported.game);
}

#[test]
fn a_damaged_game_leaves_the_games_around_it() {
    let text = SAMPLE.replace("24/22 13/8", "24/22 13/9");
    let [before, damaged, after] = read(&text).games.try_into().unwrap();
    assert_eq!(before.unwrap().game.tokens.last().unwrap(), "yield:1");
    assert_eq!(
        damaged.unwrap_err().to_string(),
        "game 2, line 14, move 1. 52: 24/22 13/9: no die shows that distance"
    );
    let after = after.unwrap();
    assert_eq!(after.game.start.as_deref(), Some("XGID=-b----E-C---eE---c-e----B-:0:0:1:42:2:1:0:5:10"));
    assert_eq!((after.number, after.game.result.as_str()), (3, "5-1"));
    assert_sound(&after.game);
}

#[test]
fn points_capped_at_the_match_length_still_name_a_margin() {
    let rest = "  2)  Doubles => 2                Takes\n                                  Wins 3 points";
    assert!(tokens(&format!("3 point match\n{}", game(1, [0, 0], rest))).ends_with("take concede:2 accept"));
}

#[test]
fn a_forfeit_gives_up_the_match() {
    let text = format!("7 point match\n{}", game(1, [0, 0], "      Wins 7 points and the match"));
    assert!(tokens(&text).ends_with("8/4,6/4 resign:2"));
    assert_eq!(read(&text).standing.unwrap().score, [7, 0]);
}

#[test]
fn a_loss_or_the_next_score_can_stand_for_the_wins_line() {
    assert!(tokens(&game(1, [0, 0], "  2)  Losses 2 point")).ends_with("concede:2 accept"));
    assert!(tokens(&(game(1, [0, 0], "") + &game(2, [1, 0], ""))).contains("yield:1 next"));
}

#[test]
fn a_double_with_a_dead_cube_is_left_out() {
    let rest = "  2)  Doubles => 2                Takes\n  3) 21: 13/11 11/10";
    assert_eq!(
        tokens(&format!("1 point match\n{}", game(1, [0, 0], rest))),
        "31 8/5,6/5 42 8/4,6/4 21 13/11,11/10"
    );
}

#[test]
fn a_match_without_the_crawford_rule_goes_on_in_another_record() {
    let double = "  2) 21: 13/10                    Doubles => 2";
    let text = format!("2 point match\n{}{}", game(1, [0, 0], "  Wins 1 point"), game(2, [1, 0], double));
    assert_eq!(games(text)[1].game.tokens.last().unwrap(), "double");
}

#[test]
fn the_jacoby_rule_is_inferred_from_the_points() {
    let single = "; [Start \"4P8HAIAAAAAAAA\"]";
    let gammon = "; [Start \"4P8PAAABAAAAAA\"]";
    let text = |start: &str| format!("{start}\n Game 1\n A : 0    B : 0\n  1) 21: 1/0\n      Wins 1 point");
    assert!(only(text(gammon)).game.options.contains("\"jacoby\":true"));
    assert!(only(text(single)).game.options.contains("\"jacoby\":false"));
}

#[test]
fn players_who_change_columns_keep_their_seats() {
    let second = game(2, [0, 1], "").replace("A :", "b :").replace("B :", "A :").replace("b :", "B :");
    assert!(tokens(&(game(1, [0, 0], "  Wins 1 point") + &second)).contains("yield:1 next 13 8/5,6/5"));
}

#[test]
fn beavers_and_other_variations_are_refused() {
    let beaver = game(1, [0, 0], "  2)  Doubles => 2                Beavers => 4");
    assert_eq!(
        outline(&beaver),
        [
            "31 8/5,6/5 roll 42 8/4,6/4 double | game 1, line 4, move 2. Beavers => 4: Tavl's rules have no beavers"
        ]
    );
    let nackgammon = format!("; [Variation \"Nackgammon\"]\n{}", game(1, [0, 0], ""));
    assert_eq!(outline(&nackgammon), ["game 1, line 2: Tavl does not play Variation \"Nackgammon\""]);
}
