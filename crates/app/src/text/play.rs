//! What is said at a table, in any game.

use tavl_protocol::Fault;
use tavl_rules::{Outcome, Reason, Side};

use super::Lang;

texts! {
    white() { en: "White", da: "Hvid", fr: "Blanc" }
    black() { en: "Black", da: "Sort", fr: "Noir" }
    addressed(name: &str, task: &str) { en: "{name}: {task}", da: "{name}: {task}", fr: "{name}\u{a0}: {task}" }
    choose_destination() { en: "choose where it goes.", da: "vælg, hvor den skal hen.", fr: "choisissez la destination." }
    choose_way() {
        en: "there is more than one way there. Choose one.",
        da: "der er mere end én vej derhen. Vælg en.",
        fr: "plusieurs chemins y mènent. Choisissez-en un.",
    }
    via(place: &str) { en: "Via {place}", da: "Via {place}", fr: "Par {place}" }
    throw_task() { en: "throw the dice.", da: "slå med terningerne.", fr: "lancez les dés." }
    throw() { en: "Throw", da: "Slå", fr: "Lancer" }
    end_turn() { en: "End turn", da: "Afslut tur", fr: "Finir le tour" }
    take_back() { en: "Take back", da: "Tag tilbage", fr: "Reprendre" }
    cancel() { en: "Cancel", da: "Annuller", fr: "Retour" }
    accept() { en: "Accept", da: "Ja tak", fr: "Accepter" }
    decline() { en: "Decline", da: "Nej tak", fr: "Refuser" }
    not_allowed() { en: "That is not possible now.", da: "Det kan ikke lade sig gøre nu.", fr: "Ce n’est pas possible maintenant." }
    not_yours() {
        en: "That piece is not yours.", da: "Den brik er ikke din.", fr: "Cette pièce n’est pas à vous.",
    }
    piece_blocked() {
        en: "That piece has nowhere to go.", da: "Den brik kan ikke komme nogen steder.", fr: "Cette pièce ne peut aller nulle part.",
    }

    not_a_move(examples: &str) {
        en: "That is not a legal move. Some that are: {examples}",
        da: "Det er ikke et lovligt træk. Det er for eksempel: {examples}",
        fr: "Ce coup n’est pas légal. En voici qui le sont\u{a0}: {examples}",
    }
    first_die_task() { en: "throw, and tap what the die shows.", da: "slå, og tryk på det, terningen viser.", fr: "lancez, puis touchez la face obtenue." }
    second_die_task(first: u8) {
        en: "the first die shows {first}. Tap the second.", da: "første terning viser {first}. Tryk på den anden.", fr: "le premier dé fait {first}. Touchez le second.",
    }
    automatic() { en: "this move plays itself.", da: "dette træk spilles af sig selv.", fr: "ce coup se joue tout seul." }
    to_play(name: &str) { en: "{name} is to play.", da: "{name} har tur.", fr: "{name} doit jouer." }

    board() { en: "Board", da: "Bræt", fr: "Plateau" }
    status() { en: "What happens", da: "Hvad der sker", fr: "Ce qui se passe" }
    tools() { en: "Tools", da: "Værktøjer", fr: "Outils" }
    empty() { en: "empty", da: "tomt", fr: "vide" }
    white_man() { en: "white man", da: "hvid brik", fr: "pion blanc" }
    black_man() { en: "black man", da: "sort brik", fr: "pion noir" }
    white_king() { en: "white king", da: "hvid dronning", fr: "dame blanche" }
    black_king() { en: "black king", da: "sort dronning", fr: "dame noire" }
    listed(what: &str, places: &str) { en: "{what}: {places}.", da: "{what}: {places}.", fr: "{what}\u{a0}: {places}." }
    picked_up(place: &str) { en: "{place} (picked up)", da: "{place} (taget op)", fr: "{place} (en main)" }
    is_target(place: &str) { en: "{place} (can be played)", da: "{place} (kan vælges)", fr: "{place} (jouable)" }
    is_movable(place: &str) { en: "{place} (can move)", da: "{place} (kan flytte)", fr: "{place} (peut bouger)" }

    leave() { en: "Leave", da: "Gå fra", fr: "Quitter" }
    leave_task() {
        en: "which computer shall take over your colour?", da: "hvilken computer skal overtage din farve?", fr: "quel ordinateur reprend votre couleur\u{a0}?",
    }
    next_turn() { en: "Next turn", da: "Næste tur", fr: "Tour suivant" }
    by_time(loser: &str) { en: "{loser} ran out of time.", da: "{loser} løb tør for tid.", fr: "{loser} n’a plus de temps." }
    out_of_time() { en: "Out of time", da: "Tiden løb ud", fr: "Temps écoulé" }
    undo() { en: "Undo", da: "Fortryd", fr: "Annuler" }
    redo() { en: "Redo", da: "Gentag", fr: "Rétablir" }
    flip() { en: "Flip", da: "Vend", fr: "Retourner" }
    mirror() { en: "Home side", da: "Spejlvend", fr: "Côté du jan" }
    draw() { en: "Draw", da: "Remis", fr: "Nulle" }
    stop() { en: "Stop", da: "Stop", fr: "Arrêter" }
    resign() { en: "Resign", da: "Giv op", fr: "Abandon" }
    new_game() { en: "New game", da: "Nyt spil", fr: "Nouvelle partie" }
    result() { en: "Result", da: "Resultat", fr: "Résultat" }
    what_next() { en: "What next", da: "Hvad nu", fr: "La suite" }
    play_again() { en: "Play again", da: "Spil igen", fr: "Rejouer" }
    play_character(name: &str) { en: "Next: play {name}", da: "Næste: spil mod {name}", fr: "Ensuite\u{a0}: affronter {name}" }
    see_the_board() { en: "See the board", da: "Se brættet", fr: "Voir le plateau" }
    resign_task() { en: "do you want to resign?", da: "vil du give op?", fr: "voulez-vous abandonner\u{a0}?" }
    concede_task() {
        en: "if you want to resign, choose what you give up.",
        da: "hvis du vil give op, så vælg, hvad du taber.",
        fr: "pour abandonner, choisissez ce que vous cédez.",
    }
    draw_offer(offerer: &str, other: &str) {
        en: "{offerer} offers a draw. {other}, do you accept?",
        da: "{offerer} tilbyder remis. {other}, siger du ja?",
        fr: "{offerer} propose la nulle. {other}, acceptez-vous\u{a0}?",
    }
    stop_offer(offerer: &str) {
        en: "{offerer} would like to stop here. Does everyone agree?",
        da: "{offerer} vil gerne stoppe her. Er alle enige?",
        fr: "{offerer} propose d’arrêter là. Tout le monde est d’accord\u{a0}?",
    }
    draw_declined(name: &str) {
        en: "{name} wants to play on.", da: "{name} vil spille videre.", fr: "{name} veut continuer.",
    }

    move_list() { en: "Moves", da: "Træk", fr: "Coups" }
    to_start() { en: "To the start", da: "Til begyndelsen", fr: "Au début" }
    step_back() { en: "One turn back", da: "En tur tilbage", fr: "Tour précédent" }
    step_forward() { en: "One turn forward", da: "En tur frem", fr: "Tour suivant" }
    back_to_game() { en: "Back to the game", da: "Tilbage til spillet", fr: "Revenir à la partie" }
    looking_back(turn: usize, turns: usize) {
        en: "Looking back: turn {turn} of {turns}.",
        da: "Tilbageblik: tur {turn} af {turns}.",
        fr: "Retour en arrière\u{a0}: tour {turn} sur {turns}.",
    }

    thinking(name: &str) { en: "{name} is thinking…", da: "{name} tænker …", fr: "{name} réfléchit…" }
    paused(name: &str) {
        en: "Paused before {name}’s move.", da: "Pause, før {name} trækker.", fr: "En pause. {name} doit jouer.",
    }
    play_on() { en: "Play on", da: "Spil videre", fr: "Continuer" }
    computer_failed() {
        en: "The computer has stopped. Your game is kept.",
        da: "Computeren er gået i stå. Dit spil er bevaret.",
        fr: "L’ordinateur s’est arrêté. Votre partie est conservée.",
    }
    computer_outdated() {
        en: "Tavl has been updated. Reload the page to play on; your game is kept.",
        da: "Tavl er opdateret. Genindlæs siden for at spille videre; dit spil er bevaret.",
        fr: "Tavl a été mis à jour. Rechargez la page pour continuer\u{a0}; votre partie est conservée.",
    }
    browser_too_old() {
        en: "This browser is too old for the computer and the coach (no WebAssembly SIMD). People can still play each other.",
        da: "Browseren er for gammel til computeren og træneren (ingen WebAssembly SIMD). I kan stadig spille mod hinanden.",
        fr: "Ce navigateur est trop ancien pour l’ordinateur et le coach (pas de WebAssembly SIMD). On peut toujours jouer entre humains.",
    }
    deleted_elsewhere() {
        en: "This game was deleted in another tab. A move saves it again.",
        da: "Spillet er slettet i en anden fane. Et træk gemmer det igen.",
        fr: "Cette partie a été supprimée dans un autre onglet. Un coup la réenregistre.",
    }
    try_again() { en: "Try again", da: "Prøv igen", fr: "Réessayer" }

    wins(winner: &str) { en: "{winner} wins", da: "{winner} vinder", fr: "{winner} gagne" }
    drawn() { en: "Nobody wins", da: "Uafgjort", fr: "Partie nulle" }
    by_resignation(loser: &str) { en: "{loser} resigned.", da: "{loser} gav op.", fr: "{loser} a abandonné." }
    by_the_file() { en: "so the file says.", da: "sådan står der i filen.", fr: "d’après le fichier." }
    by_agreement() {
        en: "the players agreed to stop.", da: "spillerne blev enige om at stoppe.", fr: "les joueurs ont convenu d’arrêter.",
    }
    by_repetition() {
        en: "the same position came a third time.",
        da: "samme stilling kom for tredje gang.",
        fr: "la même position est revenue trois fois.",
    }
    by_no_progress(moves: u8) {
        en: "{moves} moves each without progress.",
        da: "{moves} træk hver uden fremskridt.",
        fr: "{moves} coups chacun sans progrès.",
    }
    by_endgame_limit(moves: u8) {
        en: "this ending was not won within {moves} moves.",
        da: "slutspillet blev ikke vundet på {moves} træk.",
        fr: "cette finale n’a pas été gagnée en {moves} coups.",
    }
    by_no_pieces(loser: &str) {
        en: "{loser} has no pieces left.", da: "{loser} har ikke flere brikker.", fr: "{loser} n’a plus de pièces.",
    }
    by_two_men(loser: &str) {
        en: "{loser} has only two men left.", da: "{loser} har kun to brikker tilbage.", fr: "{loser} n’a plus que deux pions.",
    }
    by_blocking(loser: &str) { en: "{loser} cannot move.", da: "{loser} kan ikke flytte.", fr: "{loser} ne peut plus jouer." }
    by_bearing_off() {
        en: "all fifteen men are borne off.", da: "alle femten brikker er taget af.", fr: "les quinze dames sont sorties.",
    }
    by_refused_double(loser: &str) {
        en: "{loser} refused the double.", da: "{loser} afslog doblingen.", fr: "{loser} a refusé le videau.",
    }
    by_match_score() {
        en: "the match’s points are reached.", da: "matchens point er nået.", fr: "le score du match est atteint.",
    }
    by_queen() {
        en: "the ant queen is complete.", da: "myredronningen er samlet.", fr: "la reine des fourmis est complète.",
    }
    by_the_rules() { en: "the game is over.", da: "spillet er slut.", fr: "la partie est finie." }
}

