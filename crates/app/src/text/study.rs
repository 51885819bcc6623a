//! The review, the analysis board and the editor.

texts! {
    reviewing() { en: "How far the review has come", da: "Så langt er gennemgangen", fr: "Avancement du bilan" }
    review_done() { en: "The review is ready.", da: "Gennemgangen er klar.", fr: "Le bilan est prêt." }
    review_explained() {
        en: "The graph shows the chances of winning. Tap it to see a turn.",
        da: "Grafen viser chancerne for at vinde. Tryk på den for at se en tur.",
        fr: "La courbe montre les chances de gain. Touchez-la pour voir un tour.",
    }
    match_review_explained() {
        en: "The graph shows the chances of winning each game of the match. Tap it to see a turn.",
        da: "Grafen viser chancerne for at vinde hvert spil i matchen. Tryk på den for at se en tur.",
        fr: "La courbe montre les chances de gagner chaque partie du match. Touchez-la pour voir un tour.",
    }
    chances() { en: "Chances", da: "Chancer", fr: "Chances" }
    chances_by_turn() { en: "Chances of winning, turn by turn", da: "Vinderchancer, tur for tur", fr: "Chances de gain, tour par tour" }
    is_inaccuracy(action: &str) { en: "{action} is an inaccuracy.", da: "{action} er upræcist.", fr: "{action} est une imprécision." }
    is_mistake(action: &str) { en: "{action} is a mistake.", da: "{action} er en fejl.", fr: "{action} est une erreur." }
    is_blunder(action: &str) { en: "{action} is a blunder.", da: "{action} er en bommert.", fr: "{action} est une gaffe." }
    better_was(action: &str, reason: &str) { en: "Better is {action}. {reason}", da: "Bedre er {action}. {reason}", fr: "Meilleur coup\u{a0}: {action}. {reason}" }
    move_played() { en: "The move played", da: "Det spillede træk", fr: "Le coup joué" }
    no_choice() { en: "There was no real choice.", da: "Der var intet rigtigt valg.", fr: "Il n’y avait pas vraiment le choix." }
    best_move() { en: "The best move.", da: "Det bedste træk.", fr: "Le meilleur coup." }
    good_move() { en: "A good move.", da: "Et godt træk.", fr: "Un bon coup." }
    next_mistake() { en: "Next mistake", da: "Næste fejl", fr: "Erreur suivante" }
    game_of_match(number: usize, score: &str) { en: "Game {number} · {score}", da: "Spil {number} · {score}", fr: "Partie {number} · {score}" }
    games_of_match() { en: "Game of the match", da: "Spil i matchen", fr: "Partie du match" }
    errors() { en: "Errors", da: "Fejl", fr: "Erreurs" }
    whose_errors() { en: "Whose errors", da: "Hvis fejl", fr: "Erreurs de qui" }
    which_errors() { en: "Which errors", da: "Hvilke fejl", fr: "Quelles erreurs" }
    all_players() { en: "All players", da: "Alle spillere", fr: "Tous les joueurs" }
    all_errors() { en: "All errors", da: "Alle fejl", fr: "Toutes les erreurs" }
    grave_errors() { en: "Mistakes and blunders", da: "Fejl og bommerter", fr: "Erreurs et gaffes" }
    no_errors() { en: "There are none.", da: "Der er ingen.", fr: "Il n’y en a pas." }
    summary() { en: "Summary", da: "Oversigt", fr: "Résumé" }
    accuracy() { en: "Accuracy", da: "Præcision", fr: "Précision" }
    choices() { en: "Choices", da: "Valg", fr: "Choix" }
    inaccuracies() { en: "Inaccuracies ?!", da: "Upræcise træk ?!", fr: "Imprécisions ?!" }
    mistakes() { en: "Mistakes ?", da: "Fejl ?", fr: "Erreurs ?" }
    blunders() { en: "Blunders ??", da: "Bommerter ??", fr: "Gaffes ??" }
    luck() { en: "Luck", da: "Held", fr: "Hasard" }
    accuracy_explained() {
        en: "Accuracy is the mean mark of a player’s choices, from 100% for the best move to 0% for a blunder. Each is judged by what could be known then.",
        da: "Præcision er gennemsnittet af en spillers valg, fra 100\u{a0}% for det bedste træk til 0\u{a0}% for en bommert. Hvert valg bedømmes ud fra, hvad man kunne vide dengang.",
        fr: "La précision est la note moyenne des choix, de 100\u{a0}% pour le meilleur coup à 0\u{a0}% pour une gaffe. Chacun est jugé sur ce qu’on pouvait savoir alors.",
    }
    luck_explained() {
        en: "Luck adds up what chance did to a player’s chances of winning. It has no part in the accuracy.",
        da: "Held er summen af det, tilfældet gjorde ved en spillers vinderchancer. Det tæller ikke med i præcisionen.",
        fr: "Le hasard cumule l’effet des tirages sur les chances de gain. Il n’entre pas dans la précision.",
    }

    analyse() { en: "Analyse", da: "Analysér", fr: "Analyser" }
    best_moves() { en: "The best moves, with the mover’s chances", da: "De bedste træk og chancerne efter dem", fr: "Les meilleurs coups et leurs chances" }
    other_dice() { en: "Other dice", da: "Andet slag", fr: "Autres dés" }
    play_from_here() { en: "Play the computer from here", da: "Spil mod computeren herfra", fr: "Jouer contre l’ordinateur à partir d’ici" }
    no_such_position(cause: &str) { en: "That cannot be set up ({cause}).", da: "Det kan ikke stilles op ({cause}).", fr: "Impossible de composer cela ({cause})." }

    editor() { en: "Set up a position", da: "Stil en stilling op", fr: "Composer une position" }
    no_editor() { en: "This game has no editor.", da: "I dette spil kan man ikke opstille en stilling.", fr: "Ce jeu n’a pas d’éditeur." }
    editor_explained() { en: "Choose a piece, and tap where it goes.", da: "Vælg en brik, og tryk, hvor den skal stå.", fr: "Choisissez une pièce, puis touchez sa place." }
    take_away() { en: "Take away", da: "Fjern", fr: "Enlever" }
    empty_board() { en: "Empty", da: "Tøm", fr: "Vider" }
    start_position() { en: "Opening", da: "Startstilling", fr: "Départ" }
    position_as_text() { en: "The position as text", da: "Stillingen som tekst", fr: "La position en texte" }
    who_plays() { en: "Who is to play", da: "Hvem har tur", fr: "Qui a le trait" }
    hand_of(side: &str) { en: "Men in hand for {side}", da: "Brikker på hånden for {side}", fr: "Pions en main pour {side}" }
    score_of(side: &str) { en: "Score for {side}", da: "Point til {side}", fr: "Score pour {side}" }
    not_thrown() { en: "Not thrown", da: "Ikke slået", fr: "Dés non lancés" }
    too_many_pieces(most: u8) {
        en: "Impossible: a side has more than {most} pieces.", da: "Umuligt: en side har mere end {most} brikker.", fr: "Impossible\u{a0}: un camp a plus de {most} pièces.",
    }
    must_be_king() {
        en: "Impossible: a man on the far row would be a king.",
        da: "Umuligt: en brik på den fjerneste række ville være dronning.",
        fr: "Impossible\u{a0}: un pion sur la dernière rangée serait une dame.",
    }
    too_few_pieces() {
        en: "Impossible: neither side has enough pieces to play.",
        da: "Umuligt: ingen af siderne har brikker nok til at spille.",
        fr: "Impossible\u{a0}: aucun camp n’a assez de pièces pour jouer.",
    }
    over_already() { en: "The game would be over.", da: "Spillet ville være slut.", fr: "La partie serait finie." }
}
