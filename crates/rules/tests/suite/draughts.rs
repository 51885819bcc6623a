use tavl_rules::{
    Game, Next, NoOptions, Outcome, Reason, Record, Side,
    draughts::{Draughts, Refusal, Variant, Variant::*},
};

use crate::{listed, outcome, play, refusal, wander};

fn at(variant: Variant, fen: &str) -> Draughts {
    Draughts::from_position(variant, NoOptions {}, fen).unwrap()
}

fn assert_position(game: &Draughts, fen: &str) {
    assert_eq!(game.position_text(), at(game.position().variant(), fen).position_text());
}

#[test]
fn d1_twelve_men_a_side_and_white_starts() {
    let game = Draughts::new(Dam, NoOptions {});
    assert_position(&game, "W:W21-32:B1-12");
    assert_eq!(game.next(), Next::Choice(Side::White.seat()));
    assert!(Dam.parse_square("a1").is_some() && Dam.parse_square("h1").is_none());
}

#[test]
fn d2_a_man_steps_diagonally_forward_to_an_empty_square() {
    let game = at(Dam, "W:Wd4,e5:Bh8");
    assert_eq!(listed(&game), "d4-c5 e5-d6 e5-f6");
    assert_eq!(refusal(&game, "d4-c3"), Refusal::Backward);
    assert_eq!(refusal(&game, "d4-e5"), Refusal::Occupied);
    assert_eq!(refusal(&game, "d4-b6"), Refusal::Unreachable);
    assert_eq!(refusal(&game, "h8-g7"), Refusal::NotYourPiece);
    assert_eq!(refusal(&game, "d4-d5"), Refusal::Unreadable);
}

#[test]
fn d3_a_man_jumps_men_and_kings_forward_and_backward() {
    let game = at(Dam, "W:Wd4:Be5,Kc3");
    assert_eq!(listed(&game), "d4xb2 d4xf6");
    assert_position(&play(game, "d4xb2"), "B:Wb2:Be5");
}

#[test]
fn d4_capturing_is_compulsory_but_the_choice_is_free() {
    let game = at(Dam, "W:Wa1,d4:Bc5,e5,g7");
    assert_eq!(listed(&game), "d4xb6 d4xh8");
    assert_eq!(refusal(&game, "a1-b2"), Refusal::MustCapture);
}

#[test]
fn d5_a_chain_must_go_on_and_a_king_must_land_where_it_can() {
    assert_eq!(refusal(&at(Dam, "W:Wc3:Bd4,f6"), "c3xe5"), Refusal::MustContinue);
    let king = at(Dam, "W:WKa1:Bc3,f4");
    assert_eq!(listed(&king), "a1xg3 a1xh2");
    assert_eq!(refusal(&king, "a1xf6"), Refusal::MustContinue);
}

#[test]
fn d6_jumped_pieces_block_and_the_starting_square_is_empty() {
    // Were d4 lifted at once, the king would go on over it and take c5 or c3.
    let turkish = at(Dam, "W:WKa1:Bd4,g5,g3,c5");
    assert_position(&play(turkish, "a1xf6xh4xf2"), "B:WKf2:Bc5");
    assert_eq!(listed(&at(Dam, "W:Wd2:Bc3,c5,e5,e3")), "d2xd2");
}

#[test]
fn d7_a_man_is_crowned_only_if_it_ends_on_the_far_row() {
    assert_position(&play(at(Dam, "W:Wc7:Bh6"), "c7-d8"), "B:WKd8:Bh6");
    assert_position(&play(at(Dam, "W:Wb6:Bc7,e7,h6"), "b6xf6"), "B:Wf6:Bh6");
}

#[test]
fn d8_a_king_moves_any_distance_over_empty_squares() {
    let game = at(Dam, "W:WKb2,e5:Bh6");
    assert_eq!(listed(&game), "b2-a1 b2-a3 b2-c1 b2-c3 b2-d4 e5-d6 e5-f6");
    assert_eq!(refusal(&game, "b2-f6"), Refusal::Unreachable);
}

#[test]
fn d9_a_king_jumps_one_piece_from_afar_and_lands_anywhere_behind() {
    assert_eq!(listed(&at(Dam, "W:WKa1:Be5")), "a1xf6 a1xg7 a1xh8");
    assert_eq!(listed(&at(Dam, "W:WKa1:Bd4,e5")), "a1-b2 a1-c3");
}

#[test]
fn d10_no_pieces_or_no_move_loses() {
    let swept = play(at(Dam, "W:Wc3:Bd4"), "c3xe5");
    assert_eq!(outcome(&swept), Some(Outcome::win(0, Reason::NoPieces)));
    assert_eq!(outcome(&at(Dam, "W:Wa1:Bb2,c3")), Some(Outcome::win(1, Reason::Blocked)));
}

/// Shuffles kings until one ply short of `moves` each, and checks that the next ply draws.
fn assert_drawn_after(variant: Variant, fen: &str, reason: Reason) {
    let (Reason::NoProgress(moves) | Reason::EndgameLimit(moves)) = reason else { unreachable!() };
    let quiet = |before: &Draughts, after: &Draughts| {
        let (before, after) = (before.position(), after.position());
        let diagonal: u64 = ["a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"]
            .map(|name| variant.parse_square(name).unwrap().bit())
            .iter()
            .sum();
        let on_diagonal = |kings: u64| (kings & diagonal).count_ones();
        before.kings() != after.kings()
            && before.kings().count_ones() == after.kings().count_ones()
            && on_diagonal(before.kings()) == on_diagonal(after.kings())
            && !after.can_capture()
    };
    let end = wander(&at(variant, fen), 2 * usize::from(moves), &quiet);
    assert_eq!(outcome(&end), Some(Outcome::draw(reason)), "{variant:?} {fen}");
}

