//! The coach's reasons in plain words. `docs/coach.md` says when each is true.

use tavl_protocol::coach::{Proven, Reason};

use super::Lang;

texts! {
    one_move() { en: "move", da: "træk", fr: "coup" }
    moves() { en: "moves", da: "træk", fr: "coups" }
    checker() { en: "man", da: "brik", fr: "dame" }
    checkers() { en: "men", da: "brikker", fr: "dames" }
    captive() { en: "captive", da: "fange", fr: "captive" }
    captives() { en: "captives", da: "fanger", fr: "captives" }
    traded_for(more: &str, fewer: u8) { en: "{more} for {fewer}", da: "{more} for {fewer}", fr: "{more} contre {fewer}" }
    within(what: &str, moves: &str) { en: "{what} within {moves}", da: "{what} inden for {moves}", fr: "{what} en {moves}" }

    only_move() { en: "Nothing else is allowed.", da: "Andet er ikke tilladt.", fr: "Rien d’autre n’est permis." }
    by_judgement() {
        en: "No simple fact decides here: it is the coach’s judgement.",
        da: "Der er ingen enkel grund: det er trænerens skøn.",
        fr: "Aucun fait simple ne tranche\u{a0}: c’est l’avis du coach.",
    }
    proven_win() {
        en: "Proven: with perfect play it wins, draw rules aside.",
        da: "Bevist: med perfekt spil vinder det, bortset fra remisreglerne.",
        fr: "Prouvé\u{a0}: en jeu parfait cela gagne, règles de nulle mises à part.",
    }
    proven_draw() {
        en: "Proven: with perfect play it is a draw.",
        da: "Bevist: med perfekt spil ender det uafgjort.",
        fr: "Prouvé\u{a0}: en jeu parfait la partie est nulle.",
    }
    proven_loss() {
        en: "Proven: it loses to perfect play, draw rules aside.",
        da: "Bevist: det taber mod perfekt spil, bortset fra remisreglerne.",
        fr: "Prouvé\u{a0}: cela perd contre un jeu parfait, règles de nulle mises à part.",
    }
    a_proven_win() { en: "Proven win", da: "Bevist sejr", fr: "Gain prouvé" }
    a_proven_draw() { en: "Proven draw", da: "Bevist remis", fr: "Nulle prouvée" }
    a_proven_loss() { en: "Proven loss", da: "Bevist tab", fr: "Perte prouvée" }
    played_only_draws() { en: "The move played only draws.", da: "Det spillede træk giver kun uafgjort.", fr: "Le coup joué ne fait que nulle." }
    played_loses() { en: "The move played loses.", da: "Det spillede træk taber.", fr: "Le coup joué perd." }
    wins_at_once() { en: "It wins the game.", da: "Det vinder spillet.", fr: "Cela gagne la partie." }
    wins_by_force(moves: &str) {
        en: "It wins the game within {moves}.", da: "Det vinder spillet inden for {moves}.", fr: "Cela gagne la partie en {moves} au plus.",
    }
    avoids_defeat(rival: &str, moves: &str) {
        en: "{rival} loses the game within {moves}.",
        da: "{rival} taber spillet inden for {moves}.",
        fr: "{rival} perd la partie en {moves} au plus.",
    }
    wins_men(trade: &str) { en: "It wins {trade}.", da: "Det vinder {trade}.", fr: "Cela gagne {trade}." }
    saves_men(rival: &str, trade: &str) { en: "{rival} loses {trade}.", da: "{rival} taber {trade}.", fr: "{rival} perd {trade}." }
    blockades(moves: &str) {
        en: "A blockade: it wins within {moves}, as the other side is left without a move.",
        da: "En blokade: det vinder inden for {moves}, for modstanderen kan til sidst ikke trække.",
        fr: "Un blocage\u{a0}: cela gagne en {moves} au plus, l’adversaire ne pouvant plus jouer.",
    }
    line_wins(trade: &str) {
        en: "Against the best defence found, it wins {trade}.",
        da: "Mod det bedste forsvar, træneren ser, vinder det {trade}.",
        fr: "Contre la meilleure défense trouvée, cela gagne {trade}.",
    }
    line_loses(rival: &str, trade: &str) {
        en: "{rival} loses {trade}, even with the best defence found.",
        da: "{rival} taber {trade}, selv med det bedste forsvar, træneren ser.",
        fr: "{rival} perd {trade}, même avec la meilleure défense trouvée.",
    }
    cramps(moves: &str, instead_of: u8) {
        en: "It leaves the other side {moves} to choose from, not {instead_of}.",
        da: "Modstanderen får {moves} at vælge imellem, ikke {instead_of}.",
        fr: "Cela laisse {moves} à l’adversaire, au lieu de {instead_of}.",
    }
    more_room(moves: u8, instead_of: u8) {
        en: "It leaves its own side {moves} steps free, not {instead_of}.",
        da: "Egne brikker får {moves} frie skridt, ikke {instead_of}.",
        fr: "Cela garde {moves} pas libres à son camp, au lieu de {instead_of}.",
    }

    breaks_through(moves: &str) {
        en: "A breakthrough: nothing stops a king within {moves}.",
        da: "Et gennembrud: intet kan forhindre en dronning inden for {moves}.",
        fr: "Une percée\u{a0}: rien n’empêche d’aller à dame en {moves}.",
    }
    stops_breakthrough(rival: &str, moves: &str) {
        en: "{rival} lets the other side break through to a king within {moves}.",
        da: "{rival} lader modstanderen bryde igennem til dronning inden for {moves}.",
        fr: "{rival} laisse l’adversaire percer et aller à dame en {moves}.",
    }
    takes_opposition() {
        en: "It gets the opposition: when the pieces meet, the other side must give way.",
        da: "Det giver oppositionen: når brikkerne mødes, må modstanderen vige.",
        fr: "Cela prend l’opposition\u{a0}: quand les pions se rencontrent, l’adversaire doit céder.",
    }
    takes_centre() { en: "It brings a man to the centre.", da: "Det får en brik ind i midten.", fr: "Cela amène un pion au centre." }
    guards() { en: "It keeps the back row on guard.", da: "Det lader bageste række holde vagt.", fr: "Cela garde la rangée du fond." }
    crowns_now() { en: "It crowns a king.", da: "Det giver en dronning.", fr: "Cela fait une dame." }
    crowns_soon(moves: &str) {
        en: "It heads for a king in {moves}.", da: "Det går efter en dronning om {moves}.", fr: "Cela vise une dame en {moves}.",
    }
    exchanges(pieces: &str) {
        en: "It exchanges {pieces} each.", da: "Det bytter {pieces} fra hver side.", fr: "Cela échange {pieces} de chaque côté.",
    }
    stops_capture() { en: "It stops a capture.", da: "Det afværger et slag.", fr: "Cela pare une prise." }
    threatens_capture(pieces: &str) {
        en: "It threatens to take {pieces}.", da: "Det truer med at slå {pieces}.", fr: "Cela menace de prendre {pieces}.",
    }

    closes_mill() { en: "It closes a mill.", da: "Det lukker en mølle.", fr: "Cela ferme un moulin." }
    makes_running_mill() {
        en: "A running mill: one man can step to and fro between two mills.",
        da: "En rendemølle: én brik kan gå frem og tilbage mellem to møller.",
        fr: "Un moulin va-et-vient\u{a0}: un pion peut passer d’un moulin à l’autre.",
    }
    makes_double_mill() {
        en: "A double mill: it threatens two at once, and no move stops both.",
        da: "En dobbeltmølle: det truer med to på én gang, og intet træk stopper begge.",
        fr: "Un double moulin\u{a0}: cela en menace deux à la fois, et aucun coup ne pare les deux.",
    }
    mill_next_move() {
        en: "It closes a mill next move, whatever the answer.",
        da: "Det lukker en mølle i næste træk, uanset svaret.",
        fr: "Cela ferme un moulin au coup suivant, quelle que soit la réponse.",
    }
    takes_crossing() {
        en: "It takes a point where four ways meet.", da: "Det tager et punkt, hvor fire veje mødes.", fr: "Cela prend un point où quatre voies se croisent.",
    }
    stops_mill() { en: "It stops a mill.", da: "Det forhindrer en mølle.", fr: "Cela empêche un moulin." }
    threatens_mill() { en: "It threatens a mill.", da: "Det truer med en mølle.", fr: "Cela menace de fermer un moulin." }

    hits(men: &str) { en: "It puts {men} on the bar.", da: "Det slår {men} hjem.", fr: "Cela bat {men}." }
    primes(points: u8) {
        en: "It builds {points} points in a row.", da: "Det lukker {points} felter på stribe.", fr: "Cela aligne {points} cases fermées.",
    }
    makes_point(point: &str) { en: "It makes point {point}.", da: "Det lukker felt {point}.", fr: "Cela ferme la flèche {point}." }
    no_shots() {
        en: "It leaves no throw that hits.", da: "Intet slag kan ramme bagefter.", fr: "Plus aucun lancer ne peut battre une dame.",
    }
    fewer_shots(shots: u8, instead_of: u8) {
        en: "It can be hit by {shots} of 36 throws, not {instead_of}.",
        da: "Det kan rammes af {shots} af 36 slag, ikke {instead_of}.",
        fr: "Le risque d’être battu est de {shots} sur 36, au lieu de {instead_of}.",
    }
    races(pips: &str) {
        en: "It starts a plain race, {pips} ahead.",
        da: "Det starter et rent kapløb med {pips} i forspring.",
        fr: "Cela lance la course avec {pips} d’avance.",
    }
    escapes(men: &str) {
        en: "It brings {men} out of the other side’s home.",
        da: "Det får {men} ud af modstanderens hjem.",
        fr: "Cela sort {men} du jan adverse.",
    }
    splits() { en: "It splits the rearmost men.", da: "Det deler de bageste brikker.", fr: "Cela sépare les dames arrière." }
    comes_home(men: &str) { en: "It brings {men} home.", da: "Det får {men} hjem.", fr: "Cela amène {men} dans son jan." }
    bears_off(men: &str) { en: "It bears off {men}.", da: "Det tager {men} af.", fr: "Cela sort {men}." }
    doubles(chance: &str) {
        en: "A {chance} chance is enough to double, though the other side should take.",
        da: "{chance} chance er nok til at doble, selv om modstanderen bør tage imod.",
        fr: "{chance} de chances suffisent pour doubler, même si l’adversaire doit prendre.",
    }
    cashes(chance: &str) {
        en: "Against a {chance} chance, the other side should drop.",
        da: "Over for {chance} chance bør modstanderen afslå.",
        fr: "Face à {chance} de chances, l’adversaire doit passer.",
    }
    waits(chance: &str) {
        en: "With a {chance} chance, waiting is better than doubling.",
        da: "Med {chance} chance er det bedre at vente end at doble.",
        fr: "Avec {chance} de chances, mieux vaut attendre que doubler.",
    }
    too_good(chance: &str) {
        en: "With a {chance} chance of a gammon, playing on is worth more than doubling.",
        da: "Med {chance} chance for gammon er det bedre at spille videre end at doble.",
        fr: "Avec {chance} de chances de gammon, continuer rapporte plus que doubler.",
    }
    takes(chance: &str) {
        en: "A {chance} chance is enough to take.", da: "{chance} chance er nok til at tage imod.", fr: "{chance} de chances suffisent pour prendre.",
    }
    drops(chance: &str, gammons: &str) {
        en: "A {chance} chance is too little, with a {gammons} risk of a gammon.",
        da: "{chance} chance er for lidt, når risikoen for gammon er {gammons}.",
        fr: "{chance} de chances, c’est trop peu avec {gammons} de risque de gammon.",
    }

    brings_home(captives: &str) {
        en: "It brings {captives} home this turn.", da: "Det får {captives} hjem i denne tur.", fr: "Cela ramène {captives} ce tour-ci.",
    }
    attacks(ants: &str, chance: &str) {
        en: "It attacks {ants} this turn, with a {chance} chance of a catch.",
        da: "Det angriber {ants} i denne tur, med {chance} chance for fangst.",
        fr: "Cela attaque {ants} ce tour-ci, avec {chance} de chances de capture.",
    }
    new_ant() { en: "It brings an ant out of the nest.", da: "Det får en myre ud af tuen.", fr: "Cela sort une fourmi du nid." }
    frees(ants: &str) { en: "It frees {ants} from prison.", da: "Det befrier {ants} fra fængslet.", fr: "Cela libère {ants} de prison." }
    claims_cell(ants: &str) {
        en: "It goes for {ants} in prison.", da: "Det går efter {ants} i fængslet.", fr: "Cela vise {ants} en prison.",
    }
    shelters(shots: u8, instead_of: u8) {
        en: "The next colour can attack the captives with {shots} of 36 throws, not {instead_of}.",
        da: "Næste farve kan angribe fangerne med {shots} af 36 slag, ikke {instead_of}.",
        fr: "Le risque que la couleur suivante attaque les captives est de {shots} sur 36, au lieu de {instead_of}.",
    }
    nears_home(captives: &str, fields: &str) {
        en: "It carries {captives} to {fields} from home.",
        da: "Det bærer {captives} hjemad, så der mangler {fields}.",
        fr: "Cela porte {captives} à {fields} du but.",
    }
    bars_the_way(captives: &str) {
        en: "It bars the way home for an ant with {captives}.",
        da: "Det spærrer vejen hjem for en myre med {captives}.",
        fr: "Cela barre le retour d’une fourmi chargée de {captives}.",
    }
}

