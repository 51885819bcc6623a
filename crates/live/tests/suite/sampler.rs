//! Myretuen's sampled magnets and parts, against the deal of a game at one table.

use std::collections::BTreeMap;

use tavl_formats::AnySession;
use tavl_live::Sampler;
use tavl_rules::{
    Dealer, Game, Next, Random, Record, Seed,
    myretuen::{Action, Deal, FieldKind, Myretuen, Options, Origin, Part, Variant},
};

/// Attacks, brings captives home, and else moves at random.
fn eager_action(game: &Myretuen, random: &mut Random) -> Action {
    let worth = |action: &Action| {
        let Action::Leg(leg) = action else { return 0 };
        let Origin::Field(from) = leg.from else { return 1 + u8::from(game.ants().top(leg.to).is_some()) };
        let is_laden = game.ants().stack(from).count() > 1;
        match leg.to.kind() {
            FieldKind::Goal(_) if is_laden => 3,
            _ if game.ants().top(leg.to).is_some() => 2,
            _ => 1,
        }
    };
    let mut actions = game.actions();
    let best = actions.iter().map(worth).max();
    actions.retain(|action| Some(worth(action)) == best);
    *random.pick(&actions).unwrap()
}

/// A token that brings the end nearer, or `None` where the dice are to be thrown.
pub fn eager_choice(session: &AnySession, random: &mut Random) -> Option<String> {
    match session {
        AnySession::Myretuen(session) if matches!(session.record().next(), Next::Choice(_)) => {
            let game = session.record().game();
            Some(game.action_text(&eager_action(game, random)))
        }
        _ => random.pick(&session.choices()).cloned(),
    }
}

/// For each chance that a player with a good memory would name, in hundredths: how often, and how often it came true.
#[derive(Default)]
struct Tally {
    magnets: BTreeMap<u32, (u32, u32)>,
    parts: BTreeMap<u32, (u32, u32)>,
    count: usize,
}

impl Tally {
    fn note(&mut self, game: &Myretuen, action: Action) {
        let note = |table: &mut BTreeMap<u32, (u32, u32)>, chance: f32, is_true: bool| {
            let (all, hits) = table.entry((chance * 100.0).round() as u32).or_default();
            *all += 1;
            *hits += u32::from(is_true);
        };
        if let (Some((a, b)), Action::Magnet { attracted }) = (game.opponents(), action) {
            note(&mut self.magnets, game.attraction(a, b), attracted);
        } else if let (Some(captive), Action::Part(shown)) = (game.ants().captives().next(), action) {
            let unseen = |part| game.unseen(captive.colour(), part) as f32;
            let all: f32 = Part::ALL.into_iter().map(unseen).sum();
            for part in Part::ALL {
                let known = game.seen_part(captive).map(|seen| f32::from(seen == part));
                note(&mut self.parts, known.unwrap_or(unseen(part) / all), part == shown);
            }
        } else {
            return;
        }
        self.count += 1;
    }
}

/// Plays until so many magnets and parts have been revealed, by the sampler or by a seed's deal.
fn tally(count: usize, is_sampled: bool) -> Tally {
    let mut tally = Tally::default();
    for number in 0u64.. {
        let seed = Seed::from_number(2 * number + u64::from(is_sampled));
        let options = Myretuen::options_for(2 + number as usize % 3).unwrap();
        let mut record = Record::new(Myretuen::new(Variant::ALL[number as usize % 2], options));
        let (mut random, mut sampler, mut deal) =
            (Random::new(&seed), Sampler::default(), Deal::new(seed, record.game()));
        while record.next().outcome().is_none() && record.cursor() < 3000 {
            let game = record.game().clone();
            let sampled = if is_sampled { sampler.draw(&record, &mut random) } else { None };
            let action =
                sampled.or_else(|| deal.deal(&game)).unwrap_or_else(|| eager_action(&game, &mut random));
            record.play(action).expect("no answer contradicts what has been seen");
            if sampled.is_none() {
                deal.observe(&game, &action);
            }
            tally.note(&game, action);
        }
        if tally.count >= count {
            break;
        }
    }
    tally
}

/// Compares each predicted chance that came up at least `least` times on both sides.
fn assert_frequencies_agree(count: usize, least: u32, points: f64) {
    let (sampled, dealt) = (tally(count, true), tally(count, false));
    for (name, sampled, dealt) in
        [("magnet", sampled.magnets, dealt.magnets), ("part", sampled.parts, dealt.parts)]
    {
        let mut compared = 0;
        for (chance, &(all, hits)) in &sampled {
            let (dealt_all, dealt_hits) = dealt.get(chance).copied().unwrap_or_default();
            let [ours, theirs] = [(hits, all), (dealt_hits, dealt_all)]
                .map(|(hits, all)| 100.0 * f64::from(hits) / f64::from(all));
            if all.min(dealt_all) >= least {
                println!(
                    "{name} predicted {chance}%: sampled {ours:.1}% of {all}, dealt {theirs:.1}% of {dealt_all}"
                );
                assert!((ours - theirs).abs() <= points);
                compared += 1;
            }
        }
        assert!(compared >= 2);
    }
}

