use std::collections::{BTreeMap, BTreeSet};

use tavl_rules::{
    Game, Next, Outcome, Reason, Record, RecordError, Seed, Session,
    myretuen::{Colour, Colour::*, Field, Myretuen, Phase, Refusal, Variant},
};

use crate::{listed, outcome, play, refusal};

fn under(variant: Variant, position: &str) -> Myretuen {
    let players = if position.contains("players=") { "" } else { "players=4" };
    Myretuen::from_position(variant, Default::default(), &format!("{players} {position}")).unwrap()
}

/// Four players and red to move, unless the text says otherwise.
fn at(position: &str) -> Myretuen {
    under(Variant::Box, position)
}

fn fresh(players: usize) -> Myretuen {
    Myretuen::new(Variant::Box, Myretuen::options_for(players).unwrap())
}

fn assert_leads_to(start: &str, tokens: &str, end: &str) {
    assert_eq!(play(at(start), tokens).position_text(), at(end).position_text());
}

fn legs_from(game: &Myretuen, from: &str) -> String {
    let tokens = listed(game);
    tokens.split(' ').filter(|token| token.starts_with(&format!("{from}-"))).collect::<Vec<_>>().join(" ")
}

/// Red has no ant to play, and two in prison.
const STRANDED: &str = "stacks=g4:yrrrrrrrrrrrr prison=rr";

#[test]
fn a1_four_colours_of_fourteen_play_clockwise() {
    let mut game = at("turn=r");
    assert_eq!((Colour::ALL.map(|colour| game.ants().in_nest(colour)), game.barricades()), ([14; 4], 0));
    for (colour, leg) in [(Red, "nest-f12"), (Yellow, "nest-h12"), (Green, "nest-h2"), (Blue, "nest-f2")] {
        assert_eq!(game.colour(), colour);
        game = play(game, &format!("21 {leg}"));
    }
    assert_eq!(game.colour(), Red);
}

#[test]
fn a2_each_colour_has_every_part_twice_once_with_each_pole_up() {
    // One red ant attacks each yellow ant in a game of its own with the same seed, and turns all of them over.
    let fields =
        ["f12", "f11", "f10", "e10", "g10", "h10", "i10", "h11", "h12", "h13", "d9", "d8", "d7", "d6"];
    let seed = Seed::from_number(2);
    let spread: Vec<String> = fields.iter().map(|field| format!("{field}:y")).collect();
    let poles = fields.map(|field| {
        let position = |dice| format!("stacks=e13:r,{} dice={dice}", spread.join(","));
        let attack = (1..=6).flat_map(|a| (1..=6).map(move |b| format!("{a}{b}"))).find_map(|dice| {
            let mut session = Session::new(at(&position(dice)), seed);
            session.play_text(&format!("e13-{field}")).ok().map(|()| session)
        });
        let mut session = attack.unwrap();
        session.reveal();
        session.record().tokens()[1].clone()
    });
    let mut session = Session::new(at("players=2 stacks=e13:ryyyyyyyyyyyyyy dice=12"), seed);
    session.play_text("e13-d13").unwrap();
    session.reveal();
    let mut poles_by_part: BTreeMap<&String, BTreeSet<&String>> = BTreeMap::new();
    for (part, pole) in session.record().tokens()[1..].iter().zip(&poles) {
        assert!(poles_by_part.entry(part).or_default().insert(pole));
    }
    assert_eq!(poles_by_part.values().map(BTreeSet::len).collect::<Vec<_>>(), [2; 7]);
}

#[test]
fn a3_three_play_without_blue_and_two_have_opposite_colours() {
    let three = play(at("players=3 turn=g"), "21 nest-h2");
    assert_eq!((three.colour(), three.ants().in_nest(Blue)), (Red, 0));
    let seats = ["r", "y", "g", "b"].map(|turn| at(&format!("players=2 turn={turn}")).next());
    assert_eq!(seats, [0, 1, 0, 1].map(Next::Throw));
}

#[test]
fn a4_the_highest_sum_starts_and_those_tied_throw_again() {
    let tied = play(fresh(4), "21 54 63 11");
    assert_eq!((tied.phase(), tied.colour()), (Phase::Opening([None, Some(0), Some(0), None]), Yellow));
    let decided = play(tied, "31 32");
    assert_eq!((decided.phase(), decided.colour()), (Phase::Throw, Green));
    assert_eq!(play(fresh(2), "21 66").colour(), Yellow);
}

