//! The review, the puzzles, the analysis board and the editor.

use super::Lang;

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
    better_was(action: &str, reason: &str) { en: "Better is {action}. {reason}", da: "Bedre er {action}. {reason}", fr: "Il valait mieux jouer {action}. {reason}" }
    move_played() { en: "The move played", da: "Det spillede træk", fr: "Le coup joué" }
    no_choice() { en: "There was no real choice.", da: "Der var intet rigtigt valg.", fr: "Il n’y avait pas vraiment le choix." }
    best_move() { en: "The best move.", da: "Det bedste træk.", fr: "Le meilleur coup." }
    good_move() { en: "A good move.", da: "Et godt træk.", fr: "Un bon coup." }
    next_mistake() { en: "Next mistake", da: "Næste fejl", fr: "Erreur suivante" }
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

    puzzle(number: usize) { en: "Puzzle {number}", da: "Opgave {number}", fr: "Problème {number}" }
    easy() { en: "Easy", da: "Let", fr: "Facile" }
    medium() { en: "Medium", da: "Middel", fr: "Moyen" }
    hard() { en: "Hard", da: "Svær", fr: "Difficile" }
    solved() { en: "Solved!", da: "Løst!", fr: "Résolu\u{a0}!" }
    no_such_puzzle() { en: "There is no such puzzle.", da: "Den opgave findes ikke.", fr: "Ce problème n’existe pas." }
    find_best() { en: "find the best move.", da: "find det bedste træk.", fr: "trouvez le meilleur coup." }
    find_better(action: &str) { en: "find something better than {action}.", da: "find noget bedre end {action}.", fr: "trouvez mieux que {action}." }
    not_that_move(action: &str) {
        en: "There is something better than {action}. Try again!",
        da: "Der er noget bedre end {action}. Prøv igen!",
        fr: "Il y a mieux que {action}. Réessayez\u{a0}!",
    }
    show_answer() { en: "Show the answer", da: "Vis svaret", fr: "Voir la solution" }
    well_found() { en: "Well found!", da: "Godt set!", fr: "Bien vu\u{a0}!" }
    that_is_it() { en: "That is the move.", da: "Det er trækket.", fr: "C’est le bon coup." }
    as_good_as(action: &str) { en: "It is about as good as {action}.", da: "Det er omtrent lige så godt som {action}.", fr: "Cela vaut à peu près {action}." }
    then_follows(line: &str) { en: "Play may go on: {line}", da: "Spillet kan fortsætte: {line}", fr: "Suite possible\u{a0}: {line}" }
    next_puzzle() { en: "Next puzzle", da: "Næste opgave", fr: "Problème suivant" }
    practise(count: usize) { en: "Practise your own mistakes ({count})", da: "Øv dine egne fejl ({count})", fr: "Retravailler vos erreurs ({count})" }
    nothing_to_practise() {
        en: "When you review a game, your mistakes come here to be practised.",
        da: "Når du gennemgår et spil, havner dine fejl her, så du kan øve dem.",
        fr: "Après le bilan d’une partie, vos erreurs arrivent ici pour être retravaillées.",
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

impl Lang {
    /// The name of a puzzle's grade.
    pub fn grade(self, grade: u8) -> String {
        match grade {
            ..=1 => self.easy(),
            2 => self.medium(),
            _ => self.hard(),
        }
    }
}
