use tavl_formats::files;

use crate::{only, outline, tokens};

pub const SANMILL: &str = "[Site \"Sanmill\"]\n[Variant \"Nine Men's Morris\"]\n\n\
    1. a7 b6 {Quiet} 2. d7 d6 (2... g7) 3. g7xb6 f6 1-0\n\n\
    [FEN \"O@******/********/O*O***@@ b p p 3 5 3 6 0 0 0 0 0 0 0 0 1\"]\n1... b2 *\n";
pub const PLAYOK: &str = "[Site \"PlayOK\"]\n[GameType \"70,0\"]\n\n1. 1 4 2.\n2 5 3. 3x4 6 4. 10 7 0-1\n";

#[test]
fn playok_numbers_the_points() {
    assert_eq!(tokens(PLAYOK), "a7 b6 d7 d6 g7xb6 f6 a4 c5 resign:1");
    assert_eq!(tokens("[Result \"1/2-1/2\"] 1. 4 1 1/2-1/2"), "b6 a7 agree");
}

#[test]
fn bare_moves_are_known_for_morris() {
    assert_eq!(tokens("{Note} 1. A7 b6 2. d7 d6 3. g7 xb6"), "a7 b6 d7 d6 g7xb6");
    assert_eq!(tokens("1. 1 4 2. 2"), "a7 b6 d7");
}

#[test]
fn sanmills_fen_goes_round_each_square_from_the_inner_one() {
    let fen = "O@******/********/O*O***@@ b p p 3 5 3 6 0 0 0 0 0 0 0 0 1";
    let game = only(fen).game;
    assert_eq!(game.start.as_deref(), Some("BW.....WBB....W......... b 5 6"));
    assert_eq!(files::position_ids(&game)[0].text, fen);
}

#[test]
fn flying_is_assumed_and_asked_about_until_a_man_flies() {
    let start = "[FEN \"WW.W.B.B.B.B............ w 0 0\"]";
    let slides = only(format!("{start} 1. d7-g7"));
    assert_eq!(
        (slides.game.rules.variant_name(), slides.also_fits),
        ("tournament", vec!["morris/box".parse().unwrap()])
    );
    assert_eq!(only(format!("{start} 1. d7-g1")).also_fits, []);
}

#[test]
fn other_variants_and_wrong_moves_are_refused() {
    assert_eq!(
        outline("[Variant \"Twelve Men's Morris\"]\n1. a7 *\n1. a7 d7\n2. a7 *\n1. 1 25 *"),
        [
            "game 1, line 1: Tavl does not play Variant \"Twelve Men's Morris\"",
            "a7 d7 | game 2, line 4, move 2. a7: that place is taken",
            "a7 | game 3, line 5, move 1. 25: that cannot be read as a move of this game",
        ]
    );
}
