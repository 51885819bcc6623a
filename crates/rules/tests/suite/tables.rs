use tavl_rules::{
    Game, Next, Outcome, Reason, Record, RecordError, Side,
    tables::{Board, Length, Options, Phase, Refusal, Tables, Variant, Variant::*},
};

use crate::{listed, outcome, play, refusal};

/// `6:5 25` is five men on the 6-point and one on the bar, in that side's own numbering.
fn men(text: &str) -> [u8; 26] {
    let mut men = [0; 26];
    for pile in text.split_whitespace() {
        let (place, count) = pile.split_once(':').unwrap_or((pile, "1"));
        men[place.parse::<usize>().unwrap()] = count.parse().unwrap();
    }
    men
}

fn board(own: &str, enemy: &str) -> Board {
    Board::new(men(own), men(enemy)).unwrap()
}

fn lasting(length: Length) -> Options {
    let mut options = Options::default();
    options.length = length;
    options
}

fn match_to(points: u16) -> Options {
    lasting(Length::Match(points.try_into().unwrap()))
}

/// White to throw.
fn set_up(variant: Variant, options: Options, white: &str, black: &str) -> Tables {
    Tables::from_position(variant, options, &board(white, black).position_id()).unwrap()
}

fn at(white: &str, black: &str, dice: &str) -> Tables {
    play(set_up(TouteTable, Options::default(), white, black), dice)
}

fn points(game: &Tables) -> [u32; 2] {
    Side::BOTH.map(|side| game.score().points(side))
}

#[test]
fn t1_both_sides_share_twenty_four_points_numbered_from_opposite_ends() {
    let game = at("24", "6:2", "");
    assert_eq!(refusal(&play(game, "51"), "24/19,19/18"), Refusal::PointClosed);
    assert!(Board::new(men("24"), men("1")).is_err());
}

#[test]
fn t2_fifteen_men_a_side_stand_in_four_piles() {
    let piles = "24:2 13:5 8:3 6:5";
    let game = Tables::new(TouteTable, Options::default());
    assert_eq!(game.board(Side::White), board(piles, piles));
    assert_eq!((game.position_text().as_str(), Board::start().pips()), ("4HPwATDgc/ABMA", 167));
}

#[test]
fn t3_men_run_down_the_far_side_cross_over_and_run_home() {
    let game = at("14", "1", "31");
    assert_eq!(play(game.clone(), "14/10").board(Side::White), board("10", "1"));
    assert_eq!(refusal(&game, "14/17,14/15"), Refusal::WrongWay);
    assert_eq!(refusal(&game, "14/12,12/9"), Refusal::NoSuchDie);
}

#[test]
fn t4_the_starter_is_drawn_by_lot_and_may_open_with_a_doublet() {
    let game = Tables::new(TouteTable, Options::default());
    assert_eq!((game.next(), listed(&game).as_str()), (Next::Reveal, "black white"));
    let game = play(game, "black");
    assert_eq!(game.next(), Next::Throw(1));
    let doublet = play(game, "44");
    assert_eq!(refusal(&doublet, "24/20(2)"), Refusal::MustPlayAll);
    let made = play(doublet, "24/20(2),13/9(2)");
    assert_eq!(made.board(Side::Black).own(), &men("20:2 13:3 9:2 8:3 6:5"));
}

#[test]
fn t5_two_men_close_a_point_and_a_lone_man_is_hit_and_must_enter_first() {
    let game = at("13:2 6:2", "15 14:2 8", "32");
    assert_eq!(refusal(&game, "13/11,13/10"), Refusal::PointClosed);
    let hit = play(game, "13/10*,6/4");
    assert_eq!(hit.board(Side::Black), board("25 14:2 8", "13 10 6 4"));
    let entering = play(hit, "21");
    assert_eq!(refusal(&entering, "14/12,8/7"), Refusal::MustEnter);
    assert_eq!(listed(&at("25 13", "6:2 5:2", "65")), "pass");
}

#[test]
fn t6_bearing_off_needs_all_men_home_and_the_last_one_wins() {
    assert_eq!(refusal(&at("13 2", "1", "21"), "2/off,13/12"), Refusal::NotAllHome);
    assert_eq!(outcome(&play(at("2 1", "1", "21"), "2/off,1/off")), Some(Outcome::win(0, Reason::BorneOff)));
}

