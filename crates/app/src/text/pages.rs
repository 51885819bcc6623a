texts! {
    tagline() {
        en: "Four classic table games. No account, no server, no tracking.",
        da: "Fire klassiske brætspil. Ingen konto, ingen server, ingen sporing.",
        fr: "Quatre jeux de table classiques. Sans compte, sans serveur, sans pistage.",
    }
    language() { en: "Language", da: "Sprog", fr: "Langue" }
    all_games() { en: "All games", da: "Alle spil", fr: "Tous les jeux" }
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
    won_by(name: &str) { en: "{name} won", da: "{name} vandt", fr: "{name} a gagné" }
    with_help() { en: "with undo or hints", da: "med fortryd eller tip", fr: "avec annulation ou conseil" }
    results() { en: "Results", da: "Resultater", fr: "Résultats" }
    you() { en: "You", da: "Dig", fr: "Vous" }
    people() { en: "people", da: "mennesker", fr: "humains" }
    won() { en: "Won", da: "Vundet", fr: "Gains" }
    drew() { en: "Drawn", da: "Lige", fr: "Nulles" }
    lost() { en: "Lost", da: "Tabt", fr: "Pertes" }
    helped() { en: "With help", da: "Med hjælp", fr: "Avec aide" }
    move_up(game: &str, level: u8) {
        en: "Three wins in a row at {game}! Try Computer {level}.",
        da: "Tre sejre i træk i {game}! Prøv Computer {level}.",
        fr: "{game}\u{a0}: trois victoires de suite\u{a0}! Essayez l’ordinateur {level}.",
    }
    sorry() { en: "Sorry", da: "Beklager", fr: "Désolé" }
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
    seated_computer(colour: &str, level: u8) { en: "{colour} (computer {level})", da: "{colour} (computer {level})", fr: "{colour} (ordinateur {level})" }
    real_dice() { en: "We throw real dice and enter them", da: "Vi slår med rigtige terninger og taster dem ind", fr: "Nous lançons de vrais dés et les saisissons" }
    head_start() { en: "Head start", da: "Forspring", fr: "Avance" }
    no_head_start() { en: "No head start", da: "Intet forspring", fr: "Sans avance" }
    ahead_by(pieces: &str) { en: "{pieces} ahead", da: "{pieces} foran", fr: "{pieces} d’avance" }
    clocks() { en: "Clocks", da: "Ure", fr: "Pendule" }
    no_clocks() { en: "No clocks", da: "Uden ur", fr: "Sans pendule" }
    minutes_each(minutes: u16) { en: "{minutes} min each", da: "{minutes} min. hver", fr: "{minutes}\u{a0}min chacun" }

    how_to_play() { en: "How to play", da: "Sådan spiller du", fr: "Comment jouer" }
    lesson() { en: "Lesson", da: "Lektion", fr: "Leçon" }
    loading() { en: "One moment…", da: "Et øjeblik …", fr: "Un instant…" }
    not_fetched() {
        en: "This could not be fetched. Try again when you are online.",
        da: "Det kunne ikke hentes. Prøv igen, når du er på nettet.",
        fr: "Le chargement a échoué. Réessayez une fois en ligne.",
    }
    show_me() { en: "Show me", da: "Vis mig det", fr: "Montrer" }
    once_more() { en: "From the start", da: "Forfra", fr: "Recommencer" }
    rulings() { en: "Our rulings", da: "Vores afgørelser", fr: "Nos arbitrages" }
    rulings_explained() {
        en: "Where the old rules are silent or unclear, we have decided this:",
        da: "Hvor de gamle regler tier eller er uklare, har vi bestemt dette:",
        fr: "Là où les règles anciennes sont muettes ou floues, nous avons tranché ainsi\u{a0}:",
    }
    not_the_task() {
        en: "That is allowed, but it is not the task. Try again!",
        da: "Det må du godt, men det er ikke opgaven. Prøv igen!",
        fr: "C’est permis, mais ce n’est pas ce qui est demandé. Réessayez\u{a0}!",
    }
    go_on() { en: "Go on", da: "Videre", fr: "Suite" }
    lesson_done() {
        en: "Well done! You know enough to play.", da: "Flot! Nu kan du nok til at spille.", fr: "Bravo\u{a0}! Vous en savez assez pour jouer.",
    }

    install() { en: "Install", da: "Installér", fr: "Installer" }
    install_by_hand() {
        en: "To install: tap Share, then Add to Home Screen.",
        da: "Sådan installerer du: Tryk på Del og så på Føj til hjemmeskærm.",
        fr: "Pour installer\u{a0}: touchez Partager, puis Sur l’écran d’accueil.",
    }
    ready_offline() { en: "Ready to play offline.", da: "Klar til at spille uden net.", fr: "Prêt à jouer hors ligne." }
    take_update() { en: "Switch to the new version", da: "Skift til den nye udgave", fr: "Passer à la nouvelle version" }
    embed_it() { en: "Put a game on your own page", da: "Sæt et spil på din egen side", fr: "Mettre un jeu sur votre page" }

    open_game() { en: "Open a game", da: "Åbn et spil", fr: "Ouvrir une partie" }
    save_backup() { en: "Save all games to a file", da: "Gem alle spil i en fil", fr: "Tout enregistrer dans un fichier" }
    no_link() { en: "There is no link to a game in that text.", da: "Der er intet link til et spil i teksten.", fr: "Ce texte ne contient aucun lien de partie." }
    link_newer() {
        en: "This link was made by a newer version of Tavl. Update, and open it again.",
        da: "Linket er lavet med en nyere udgave af Tavl. Opdatér, og åbn det igen.",
        fr: "Ce lien vient d’une version plus récente de Tavl. Mettez à jour, puis rouvrez-le.",
    }
    link_mangled() {
        en: "This link was cut short or changed on its way. Ask for it again, or paste the whole message. Your games are untouched.",
        da: "Linket er blevet afkortet eller ændret undervejs. Bed om det igen, eller sæt hele beskeden ind. Dine spil er urørte.",
        fr: "Ce lien a été coupé ou modifié en route. Redemandez-le, ou collez le message entier. Vos parties sont intactes.",
    }
    link_impossible(cause: &str) {
        en: "This link holds no possible game: {cause}", da: "Linket rummer ikke et muligt spil: {cause}", fr: "Ce lien ne contient aucune partie possible\u{a0}: {cause}",
    }
    link_conflicts() {
        en: "The moves in this link differ from those of the game saved here.",
        da: "Trækkene i linket er ikke de samme som i det spil, der er gemt her.",
        fr: "Les coups de ce lien diffèrent de ceux de la partie enregistrée ici.",
    }
    keep_both() { en: "Keep both, and open the link’s game", da: "Behold begge, og åbn linkets spil", fr: "Garder les deux, et ouvrir celle du lien" }
    keep_mine() { en: "Keep only mine", da: "Behold kun mit", fr: "Ne garder que la mienne" }
    allow_undo() { en: "Allow undo", da: "Tillad at fortryde", fr: "Autoriser l’annulation" }
}