#[test]
fn a5_two_ants_or_the_sum_or_two_legs() {
    let start = "stacks=g10:r,g4:r dice=21";
    assert_leads_to(start, "g10-e10 g4-h4", "turn=y stacks=e10:r,h4:r");
    assert_leads_to(start, "g10-h12", "turn=y stacks=h12:r,g4:r");
    assert_leads_to(start, "g10-e10 e10-f10", "turn=y stacks=f10:r,g4:r");
}

#[test]
fn a6_a_leg_is_exact_and_after_a_catch_or_a_prison_field_goes_back() {
    let game = at("stacks=g10:r dice=23 spent=3");
    assert_eq!(legs_from(&game, "g10"), "g10-e10 g10-f11 g10-h11 g10-i10");
    assert_eq!(refusal(&game, "g10-f10"), Refusal::WrongCount);

    let caught = play(at("stacks=f10:r,g10:y dice=12"), "f10-g10 snap");
    assert_eq!(legs_from(&caught, "g10"), "g10-e10 g10-f11");
    assert_eq!(refusal(&caught, "g10-i10"), Refusal::MustTurnBack);
    let at_prison = play(at("stacks=e10:r dice=12"), "e10-d10");
    assert_eq!(legs_from(&at_prison, "d10"), "d10-f10");
    let at_fork = play(at("stacks=g10:r,h10:y dice=12"), "g10-h10 snap");
    assert_eq!(legs_from(&at_fork, "h10"), "h10-f10 h10-h12 h10-j10");
    let plain = play(at("stacks=f10:r dice=12"), "f10-g10");
    assert_eq!(legs_from(&plain, "g10"), "g10-e10 g10-f11 g10-h11 g10-i10");
}

#[test]
fn a7_leaving_the_nest_counts_start_as_one_and_draws_afresh() {
    assert_eq!(listed(&at("dice=12")), "nest-a8 nest-a9 nest-b8 nest-e13 nest-f12 nest-f13");
    let differing = (0..20).filter(|&number| {
        let mut session = Session::new(at("stacks=e13:y,f13:g dice=11"), Seed::from_number(number));
        for _ in 0..2 {
            if session.record().tokens().last().is_none_or(|token| token == "bounce") {
                session.play_text("nest-e13").unwrap();
                session.reveal();
            }
        }
        session.record().tokens() == ["nest-e13", "bounce", "nest-e13", "snap"]
    });
    assert!(differing.count() > 0);
}

#[test]
fn a8_ants_are_passed_but_no_leg_ends_on_a_friend_or_a_foreign_goal() {
    let game = at("players=2 stacks=h12:r,h11:g,h13:y dice=13");
    assert_eq!(refusal(&game, "h12-h11"), Refusal::OwnSide);
    assert_eq!(refusal(&game, "h12-j13"), Refusal::ForeignGoal);
    assert_eq!(refusal(&game, "h11-h10"), Refusal::NotYourAnt);
    assert_eq!(play(game, "h12-g10").ants().stack(Field::parse("g10").unwrap()).count(), 1);
}

#[test]
fn a9_either_die_first_no_pass_while_a_leg_exists_and_the_rest_is_lost() {
    let last_ant = "stacks=f13:r,g4:yrrrrrrrrrrrrr";
    let game = at(&format!("{last_ant} dice=25"));
    assert_eq!(refusal(&game, "pass"), Refusal::MustMove);
    let stranded = play(game, "f13-d13");
    assert_eq!(listed(&stranded), "pass");
    assert_eq!(play(stranded, "pass").colour(), Yellow);
    // The partner's ants stand wherever a single die would take red.
    let only_sum = at("players=2 stacks=e13:g,f13:g,a9:g,a8:g dice=12");
    assert_eq!(listed(&only_sum), "nest-b8 nest-f12");
}

#[test]
fn a10_only_an_exact_landing_attacks_and_the_top_ants_decide() {
    let game = at("stacks=f10:rg,g10:yb dice=12");
    assert_eq!(play(game.clone(), "f10-h10").next(), Next::Choice(0));
    let attack = play(game, "f10-g10");
    assert_eq!(listed(&attack), "bounce snap");
    assert_eq!(attack.opponents().map(|(a, b)| (a.colour(), b.colour())), Some((Red, Yellow)));
    let again = play(at("stacks=f10:r,g10:y dice=11"), "f10-g10 bounce f10-g10");
    assert_eq!(refusal(&again, "snap"), Refusal::Impossible);
}

