//! The engine of Myretuen.

use tavl_engine::{Engine, Level, Limits, myretuen::MyretuenEngine};
use tavl_rules::{
    Game, Next, RecordError, Seed, Session,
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
fn every_level_plays_to_the_end_and_other_secrets_never_change_its_move() {
    for (players, variant) in [(2, Variant::Formica), (3, Variant::Box), (4, Variant::Formica)] {
        let (start, mut engine) = (
            Myretuen::new(variant, Myretuen::options_for(players).unwrap()),
            MyretuenEngine::bundled(variant),
        );
        let mut sessions = [1, 2].map(|seed| Session::new(start.clone(), Seed::from_number(seed)));
        let mut other_secrets = 0;
        for level in Level::ALL.into_iter().cycle().take(10_000) {
            match sessions[0].record().next() {
                Next::Over(_) => break,
                Next::Choice(_) => {
                    let choose = |session: &Session<Myretuen>| {
                        engine.choose(session.record().game(), level, Limits::nodes(500), 7)
                    };
                    let [first, second] = sessions.each_ref().map(choose);
                    assert_eq!(first, second);
                    sessions[0].play(first.unwrap().action).unwrap();
                }
                _ => assert!(sessions[0].deal()),
            }
            let token = sessions[0].record().tokens().last().unwrap().clone();
            if sessions[1].play_text(&token) == Err(RecordError::ContradictsSecrets) {
                other_secrets += 1;
                sessions[1].adopt_text(&token).unwrap();
            }
        }
        assert!(sessions[0].record().next().outcome().is_some() && other_secrets > 10);
    }
}
