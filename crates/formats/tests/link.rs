use tavl_formats::{
    Player, Setup,
    link::{Link, LinkError, PREFIX, Relation},
};
use tavl_rules::{Game, Random, RuleSet, Seed, Session, with_game};

fn played<G: Game>(variant: G::Variant) -> Vec<String> {
    let mut session = Session::new(G::new(variant, Default::default()), Seed::from_number(3));
    let mut random = Random::new(&session.seed());
    while session.record().cursor() < 120 && session.record().next().outcome().is_none() {
        if !session.deal() {
            session.play(random.pick(&session.record().game().actions()).unwrap().clone()).unwrap();
        }
    }
    let _ = session.play_text("resign:1");
    session.record().tokens().to_vec()
}

fn sample(rules: RuleSet) -> Link {
    let players = vec![Player { name: "Søren \"<b>\"\0".into(), ..Player::default() }, Player::default()];
    Link {
        game: "g".into(),
        setup: Setup::new(rules, players),
        tokens: with_game!(rules, |G, variant| played::<G>(variant)),
    }
}

fn address(link: &Link) -> String {
    format!("https://example.org/tavl/{PREFIX}{}", link.to_text().unwrap())
}

#[test]
fn every_rule_set_travels_in_about_a_byte_a_move_and_replays_under_another_seed() {
    for link in RuleSet::all().map(sample) {
        assert_eq!(Link::parse(&address(&link)).as_ref(), Ok(&link));
        assert!(link.to_text().unwrap().len() < 200 + link.tokens.len() * 3 / 2);
        let save = link.to_save(Seed::from_number(4));
        with_game!(link.setup.rules, |G, variant| assert_eq!(
            save.replay::<G>(variant).unwrap().record().tokens(),
            link.tokens
        ));
    }
}

/// Each line is a link of format 1, a tab, and its tokens. Every later release must open them.
#[test]
fn links_that_were_sent_still_open() {
    let lines: Vec<_> =
        include_str!("data/links-1.tsv").lines().map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(lines.len(), 11);
    for (address, tokens) in lines {
        assert_eq!(Link::parse(address).unwrap().tokens.join(" "), tokens);
    }
}

#[test]
fn a_link_cut_short_or_changed_anywhere_is_refused() {
    let address = address(&sample("morris".parse().unwrap()));
    for place in address.find("1.").unwrap() + 2..address.len() {
        let changed = format!(
            "{}{}{}",
            &address[..place],
            if &address[place..=place] == "x" { 'y' } else { 'x' },
            &address[place + 1..]
        );
        assert_eq!(
            [Link::parse(&address[..place]), Link::parse(&changed)],
            [const { Err(LinkError::Mangled) }; 2]
        );
    }
    assert_eq!(Link::parse(&address.replace("/1.", "/2.")), Err(LinkError::Newer(2)));
    assert_eq!(Link::parse("hello"), Err(LinkError::NoLink));
}

#[test]
fn a_link_survives_what_mail_and_chat_put_around_and_into_it() {
    let link = sample("tables".parse().unwrap());
    let address = address(&link);
    let wrapped = format!("Hej! <{}\r\n> {}>. Din tur", &address[..80], &address[80..]);
    assert_eq!(Link::parse(&wrapped), Ok(link));
}

#[test]
fn a_link_is_related_only_to_saves_of_its_own_game() {
    let with = |tokens: &str| Link {
        tokens: tokens.split(' ').map(str::to_owned).collect(),
        ..sample("morris".parse().unwrap())
    };
    let save = with("a1 d1").to_save(Seed::from_number(0));
    let relations =
        ["a1 d1", "a1 d1 g1", "a1", "a1 g7 g1"].map(|tokens| with(tokens).relation(&save).unwrap());
    assert_eq!(relations, [Relation::Same, Relation::Continues, Relation::Older, Relation::Conflicts]);
    assert_eq!(Link { game: "other".into(), ..with("a1 d1") }.relation(&save), None);
}

#[test]
fn a_huge_name_is_refused_and_the_longest_that_can_be_typed_is_not() {
    let named = |name: String| {
        let mut link = sample("morris".parse().unwrap());
        link.setup.players.iter_mut().for_each(|player| player.name.clone_from(&name));
        Link::parse(&address(&link)).map(drop)
    };
    assert_eq!(named("x".repeat(1 << 20)), Err(LinkError::TooLong));
    assert_eq!(named("🐜".repeat(100)), Ok(()));
}
