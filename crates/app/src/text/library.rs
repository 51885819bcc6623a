//! The saved games, their results and the bin.

use tavl_formats::SaveError;

use super::Lang;

texts! {
    in_progress() { en: "Games in progress", da: "Spil i gang", fr: "Parties en cours" }
    finished_games(count: usize) {
        en: "Finished games ({count})", da: "Færdige spil ({count})", fr: "Parties terminées ({count})",
    }
    unreadable_games() {
        en: "Saves that cannot be read", da: "Gemte spil, der ikke kan læses", fr: "Sauvegardes illisibles",
    }
    turn() { en: "turn", da: "tur", fr: "tour" }
    turns() { en: "turns", da: "ture", fr: "tours" }
    delete() { en: "Delete", da: "Slet", fr: "Supprimer" }
    deleted() { en: "The game is deleted.", da: "Spillet er slettet.", fr: "La partie est supprimée." }
    many_deleted(count: usize) { en: "{count} games are deleted.", da: "{count} spil er slettet.", fr: "{count} parties sont supprimées." }
    delete_finished() { en: "Delete the finished games", da: "Slet de færdige spil", fr: "Supprimer les parties terminées" }
    make_room() { en: "Make room", da: "Skaf plads", fr: "Faire de la place" }
    shelf() { en: "My games", da: "Mine spil", fr: "Mes parties" }
    no_games() { en: "No games are saved here yet.", da: "Der er ingen gemte spil endnu.", fr: "Aucune partie n’est encore enregistrée." }
    show_more() { en: "Show more", da: "Vis flere", fr: "Afficher la suite" }
    replay() { en: "Replay", da: "Se spillet igen", fr: "Revoir" }
    your_turn() { en: "Your turn", da: "Din tur", fr: "À vous de jouer" }
    turn_of(name: &str) { en: "{name} to play", da: "{name} har tur", fr: "{name} doit jouer" }
    won_by(name: &str) { en: "{name} won", da: "{name} vandt", fr: "{name} a gagné" }
    with_help() { en: "with undo or hints", da: "med fortryd eller tip", fr: "avec annulation ou conseil" }
    results() { en: "Results", da: "Resultater", fr: "Résultats" }
    you() { en: "You", da: "Dig", fr: "Vous" }
    people() { en: "people", da: "mennesker", fr: "humains" }
    won() { en: "Won", da: "Vundet", fr: "Gains" }
    drew() { en: "Drawn", da: "Lige", fr: "Nulles" }
    lost() { en: "Lost", da: "Tabt", fr: "Pertes" }
    helped() { en: "With help", da: "Med hjælp", fr: "Avec aide" }
    save_damaged(cause: &str) {
        en: "This save is damaged: {cause}",
        da: "Det gemte spil er beskadiget: {cause}",
        fr: "Cette sauvegarde est endommagée\u{a0}: {cause}",
    }
    save_newer() {
        en: "This game was saved by a newer version of Tavl. Reload the page to get it.",
        da: "Spillet er gemt af en nyere udgave af Tavl. Genindlæs siden for at hente den.",
        fr: "Cette partie vient d’une version plus récente de Tavl. Rechargez la page pour l’obtenir.",
    }
    save_kept() {
        en: "It has been kept exactly as it is:",
        da: "Det er bevaret, præcis som det er:",
        fr: "Elle a été conservée telle quelle\u{a0}:",
    }
    no_such_game() {
        en: "This game is not on this device.",
        da: "Spillet findes ikke på denne enhed.",
        fr: "Cette partie n’est pas sur cet appareil.",
    }
    not_saved() {
        en: "Not being saved: the browser’s storage is blocked or full.",
        da: "Gemmes ikke: browserens lager er blokeret eller fuldt.",
        fr: "Partie non enregistrée\u{a0}: le stockage du navigateur est bloqué ou plein.",
    }
    bin(count: usize) { en: "Deleted games ({count})", da: "Slettede spil ({count})", fr: "Parties supprimées ({count})" }
    bin_explained() {
        en: "They stay for a month, unless other games need their room.",
        da: "De bliver liggende en måned, medmindre andre spil får brug for pladsen.",
        fr: "Elles restent un mois, sauf si d’autres parties ont besoin de la place.",
    }
    put_back() { en: "Put back", da: "Læg tilbage", fr: "Restaurer" }
    empty_bin() { en: "Empty the bin", da: "Tøm papirkurven", fr: "Vider la corbeille" }
    empty_bin_warning() {
        en: "The deleted games will be gone for good.", da: "De slettede spil forsvinder for altid.", fr: "Les parties supprimées seront perdues pour de bon.",
    }
    forget_results() {
        en: "Forget the results of deleted games", da: "Glem de slettede spils resultater", fr: "Oublier les résultats des parties supprimées",
    }
    forget_results_warning() {
        en: "Only the games that are still here will count.", da: "Kun de spil, der stadig er her, vil tælle med.", fr: "Seules les parties encore ici compteront.",
    }
    delete_for_good() { en: "Delete for good", da: "Slet for altid", fr: "Supprimer pour de bon" }
    some_not_saved(count: usize) {
        en: "Not being saved: the browser’s storage is blocked or full. Games that will be lost when this tab closes: {count}.",
        da: "Gemmes ikke: browserens lager er blokeret eller fuldt. Spil, der går tabt, når fanen lukkes: {count}.",
        fr: "Le stockage du navigateur est bloqué ou plein. Parties perdues à la fermeture de cet onglet\u{a0}: {count}.",
    }
}

impl Lang {
    pub fn save_error(self, error: &SaveError) -> String {
        match error {
            SaveError::Newer(_) => self.save_newer(),
            SaveError::Damaged(cause) => self.save_damaged(cause),
        }
    }
}
