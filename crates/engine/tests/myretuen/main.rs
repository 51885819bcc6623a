//! The engine of Myretuen.

use tavl_engine::{Engine, Level, Limits, myretuen::MyretuenEngine};
use tavl_rules::{
    Game, Seed, Session,
    myretuen::{Myretuen, Variant},
};

fn best(variant: Variant, level: u8, position: &str, tokens: &str) -> String {
    let mut game = Myretuen::from_position(variant, Default::default(), position).unwrap();
    for token in tokens.split_whitespace() {
        game.play(&game.parse_action(token).unwrap()).unwrap();
    }
    let choice =
        MyretuenEngine::bundled(variant).choose(&game, Level::new(level).unwrap(), Limits::nodes(0), 0);
    game.action_text(&choice.unwrap().action)
}

#[test]
fn a_load_is_taken_home() {
    for level in 2..=6 {
        assert_eq!(
            best(Variant::Box, level, "players=4 stacks=f12:ryygb,g10:b dice=63 spent=6", ""),
            "f12-d13"
        );
    }
}

#[test]
fn an_ant_known_to_repel_is_attacked_again_only_without_memory() {
    let position = "players=4 stacks=h4:r,g4:ygb dice=11";
    assert_eq!(best(Variant::Box, 2, position, "h4-g4 bounce"), "h4-g4");
    assert_ne!(best(Variant::Box, 6, position, "h4-g4 bounce"), "h4-g4");
}

#[test]
fn of_two_equal_loads_the_leaders_is_attacked() {
    let position =
        |leader| format!("players=4 stacks=g4:r,e4:ybb,i4:gbb queens={leader}:rrbbrr. dice=62 spent=6");
    assert_eq!(best(Variant::Box, 6, &position('y'), ""), "g4-e4");
    assert_eq!(best(Variant::Box, 6, &position('g'), ""), "g4-i4");
}

#[test]
fn a_barricade_in_the_way_of_a_winning_load_is_moved_first() {
    let position = "players=4 stacks=f12:ryyyggg queens=r:bbbbbb. barricades=e13,a9 dice=33";
    assert!(best(Variant::Box, 6, position, "").starts_with("block:e13-"));
}

#[test]
fn a_side_that_holds_every_enemy_ant_takes_them_home_rather_than_play_alone() {
    let position =
        "players=2 turn=y stacks=m9:yrrrrrrrggggg,m5:yrrrg,e4:b queens=y:rgggrrr,b:g.gggg. dice=21 spent=2";
    for level in 3..=6 {
        assert_eq!(best(Variant::Formica, level, position, ""), "m9-m10");
    }
}

#[test]
fn the_greedy_player_lifts_a_barricade_that_cuts_it_off() {
    let position = "players=4 stacks=g4:ry barricades=e13,a9 dice=33 spent=33";
    assert!(best(Variant::Box, 2, position, "").starts_with("block:"));
}

#[test]
fn only_the_levels_with_a_memory_play_by_what_the_magnets_have_shown() {
    let mut engine = MyretuenEngine::bundled(Variant::Box);
    let mut choose = |game: &Myretuen, level| engine.choose(game, level, Limits::nodes(0), 7).unwrap().action;
    let mut session = Session::new(Myretuen::new(Variant::Box, Default::default()), Seed::from_number(1));
    let mut uses_memory = [false; Level::ALL.len()];
    for _ in 0..600 {
        if session.deal() {
            continue;
        }
        let game = session.record().game();
        for (uses_memory, level) in uses_memory.iter_mut().zip(Level::ALL) {
            *uses_memory = *uses_memory || choose(game, level) != choose(&game.forgotten(), level);
        }
        session.play(choose(game, Level::ALL[1])).unwrap();
    }
    assert_eq!(uses_memory, [false, false, false, false, true, true]);
}