#[test]
fn a11_the_enemy_goes_under_with_all_it_carries() {
    assert_leads_to("stacks=f10:rg,g10:yrb dice=21", "f10-g10 snap g10-e10", "turn=y stacks=e10:rgyrb");
}

#[test]
fn a12_the_repelled_attacker_returns_in_box_and_is_caught_in_formica() {
    assert_leads_to("stacks=f10:rg,g10:y dice=12", "f10-g10 bounce", "stacks=f10:rg,g10:y dice=12 spent=1");
    assert_leads_to("stacks=f12:y dice=12", "nest-f12 bounce", "turn=y stacks=f12:y");
    let formica = play(under(Variant::Formica, "stacks=f10:rg,g10:yb dice=12"), "f10-g10 bounce");
    assert_eq!(formica.position_text(), "players=4 turn=r stacks=g10:ybgr dice=12 spent=1");
}

#[test]
fn a13_a_stack_has_no_height_limit() {
    let tall = format!("r{}{}", "y".repeat(14), "g".repeat(14));
    let game = play(at(&format!("stacks=f13:{tall},e13:{} dice=11", "b".repeat(14))), "f13-e13 snap");
    assert_eq!(game.ants().stack(Field::parse("e13").unwrap()).count(), 43);
    let home = play(at(&format!("stacks=e13:{tall} dice=12")), "e13-d13");
    assert_eq!(home.ants().captives().count(), 28);
}

#[test]
fn a14_a_doublet_is_two_dice_and_another_turn() {
    let moved = play(at("dice=22"), "nest-f13 nest-a8");
    assert_eq!(legs_from(&moved, "nest"), "");
    assert_leads_to("dice=22", "nest-f13 nest-a8 pass", "turn=r stacks=f13:r,a8:r");
}

#[test]
fn a15_a_doublet_allows_one_barricade_before_or_after_moving() {
    assert_leads_to("dice=22", "block:g4 nest-f11", "stacks=f11:r barricades=g4");
    assert_leads_to("dice=22 barricades=g4", "nest-f11 block:g4-d13", "stacks=f11:r barricades=d13");
    assert_eq!(refusal(&at("dice=21"), "block:g4"), Refusal::NoDoublet);
    assert_eq!(refusal(&play(at("dice=22"), "nest-f13"), "block:g4"), Refusal::BetweenLegs);
    assert_eq!(refusal(&play(at("dice=22"), "block:g4"), "block:h4"), Refusal::BarricadeUsed);
    assert_eq!(refusal(&at("dice=22 stacks=g4:y"), "block:g4"), Refusal::FieldTaken);
    assert_eq!(refusal(&at("dice=22 barricades=g4,h4"), "block:i4"), Refusal::NoSpareBarricade);
    assert_leads_to("dice=22 barricades=e13,a9", "pass", "turn=r barricades=e13,a9");
    assert_leads_to("dice=22 barricades=e13,a9", "block:a9-g4 nest-c8", "stacks=c8:r barricades=e13,g4");
}

#[test]
fn a16_a_barricade_stops_passing_and_landing() {
    let game = at("stacks=f13:r barricades=f12,d13 dice=12");
    for leg in ["f13-f12", "f13-f11", "f13-d13"] {
        assert_eq!(refusal(&game, leg), Refusal::Barricaded);
    }
    assert!(listed(&game).contains("nest-e13"));
}

#[test]
fn a17_an_exact_count_to_either_goal_takes_an_ant_home() {
    assert_eq!(refusal(&at("stacks=f13:r dice=34"), "f13-d13"), Refusal::WrongCount);
    assert_leads_to("stacks=f13:r,a9:r dice=21", "f13-d13 a9-a10", "turn=y");
}

#[test]
fn a18_own_ants_go_to_their_nests_and_rest_until_the_next_turn() {
    let home = play(at("players=2 stacks=e13:rrrrrrrrrrrrrrg dice=11"), "e13-d13");
    assert_eq!([Red, Green].map(|colour| home.ants().in_nest(colour)), [14, 14]);
    assert_eq!(refusal(&home, "nest-e13"), Refusal::Resting);
    assert_eq!(play(home, "pass 21 nest-f12").colour(), Yellow);
}