#[test]
fn sampled_frequencies_are_those_of_a_deal() {
    assert_frequencies_agree(10_000, 500, 7.0);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_samples_are_within_two_points_of_a_deal() {
    assert_frequencies_agree(1_000_000, 10_000, 2.0);
}

/// The sampler after it has given this answer, if it does in two thousand draws.
fn after(
    sampler: &Sampler,
    record: &Record<Myretuen>,
    action: Action,
    random: &mut Random,
) -> Option<Sampler> {
    (0..2000).find_map(|_| {
        let mut trial = sampler.clone();
        (trial.draw(record, random) == Some(action)).then_some(trial)
    })
}

fn share(
    sampler: &Sampler,
    record: &Record<Myretuen>,
    action: Action,
    draws: u32,
    random: &mut Random,
) -> f64 {
    (0..draws).filter(|_| sampler.clone().draw(record, random) == Some(action)).count() as f64
        / f64::from(draws)
}

const SNAP: Action = Action::Magnet { attracted: true };

/// Of the 7 × 7 + 6 × 6 ways for two pairs of red and yellow to be alike, 6 × 6 have all four alike.
#[test]
fn two_hunters_who_have_each_caught_one_of_the_others_attract_36_times_in_85() {
    let position = "players=3 stacks=h4:r,g4:y,f4:r,e4:y dice=12";
    let mut record =
        Record::new(Myretuen::from_position(Variant::Box, Options::default(), position).unwrap());
    let (mut sampler, mut random) = (Sampler::default(), Random::new(&Seed::from_number(1)));
    for token in "h4-g4 snap nest 12 e4-f4 snap nest 12 nest nest 12 g4-f4".split(' ') {
        let is_harmless = |action: &Action| matches!(action, Action::Leg(leg) if leg.from == Origin::Nest && leg.steps < 3 && record.game().ants().top(leg.to).is_none());
        match token {
            "snap" => {
                sampler = after(&sampler, &record, SNAP, &mut random).unwrap();
                record.play(SNAP).unwrap();
            }
            "nest" => record.play(record.game().actions().into_iter().find(is_harmless).unwrap()).unwrap(),
            token => record.play_text(token).unwrap(),
        }
    }
    let found = share(&sampler, &record, SNAP, 4000, &mut random);
    assert!((found - 36.0 / 85.0).abs() < 0.025, "{found}");
}

#[test]
fn parts_in_the_queens_of_a_start_position_count_as_seen() {
    let position = "players=3 queens=r:yyyyyy.,g:yyyyy.. captives=y dice=12 spent=12";
    let record = Record::new(Myretuen::from_position(Variant::Box, Options::default(), position).unwrap());
    let mut random = Random::new(&Seed::from_number(1));
    let drawn: Vec<Action> = (0..90).filter_map(|_| Sampler::default().draw(&record, &mut random)).collect();
    let count = |part: usize| drawn.iter().filter(|&&action| action == Action::Part(Part::ALL[part])).count();
    assert_eq!(count(5) + count(6), 90);
    assert!((20..=40).contains(&count(5)), "{}", count(5));
}

/// Every device has the sampler's deals. What they add to the record shows in how two samplers of one game differ.
#[test]
#[ignore = "takes minutes"]
fn the_deals_tell_little_that_the_record_does_not() {
    const DRAWS: u32 = 1500;
    let (mut random, mut squares, mut unforeseen) = (Random::new(&Seed::from_number(5)), Vec::new(), 0);
    for number in 0..12 {
        let mut record =
            Record::new(Myretuen::new(Variant::Box, Myretuen::options_for(2 + number % 3).unwrap()));
        let (mut ours, mut other, mut revealed) = (Sampler::default(), Sampler::default(), 0);
        while record.next().outcome().is_none() && revealed < 160 {
            let before = ours.clone();
            let Some(action) = ours.draw(&record, &mut random) else {
                let game = record.game();
                let throw = || Action::Throw(Seed::from_number(number as u64).throw(record.cursor() as u32));
                let is_choice = matches!(game.next(), Next::Choice(_));
                record.play(if is_choice { eager_action(game, &mut random) } else { throw() }).unwrap();
                continue;
            };
            revealed += 1;
            if revealed % 13 == 0 {
                let [a, b] =
                    [&before, &other].map(|sampler| share(sampler, &record, action, DRAWS, &mut random));
                let noise = (a * (1.0 - a) + b * (1.0 - b)) / f64::from(DRAWS);
                squares.push(((a - b).powi(2) - noise) / 2.0);
            }
            let Some(followed) = after(&other, &record, action, &mut random) else {
                unforeseen += 1;
                break;
            };
            other = followed;
            record.play(action).unwrap();
        }
    }
    let points = 100.0 * (squares.iter().sum::<f64>() / squares.len() as f64).max(0.0).sqrt();
    println!("root mean square over {} answers: {points:.1} points", squares.len());
    println!(
        "{unforeseen} of about {} answers were all but impossible to the other sampler",
        13 * squares.len()
    );
    assert!(points < 2.0 && unforeseen <= 2);
}
