texts! {
    toute_table() { en: "Toute-table", da: "Toute-table", fr: "Toute-table" }
    tables_summary() {
        en: "Old French backgammon, and the modern game. Race your fifteen men home.",
        da: "Gammel fransk backgammon og det moderne spil. Få dine femten brikker hjem først.",
        fr: "L’ancêtre du backgammon, et le jeu moderne. Ramenez vos quinze dames.",
    }
    toute_table_summary() {
        en: "A reconstruction of the old game: the starter is drawn by lot, a win counts double at most, and there is no cube.",
        da: "En rekonstruktion af det gamle spil: Der trækkes lod om at begynde, en sejr tæller højst dobbelt, og der dobles ikke.",
        fr: "Une reconstitution du jeu ancien\u{a0}: la primauté est tirée au sort, une partie compte au plus double, sans videau.",
    }
    backgammon() { en: "Backgammon", da: "Backgammon", fr: "Backgammon" }
    backgammon_summary() {
        en: "The modern game, with the doubling cube, gammons, backgammons and the Crawford rule.",
        da: "Det moderne spil med doblingsterning, gammon, backgammon og Crawford-reglen.",
        fr: "Le jeu moderne, avec videau, gammon, backgammon et règle Crawford.",
    }
    length() { en: "Length", da: "Længde", fr: "Durée" }
    one_game() { en: "One game", da: "Ét parti", fr: "Une partie" }
    match_to(points: u16) { en: "Match to {points} points", da: "Match til {points} point", fr: "Match en {points} points" }
    unlimited() { en: "Unlimited play", da: "Spil uden grænse", fr: "Parties libres" }
    with_cube() { en: "Doubling cube", da: "Doblingsterning", fr: "Videau" }
    jacoby() {
        en: "Jacoby rule: gammons count only after a double",
        da: "Jacoby-reglen: gammon tæller først efter en dobling",
        fr: "Règle Jacoby\u{a0}: les gammons ne comptent qu’après un doublement",
    }

    bar() { en: "bar", da: "bar", fr: "barre" }
    off() { en: "off", da: "af", fr: "sortie" }
    point() { en: "point", da: "point", fr: "point" }
    points() { en: "points", da: "point", fr: "points" }
    pip() { en: "pip", da: "pip", fr: "pip" }
    pips() { en: "pips", da: "pips", fr: "pips" }
    ace() { en: "ace", da: "en", fr: "as" }
    two() { en: "two", da: "to", fr: "deux" }
    three() { en: "three", da: "tre", fr: "trois" }
    four() { en: "four", da: "fire", fr: "quatre" }
    five() { en: "five", da: "fem", fr: "cinq" }
    six() { en: "six", da: "seks", fr: "six" }
    throw_call(high: &str, low: &str) {
        en: "The throw is {high} and {low}.", da: "Slaget er {high} og {low}.", fr: "Les dés donnent {high} et {low}.",
    }
    doublet_call(face: u8) {
        en: "A doublet: play {face} four times.",
        da: "Dobbeltslag: Flyt {face} fire gange.",
        fr: "Un doublet\u{a0}: jouez quatre fois {face}.",
    }
    exclaimed(name: &str, more: &str) { en: "{name}! {more}", da: "{name}! {more}", fr: "{name}\u{a0}! {more}" }

    starts() { en: "Starts", da: "Begynder", fr: "Commence" }
    double() { en: "Double", da: "Dobl", fr: "Doubler" }
    take() { en: "Take", da: "Tag imod", fr: "Prendre" }
    drop() { en: "Drop", da: "Afslå", fr: "Passer" }
    next_game() { en: "Next game", da: "Næste parti", fr: "Partie suivante" }
    single_game() { en: "Single game", da: "Enkelt parti", fr: "Partie simple" }
    double_game() { en: "Double game", da: "Dobbelt parti", fr: "Partie double" }
    whole_match() { en: "Whole match", da: "Hele matchen", fr: "Tout le match" }
    gammon() { en: "Gammon", da: "Gammon", fr: "Gammon" }

    throw_or_double_task() { en: "throw the dice, or double.", da: "slå med terningerne, eller dobl.", fr: "lancez les dés, ou doublez." }
    doubled_task(stake: u32) {
        en: "take the double and play for {stake}, or drop this game.",
        da: "tag imod doblingen og spil om {stake}, eller afslå og tab partiet.",
        fr: "prenez le videau à {stake}, ou passez et perdez cette partie.",
    }
    conceded_task(name: &str, points: &str) {
        en: "{name} offers to resign for {points}. Do you accept?",
        da: "{name} vil give op for {points}. Siger du ja?",
        fr: "{name} propose d’abandonner pour {points}. Acceptez-vous\u{a0}?",
    }
    next_game_task() { en: "start the next game.", da: "start næste parti.", fr: "lancez la partie suivante." }
    move_man_task() { en: "move a man.", da: "flyt en brik.", fr: "avancez une dame." }
    enter_task() { en: "bring your man in from the bar.", da: "sæt din brik ind fra baren.", fr: "rentrez votre dame depuis la barre." }
    bear_off_task() { en: "bear off a man, or move one.", da: "tag en brik af, eller flyt en.", fr: "sortez une dame, ou avancez-en une." }
    tap_man_task() { en: "tap a man to move it.", da: "tryk på en brik for at flytte den.", fr: "touchez une dame pour l’avancer." }
    confirm_task() {
        en: "tap the dice to end your turn.",
        da: "tryk på terningerne for at afslutte turen.",
        fr: "touchez les dés pour finir le tour.",
    }
    rest_lost_task() {
        en: "the rest of the throw cannot be played. End your turn.",
        da: "resten af slaget kan ikke bruges. Afslut turen.",
        fr: "le reste du lancer est injouable. Finissez le tour.",
    }
    no_move_task() {
        en: "no man can move. End your turn.", da: "ingen brik kan flytte. Afslut turen.", fr: "aucune dame ne peut jouer. Finissez le tour.",
    }

    won_the_lot(name: &str) {
        en: "{name} was drawn by lot to start.", da: "{name} vandt lodtrækningen og begynder.", fr: "Le sort désigne {name} pour commencer.",
    }
    won_the_opening(name: &str, high: u8, low: u8) {
        en: "{name} threw {high} against {low}, and plays both dice.",
        da: "{name} slog {high} mod {low} og bruger begge terninger.",
        fr: "{name} a fait {high} contre {low}, et joue les deux dés.",
    }
    opening_tied(face: u8) {
        en: "Both threw {face}, so the opening is thrown again.",
        da: "Begge slog {face}, så der slås om.",
        fr: "Les deux ont fait {face}\u{a0}: on relance.",
    }
    scores(name: &str, points: &str, margin: &str) {
        en: "{name} scores {points} ({margin}).", da: "{name} får {points} ({margin}).", fr: "{name} marque {points} ({margin}).",
    }
    throw_lost(name: &str) {
        en: "{name} could not move, and loses the throw.", da: "{name} kunne ikke flytte og mister slaget.", fr: "{name} n’a pas pu jouer, et perd son lancer.",
    }
    die_lost(name: &str) {
        en: "{name} could not play the whole throw. The rest is lost.",
        da: "{name} kunne ikke bruge hele slaget. Resten er tabt.",
        fr: "{name} n’a pas pu jouer tout son lancer. Le reste est perdu.",
    }
    shut_out(name: &str) {
        en: "All six points are closed, so {name} cannot come in from the bar.",
        da: "Alle seks felter er lukket, så {name} kan ikke komme ind fra baren.",
        fr: "Les six flèches sont fermées\u{a0}: {name} ne peut pas rentrer.",
    }
    took_double(name: &str) { en: "{name} takes the double.", da: "{name} tager imod doblingen.", fr: "{name} prend le videau." }
    men_on(men: u8, place: &str) { en: "{men} on {place}", da: "{men} på {place}", fr: "{men} en {place}" }
    cube_stands(value: u32, owner: &str) { en: "Cube: {value}, {owner}.", da: "Doblingsterning: {value}, {owner}.", fr: "Videau\u{a0}: {value}, {owner}." }
    in_the_middle() { en: "in the middle", da: "i midten", fr: "au milieu" }
    already_off(men: usize) { en: "{men} of 15 borne off", da: "{men} af 15 er taget af", fr: "{men} sur 15 déjà dehors" }
    crawford() {
        en: "The Crawford game: nobody may double.", da: "Crawford-partiet: Ingen må doble.", fr: "Partie Crawford\u{a0}: personne ne peut doubler.",
    }

    throw_first() { en: "Throw the dice first.", da: "Slå først med terningerne.", fr: "Lancez d’abord les dés." }
    no_man_there() { en: "You have no man there.", da: "Du har ingen brik der.", fr: "Vous n’avez pas de dame ici." }
    must_enter() {
        en: "A man on the bar must come in first.", da: "En brik på baren skal ind først.", fr: "Il faut d’abord rentrer la dame battue.",
    }
    point_closed() {
        en: "Two or more of the other side’s men close a point.",
        da: "To eller flere af modstanderens brikker lukker et felt.",
        fr: "Deux dames adverses ou plus ferment une flèche.",
    }
    wrong_way() { en: "Men only move toward their home.", da: "Brikker flytter kun hjemad.", fr: "Les dames n’avancent que vers leur jan." }
    no_such_die() { en: "The dice do not take it there.", da: "Terningerne fører ikke derhen.", fr: "Les dés ne mènent pas là." }
    not_all_home() {
        en: "All your men must be home before you bear off.",
        da: "Alle dine brikker skal være hjemme, før du tager af.",
        fr: "Toutes vos dames doivent être dans leur jan avant de sortir.",
    }
    higher_men_first() {
        en: "A higher die bears off only your rearmost man.",
        da: "En for høj terning må kun tage din bageste brik af.",
        fr: "Un dé trop fort ne sort que la dame la plus reculée.",
    }
    must_play_all() {
        en: "You must play as much of the throw as you can.",
        da: "Du skal bruge så meget af slaget, som du kan.",
        fr: "Il faut jouer le plus possible du lancer.",
    }
    must_play_higher() {
        en: "When only one die can be played, it must be the higher.",
        da: "Når kun én terning kan bruges, skal det være den højeste.",
        fr: "Si un seul dé est jouable, ce doit être le plus fort.",
    }
    throw_used() { en: "The whole throw has been played.", da: "Hele slaget er brugt.", fr: "Tout le lancer a été joué." }
}