#[test]
fn d11_dam_has_the_draws_of_international() {
    for variant in [Dam, International] {
        assert_drawn_after(variant, "W:WK31,K32:BK1,K2", Reason::NoProgress(25));
        assert_drawn_after(variant, "W:WK31,K32,25:BK1", Reason::EndgameLimit(16));
        assert_drawn_after(variant, "W:WK31,25:BK2", Reason::EndgameLimit(5));
        assert_drawn_after(variant, "W:WK31:BK2", Reason::EndgameLimit(5));
    }
}

#[test]
fn english_is_drawn_after_forty_moves_of_kings() {
    assert_drawn_after(English, "W:WK31,K32:BK1", Reason::NoProgress(40));
}

#[test]
fn russian_and_brazilian_have_their_own_counts() {
    for variant in [Russian, Brazilian] {
        assert_drawn_after(variant, "W:WKc1,Ke1:BKb8,Kd8", Reason::NoProgress(15));
        assert_drawn_after(variant, "W:WKa1,Kc1,Ke1:BKb8", Reason::EndgameLimit(15));
        assert_drawn_after(variant, "W:WKc1,e1:BKb8", Reason::EndgameLimit(5));
        assert_drawn_after(variant, "W:WKc1,Ke1,Kg1:BKh8", Reason::EndgameLimit(5));
    }
}

#[test]
fn russian_endings_with_unchanged_material_are_drawn_though_men_move() {
    let material =
        |game: &Draughts| (game.position().empty().count_ones(), game.position().kings().count_ones());
    for (fen, moves) in [("W:WKc1,g1:BKf8,b8", 30), ("W:WKc1,e1,g1:BKf8,b8,d8", 60)] {
        let men = |game: &Draughts| !game.position().empty() & !game.position().kings();
        // A man moves at every nineteenth ply, so the count of king moves never runs out.
        let steady = |before: &Draughts, after: &Draughts| {
            material(before) == material(after)
                && (men(before) != men(after)) == (before.earlier_positions().len() == 18)
                && !after.position().can_capture()
        };
        let game = wander(&at(Russian, fen), 2 * usize::from(moves), &steady);
        assert_eq!(outcome(&game), Some(Outcome::draw(Reason::EndgameLimit(moves))), "{fen}");
    }
}

#[test]
fn a_win_on_the_last_counted_move_stands() {
    let shuffled = play(at(Dam, "B:WKa1:BKb8"), "b8-a7 a1-b2 a7-b8 b2-c3 b8-a7 c3-a1 a7-g1 a1-b2 g1-d4");
    assert_eq!(outcome(&play(shuffled, "b2xe5")), Some(Outcome::win(0, Reason::NoPieces)));
}

#[test]
fn the_third_repetition_or_agreement_draws_everywhere() {
    for &variant in Variant::ALL {
        let mut record = Record::new(at(variant, "W:WK31,K32:BK1,K2"));
        let there = if variant == International { "31-26 1-6 26-31 6-1" } else { "31-26 1-5 26-31 5-1" };
        let twice = play(record.game().clone(), there);
        assert_eq!(outcome(&twice), None);
        assert_eq!(outcome(&play(twice, there)), Some(Outcome::draw(Reason::Repetition)));
        record.play_text("agree").unwrap();
        assert_eq!(record.next(), Next::Over(Outcome::draw(Reason::Agreement)));
    }
}

#[test]
fn brazilian_must_take_the_most() {
    let game = at(Brazilian, "W:Wd4:Bc5,e5,g7");
    assert_eq!(listed(&game), "d4xh8");
    assert_eq!(refusal(&game, "d4xb6"), Refusal::MustTakeMost(2));
}

#[test]
fn russian_crowns_in_mid_capture() {
    assert_position(&play(at(Russian, "W:Wb6:Bc7,f6,a3"), "b6xh4"), "B:WKh4:Ba3");
}

#[test]
fn english_has_short_kings_forward_men_and_black_first() {
    assert_eq!(Draughts::new(English, NoOptions {}).next(), Next::Choice(Side::Black.seat()));
    assert_eq!(listed(&at(English, "W:W18:B22")), "18-14 18-15");
    assert_eq!(listed(&at(English, "W:WK29:B4")), "29-25");
    assert_position(&play(at(English, "W:W9:B6,7"), "9x2"), "B:WK2:B7");
}

#[test]
fn captures_with_the_same_ends_are_written_in_full() {
    let game = at(Dam, "W:Wd2:Bc3,c5,e5,e3");
    assert_eq!(game.position().routes().len(), 2);
    let game = at(English, "W:W26:B22,14,23,15");
    assert_eq!(listed(&game), "26x17x10 26x19x10");
    assert_eq!(refusal(&game, "26x10"), Refusal::Ambiguous);
}

#[test]
fn a_bad_fen_names_its_fault() {
    let fault = |fen| Draughts::from_position(Dam, NoOptions {}, fen).unwrap_err().to_string();
    assert!(fault("W:W33:B1").contains("\"33\" is not a square"));
    assert!(fault("W:W20:B20").contains("repeats a square"));
    assert!(fault("W:W1:B5").contains("far row"));
    assert!(fault("W:W13-32:B1").contains("more than 12"));
    assert!(fault("hello").contains("three fields"));
}
