//! Random games of every rule set, all held to the same laws.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tavl_rules::{
    Entry, Game, GameKind, Random, Record, RuleSet, Seed, Session, Side,
    draughts::{self, Draughts},
    morris::{self, Morris},
    myretuen::{Colour, Field, Myretuen, Options as AntOptions},
    tables::{self, Length, Tables},
    with_game,
};

/// Random ants need thousands of turns; the other games end well before this.
const MOST_ENTRIES: usize = 2500;

trait Laws: Game {
    fn option_choices() -> Vec<Self::Options> {
        vec![Self::Options::default()]
    }

    fn assert_pieces_conserved(&self, action: &Self::Action, after: &Self);
}

impl Laws for Draughts {
    fn assert_pieces_conserved(&self, mv: &draughts::Move, after: &Self) {
        let (before, after) = (self.position(), after.position());
        assert_eq!(after.enemy().count_ones(), before.own().count_ones());
        assert_eq!(after.own().count_ones() + mv.captured().count_ones(), before.enemy().count_ones());
    }
}

impl Laws for Morris {
    fn assert_pieces_conserved(&self, mv: &morris::Move, after: &Self) {
        let (before, after, mover) = (self.position(), after.position(), self.position().turn());
        assert_eq!(after.total(mover), before.total(mover));
        assert_eq!(after.total(!mover) + u32::from(mv.removes.is_some()), before.total(!mover));
    }
}

impl Laws for Tables {
    fn option_choices() -> Vec<tables::Options> {
        let choices = [
            (Length::Single, false),
            (Length::Match(3.try_into().unwrap()), true),
            (Length::Unlimited, true),
        ];
        let options = |(length, cube)| {
            let mut options = tables::Options::default();
            (options.length, options.cube, options.jacoby) = (length, cube, true);
            options
        };
        choices.map(options).to_vec()
    }

    fn assert_pieces_conserved(&self, _: &tables::Action, after: &Self) {
        assert_eq!(Side::BOTH.map(|side| after.board(side).own().iter().sum::<u8>()), [15, 15]);
    }
}

impl Laws for Myretuen {
    fn option_choices() -> Vec<AntOptions> {
        let mut short = AntOptions::default();
        short.one_queen = true;
        let mut quick = short;
        quick.parts = 3.try_into().unwrap();
        (2..=4).filter_map(Self::options_for).chain([short, quick]).collect()
    }

    fn assert_pieces_conserved(&self, _: &Self::Action, after: &Self) {
        let ants = after.ants();
        let in_queens = Colour::ALL.into_iter().flat_map(|colour| ants.queen(colour)).flatten();
        let seen: Vec<_> = Field::all()
            .flat_map(|field| ants.stack(field))
            .chain(ants.captives())
            .chain(in_queens)
            .collect();
        for &colour in after.players().colours() {
            let out = seen.iter().filter(|ant| ant.colour() == colour).count();
            assert_eq!(out + ants.in_nest(colour) + ants.in_prison(colour), 14);
        }
    }
}

fn random_game<G: Game>(variant: G::Variant, options: G::Options, seed: u64, most: usize) -> Session<G> {
    let mut session = Session::new(G::new(variant, options), Seed::from_number(seed));
    let mut random = Random::new(&session.seed());
    while session.record().next().outcome().is_none() && session.record().cursor() < most {
        if !session.deal() {
            let actions = session.record().game().actions();
            session.play(random.pick(&actions).expect("an unfinished game has an action").clone()).unwrap();
        }
    }
    session
}

fn assert_listed_actions_are_accepted<G: Laws>(game: &G) {
    assert_eq!(game.actions().is_empty(), game.next().outcome().is_some());
    for action in game.actions() {
        let token = game.action_text(&action);
        assert!(!token.is_empty() && !token.contains(char::is_whitespace));
        assert_eq!(game.parse_action(&token).as_ref(), Ok(&action));
        let mut after = game.clone();
        after.play(&action).unwrap();
        game.assert_pieces_conserved(&action, &after);
    }
}

