texts! {
    tagline() {
        en: "Four classic table games. No account, no server, no tracking.",
        da: "Fire klassiske brætspil. Ingen konto, ingen server, ingen sporing.",
        fr: "Quatre jeux de table classiques. Sans compte, sans serveur, sans pistage.",
    }
    language() { en: "Language", da: "Sprog", fr: "Langue" }
    all_games() { en: "All games", da: "Alle spil", fr: "Tous les jeux" }
    in_progress() { en: "Games in progress", da: "Spil i gang", fr: "Parties en cours" }
    more_in_progress() { en: "More games in progress", da: "Flere spil i gang", fr: "Autres parties en cours" }
    finished_games(count: usize) {
        en: "Finished games ({count})", da: "Færdige spil ({count})", fr: "Parties terminées ({count})",
    }
    unreadable_games() {
        en: "Saves that cannot be read", da: "Gemte spil, der ikke kan læses", fr: "Sauvegardes illisibles",
    }
    turn() { en: "turn", da: "tur", fr: "tour" }
    turns() { en: "turns", da: "ture", fr: "tours" }
    delete() { en: "Delete", da: "Slet", fr: "Supprimer" }
    delete_question() {
        en: "Delete this game for good?", da: "Skal spillet slettes for altid?", fr: "Supprimer cette partie pour de bon\u{a0}?",
    }
    keep() { en: "Keep", da: "Behold", fr: "Garder" }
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
    start_game() { en: "Start the game", da: "Start spillet", fr: "Commencer la partie" }
    rules() { en: "Rules", da: "Regler", fr: "Règles" }
    players() { en: "Players", da: "Spillere", fr: "Joueurs" }
    name_for(seat: &str) { en: "Name for {seat}", da: "Navn til {seat}", fr: "Nom pour {seat}" }
    played_by(seat: &str) { en: "Who plays {seat}", da: "Hvem spiller {seat}", fr: "Qui joue {seat}" }
    person() { en: "Person", da: "Person", fr: "Humain" }
    computer(level: u8) { en: "Computer {level}", da: "Computer {level}", fr: "Ordinateur {level}" }
    level_hint() {
        en: "Computer 1 suits a young child; 6 plays as well as it can.",
        da: "Computer 1 passer til et lille barn; 6 spiller, så godt den kan.",
        fr: "L’ordinateur 1 convient à un jeune enfant\u{a0}; le 6 joue de son mieux.",
    }
    allow_undo() { en: "Allow undo", da: "Tillad at fortryde", fr: "Autoriser l’annulation" }
}
