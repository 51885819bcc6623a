//! Hints and warnings, and the ways to the coach's pages.

texts! {
    coach() { en: "Coach", da: "Træner", fr: "Coach" }
    coach_for(name: &str) { en: "Coach for {name}", da: "Træner til {name}", fr: "Coach pour {name}" }
    hints() { en: "Hints", da: "Tip", fr: "Conseils" }
    warnings() { en: "Blunder warnings", da: "Advar om bommerter", fr: "Alerte aux gaffes" }
    coach_explained() {
        en: "A game in which the coach has helped is marked in the results.",
        da: "Et spil, hvor træneren har hjulpet, bliver markeret i resultaterne.",
        fr: "Une partie où le coach a aidé est signalée dans les résultats.",
    }
    hint() { en: "Hint", da: "Tip", fr: "Conseil" }
    coach_looks() { en: "The coach is looking…", da: "Træneren kigger …", fr: "Le coach regarde…" }
    hint_is(action: &str, reason: &str) {
        en: "Best is {action}. {reason}", da: "Bedst er {action}. {reason}", fr: "Meilleur coup\u{a0}: {action}. {reason}",
    }
    next_best() { en: "The next best move", da: "Det næstbedste træk", fr: "Le second choix" }
    warning(action: &str) {
        en: "careful! {action} looks like a blunder.",
        da: "pas på! {action} ligner en bommert.",
        fr: "attention\u{a0}! {action} ressemble à une gaffe.",
    }
    could_answer(name: &str, moves: &str) {
        en: "{name} could answer {moves}, as shown in red.",
        da: "{name} kan svare {moves}, som vist med rødt.",
        fr: "{name} pourrait répondre {moves}, comme indiqué en rouge.",
    }
    answers_so(name: &str) { en: "See what {name} can do now.", da: "Se, hvad {name} kan gøre nu.", fr: "Voyez ce que {name} peut faire." }
    your_move() { en: "Your move", da: "Dit træk", fr: "Votre coup" }
    show_why() { en: "Show why", da: "Vis hvorfor", fr: "Pourquoi\u{a0}?" }
    play_anyway() { en: "Play it anyway", da: "Spil det alligevel", fr: "Jouer quand même" }

    review() { en: "Review", da: "Gennemgang", fr: "Bilan" }
    analysis_board() { en: "Analysis board", da: "Analysebræt", fr: "Plateau d’analyse" }
    export() { en: "Export", da: "Eksportér", fr: "Exporter" }
    daily_puzzle() { en: "Today’s puzzle", da: "Dagens opgave", fr: "Problème du jour" }
    training() { en: "Training", da: "Træning", fr: "Entraînement" }
}
