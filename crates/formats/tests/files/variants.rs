//! What the tags of PDN say about rules, sides and results.

use tavl_formats::{cause::Cause, files};

use crate::{assert_sound, only, read, tokens, warnings};

#[test]
fn the_winner_is_the_player_that_the_result_counts() {
    // Ann starts and wins in each, and the last word is the seat that gives up.
    for (tags, moves, loser) in [
        (r#"[GameType "20"][White "Ann"][Black "Bo"]"#, "32-28", 2),
        (r#"[GameType "21"][Black "Ann"][White "Bo"]"#, "11-15", 1),
        (r#"[GameType "21,W,8,8,N1,0"][White "Ann"][Black "Bo"]"#, "11-15", 1),
        (r#"[GameType "23"][Black "Ann"][White "Bo"]"#, "11-15", 1),
        (r#"[GameType "23"][Black "Ann"][White "Bo"][FEN "W:W21,22:B1"]"#, "21-17", 1),
        (r#"[GameType "23,B,8,8,N1,0"][Black "Ann"][White "Bo"]"#, "11-15", 1),
        (r#"[GameType "23,W,8,8,A0,0"][White "Ann"][Black "Bo"]"#, "c3-d4", 2),
        (r#"[GameType "25"][White "Ann"][Black "Bo"]"#, "c3-d4", 2),
        (r#"[GameType "26"][White "Ann"][Black "Bo"]"#, "c3-d4", 2),
        (r#"[Variant "American/English"][P1 "Ann"][P2 "Bo"]"#, "c3-d4", 1),
        (r#"[Variant "Pool"][GameType "27"][P1 "Ann"][P2 "Bo"]"#, "c3-d4", 2),
    ] {
        let game = only(format!("{tags} 1. {moves} 1-0")).game;
        assert_eq!(game.tokens[1], format!("resign:{loser}"), "{tags}");
        assert_eq!(game.players[loser - 1], "Bo", "{tags}");
        let listed = (game.players_by_result(), game.result.as_str());
        assert!([(["Ann", "Bo"], "1-0"), (["Bo", "Ann"], "0-1")].contains(&listed), "{tags}");
        assert_sound(&game);
    }
}

#[test]
fn an_export_names_the_players_in_the_order_of_its_result() {
    let game = only("[White \"Bo\"][Black \"Ann\"] 1. 11-15 1-0").game;
    assert!(files::write(&game).unwrap().text.contains("[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]"));
}

#[test]
fn uneven_draws_are_draws() {
    for result in ["1+ - 1-", "1- - 1+", "1 1/2 - 1/2", "1/2 - 1 1/2", "1.01-0.99"] {
        for text in [
            format!("1. 32-28 19-23 {result}"),
            format!("1. 32-28 19-23 {}", result.replace(" - ", "–")),
            format!("[Result \"{result}\"] 1. 32-28 19-23 *"),
        ] {
            let game = only(&text).game;
            assert_eq!((game.tokens.join(" ").as_str(), game.result.as_str()), ("32-28 19-23 agree", result));
            assert_eq!(only(files::write(&game).unwrap().text).game, game);
        }
    }
}

#[test]
fn a_variant_tag_names_the_rules() {
    for (name, moves, rules) in [
        ("Brazilian", "c3-d4", "brazilian"),
        ("American Pool Checkers", "11-15", "dam"),
        ("Russian draughts", "22-18", "russian"),
        ("English", "11-15", "english"),
        ("Standard", "32-28", "international"),
    ] {
        let imported = only(format!("[Variant \"{name}\"] 1. {moves}"));
        assert_eq!(
            (imported.game.rules.variant_name(), imported.also_fits, imported.warnings),
            (rules, vec![], vec![])
        );
    }
    for name in ["Italian", "Portuguese", "Czech draughts", "Russian giveaway", "Frysk!"] {
        let fault = read(format!("[Variant \"{name}\"] 1. c3-d4")).games.remove(0).unwrap_err();
        assert_eq!(fault.cause, Cause::NotPlayed(format!("Variant \"{name}\"")));
    }
    assert_eq!(warnings("[Variant \"Bashni\"] 1. c3-d4"), [Cause::UnknownVariant("Bashni".to_owned())]);
}

#[test]
fn a_lidraughts_game_from_a_position_is_international() {
    let imported = only("[GameType \"99\"][Variant \"From Position\"][FEN \"W:W28:B12:H0:F1\"] 1. 28-22");
    assert_eq!((imported.game.rules.variant_name(), imported.also_fits), ("international", vec![]));
}

#[test]
fn playstrategys_set_up_is_turned_with_its_moves() {
    let game = only("[P1 \"Ann\"][Variant \"American/English\"][FEN \"W:W22,K30:B18,1\"] 1. c3xe5").game;
    assert_eq!((game.start.as_deref(), game.tokens.join(" ")), (Some("B:W15,32:BK3,11"), "11x18".to_owned()));
}

#[test]
fn hops_that_are_written_as_moves_are_one_capture() {
    let set_up = "[GameType \"20\"][FEN \"W:W46:B41,32,23,1\"]";
    assert_eq!(tokens(&format!("{set_up} 1. 46x37 37x28 2. 28x19 1-6")), "46x19 1-6");
}