impl Lang {
    /// The `words` about an action, and what is proven of it and of a worse one that was `played`.
    pub fn with_proof(self, words: String, proven: Option<Proven>, played: Option<Proven>) -> String {
        let proof = proven.map(|proven| match proven {
            Proven::Win => self.proven_win(),
            Proven::Draw => self.proven_draw(),
            Proven::Loss => self.proven_loss(),
        });
        let worse = played.filter(|_| played < proven);
        let worse = worse
            .map(|worse| if worse == Proven::Draw { self.played_only_draws() } else { self.played_loses() });
        [words].into_iter().chain(proof).chain(worse).collect::<Vec<_>>().join(" ")
    }

    /// In a list of moves.
    pub fn proven(self, proven: Proven) -> String {
        match proven {
            Proven::Win => self.a_proven_win(),
            Proven::Draw => self.a_proven_draw(),
            Proven::Loss => self.a_proven_loss(),
        }
    }

    /// `rival` names the action that the reason compares with, and `place_name` a point as the board labels it.
    pub fn reason(self, reason: Reason, rival: &str, place_name: &dyn Fn(u8) -> String) -> String {
        let counting = |one, other| move |number: u8| self.count(number.into(), one, other);
        type Noun = fn(Lang) -> String;
        let nouns: [(Noun, Noun); 5] = [
            (Lang::one_move, Lang::moves),
            (Lang::piece, Lang::pieces),
            (Lang::checker, Lang::checkers),
            (Lang::ant, Lang::ants),
            (Lang::captive, Lang::captives),
        ];
        let [in_moves, in_pieces, in_men, in_ants, in_captives] =
            nouns.map(|(one, other)| counting(one, other));
        let chance = |percent: u8| self.percent(percent.into());
        let trade = |more, fewer, moves| {
            let pieces = if fewer == 0 { in_pieces(more) } else { self.traded_for(&in_pieces(more), fewer) };
            if moves > 1 { self.within(&pieces, &in_moves(moves)) } else { pieces }
        };
        match reason {
            Reason::Forced => self.only_move(),
            Reason::Judgement => self.by_judgement(),
            Reason::Wins { moves: 1 } => self.wins_at_once(),
            Reason::Wins { moves } => self.wins_by_force(&in_moves(moves)),
            Reason::AvoidsDefeat { moves } => self.avoids_defeat(rival, &in_moves(moves)),
            Reason::Blockades { moves } => self.blockades(&in_moves(moves)),
            Reason::WinsMen { won, lost, moves, idea } => {
                self.with_idea(idea, self.wins_men(&trade(won, lost, moves)))
            }
            Reason::SavesMen { lost, won, moves, idea } => {
                self.with_punishment(idea, self.saves_men(rival, &trade(lost, won, moves)))
            }
            Reason::LineWins { men, moves } => self.line_wins(&trade(men, 0, moves)),
            Reason::LineLoses { men, moves } => self.line_loses(rival, &trade(men, 0, moves)),
            Reason::Compares { measure, count, instead_of } => self.comparison(measure, count, instead_of),
            Reason::BreaksThrough { moves } => self.breaks_through(&in_moves(moves)),
            Reason::StopsBreakthrough { moves } => self.stops_breakthrough(rival, &in_moves(moves)),
            Reason::Opposition => self.takes_opposition(),
            Reason::RunningMill => self.makes_running_mill(),
            Reason::DoubleMill => self.makes_double_mill(),
            Reason::Cramps { replies, instead_of } => self.cramps(&in_moves(replies), instead_of),
            Reason::Crowns { moves: 1 } => self.crowns_now(),
            Reason::Crowns { moves } => self.crowns_soon(&in_moves(moves)),
            Reason::Exchanges { men } => self.exchanges(&in_pieces(men)),
            Reason::MoreRoom { moves, instead_of } => self.more_room(moves, instead_of),
            Reason::Centre => self.takes_centre(),
            Reason::Guards => self.guards(),
            Reason::StopsCapture => self.stops_capture(),
            Reason::ThreatensCapture { men } => self.threatens_capture(&in_pieces(men)),
            Reason::ClosesMill => self.closes_mill(),
            Reason::MillNextMove => self.mill_next_move(),
            Reason::Crossing => self.takes_crossing(),
            Reason::StopsMill => self.stops_mill(),
            Reason::ThreatensMill => self.threatens_mill(),
            Reason::Hits { men } => self.hits(&in_men(men)),
            Reason::Primes { points } => self.primes(points),
            Reason::MakesPoint { point } => self.makes_point(&place_name(point)),
            Reason::FewerShots { shots: 0, .. } => self.no_shots(),
            Reason::FewerShots { shots, instead_of } => self.fewer_shots(shots, instead_of),
            Reason::Races { lead } => self.races(&self.count(lead.into(), Lang::pip, Lang::pips)),
            Reason::Escapes { men } => self.escapes(&in_men(men)),
            Reason::Splits => self.splits(),
            Reason::ComesHome { men } => self.comes_home(&in_men(men)),
            Reason::BearsOff { men } => self.bears_off(&in_men(men)),
            Reason::Doubles { percent } => self.doubles(&chance(percent)),
            Reason::Cashes { percent } => self.cashes(&chance(percent)),
            Reason::Waits { percent } => self.waits(&chance(percent)),
            Reason::TooGood { percent } => self.too_good(&chance(percent)),
            Reason::Takes { percent } => self.takes(&chance(percent)),
            Reason::Drops { percent, gammons } => self.drops(&chance(percent), &chance(gammons)),
            Reason::BringsHome { captives } => self.brings_home(&in_captives(captives)),
            Reason::Attacks { ants, percent } => self.attacks(&in_ants(ants), &chance(percent)),
            Reason::NewAnt => self.new_ant(),
            Reason::Frees { ants } => self.frees(&in_ants(ants)),
            Reason::Claims { ants } => self.claims_cell(&in_ants(ants)),
            Reason::Shelters { shots, instead_of } => self.shelters(shots, instead_of),
            Reason::NearsHome { captives, steps } => {
                self.nears_home(&in_captives(captives), &self.count(steps.into(), Lang::field, Lang::fields))
            }
            Reason::BarsTheWay { captives } => self.bars_the_way(&in_captives(captives)),
        }
    }
}