#[test]
fn a19_captives_are_turned_over_from_the_top_and_spares_go_to_prison() {
    let end = "turn=y queens=r:..y...b prison=g";
    assert_leads_to("stacks=f12:rygb dice=21", "f12-d13 p3 p3 p7", end);
    let both_placed = play(at("stacks=f12:ry queens=g:y......,b:y...... dice=21"), "f12-d13");
    assert_eq!(refusal(&both_placed, "p1"), Refusal::Impossible);
}

#[test]
fn a20_a_claim_is_taken_along_on_leaving_and_passes_to_a_catcher() {
    let claim = "stacks=d4:r prison=yy";
    assert_eq!(at(claim).claimant(Yellow), Some(Red));
    assert_leads_to(claim, "21 d4-g4", "turn=y stacks=g4:ryy");
    let sent_later = "turn=g stacks=d4:r,h2:gy queens=g:b......";
    assert_leads_to(sent_later, "21 h2-j1 p1", "turn=b stacks=d4:r prison=y queens=g:b......");
    assert_leads_to("stacks=d4:r,g4:g prison=y", "21 d4-g4 bounce", "turn=y stacks=d4:r,g4:g prison=y");
    let formica = play(under(Variant::Formica, "stacks=d4:r,g4:g prison=y"), "21 d4-g4 bounce");
    assert_eq!(formica.position_text(), "players=4 turn=y stacks=g4:gyr");
    let taken_over = play(at("turn=g stacks=d4:r,g4:g prison=y"), "21 g4-d4 snap");
    assert_eq!((taken_over.claimant(Yellow), taken_over.ants().in_prison(Yellow)), (Some(Green), 1));
    assert_leads_to("turn=y stacks=d4:r,g4:y prison=y", "21 g4-d4 snap", "turn=g stacks=d4:yr");
}

#[test]
fn a21_an_ant_on_its_sides_prison_field_frees_the_cell() {
    let freed = play(at("stacks=i4:r,g4:yrrrrrrrrrrr prison=rr dice=12"), "i4-j4");
    assert_eq!((freed.ants().in_prison(Red), freed.ants().in_nest(Red)), (0, 2));
    assert_eq!(refusal(&freed, "nest-f13"), Refusal::Resting);
    assert_leads_to("players=2 stacks=g10:r prison=gg", "21 g10-d10", "players=2 turn=y stacks=d10:r");
    let guarded = "turn=g stacks=j4:r,h2:gr queens=g:b......";
    assert_leads_to(guarded, "21 h2-j1 p1", "turn=b stacks=j4:r queens=g:b......");
}

#[test]
fn a22_an_emergency_ends_on_a_repeated_sum_or_after_three_throws() {
    assert_leads_to(STRANDED, "33", &format!("turn=y {STRANDED} emergency=r:6"));
    let freed = "stacks=g4:yrrrrrrrrrrrr";
    assert_leads_to(&format!("{STRANDED} emergency=r:6+9"), "42", &format!("{freed} dice=42"));
    assert_leads_to(&format!("{STRANDED} emergency=r:6+9"), "11", &format!("turn=y {freed}"));
}

#[test]
fn a22_rulings_on_skipping_dropping_claims_and_extra_turns() {
    assert_eq!(play(at("turn=b stacks=g4:yrrrrrrrrrrrrrr"), "21 nest-f2").colour(), Yellow);
    let claimed = "stacks=j4:y,g4:yrrrrrrrrrrrr prison=rr emergency=r:6";
    assert_leads_to(&format!("turn=y {claimed}"), "21 j4-j7", "turn=g stacks=j7:yrr,g4:yrrrrrrrrrrrr");
    assert_leads_to(claimed, "51", "stacks=j4:y,g4:yrrrrrrrrrrrr dice=51");
    let got_one_back = "players=2 turn=g stacks=h2:gr,g4:yrrrrrrrrrrr prison=rr emergency=r:6";
    assert_eq!(play(at(got_one_back), "21 h2-j1").emergency(Red), None);
    let last_ant = under(Variant::Formica, "stacks=e4:r,g4:yrrrrrrrrrrr prison=rr");
    let extra_turn = play(last_ant, "11 e4-g4 bounce pass");
    assert_eq!((extra_turn.colour(), extra_turn.emergency(Red)), (Red, Some(&[][..])));
}