#[test]
fn t7_as_much_as_possible_is_played_and_else_the_higher_die() {
    // Moving the man on 8 by the 1 would leave no 6.
    let both = at("24 8", "7:2 8:2 24:2", "61");
    assert_eq!(refusal(&both, "8/7"), Refusal::MustPlayAll);
    assert_eq!(refusal(&both, "pass"), Refusal::MustPlayAll);
    let either = at("24", "8:2", "61");
    assert_eq!(listed(&either), "24/18");
    assert_eq!(refusal(&either, "24/23"), Refusal::MustPlayHigher);
    let bearing = at("5 3 2", "1", "61");
    assert_eq!(refusal(&bearing, "3/off,2/1"), Refusal::HigherMenFirst);
    assert_eq!(play(bearing, "5/off,2/1").board(Side::White), board("3 1", "1"));
}

fn last_man_off(variant: Variant, options: Options, black: &str) -> Tables {
    let game = set_up(variant, options, "1", black);
    let roll = if game.phase() == Phase::MayDouble { "roll" } else { "" };
    play(game, &format!("{roll} 21 1/off"))
}

#[test]
fn t8_a_win_counts_at_most_double_without_a_cube_and_matches_run_to_a_score() {
    let scored = |black| points(&last_man_off(TouteTable, Options::default(), black))[0];
    assert_eq!([scored("6:14"), scored("6:15"), scored("6:14 25")], [1, 2, 2]);
    assert_eq!(refusal(&set_up(TouteTable, match_to(5), "6", "6"), "double"), Refusal::CannotDouble);
    assert_eq!(refusal(&at("6", "6", ""), "concede:3"), Refusal::NoSuchMargin);

    let first = last_man_off(TouteTable, match_to(3), "6:15");
    assert_eq!((first.next(), listed(&first).as_str()), (Next::Choice(1), "next"));
    let second = play(first, "next black concede:1 accept");
    assert_eq!((points(&second), outcome(&second)), ([3, 0], Some(Outcome::win(0, Reason::MatchWon))));
}

#[test]
fn backgammon_opens_with_a_die_each_and_never_a_doublet() {
    let tied = play(Tables::new(Backgammon, Options::default()), "44");
    assert_eq!(tied.phase(), Phase::Opening);
    let opened = play(tied, "35");
    assert_eq!((opened.next(), opened.dice()), (Next::Choice(1), "35".parse().ok()));
}

#[test]
fn backgammon_scores_gammons_and_backgammons() {
    let scored = |black| points(&last_man_off(Backgammon, Options::default(), black))[0];
    assert_eq!([scored("6:14"), scored("6:14 18"), scored("6:14 19"), scored("6:14 25")], [1, 2, 3, 3]);
}

#[test]
fn the_cube_doubles_the_stake_and_passes_to_the_taker() {
    let game = set_up(Backgammon, lasting(Length::Unlimited), "6:2", "6:15");
    let dropped = play(game.clone(), "double drop");
    assert_eq!(points(&dropped), [1, 0]);
    let taken = play(game, "double take 21 6/3 roll 21 6/3");
    assert_eq!(refusal(&taken, "double"), Refusal::CannotDouble);
    assert_eq!(points(&play(taken.clone(), "66 6/off,3/off")), [4, 0]);
    assert_eq!(points(&play(taken, "21 6/3 double drop")), [0, 2]);
}

#[test]
fn the_crawford_game_has_no_cube_and_the_next_has_it_again() {
    let crawford = play(set_up(Backgammon, match_to(2), "6", "6"), "double drop next 21 24/21");
    assert!(crawford.score().is_crawford());
    assert_eq!(refusal(&crawford, "double"), Refusal::CannotDouble);
    let later =
        play(set_up(Backgammon, match_to(4), "1", "6:14 25"), "roll 21 1/off next 21 concede:1 accept next");
    assert_eq!(points(&later), [3, 1]);
    let trailer = play(later, "21 24/21");
    assert_eq!(listed(&trailer), "double roll");
    // The leader has nothing to gain from the cube.
    assert_eq!(play(trailer, "roll 21 24/21").phase(), Phase::Throw);
}

#[test]
fn jacoby_counts_gammons_only_once_the_cube_is_turned() {
    let mut options = lasting(Length::Unlimited);
    options.jacoby = true;
    assert_eq!(points(&last_man_off(Backgammon, options, "6:15")), [1, 0]);
    assert_eq!(points(&play(set_up(Backgammon, options, "1", "6:15"), "double take 21 1/off")), [4, 0]);
}

