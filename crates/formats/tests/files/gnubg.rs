//! GNU Backgammon's `.sgf` and `.gam`.

use tavl_formats::{cause::Cause, files::Standing};

use crate::{assert_sound, games, mat, only, outline, read};

/// The match of [`mat::SAMPLE`].
pub const SGF: &str = "(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[Søren]PB[Zoé]EV[Club night]RE[W+2R]
;B[13qtst]A[0][qtst E ver 3 0.5]
;W[66xrxrmgmg];B[double];W[take];B[21lnno])
(;FF[4]GM[6]MI[length:5][game:1][ws:2][bs:0]PW[Søren]PB[Zoé]RE[B+1]
;W[52xvmh];B[55qvqvsxsx];W[66];B[double];W[drop])
(;FF[4]GM[6]MI[length:5][game:2][ws:2][bs:1]PW[Søren]PB[Zoé]RE[W+3R]
;W[42hdfd];PL[B]DI[61])
";

pub const GAM: &str = include_str!("data/odd/single-game.gam");

#[test]
fn an_sgf_gives_the_same_match_as_its_mat() {
    assert_eq!(read(SGF), read(mat::SAMPLE));
    assert_eq!(read(SGF.replace("(;", &format!("(;AP[{}]", "a".repeat(200)))), read(mat::SAMPLE));
}

#[test]
fn comments_are_kept_and_the_first_branch_is_the_game() {
    let game = only("(;FF[4]GM[6];W[31hefe]C[Best \\] (by far)](;B[52lnlq])(;B[52lqln];W[42hdfd]))").game;
    assert_eq!(game.tokens.join(" "), "31 8/5,6/5 roll 52 13/11,13/8");
    assert_eq!((game.comments[0].after, game.comments[0].text.as_str()), (2, "Best ] (by far)"));
}

#[test]
fn a_saved_position_keeps_its_cube_score_and_dice() {
    let text = "(;FF[4]GM[6]MI[length:5][game:0][ws:3][bs:0];PL[B]AE[a:y]AW[b][b][y]AB[x][v];CV[2];CP[w];PL[B]DI[31])";
    let game = only(text).game;
    assert_eq!(game.start.as_deref(), Some("XGID=--B-------------------a-aA:1:1:-1:31:3:0:0:5:10"));
    assert_sound(&game);
}

#[test]
fn what_cannot_be_played_cuts_the_game() {
    for (rest, cause) in [
        (";W[double];B[double];W[take])", Cause::Beaver),
        (";AE[a:y]AW[a]AB[x];W[21az])", Cause::Edited),
        (";CV[4];W[42hdfd])", Cause::Edited),
        (";W[42hdf])", Cause::Unreadable),
        (";W[42hd", Cause::Damaged),
    ] {
        let imported =
            read(format!("(;FF[4]GM[6]RE[W+1];W[31hefe];B[52lnlq]{rest}")).games.remove(0).unwrap();
        assert_eq!((imported.endings[0].plies, imported.cut.unwrap().cause), (2, cause));
    }
}

#[test]
fn other_games_are_refused() {
    assert_eq!(
        outline("(;FF[4]GM[1]SZ[19];B[pd])\n(;FF[4]GM[6]RU[Crawford:Nackgammon];W[31hefe])"),
        [
            "game 1, line 1: Tavl does not play SGF GM \"1\"",
            "game 2, line 2: Tavl does not play RU \"Crawford:Nackgammon\""
        ]
    );
}

#[test]
fn each_gam_is_a_game_with_its_own_players() {
    let [first, second] = games(format!("{GAM}{}", GAM.replace("Ann", "Ida Holm"))).try_into().unwrap();
    assert_eq!([first.game.players, second.game.players], [["Ann", "Bo"], ["Ida Holm", "Bo"]]);
    assert_eq!(first.game.tokens.join(" "), "31 8/5,6/5 roll 52 13/11,13/8 roll 42 8/4,6/4 double drop");
    assert_eq!(read(GAM).standing, Some(Standing { length: 0, score: [0, 1] }));
}
