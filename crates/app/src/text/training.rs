//! Puzzles and practice.

use tavl_protocol::coach::Theme;

use super::Lang;

texts! {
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
    next_puzzle() { en: "Next puzzle", da: "Næste opgave", fr: "Problème suivant" }
    practise(count: usize) { en: "Practise your own mistakes ({count})", da: "Øv dine egne fejl ({count})", fr: "Retravailler vos erreurs ({count})" }
    nothing_to_practise() {
        en: "When you review a game, your mistakes come here to be practised.",
        da: "Når du gennemgår et spil, havner dine fejl her, så du kan øve dem.",
        fr: "Après le bilan d’une partie, vos erreurs arrivent ici pour être retravaillées.",
    }
    well_defended() { en: "The first move avoids a loss.", da: "Første træk undgår et tab.", fr: "Le premier coup évite une perte." }
    another_move() { en: "Even the best other move", da: "Selv det bedste andet træk", fr: "Même le meilleur autre coup" }
    go_on_training() { en: "Continue", da: "Fortsæt", fr: "Continuer" }
    begin_training() { en: "Solve a puzzle", da: "Løs en opgave", fr: "Résoudre un problème" }
    puzzles() { en: "Puzzles", da: "Opgaver", fr: "Problèmes" }
    own_rating(rating: u16) { en: "Your rating: {rating}", da: "Din rating: {rating}", fr: "Votre classement\u{a0}: {rating}" }
    rating_and_solved(rating: u16, solved: usize) {
        en: "Rating {rating}\n{solved} solved", da: "Rating {rating}\n{solved} løst", fr: "Classement {rating}\nRésolus\u{a0}: {solved}",
    }
    streak(days: usize) { en: "Days in a row: {days}", da: "Dage i træk: {days}", fr: "Jours de suite\u{a0}: {days}" }

    theme_finish() { en: "Win the game", da: "Vind spillet", fr: "Gagner la partie" }
    theme_blockade() { en: "Blockade", da: "Blokade", fr: "Blocage" }
    theme_gain() { en: "Win a piece", da: "Vind en brik", fr: "Gain de pièce" }
    theme_shot() { en: "Shot", da: "Kombination", fr: "Coup" }
    theme_fork() { en: "Fork", da: "Gaffel", fr: "Fourchette" }
    theme_trapped_king() { en: "Trapped king", da: "Fanget dronning", fr: "Dame piégée" }
    theme_breakthrough() { en: "Breakthrough", da: "Gennembrud", fr: "Percée" }
    theme_double_mill() { en: "Double mill", da: "Dobbeltmølle", fr: "Double moulin" }
    theme_running_mill() { en: "Running mill", da: "Rendemølle", fr: "Moulin va-et-vient" }
    theme_defence() { en: "Defence", da: "Forsvar", fr: "Défense" }
    theme_attack() { en: "Attack", da: "Angreb", fr: "Attaque" }
    theme_points() { en: "Making points", da: "Lukke felter", fr: "Faire des cases" }
    theme_safety() { en: "Safety", da: "Sikkerhed", fr: "Sécurité" }
    theme_home() { en: "Getting home", da: "Vejen hjem", fr: "Rentrer" }
    theme_doubling() { en: "Double or wait", da: "Dobl eller vent", fr: "Doubler ou attendre" }
    theme_taking() { en: "Take or pass", da: "Tag eller afslå", fr: "Prendre ou passer" }
    theme_prison() { en: "The prison", da: "Fængslet", fr: "La prison" }
    theme_position() { en: "Position", da: "Stilling", fr: "Position" }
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

    pub fn puzzle_theme(self, theme: Theme) -> String {
        match theme {
            Theme::Finish => self.theme_finish(),
            Theme::Blockade => self.theme_blockade(),
            Theme::Gain => self.theme_gain(),
            Theme::Shot => self.theme_shot(),
            Theme::Fork => self.theme_fork(),
            Theme::TrappedKing => self.theme_trapped_king(),
            Theme::Breakthrough => self.theme_breakthrough(),
            Theme::DoubleMill => self.theme_double_mill(),
            Theme::RunningMill => self.theme_running_mill(),
            Theme::Defence => self.theme_defence(),
            Theme::Attack => self.theme_attack(),
            Theme::Points => self.theme_points(),
            Theme::Safety => self.theme_safety(),
            Theme::Home => self.theme_home(),
            Theme::Doubling => self.theme_doubling(),
            Theme::Taking => self.theme_taking(),
            Theme::Prison => self.theme_prison(),
            Theme::Position => self.theme_position(),
        }
    }
}