#[test]
fn the_side_that_waits_can_yield_a_game() {
    let game = play(Tables::new(Backgammon, match_to(5)), "21 24/21");
    assert_eq!(listed(&game), "double roll");
    assert_eq!(points(&play(game.clone(), "yield:2")), [0, 2]);
    assert_eq!(refusal(&play(game, "double"), "yield:1"), Refusal::NotNow);
    assert_eq!(refusal(&at("6", "6", ""), "yield:3"), Refusal::NoSuchMargin);
}

#[test]
fn a_resignation_for_one_two_or_three_is_accepted_or_declined() {
    let game = play(Tables::new(Backgammon, Options::default()), "21");
    for margin in 1..=3 {
        let resigned = play(game.clone(), &format!("concede:{margin} accept"));
        assert_eq!(
            (points(&resigned), outcome(&resigned)),
            ([0, margin], Some(Outcome::win(1, Reason::Resignation)))
        );
    }
    let declined = play(game.clone(), "concede:1 decline");
    assert_eq!(
        (declined.actions(), declined.next(), points(&declined)),
        (game.actions(), game.next(), [0, 0])
    );
    assert!(declined.at_turn_start(), "the play must not join the other side's answer");
}

#[test]
fn only_unlimited_play_ends_by_agreement() {
    let mut single = Record::new(Tables::new(Backgammon, Options::default()));
    assert_eq!(single.play_text("agree"), Err(RecordError::CannotAgree));
    let mut unlimited = Record::new(last_man_off(Backgammon, lasting(Length::Unlimited), "6"));
    unlimited.play_text("agree").unwrap();
    assert_eq!(unlimited.next().outcome(), Some(Outcome::win(0, Reason::Agreement)));
}

#[test]
fn a_man_that_runs_both_dice_hits_only_where_the_text_says() {
    let game = at("24", "7 6:2", "61");
    let on_bar = |text| play(game.clone(), text).board(Side::Black).own()[25];
    assert_eq!([on_bar("24/17"), on_bar("24/18*/17"), on_bar("18/17,24/18")], [0, 1, 1]);
    assert_eq!(refusal(&at("24", "7 2", "61"), "24/17"), Refusal::Ambiguous);
}

#[test]
fn a_bad_position_id_names_its_fault() {
    let fault = |text| Tables::from_position(TouteTable, Options::default(), text).unwrap_err().to_string();
    assert!(fault("4HPwATDgc/ABM").contains("14 Base64"));
    assert!(fault("/////////////w").contains("more than fifteen"));
    assert!(fault("4HPwATDgc/ABMA 71").contains("from 1 to 6"));
}

fn xgid(fields: &str) -> Result<Tables, String> {
    Tables::from_position(Backgammon, Options::default(), fields).map_err(|error| error.to_string())
}

#[test]
fn an_xgid_gives_the_men_the_turn_the_cube_and_the_score() {
    let game = xgid("XGID=aDB-CBA-----------AdBdcc--:2:-1:-1:54:1:1:0:7:10").unwrap();
    assert_eq!((game.position_text().as_str(), game.on_roll()), ("b24BIAPungcAQA 54", Side::Black));
    let cube = game.score().cube().unwrap();
    assert_eq!((cube.value, cube.owner, game.score().needs(Side::White)), (4, Some(Side::Black), Some(6)));

    let start = |rest: &str| xgid(&format!("-b----E-C---eE---c-e----B-:0:0:1:{rest}")).unwrap();
    assert_eq!(
        [start("00:0:0:0:0:10").phase(), start("D:0:0:0:0").phase()],
        [Phase::MayDouble, Phase::Doubled]
    );
    assert!(start("00:0:0:1:0:10").options().jacoby && start("00:0:4:1:5:10").score().is_crawford());
    assert_eq!(start("00:0:4:0:5:10").phase(), Phase::MayDouble);
}

#[test]
fn a_bad_xgid_is_refused_by_its_field() {
    let good = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10";
    for (from, to, cause) in [
        ("-b-", "-ø", "board"),
        ("-E-", "-O-", "fifteen"),
        (":31", ":37", "dice"),
        ("-:0", "-:99", "cube"),
        ("0:0:5", "5:0:5", "won"),
    ] {
        assert!(xgid(&good.replacen(from, to, 1)).unwrap_err().contains(cause), "{to}");
    }
}
