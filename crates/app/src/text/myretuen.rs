use tavl_rules::myretuen::{Colour, Part};

use super::Lang;

texts! {
    myretuen() { en: "Myretuen", da: "Myretuen", fr: "Myretuen" }
    myretuen_summary() {
        en: "The anthill, for 2–4. Catch magnetic ants, carry them home and piece together a queen.",
        da: "For 2–4. Fang magnetiske myrer, bær dem hjem, og saml en myredronning.",
        fr: "La fourmilière, de 2 à 4. Attrapez des fourmis aimantées et reconstituez une reine.",
    }
    ant_from_nest() { en: "a new ant from the nest", da: "en ny myre fra tuen", fr: "une nouvelle fourmi du nid" }
    lone_ant() { en: "a lone ant", da: "en enlig myre", fr: "une fourmi seule" }
    ant_carrying(ants: &str) { en: "the ant that carries {ants}", da: "myren, der bærer {ants}", fr: "la fourmi qui porte {ants}" }
    attacking(colour: &str, ant: &str) { en: "attacking {colour} with {ant}", da: "at angribe {colour} med {ant}", fr: "attaquer {colour} avec {ant}" }
    running_home(ant: &str) { en: "running home with {ant}", da: "at løbe hjem med {ant}", fr: "rentrer avec {ant}" }
    running_to_prison(ant: &str) { en: "running to the prison with {ant}", da: "at løbe til fængslet med {ant}", fr: "aller à la prison avec {ant}" }
    running(ant: &str, fields: &str) { en: "running {fields} with {ant}", da: "at løbe {fields} med {ant}", fr: "avancer de {fields} avec {ant}" }
    placing_barricade() { en: "putting a barricade in the way", da: "at sætte en barrikade i vejen", fr: "poser une barricade" }
    myretuen_box() { en: "Myretuen (Danish edition)", da: "Myretuen (dansk udgave)", fr: "Myretuen (édition danoise)" }
    myretuen_box_summary() {
        en: "When the magnets repel, the attacker just goes back. An unofficial version of the published game.",
        da: "Når magneterne frastøder, går angriberen bare tilbage. En uofficiel udgave af det udgivne spil.",
        fr: "Si les aimants se repoussent, l’attaquante recule, sans plus. Version non officielle du jeu édité.",
    }
    formica() { en: "Formica", da: "Formica", fr: "Formica" }
    formica_summary() {
        en: "When the magnets repel, the attacker is caught itself. Quicker and riskier.",
        da: "Når magneterne frastøder, bliver angriberen selv fanget. Hurtigere og farligere.",
        fr: "Si les aimants se repoussent, l’attaquante est prise à son tour. Plus rapide et plus risqué.",
    }
    player_count(count: usize) { en: "{count} players", da: "{count} spillere", fr: "{count} joueurs" }
    one_queen() {
        en: "Shorter game: one queen wins, not both",
        da: "Kortere spil: Én dronning er nok til at vinde",
        fr: "Partie courte\u{a0}: une seule reine suffit",
    }

    quick_game() { en: "Quick game", da: "Hurtigt spil", fr: "Partie rapide" }
    rules_of_the_box() { en: "Rules of the box", da: "Æskens regler", fr: "Règle de la boîte" }
    whole_queen() { en: "Whole queen", da: "Hele dronningen", fr: "Reine entière" }
    parts_and_minutes(parts: usize, minutes: u32) {
        en: "{parts} parts, about {minutes} min",
        da: "{parts} dele, ca. {minutes} min.",
        fr: "{parts} morceaux, env. {minutes} min",
    }
    queens_won(count: usize) { en: "Queens won: {count}", da: "Vundne dronninger: {count}", fr: "Reines gagnées\u{a0}: {count}" }
    no_queens() {
        en: "Win a game of Myretuen, and the queen is yours.",
        da: "Vind et spil Myretuen, så er dronningen din.",
        fr: "Gagnez une partie de Myretuen, et la reine est à vous.",
    }
    red() { en: "Red", da: "Rød", fr: "Rouge" }
    yellow() { en: "Yellow", da: "Gul", fr: "Jaune" }
    green() { en: "Green", da: "Grøn", fr: "Vert" }
    blue() { en: "Blue", da: "Blå", fr: "Bleu" }
    crown() { en: "crown", da: "krone", fr: "couronne" }
    head() { en: "head", da: "hoved", fr: "tête" }
    chest() { en: "chest", da: "forkrop", fr: "thorax" }
    belly() { en: "belly", da: "bagkrop", fr: "abdomen" }
    wings() { en: "wings", da: "vinger", fr: "ailes" }
    front_legs() { en: "front legs", da: "forben", fr: "pattes avant" }
    hind_legs() { en: "hind legs", da: "bagben", fr: "pattes arrière" }
    ant() { en: "ant", da: "myre", fr: "fourmi" }
    ants() { en: "ants", da: "myrer", fr: "fourmis" }
    field() { en: "field", da: "felt", fr: "case" }
    fields() { en: "fields", da: "felter", fr: "cases" }
    nest() { en: "nest", da: "tue", fr: "nid" }
    out() { en: "out", da: "ude", fr: "éliminé" }
    or() { en: "or", da: "eller", fr: "ou" }
    snap() { en: "snap", da: "klik", fr: "clic" }
    bounce() { en: "bounce", da: "puf", fr: "boing" }
    barricade_on(field: &str) { en: "barricade {field}", da: "barrikade {field}", fr: "barricade {field}" }
    put_barricade() { en: "Put a barricade", da: "Sæt barrikade", fr: "Poser une barricade" }
    by_count(steps: u8) { en: "Run {steps}", da: "Gå {steps}", fr: "Avancer de {steps}" }

    with_colour(colour: &str, task: &str) { en: "with {colour}, {task}", da: "{colour} har tur – {task}", fr: "avec le {colour}, {task}" }
    move_ant_task(counts: &str, fields: &str) {
        en: "move an ant {counts} {fields}.", da: "flyt en myre {counts} {fields}.", fr: "avancez une fourmi de {counts} {fields}.",
    }
    put_barricade_task() {
        en: "put the barricade on an empty field.", da: "sæt barrikaden på et tomt felt.", fr: "posez la barricade sur une case vide.",
    }
    barricade_or_end_task() {
        en: "put or move a barricade, or end your turn.",
        da: "sæt eller flyt en barrikade, eller afslut turen.",
        fr: "posez ou déplacez une barricade, ou finissez le tour.",
    }
    no_leg_task() {
        en: "no ant can move. End your turn.", da: "ingen myre kan flytte. Afslut turen.", fr: "aucune fourmi ne peut bouger. Finissez le tour.",
    }
    first_emergency_task() {
        en: "no ants left! Make emergency throw 1 of 3.",
        da: "ingen myrer tilbage! Slå nødslag 1 af 3.",
        fr: "plus de fourmis\u{a0}! Faites le lancer de secours 1 sur 3.",
    }
    emergency_task(sums: &str, number: usize) {
        en: "throw {sums} to free your ants (try {number} of 3).",
        da: "slå {sums} for at befri dine myrer (forsøg {number} af 3).",
        fr: "faites {sums} pour libérer vos fourmis (essai {number} sur 3).",
    }

    opening(sums: &str, starter: &str) { en: "{sums}: {starter} starts.", da: "{sums}: {starter} begynder.", fr: "{sums}\u{a0}: {starter} commence." }
    opening_so_far(sums: &str) { en: "The highest throw starts. So far: {sums}.", da: "Det højeste slag begynder. Indtil nu: {sums}.", fr: "Le plus fort lancer commence. Pour l’instant\u{a0}: {sums}." }
    again_after_tie() { en: "A tie, so again:", da: "Lige, så om igen:", fr: "Égalité, on relance\u{a0}:" }
    doublet_news(name: &str) {
        en: "A doublet: {name} may put a barricade before or after moving, and throws again.",
        da: "Dobbeltslag: {name} må sætte en barrikade før eller efter sit træk og slår igen.",
        fr: "Un doublet\u{a0}: {name} peut poser une barricade avant ou après, et rejoue.",
    }
    snapped(attacker: &str, defender: &str, ants: &str) {
        en: "Snap! {attacker} catches {defender}: {ants}.",
        da: "Klik! {attacker} fanger {defender}: {ants}.",
        fr: "Clic\u{a0}! {attacker} attrape {defender}\u{a0}: {ants}.",
    }
    bounced(attacker: &str) {
        en: "Bounce! The magnets repel, and {attacker} goes back.",
        da: "Puf! Magneterne frastøder, og {attacker} må gå tilbage.",
        fr: "Boing\u{a0}! Les aimants se repoussent, et {attacker} recule.",
    }
    bounced_and_caught(attacker: &str, defender: &str) {
        en: "Bounce! The magnets repel, and {defender} catches {attacker}.",
        da: "Puf! Magneterne frastøder, og {defender} fanger {attacker}.",
        fr: "Boing\u{a0}! Les aimants se repoussent, et {defender} attrape {attacker}.",
    }
    new_parts(parts: &str) { en: "New for the queen: {parts}.", da: "Nyt til dronningen: {parts}.", fr: "Nouveau pour la reine\u{a0}: {parts}." }
    spare_parts(parts: &str) {
        en: "Already there, so off to prison: {parts}.",
        da: "Dubletter, som ryger i myrefængsel: {parts}.",
        fr: "En double, donc en prison\u{a0}: {parts}.",
    }
    spare_parts_freed(parts: &str) {
        en: "Already there, and freed from prison at once: {parts}.",
        da: "Dubletter, som straks bliver befriet fra fængslet: {parts}.",
        fr: "En double, et aussitôt hors de prison\u{a0}: {parts}.",
    }
    freed(name: &str, ants: &str) { en: "{name} frees {ants}.", da: "{name} befrier {ants}.", fr: "{name} libère {ants}." }
    claims(name: &str, ants: &str) {
        en: "{name} will take {ants} from the prison on leaving.",
        da: "{name} tager {ants} med fra fængslet, når den går.",
        fr: "{name} emportera {ants} de la prison en partant.",
    }
    took_prisoners(name: &str, ants: &str) {
        en: "{name} takes {ants} along from the prison.", da: "{name} tager {ants} med fra fængslet.", fr: "{name} emporte {ants} de la prison.",
    }
    emergency_failed(name: &str, sum: u8) {
        en: "{name} threw {sum} in the emergency, and waits.", da: "{name} slog {sum} i nødslag og må vente.", fr: "{name} a fait {sum} au lancer de secours, et attend.",
    }
    released(name: &str) {
        en: "{name} gets its ants out of prison.", da: "{name} får sine myrer ud af fængslet.", fr: "{name} sort ses fourmis de prison.",
    }
    stack_of(ants: &str) { en: "{ants}, from the top: ", da: "{ants}, fra toppen: ", fr: "{ants}, de haut en bas\u{a0}: " }
    nest_of(name: &str, ants: &str, parts: usize, all: usize) {
        en: "{name} has {ants} in the nest, and {parts} of the queen’s {all} parts.",
        da: "{name} har {ants} i tuen og {parts} af dronningens {all} dele.",
        fr: "{name} a {ants} au nid, et {parts} des {all} parties de la reine.",
    }
    cell_of(name: &str, ants: &str) {
        en: "{name} has {ants} in prison.", da: "{name} har {ants} i myrefængslet.", fr: "{name} a {ants} en prison.",
    }
    claimed_by(name: &str) {
        en: "{name} has a claim on the cell.", da: "{name} har krav på cellen.", fr: "{name} a un droit sur la cellule.",
    }

    barricade_news(name: &str) {
        en: "{name} puts a barricade. No ant can pass it.",
        da: "{name} sætter en barrikade. Ingen myre kan komme forbi.",
        fr: "{name} pose une barricade. Aucune fourmi ne passe.",
    }
    emergency_explained() {
        en: "The same sum twice, or three throws, gets the ants out of prison.",
        da: "Samme sum to gange, eller tre slag, får myrerne ud af fængslet.",
        fr: "Deux fois la même somme, ou trois lancers, et les fourmis sortent de prison.",
    }
    queen_part() { en: "queen part", da: "dronningedel", fr: "partie de reine" }
    queen_parts() { en: "queen parts", da: "dronningedele", fr: "parties de reine" }
    barricade() { en: "barricade", da: "barrikade", fr: "barricade" }
    start_of(name: &str) { en: "start of {name}", da: "start for {name}", fr: "départ de {name}" }
    goal_of(name: &str) { en: "goal of {name}", da: "mål for {name}", fr: "arrivée de {name}" }
    door_of(name: &str) { en: "prison field of {name}", da: "fængselsfelt for {name}", fr: "case prison de {name}" }
    still_hidden(parts: &str) { en: "Still to find: {parts}.", da: "Mangler endnu: {parts}.", fr: "Reste à trouver\u{a0}: {parts}." }
    known_parts(parts: &str) { en: "Known parts: {parts}.", da: "Kendte dele: {parts}.", fr: "Parties connues\u{a0}: {parts}." }
    attracts(fields: &str) { en: "Attracts {fields}.", da: "Tiltrækker {fields}.", fr: "Attire {fields}." }
    repels(fields: &str) { en: "Repels {fields}.", da: "Frastøder {fields}.", fr: "Repousse {fields}." }

    ant_stuck() {
        en: "No ant can go anywhere from there with these dice.",
        da: "Derfra kan ingen myre komme nogen steder med de terninger.",
        fr: "Avec ces dés, aucune fourmi ne peut partir de là.",
    }
    not_this_colour(name: &str) { en: "{name} is to move.", da: "{name} skal flytte.", fr: "C’est à {name} de jouer." }
    nest_empty() { en: "The nest is empty.", da: "Tuen er tom.", fr: "Le nid est vide." }
    resting() {
        en: "Ants that have just come home rest until their next turn.",
        da: "Myrer, der lige er kommet hjem, hviler til deres næste tur.",
        fr: "Les fourmis qui viennent de rentrer se reposent jusqu’à leur prochain tour.",
    }
    wrong_count() {
        en: "An ant goes exactly as far as one die, or both, show.",
        da: "En myre går præcis så langt, som én terning eller begge viser.",
        fr: "Une fourmi avance exactement d’un dé, ou des deux.",
    }
    barricaded() { en: "A barricade is in the way.", da: "En barrikade står i vejen.", fr: "Une barricade barre le chemin." }
    own_side() {
        en: "An ant cannot stop on one of its own side.", da: "En myre må ikke standse på en af sine egne.", fr: "Une fourmi ne s’arrête pas sur une alliée.",
    }
    foreign_goal() { en: "That is another colour’s goal.", da: "Det er en anden farves mål.", fr: "C’est l’arrivée d’une autre couleur." }
    must_turn_back() {
        en: "After a catch or a prison field, the ant must go back the way it came.",
        da: "Efter en fangst eller et fængselsfelt skal myren gå samme vej tilbage.",
        fr: "Après une prise ou une case prison, la fourmi doit rebrousser chemin.",
    }
    no_doublet() {
        en: "Only a doublet lets you put a barricade.", da: "Kun et dobbeltslag giver lov til en barrikade.", fr: "Seul un doublet permet de poser une barricade.",
    }
    barricade_used() {
        en: "A doublet gives only one barricade.", da: "Et dobbeltslag giver kun én barrikade.", fr: "Un doublet ne donne qu’une barricade.",
    }
    between_legs() {
        en: "Play the other die first, then the barricade.", da: "Brug den anden terning først, så barrikaden.", fr: "Jouez d’abord l’autre dé, puis la barricade.",
    }
    field_taken() { en: "A barricade needs an empty field.", da: "En barrikade skal stå på et tomt felt.", fr: "Une barricade se pose sur une case vide." }
}

impl Lang {
    pub fn colour(self, colour: Colour) -> String {
        [Self::red, Self::yellow, Self::green, Self::blue][colour.index()](self)
    }

    pub fn part(self, part: Part) -> String {
        [Self::crown, Self::head, Self::chest, Self::belly, Self::wings, Self::front_legs, Self::hind_legs]
            [part.index()](self)
    }

    /// Such as "3, 5 or 8".
    pub fn either(self, numbers: &[u8]) -> String {
        let mut numbers = numbers.to_vec();
        numbers.sort_unstable();
        match &numbers.iter().map(u8::to_string).collect::<Vec<_>>()[..] {
            [first @ .., last] if !first.is_empty() => format!("{} {} {last}", first.join(", "), self.or()),
            one => one.concat(),
        }
    }
}
