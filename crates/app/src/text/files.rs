//! Opening and exporting files.

use tavl_protocol::Fault;

use super::Lang;

texts! {
    open() { en: "Open", da: "Åbn", fr: "Ouvrir" }
    choose_file() { en: "Choose a file, or drop it here:", da: "Vælg en fil, eller slip den her:", fr: "Choisissez un fichier, ou déposez-le ici\u{a0}:" }
    paste_here() {
        en: "Or paste a link, a game or a position:", da: "Eller sæt et link, et spil eller en stilling ind:", fr: "Ou collez un lien, une partie ou une position\u{a0}:",
    }
    known_formats() {
        en: "Tavl reads its own links and backups, PDN and FEN, morris records from Sanmill and PlayOK, .mat, .gam, .sgf, .xg, XGID and GNU IDs.",
        da: "Tavl læser sine egne links og sikkerhedskopier, PDN og FEN, møllepartier fra Sanmill og PlayOK, .mat, .gam, .sgf, .xg, XGID og GNU-ID.",
        fr: "Tavl lit ses liens et sauvegardes, PDN et FEN, les parties de moulin de Sanmill et PlayOK, .mat, .gam, .sgf, .xg, XGID et les ID GNU.",
    }
    restored(count: usize) { en: "Games added: {count}.", da: "Spil tilføjet: {count}.", fr: "Parties ajoutées\u{a0}: {count}." }
    backup_damaged() {
        en: "This backup is cut short or damaged. Your games are untouched.",
        da: "Sikkerhedskopien er afkortet eller beskadiget. Dine spil er urørte.",
        fr: "Cette sauvegarde est tronquée ou endommagée. Vos parties sont intactes.",
    }
    reading_file() { en: "Reading…", da: "Læser …", fr: "Lecture…" }
    no_games_found() {
        en: "There is no link, game or position in that.", da: "Der er hverken link, spil eller stilling i det.", fr: "Il n’y a là ni lien, ni partie, ni position.",
    }
    file_failed(cause: &str) { en: "That did not work: {cause}", da: "Det lykkedes ikke: {cause}", fr: "Cela a échoué\u{a0}: {cause}" }
    another_file() { en: "Close this file", da: "Luk denne fil", fr: "Fermer ce fichier" }
    games_in_file(count: usize) { en: "Games to choose from: {count}.", da: "Spil at vælge imellem: {count}.", fr: "Parties au choix\u{a0}: {count}." }
    flaws_in_file(count: usize) { en: "Errors in the file: {count}", da: "Fejl i filen: {count}", fr: "Erreurs dans le fichier\u{a0}: {count}" }
    kept_up_to_there(fault: &str) {
        en: "{fault}. The game is kept up to there.", da: "{fault}. Spillet er beholdt indtil da.", fr: "{fault}. La partie est conservée jusque-là.",
    }
    search() { en: "Search names, events and dates", da: "Søg i navne, turneringer og datoer", fr: "Chercher un nom, un tournoi, une date" }
    keep_all() { en: "Add them all to my games", da: "Føj dem alle til mine spil", fr: "Tout ajouter à mes parties" }
    which_rules() {
        en: "The file does not say which rules the game follows, and it makes a difference. Choose:",
        da: "Filen siger ikke, hvilke regler spillet følger, og det gør en forskel. Vælg:",
        fr: "Le fichier ne dit pas quelles règles suit la partie, et cela compte. Choisissez\u{a0}:",
    }
    own_format() { en: "Tavl’s own format", da: "Tavls eget format", fr: "Format de Tavl" }
    own_format_explained() {
        en: "It holds the game’s secrets too. To an opponent, send a link instead.",
        da: "Det rummer også spillets hemmeligheder. Send hellere et link til en modstander.",
        fr: "Il contient aussi les secrets de la partie. À un adversaire, envoyez plutôt un lien.",
    }
    for_other_programs(ending: &str) { en: "For other programs ({ending})", da: "Til andre programmer ({ending})", fr: "Pour d’autres logiciels ({ending})" }
    download() { en: "Download", da: "Hent", fr: "Télécharger" }
    copy() { en: "Copy", da: "Kopiér", fr: "Copier" }
    brought_up_to_date(count: usize) { en: "Games that got newer moves: {count}.", da: "Spil, der fik nyere træk: {count}.", fr: "Parties mises à jour\u{a0}: {count}." }
    left_out(count: usize) {
        en: "Games that there was no room for: {count}. Make room and open the file again.",
        da: "Spil, der ikke var plads til: {count}. Skaf plads, og åbn filen igen.",
        fr: "Parties sans place pour elles\u{a0}: {count}. Faites de la place, puis rouvrez le fichier.",
    }
    keep_found(count: usize) { en: "Add these {count} to my games", da: "Føj disse {count} til mine spil", fr: "Ajouter ces {count} à mes parties" }
}

impl Lang {
    /// Why the worker could not read or write a file.
    pub fn file_fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Stopped(Some(cause)) => self.file_failed(cause),
            Fault::Stopped(None) => self.not_fetched(),
            Fault::OtherBuild | Fault::OldBrowser => self.fault(fault),
        }
    }
}