impl Lang {
    pub fn side(self, side: Side) -> String {
        if side == Side::White { self.white() } else { self.black() }
    }

    pub fn piece_name(self, side: Side, is_king: bool) -> String {
        [[Self::white_man, Self::white_king], [Self::black_man, Self::black_king]][side.seat()]
            [usize::from(is_king)](self)
    }

    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::OtherBuild => self.computer_outdated(),
            Fault::OldBrowser => self.browser_too_old(),
            Fault::Stopped(_) => self.computer_failed(),
        }
    }

    /// Who won and why.
    pub fn why(self, outcome: Outcome, names: &[String]) -> String {
        let loser = &names[usize::from(outcome.winner == Some(0))];
        match outcome.reason {
            Reason::Resignation => self.by_resignation(loser),
            Reason::Agreement => self.by_agreement(),
            Reason::Repetition => self.by_repetition(),
            Reason::NoProgress(moves) => self.by_no_progress(moves),
            Reason::EndgameLimit(moves) => self.by_endgame_limit(moves),
            Reason::NoPieces => self.by_no_pieces(loser),
            Reason::TwoMen => self.by_two_men(loser),
            Reason::Blocked => self.by_blocking(loser),
            Reason::BorneOff => self.by_bearing_off(),
            Reason::DoubleRefused => self.by_refused_double(loser),
            Reason::MatchWon => self.by_match_score(),
            Reason::QueenComplete => self.by_queen(),
            _ => self.by_the_rules(),
        }
    }
}
