use tavl_rules::{
    Game, Random, Seed, Session,
    myretuen::{Myretuen, Variant},
};

/// Saved games hold a seed, so these values must never change.
#[test]
fn a_seed_gives_fixed_dice_and_a_fixed_deal() {
    let seed = Seed::from_number(1);
    let dice: Vec<String> = (0..8).map(|n| seed.throw(n).to_string()).collect();
    assert_eq!(dice.join(" "), "45 15 11 63 35 51 24 43");

    let position = "players=4 stacks=e13:y,f13:g,a9:b,a8:ryyyggbb,d4:r prison=yyy dice=11";
    let mut session =
        Session::new(Myretuen::from_position(Variant::Formica, Default::default(), position).unwrap(), seed);
    for token in ["nest-e13", "nest-a9", "pass", "21", "a8-a10"] {
        session.play_text(token).unwrap();
        session.reveal();
    }
    assert_eq!(
        session.record().tokens().join(" "),
        "nest-e13 bounce nest-a9 bounce pass 21 a8-a10 p6 p3 p6 p4 p1 p3 p3"
    );
}

#[test]
fn the_thirty_six_throws_are_equally_likely() {
    let mut counts = [0.0_f64; 36];
    for n in 0..36_000 {
        let [first, second] = Seed::from_number(7).throw(n).faces();
        counts[usize::from(6 * first + second - 7)] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    // The 0.1% and 99.9% points for 35 degrees of freedom.
    assert!((14.7..66.6).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn picking_from_nothing_gives_nothing() {
    assert_eq!(Random::new(&Seed::from_number(0)).pick::<u8>(&[]), None);
}

#[test]
fn debug_output_keeps_the_seed_secret() {
    assert_eq!(format!("{:?}", Seed([171; 32])), "Seed(secret)");
}
