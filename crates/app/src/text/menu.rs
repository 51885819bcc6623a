//! The sheets over a game: settings, keys, dice and sending.

texts! {
    menu() { en: "More", da: "Mere", fr: "Plus" }
    close() { en: "Close", da: "Luk", fr: "Fermer" }
    settings() { en: "Settings", da: "Indstillinger", fr: "Réglages" }
    theme() { en: "Colours", da: "Farver", fr: "Couleurs" }
    system_theme() { en: "As the device", da: "Som enheden", fr: "Comme l’appareil" }
    light_theme() { en: "Light", da: "Lyse", fr: "Claires" }
    dark_theme() { en: "Dark", da: "Mørke", fr: "Sombres" }
    sound() { en: "Sound", da: "Lyd", fr: "Son" }
    vibration() { en: "Vibration", da: "Vibration", fr: "Vibrations" }
    face_to_face() {
        en: "Face to face: the device lies between us",
        da: "Over for hinanden: enheden ligger mellem os",
        fr: "Face à face\u{a0}: l’appareil est posé entre nous",
    }
    pace() { en: "The computer’s pace", da: "Computerens tempo", fr: "Rythme de l’ordinateur" }
    auto_pace() {
        en: "Pace: slow against Kiki and Milo",
        da: "Tempo: langsomt mod Kiki og Milo",
        fr: "Rythme\u{a0}: lent contre Kiki et Milo",
    }
    slow_pace() { en: "Pace: slow", da: "Tempo: langsomt", fr: "Rythme\u{a0}: lent" }
    usual_pace() { en: "Pace: normal", da: "Tempo: almindeligt", fr: "Rythme\u{a0}: normal" }
    fast_pace() { en: "Pace: fast", da: "Tempo: hurtigt", fr: "Rythme\u{a0}: rapide" }
    tap_then_target() {
        en: "Backgammon: tap a man, then where it goes",
        da: "Backgammon: tryk på en brik og så på dens mål",
        fr: "Backgammon\u{a0}: toucher la dame, puis sa destination",
    }
    forced_moves() { en: "Play forced moves for me", da: "Spil tvungne træk for mig", fr: "Jouer pour moi les coups forcés" }
    automatic_bear_off() {
        en: "Backgammon: bear off for me", da: "Backgammon: tag brikkerne af for mig", fr: "Backgammon\u{a0}: sortir mes dames pour moi",
    }
    memory_helper() {
        en: "Myretuen: memory helper for magnets and parts",
        da: "Myretuen: huskehjælp til magneter og dele",
        fr: "Myretuen\u{a0}: aide-mémoire des aimants et des parties",
    }

    keys() { en: "Keys", da: "Taster", fr: "Touches" }
    keys_intro() {
        en: "Tab leads to the board and the buttons. These keys work there:",
        da: "Tab fører til brættet og knapperne. Dér virker disse taster:",
        fr: "Tab mène au plateau et aux boutons. Ces touches y fonctionnent\u{a0}:",
    }
    key_arrows() { en: "Move about the board", da: "Flyt rundt på brættet", fr: "Parcourir le plateau" }
    key_next() { en: "Go to the next marked place", da: "Gå til næste markerede sted", fr: "Aller à la marque suivante" }
    key_enter() { en: "Pick up or put down", da: "Tag op eller sæt ned", fr: "Prendre ou poser" }
    key_escape() { en: "Let go of the piece, or cancel", da: "Slip brikken, eller annuller", fr: "Lâcher la pièce, ou annuler" }
    type_a_move() { en: "Type a move", da: "Skriv et træk", fr: "Saisir un coup" }
    position_in_words() { en: "The position in words", da: "Stillingen i ord", fr: "La position en mots" }

    dice() { en: "Dice", da: "Terninger", fr: "Dés" }
    throws() { en: "Throws", da: "Slag", fr: "Lancers" }
    mean_sum() { en: "Mean sum", da: "Gennemsnit", fr: "Somme moyenne" }
    doublets() { en: "Doublets", da: "Dobbeltslag", fr: "Doublets" }
    expected() { en: "Expected", da: "Forventet", fr: "Attendu" }
    percent(number: usize) { en: "{number}%", da: "{number}\u{a0}%", fr: "{number}\u{a0}%" }
    dice_are_real() {
        en: "This game is played with your own dice.", da: "Dette spil spilles med jeres egne terninger.", fr: "Cette partie se joue avec vos propres dés.",
    }
    fingerprint_explained() {
        en: "Every throw was fixed by a secret seed before the game began, and the computer cannot see it. This is the seed’s fingerprint:",
        da: "Alle slag blev lagt fast af et hemmeligt frø, før spillet begyndte, og computeren kan ikke se det. Her er frøets fingeraftryk:",
        fr: "Tous les lancers ont été fixés avant la partie par une graine secrète, que l’ordinateur ne voit pas. Voici son empreinte\u{a0}:",
    }
    seed_at_the_end() {
        en: "The seed itself is shown here when the game is over.",
        da: "Selve frøet vises her, når spillet er slut.",
        fr: "La graine elle-même s’affichera ici à la fin de la partie.",
    }
    seed_shown() {
        en: "This is the seed. Its SHA-256 begins with the fingerprint.",
        da: "Her er frøet. Dets SHA-256 begynder med fingeraftrykket.",
        fr: "Voici la graine. Son SHA-256 commence par l’empreinte.",
    }
    lot_uses_a_throw() {
        en: "The lot for who starts uses up one throw in each game.",
        da: "Lodtrækningen om at begynde bruger ét slag i hvert parti.",
        fr: "Le tirage au sort du premier joueur consomme un lancer à chaque partie.",
    }
    own_seed_only() {
        en: "Throws that came by link were made with the other device’s seed.",
        da: "Slag, der kom med et link, er slået med den anden enheds frø.",
        fr: "Les lancers reçus par lien viennent de la graine de l’autre appareil.",
    }

    send() { en: "Send", da: "Send", fr: "Envoyer" }
    send_explained() {
        en: "This link holds the whole game. Whoever opens it can make the next move, and send a new link back.",
        da: "Linket rummer hele spillet. Den, der åbner det, kan tage næste træk og sende et nyt link tilbage.",
        fr: "Ce lien contient toute la partie. Qui l’ouvre peut jouer le coup suivant, puis renvoyer un nouveau lien.",
    }
    move_then_send() {
        en: "Finish your turn first, so that the link holds it.",
        da: "Gør din tur færdig først, så den kommer med i linket.",
        fr: "Terminez d’abord votre tour, pour qu’il figure dans le lien.",
    }
    send_to(name: &str) { en: "Send to {name}", da: "Send til {name}", fr: "Envoyer à {name}" }
    move_for(name: &str) { en: "{name} is here", da: "{name} er her", fr: "{name} est ici" }
    send_the_end() { en: "Send the end", da: "Send slutningen", fr: "Envoyer la fin" }
    sending_stops_clocks() {
        en: "A game that is played by link has no clocks. They stop for good when you send it.",
        da: "Et spil, der spilles med link, har ingen ure. De standser for altid, når du sender det.",
        fr: "Une partie par lien se joue sans pendule. Elle s’arrête pour de bon à l’envoi.",
    }
    stop_clocks_and_send() { en: "Stop the clocks and send", da: "Stands urene, og send", fr: "Arrêter la pendule et envoyer" }
    link() { en: "Link", da: "Link", fr: "Lien" }
    copy_link() { en: "Copy the link", da: "Kopiér linket", fr: "Copier le lien" }
    share() { en: "Share", da: "Del", fr: "Partager" }
    copied() { en: "Copied.", da: "Kopieret.", fr: "Copié." }
    copy_by_hand() {
        en: "The browser would not copy it. Select the text and copy it yourself.",
        da: "Browseren ville ikke kopiere. Markér teksten, og kopiér den selv.",
        fr: "Le navigateur refuse de copier. Sélectionnez le texte et copiez-le.",
    }
    qr_code() { en: "The link as a QR code", da: "Linket som QR-kode", fr: "Le lien en code QR" }
    too_long_for_code() {
        en: "This game is too long for a QR code.", da: "Spillet er for langt til en QR-kode.", fr: "Cette partie est trop longue pour un code QR.",
    }
    on_trust() {
        en: "Each device throws its own dice, so play by link is on trust.",
        da: "Hver enhed slår selv med terningerne, så spil med link bygger på tillid.",
        fr: "Chaque appareil lance ses propres dés\u{a0}: le jeu par lien repose sur la confiance.",
    }
    link_brought(turns: &str) { en: "New from the link: {turns}", da: "Nyt fra linket: {turns}", fr: "Reçu par le lien\u{a0}: {turns}" }
    link_same() { en: "The link has no new moves.", da: "Linket har ingen nye træk.", fr: "Le lien n’apporte aucun nouveau coup." }
    link_older() {
        en: "That link is an old one. The game has gone further.",
        da: "Linket er gammelt. Spillet er nået længere.",
        fr: "Ce lien est ancien. La partie est allée plus loin.",
    }
}

impl super::Lang {
    /// A chance from 0 to 1 as a percentage.
    pub fn chance(self, chance: f32) -> String {
        self.percent((100.0 * chance).round() as usize)
    }
}
