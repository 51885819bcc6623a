//! The figures of backgammon.

use tavl_protocol::coach::CubeAdvice;

use super::Lang;

texts! {
    numbers() { en: "Numbers", da: "Tal", fr: "Chiffres" }
    show_numbers() { en: "Equities in backgammon", da: "Equity i backgammon", fr: "Équités au backgammon" }
    numbers_explained() {
        en: "Equity and loss. Below: win, gammon, backgammon – for the other side",
        da: "Equity og tab. Under: sejr, gammon, backgammon – for modstanderen",
        fr: "Équité et perte. Dessous\u{a0}: gain, gammon, backgammon – pour l’adversaire",
    }
    no_numbers() { en: "Nothing is decided here.", da: "Her er intet at beslutte.", fr: "Il n’y a rien à décider ici." }
    plies(depth: u8) { en: "{depth}-ply", da: "{depth}-ply", fr: "{depth}-ply" }
    rolled_out(games: u32, margin: &str) { en: "±{margin}, {games} games", da: "±{margin}, {games} spil", fr: "±{margin}, {games} parties" }
    all_plays(count: usize) { en: "All {count} plays", da: "Alle {count} træk", fr: "Les {count} coups" }
    was_played() { en: "played", da: "spillet", fr: "joué" }
    look_deeper() { en: "Look deeper", da: "Se dybere", fr: "Approfondir" }
    roll_out() { en: "Roll out", da: "Rul ud", fr: "Rollout" }
    play_it() { en: "Play it", da: "Spil det", fr: "Le jouer" }
    inquiring() { en: "How far the work has come", da: "Så langt er beregningen", fr: "Avancement du calcul" }
    the_cube() { en: "Cube", da: "Dobling", fr: "Videau" }
    the_men() { en: "Checker play", da: "Brikspil", fr: "Jeu des dames" }

    no_double() { en: "No double", da: "Ingen dobling", fr: "Pas de double" }
    double_take() { en: "Double, take", da: "Dobl, tag", fr: "Double, prise" }
    double_pass() { en: "Double, pass", da: "Dobl, afslå", fr: "Double, passe" }
    not_doubling() { en: "not doubling", da: "ikke at doble", fr: "ne pas doubler" }
    should_wait(name: &str) { en: "{name}: no double.", da: "{name}: ingen dobling.", fr: "{name}\u{a0}: pas de double." }
    should_double(name: &str) { en: "{name}: double.", da: "{name}: dobl.", fr: "{name}\u{a0}: doubler." }
    should_play_on(name: &str) { en: "{name}: too good to double.", da: "{name}: for god til at doble.", fr: "{name}\u{a0}: trop bon pour doubler." }
    should_take(name: &str) { en: "{name}: take.", da: "{name}: tag imod.", fr: "{name}\u{a0}: prendre." }
    should_pass(name: &str) { en: "{name}: pass.", da: "{name}: afslå.", fr: "{name}\u{a0}: passer." }

    performance() { en: "Performance rating (PR)", da: "Performance rating (PR)", fr: "Performance (PR)" }
    pr(rating: &str) { en: "PR {rating}", da: "PR {rating}", fr: "PR {rating}" }
    checker_errors() { en: "Checker errors", da: "Fejl i brikspil", fr: "Erreurs de dames" }
    cube_errors() { en: "Cube errors", da: "Doblingsfejl", fr: "Erreurs de videau" }
    lost_over(loss: &str, decisions: u32) { en: "{loss} in {decisions}", da: "{loss} på {decisions}", fr: "{loss} en {decisions}" }
    performance_explained() {
        en: "PR is 500 times the equity lost per decision that was not obvious. Lower is better: below 5 is world class, and below 12.5 advanced. Errors are the equity lost, and the decisions that it was lost in. Luck is the equity that a player’s own throws gave.",
        da: "PR er 500 gange den tabte equity pr. beslutning, der ikke var oplagt. Lavere er bedre: under 5 er verdensklasse, og under 12,5 øvet. Fejl er den tabte equity og antallet af beslutninger. Held er den equity, spillerens egne slag gav.",
        fr: "Le PR vaut 500 fois l’équité perdue par décision non évidente. Plus il est bas, mieux c’est\u{a0}: moins de 5 est un niveau mondial, moins de 12,5 un niveau avancé. Les erreurs sont l’équité perdue et le nombre de décisions. Le hasard est l’équité donnée par ses propres lancers.",
    }
    progress_of(name: &str) { en: "{name}: PR match by match", da: "{name}: PR match for match", fr: "{name}\u{a0}: PR match par match" }
    over_matches(rating: &str, count: usize) {
        en: "PR {rating} over all that were reviewed ({count}). Lower is better.",
        da: "PR {rating} over alle gennemgåede ({count}). Lavere er bedre.",
        fr: "PR {rating} sur tous les bilans ({count}). Plus bas, c’est mieux.",
    }
}

impl Lang {
    /// With this language's decimal mark.
    pub fn decimal(self, figure: f32, places: usize) -> String {
        // Integers keep the formatting of floats out of the page's wasm.
        let (unit, size) = (10_u32.pow(places as u32), figure.abs());
        let (units, mark) =
            ((size * unit as f32).round() as u32, if self == Self::English { '.' } else { ',' });
        let sign = if figure < 0.0 && units > 0 { "−" } else { "" };
        format!("{sign}{}{mark}{:0places$}", units / unit, units % unit)
    }

    /// With its sign, to three places.
    pub fn equity(self, equity: f32) -> String {
        let figure = self.decimal(equity, 3);
        if figure.starts_with('−') { figure } else { format!("+{figure}") }
    }

    /// What each side should do.
    pub fn cube_advice(self, advice: CubeAdvice, doubler: &str, other: &str) -> String {
        let (first, second) = match advice {
            CubeAdvice::NoDouble => (self.should_wait(doubler), self.should_take(other)),
            CubeAdvice::DoubleTake => (self.should_double(doubler), self.should_take(other)),
            CubeAdvice::DoublePass => (self.should_double(doubler), self.should_pass(other)),
            CubeAdvice::TooGood => (self.should_play_on(doubler), self.should_pass(other)),
        };
        format!("{first} {second}")
    }
}

#[test]
fn figures_are_rounded_and_zero_has_no_minus() {
    assert_eq!([0.9996, -0.0004, -1.05].map(|it| Lang::English.equity(it)), ["+1.000", "+0.000", "−1.050"]);
    assert_eq!(Lang::Danish.decimal(7.04, 1), "7,0");
}