#[test]
fn a23_a_complete_queen_wins_at_once_and_two_players_need_both() {
    let finish = |options: &str| play(at(&format!("{options} stacks=f12:ryy dice=21")), "f12-d13 p7");
    let won = Some(Outcome::win(0, Reason::QueenComplete));
    assert_eq!(outcome(&finish("queens=r:bbbbbb.")), won);
    assert_eq!(outcome(&finish("players=2 win=one-queen queens=r:bbbbbb.")), won);
    assert_eq!(outcome(&finish("players=2 queens=r:bbbbbb.,g:bbbbbbb")), won);
    assert_eq!(outcome(&finish("players=2 queens=r:bbbbbb.")), None);
    assert_eq!(play(at("players=2 turn=b queens=r:yyyyyyy"), "21 nest-f2").next(), Next::Throw(0));
}

#[test]
fn a24_a_sides_own_ants_never_count_as_parts() {
    let home = play(at("players=2 stacks=f12:rgr dice=21"), "f12-d13");
    assert_eq!((home.ants().queen(Red), home.colour()), ([None; 7], Yellow));
    assert!(Myretuen::from_position(Variant::Box, Default::default(), "players=2 queens=r:g......").is_err());
}

#[test]
fn a25_a_colour_in_queens_is_out_and_players_may_stop_or_resign() {
    let game = at("turn=b queens=y:rrrrrr.,g:.rrrrrr,b:r.....r");
    assert!(game.is_out(Red) && !game.is_out(Blue));
    assert_eq!(play(game.clone(), "21 nest-f2").colour(), Yellow);
    let mut four = Record::new(game);
    assert_eq!(four.play_text("resign:1"), Err(RecordError::CannotResign));
    four.play_text("agree").unwrap();
    assert_eq!(four.next().outcome(), Some(Outcome::draw(Reason::Agreement)));
    let mut two = Record::new(fresh(2));
    two.play_text("resign:1").unwrap();
    assert_eq!(two.next().outcome(), Some(Outcome::win(1, Reason::Resignation)));
}

#[test]
fn a_field_that_a_die_and_the_sum_both_reach_needs_the_count() {
    let game = at("dice=62");
    assert_eq!(refusal(&game, "nest-d9"), Refusal::Ambiguous);
    assert_eq!(play(game.clone(), "nest-d9:6").colour(), Red);
    assert_eq!(play(game, "nest-d9:8").colour(), Yellow);
}

#[test]
fn poles_are_deduced_on_the_board_and_forgotten_in_the_nest() {
    let top = |game: &Myretuen, field| game.ants().top(Field::parse(field).unwrap()).unwrap();
    let game = play(at("stacks=f13:r,f12:y,f11:g dice=12"), "f13-f12 bounce f13-f11 bounce");
    let (red, yellow, green) = (top(&game, "f13"), top(&game, "f12"), top(&game, "f11"));
    assert_eq!((game.same_pole(red, yellow), game.same_pole(yellow, green)), (Some(false), Some(true)));
    let home = play(game, "21 nest-h12 21 nest-h2 21 nest-f2 21 f13-d13");
    assert_eq!((home.same_pole(red, yellow), home.same_pole(yellow, green)), (None, Some(true)));
}

#[test]
fn a_bad_position_names_its_fault() {
    let fault =
        |text| Myretuen::from_position(Variant::Box, Default::default(), text).unwrap_err().to_string();
    assert!(fault("players=5").contains("players=5: expected 2, 3 or 4"));
    assert!(fault("players=3 stacks=g4:b").contains("stacks=g4:b"));
    assert!(fault("colour=red").contains("\"colour\" is unknown"));
}

#[test]
fn a26_any_parts_up_to_the_number_chosen_complete_a_queen() {
    let finish = |options: &str| play(at(&format!("{options} stacks=f12:ry dice=21")), "f12-d13 p7");
    assert_eq!(outcome(&finish("parts=3 queens=r:b...b..")), Some(Outcome::win(0, Reason::QueenComplete)));
    assert_eq!(outcome(&finish("parts=3 queens=r:b.....b")), None);
    assert_eq!(outcome(&finish("players=2 parts=3 queens=r:b...b..")), None);
}

#[test]
fn the_number_of_parts_is_checked_and_is_written_only_for_a_quick_game() {
    let read = |text| serde_json::from_str::<<Myretuen as Game>::Options>(text);
    let written = |text| serde_json::to_string(&read(text).unwrap()).unwrap();
    assert_eq!(written(r#"{"parts":7}"#), r#"{"players":2,"one_queen":false}"#);
    assert_eq!(written(r#"{"parts":3}"#), r#"{"players":2,"one_queen":false,"parts":3}"#);
    assert!(read(r#"{"parts":0}"#).is_err() && read(r#"{"parts":8}"#).is_err());
}
