//! The games on the home page, and the ways to start one.

texts! {
    dam_note() { en: "Danish draughts", da: "Det klassiske damspil", fr: "Le jeu de dames, 8×8" }
    best_known_draughts() { en: "Checkers", da: "Checkers", fr: "Dames 10×10" }
    best_known_draughts_note() { en: "English draughts", da: "Amerikansk dam", fr: "Dames internationales" }
    morris_note() { en: "Nine men’s morris", da: "Tre på stribe med ni brikker", fr: "Mølle, ou marelle" }
    myretuen_note() { en: "The ant game, for 2–4", da: "Myrespillet for 2–4", fr: "La fourmilière, de 2 à 4" }
    backgammon_note() { en: "With the doubling cube", da: "Med doblingsterning", fr: "Avec le videau" }
    toute_table_note() { en: "Old French backgammon", da: "Gammel fransk backgammon", fr: "L’ancêtre du backgammon" }
    against_computer() { en: "Against the computer", da: "Mod computeren", fr: "Contre l’ordinateur" }
    opponent() { en: "Opponent", da: "Modstander", fr: "Adversaire" }
    together_here() { en: "Together here", da: "Sammen her", fr: "Ensemble ici" }
    on_this_device() { en: "Take turns on this device", da: "Skiftes på denne enhed", fr: "À tour de rôle sur cet appareil" }
    far_away() { en: "Far away", da: "Langt væk", fr: "À distance" }
    by_link() { en: "Send each move as a link", da: "Send hvert træk som et link", fr: "Envoyez chaque coup par un lien" }
    rules_and_options() { en: "Rules and options", da: "Regler og valg", fr: "Règles et options" }
    own_side_label() {
        en: "My side against the computer or far away",
        da: "Min side mod computeren eller langt væk",
        fr: "Mon camp contre l’ordinateur ou à distance",
    }
    i_play(side: &str) { en: "I play {side}", da: "Jeg spiller {side}", fr: "Je joue {side}" }
    without_undo() { en: "No undo", da: "Uden fortryd", fr: "Sans annulation" }
    own_dice() { en: "Real dice", da: "Rigtige terninger", fr: "Vrais dés" }
}
