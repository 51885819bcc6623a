//! The home page, the options of a game, the rules, lessons and links.

use tavl_formats::link::{LinkError, MOST_SETUP_BYTES};

use super::Lang;

// Only the static home page says this.
#[cfg(not(target_arch = "wasm32"))]
texts! {
    not_started() {
        en: "Tavl has not started. Check the connection.",
        da: "Tavl er ikke startet. Tjek forbindelsen.",
        fr: "Tavl n’a pas démarré. Vérifiez la connexion.",
    }
}

texts! {
    tagline() {
        en: "Four classic table games. No account, no server of ours, no tracking.",
        da: "Fire klassiske brætspil. Ingen konto, ingen server hos os, ingen sporing.",
        fr: "Quatre jeux de table classiques. Sans compte, sans serveur à nous, sans pistage.",
    }
    language() { en: "Language", da: "Sprog", fr: "Langue" }
    all_games() { en: "All games", da: "Alle spil", fr: "Tous les jeux" }
    sorry() { en: "Sorry", da: "Beklager", fr: "Désolé" }
    rules() { en: "Rules", da: "Regler", fr: "Règles" }
    players() { en: "Players", da: "Spillere", fr: "Joueurs" }
    played_by(seat: &str) { en: "Who plays {seat}", da: "Hvem spiller {seat}", fr: "Qui joue {seat}" }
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
    link_too_long(bytes: usize) {
        en: "The names and set-up in this link take more than {bytes} bytes, which no game needs.",
        da: "Navnene og opstillingen i linket fylder mere end {bytes} byte, og det behøver intet spil.",
        fr: "Les noms et les réglages de ce lien dépassent {bytes} octets, ce qu’aucune partie ne demande.",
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

impl Lang {
    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::NoLink => self.no_link(),
            LinkError::Newer(_) => self.link_newer(),
            LinkError::Mangled => self.link_mangled(),
            LinkError::TooLong => self.link_too_long(MOST_SETUP_BYTES),
            LinkError::Impossible(cause) => self.link_impossible(cause),
        }
    }
}