/// Plays one game, and tries every legal action in about `samples` of its positions. Tells whether it ended.
fn assert_laws<G: Laws>(variant: G::Variant, options: G::Options, seed: u64, samples: usize) -> bool {
    let mut session = random_game::<G>(variant, options, seed, MOST_ENTRIES);
    let played = session.record().clone();
    for (entry, [before, after]) in played.entries().iter().zip(played.games().array_windows()) {
        let Entry::Action(action) = entry else { panic!("a random game has only actions") };
        before.assert_pieces_conserved(action, after);
    }
    for game in played.games().iter().rev().step_by(1 + played.cursor() / samples) {
        assert_listed_actions_are_accepted(game);
        let reread = G::from_position(variant, options, &game.position_text()).unwrap();
        assert_eq!(reread.position_text(), game.position_text());
    }

    let mut replayed = Record::new(G::new(variant, options));
    played.tokens().iter().for_each(|token| replayed.play_text(token).unwrap());
    assert_eq!(replayed, played);

    let mut cursor = played.cursor();
    while session.undo() {
        assert!(session.record().cursor() < cursor);
        cursor = session.record().cursor();
        assert_eq!(session.record().game(), &played.games()[cursor]);
    }
    while session.redo() {}
    assert_eq!(session.record(), &played);
    played.next().outcome().is_some()
}

/// Plays a game from each seed, with the options in turn, and counts those that ended.
fn assert_laws_of_many<G: Laws>(rules: RuleSet, variant: G::Variant, seeds: Range<u64>) -> usize {
    let has_ended = |&(seed, options): &(u64, G::Options)| {
        catch_unwind(AssertUnwindSafe(|| assert_laws::<G>(variant, options, seed, 3)))
            .unwrap_or_else(|_| panic!("{rules} broke a law with seed {seed}"))
    };
    seeds.zip(G::option_choices().into_iter().cycle()).filter(has_ended).count()
}

#[test]
#[ignore = "takes minutes; run by `cargo xtask test --deep`"]
fn a_million_random_games_obey_the_laws() {
    let mut played = 0;
    for rules in RuleSet::all() {
        // The longer a game is, the fewer are played.
        let count = match rules.game() {
            GameKind::Draughts => 140_000,
            GameKind::Morris => 125_000,
            GameKind::Tables => 20_000,
            GameKind::Myretuen => 5_000,
            other => panic!("{other:?} has no share of the games"),
        };
        let seeds = played..played + count;
        let ended = with_game!(rules, |G, variant| assert_laws_of_many::<G>(rules, variant, seeds));
        println!("{rules}: {count} games, of which {ended} ended within {MOST_ENTRIES} entries");
        played += count;
    }
    assert_eq!(played, 1_000_000);
}

/// Feeds a game texts that are a few edits away from real ones. Whatever it accepts must be playable.
fn assert_mangled_text_is_safe<G: Laws>(variant: G::Variant, seed: u64) {
    let session = random_game::<G>(variant, G::Options::default(), seed, 400);
    let (record, mut random) = (session.record(), Random::new(&Seed::from_number(seed)));
    for (game, token) in record.games().iter().zip(record.tokens()) {
        let alphabet: Vec<char> = format!("{} {token} 0159K-x/:,=é−", game.position_text()).chars().collect();
        let mut mangle = |text: &str| {
            let mut letters: Vec<char> = text.chars().collect();
            for _ in 0..=random.below(2) {
                let start = random.below(letters.len() + 1);
                let end = letters.len().min(start + random.below(3));
                let new: Vec<char> = (0..random.below(3)).map(|_| *random.pick(&alphabet).unwrap()).collect();
                letters.splice(start..end, new);
            }
            letters.into_iter().collect::<String>()
        };
        let mut tried = game.clone();
        if game.parse_action(&mangle(token)).and_then(|action| tried.play(&action)).is_err() {
            assert_eq!(&tried, game);
        }
        if let Ok(other) = G::from_position(variant, game.options(), &mangle(&game.position_text())) {
            assert_listed_actions_are_accepted(&other);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn random_games_obey_the_laws(seed: u64) {
        for rules in RuleSet::all() {
            with_game!(rules, |G, variant| for options in G::option_choices() {
                assert_laws::<G>(variant, options, seed, 200);
            });
        }
    }

    #[test]
    fn mangled_text_never_panics(seed: u64) {
        for rules in RuleSet::all() {
            with_game!(rules, |G, variant| assert_mangled_text_is_safe::<G>(variant, seed));
        }
    }
}
