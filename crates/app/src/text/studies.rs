//! Studies, their exercises, and sharing them.

use tavl_formats::study::{MOST_CHAPTERS, MOST_MOVES, StudyError};
use tavl_rules::tree::Ink;

use super::Lang;

texts! {
    studies() { en: "Studies", da: "Studier", fr: "Études" }
    studies_explained() {
        en: "A study keeps lines, comments and exercises. Start one here, or from the analysis board of a game or a file.",
        da: "Et studie gemmer varianter, kommentarer og opgaver. Begynd et her eller fra analysebrættet for et spil eller en fil.",
        fr: "Une étude garde des variantes, des commentaires et des exercices. Commencez-la ici, ou depuis l’analyse d’une partie ou d’un fichier.",
    }
    new_study() { en: "New study…", da: "Nyt studie …", fr: "Nouvelle étude…" }
    make_a_study() { en: "Make a study of these", da: "Lav et studie af dem", fr: "En faire une étude" }
    keep_study() { en: "Keep among my studies", da: "Gem blandt mine studier", fr: "Garder dans mes études" }
    study_name() { en: "The study’s name", da: "Studiets navn", fr: "Nom de l’étude" }
    study_lost() {
        en: "The study’s chapters and comments will be gone. A game that it was made from stays.",
        da: "Studiets kapitler og kommentarer forsvinder. Et spil, som det er lavet af, bliver.",
        fr: "Les chapitres et les commentaires de l’étude disparaîtront. La partie d’origine reste.",
    }
    no_such_study() { en: "There is no such study on this device.", da: "Det studie findes ikke på denne enhed.", fr: "Cette étude n’existe pas sur cet appareil." }
    study_newer() {
        en: "This study was made by a newer version of Tavl. Update, and open it again.",
        da: "Dette studie er lavet med en nyere version af Tavl. Opdatér, og åbn det igen.",
        fr: "Cette étude vient d’une version plus récente de Tavl. Mettez à jour, puis rouvrez-la.",
    }
    study_damaged(cause: &str) { en: "This study cannot be read: {cause}", da: "Dette studie kan ikke læses: {cause}", fr: "Cette étude est illisible\u{a0}: {cause}" }
    study_limits(chapters: usize, moves: usize) {
        en: "A study holds at most {chapters} chapters of {moves} moves each, and 5 MB.",
        da: "Et studie rummer højst {chapters} kapitler på hver {moves} træk og 5 MB.",
        fr: "Une étude contient au plus {chapters} chapitres de {moves} coups, et 5 Mo.",
    }
    studies_restored(count: usize) { en: "Studies added or updated: {count}.", da: "Studier tilføjet eller opdateret: {count}.", fr: "Études ajoutées ou mises à jour\u{a0}: {count}." }

    chapter() { en: "chapter", da: "kapitel", fr: "chapitre" }
    chapters_counted() { en: "chapters", da: "kapitler", fr: "chapitres" }
    chapters() { en: "Chapters", da: "Kapitler", fr: "Chapitres" }
    chapter_number(number: usize) { en: "Chapter {number}", da: "Kapitel {number}", fr: "Chapitre {number}" }
    this_chapter() { en: "This chapter", da: "Dette kapitel", fr: "Ce chapitre" }
    chapter_name() { en: "The chapter’s name", da: "Kapitlets navn", fr: "Nom du chapitre" }
    new_chapter() { en: "New chapter", da: "Nyt kapitel", fr: "Nouveau chapitre" }
    at_the_start() { en: "From the start", da: "Fra begyndelsen", fr: "Depuis le début" }
    at_this_position() { en: "From this position", da: "Fra denne stilling", fr: "Depuis cette position" }
    other_chapters_explained() {
        en: "For a game, a file or a set-up position: open it on the analysis board, and copy it to this study from there.",
        da: "Et spil, en fil eller en opstillet stilling: åbn den på analysebrættet, og kopiér den derfra til dette studie.",
        fr: "Pour une partie, un fichier ou une position composée\u{a0}: ouvrez-la en analyse, puis copiez-la dans cette étude.",
    }
    copy_to_study() { en: "Copy to another study…", da: "Kopiér til et andet studie …", fr: "Copier dans une autre étude…" }
    move_up() { en: "Move up", da: "Flyt op", fr: "Monter" }
    delete_chapter() { en: "Delete the chapter", da: "Slet kapitlet", fr: "Supprimer le chapitre" }

    no_moves_yet() { en: "Play a move. Another move in its place makes a variation.", da: "Spil et træk. Et andet træk i stedet giver en variant.", fr: "Jouez un coup. Un autre coup à sa place crée une variante." }
    earlier_moves() { en: "Earlier moves", da: "Tidligere træk", fr: "Coups précédents" }
    later_moves() { en: "Later moves", da: "Senere træk", fr: "Coups suivants" }
    to_end() { en: "To the end", da: "Til slutningen", fr: "À la fin" }
    engine() { en: "The engine’s moves", da: "Computerens træk", fr: "Les coups du moteur" }
    annotate() { en: "Comment, marks and line", da: "Kommentar, tegn og variant", fr: "Commentaire, signes et variante" }
    comment() { en: "Comment", da: "Kommentar", fr: "Commentaire" }
    comment_at_start() { en: "Introduction, or the task", da: "Indledning eller opgaven", fr: "Introduction, ou consigne" }
    before_the_move() { en: "Before the move", da: "Før trækket", fr: "Avant le coup" }
    marks() { en: "Marks", da: "Tegn", fr: "Signes" }
    promote() { en: "Promote", da: "Ryk op", fr: "Promouvoir" }
    make_main() { en: "Make main line", da: "Gør til hovedvariant", fr: "Ligne principale" }
    delete_from_here() { en: "Delete from here", da: "Slet herfra", fr: "Supprimer d’ici" }
    draw_shapes() { en: "Arrows and rings", da: "Pile og ringe", fr: "Flèches et cercles" }
    drawing_task() { en: "Drag for an arrow, tap for a ring.", da: "Træk for en pil, tryk for en ring.", fr: "Glissez pour une flèche, touchez pour un cercle." }
    clear_shapes() { en: "Clear", da: "Ryd", fr: "Effacer" }
    study_keys() {
        en: "The arrow keys, Home, End and the wheel step through the moves; up and down choose a variation. Drag with the right button to draw, with Shift or Alt for other colours.",
        da: "Piletasterne, Home, End og hjulet går gennem trækkene; op og ned vælger en variant. Træk med højre knap for at tegne, med Skift eller Alt for andre farver.",
        fr: "Les flèches, Début, Fin et la molette parcourent les coups\u{a0}; haut et bas choisissent une variante. Glissez avec le bouton droit pour dessiner, avec Maj ou Alt pour d’autres couleurs.",
    }
    ink_green() { en: "Green", da: "Grøn", fr: "Vert" }
    ink_red() { en: "Red", da: "Rød", fr: "Rouge" }
    ink_blue() { en: "Blue", da: "Blå", fr: "Bleu" }
    ink_yellow() { en: "Yellow", da: "Gul", fr: "Jaune" }

    exercise() { en: "Exercise", da: "Opgave", fr: "Exercice" }
    no_exercise() { en: "Not an exercise", da: "Ikke en opgave", fr: "Pas un exercice" }
    exercise_for(side: &str) { en: "An exercise: the pupil plays {side}", da: "En opgave: eleven spiller {side}", fr: "Un exercice\u{a0}: l’élève joue {side}" }
    try_exercise() { en: "Try it", da: "Prøv den", fr: "L’essayer" }
    find_next() { en: "find the next move.", da: "find det næste træk.", fr: "trouvez le coup suivant." }
    not_the_move() { en: "That is not the move.", da: "Det er ikke trækket.", fr: "Ce n’est pas le bon coup." }
    good_but_not_it() { en: "It is a good one, but the exercise looks for another.", da: "Det er godt, men opgaven søger et andet.", fr: "Il est bon, mais l’exercice en attend un autre." }
    there_is_better() { en: "There is a better one.", da: "Der er et bedre.", fr: "Il y a mieux." }
    end_of_exercise() { en: "That is the solution.", da: "Det er løsningen.", fr: "Voilà la solution." }
    next_exercise() { en: "Next exercise", da: "Næste opgave", fr: "Exercice suivant" }
    see_the_lines() { en: "See the lines", da: "Se varianterne", fr: "Voir les variantes" }
    answers() { en: "Answers", da: "Løsninger", fr: "Solutions" }

    picture() { en: "Picture", da: "Billede", fr: "Image" }
    print() { en: "Print", da: "Udskriv", fr: "Imprimer" }
    embed() { en: "Embed", da: "Indlejr", fr: "Intégrer" }
    file() { en: "File", da: "Fil", fr: "Fichier" }
    what_to_share() { en: "What to share", da: "Hvad der deles", fr: "Quoi partager" }
    whole_study() { en: "The whole study", da: "Hele studiet", fr: "Toute l’étude" }
    only_exercises() { en: "Only the exercises", da: "Kun opgaverne", fr: "Les exercices seulement" }
    study_link_explained() { en: "The link opens at this move, with all lines and comments.", da: "Linket åbner ved dette træk med alle varianter og kommentarer.", fr: "Le lien s’ouvre à ce coup, avec variantes et commentaires." }
    exercise_link_explained() { en: "The link opens each exercise unsolved.", da: "Linket åbner hver opgave uløst.", fr: "Le lien ouvre chaque exercice sans sa solution." }
    long_link() { en: "Some apps cut a link this long. A file is safer.", da: "Nogle apps klipper så lange links. En fil er sikrere.", fr: "Certaines applications coupent un lien aussi long. Un fichier est plus sûr." }
    no_picture() { en: "This browser or site does not allow that picture to be made.", da: "Denne browser eller side tillader ikke, at billedet laves.", fr: "Ce navigateur ou ce site ne permet pas de créer cette image." }
    position() { en: "The position as Tavl writes it", da: "Stillingen, som Tavl skriver den", fr: "La position, telle que Tavl l’écrit" }
    print_text() { en: "The text, with diagrams", da: "Teksten med diagrammer", fr: "Le texte, avec diagrammes" }
    print_diagrams() { en: "Diagrams, and the answers apart", da: "Diagrammer og løsningerne for sig", fr: "Les diagrammes, solutions à part" }
    snippet() { en: "HTML", da: "HTML", fr: "HTML" }
    snippet_explained() { en: "Paste this into your own page.", da: "Sæt dette ind på din egen side.", fr: "Collez ceci dans votre page." }
    study_file() { en: "Download for Tavl", da: "Hent til Tavl", fr: "Télécharger pour Tavl" }
    study_file_explained() {
        en: "Tavl’s own file holds everything, in every game. Open it with “Open a game”.",
        da: "Tavls egen fil rummer det hele, i alle spil. Åbn den med »Åbn et spil«.",
        fr: "Le fichier de Tavl contient tout, pour chaque jeu. Ouvrez-le avec «\u{a0}Ouvrir une partie\u{a0}».",
    }
}

impl Lang {
    pub fn ink(self, ink: Ink) -> String {
        match ink {
            Ink::Red => self.ink_red(),
            Ink::Blue => self.ink_blue(),
            Ink::Yellow => self.ink_yellow(),
            _ => self.ink_green(),
        }
    }

    pub fn study_too_large(self) -> String {
        self.study_limits(MOST_CHAPTERS, MOST_MOVES)
    }

    pub fn study_error(self, error: &StudyError) -> String {
        match error {
            StudyError::Newer(_) => self.study_newer(),
            StudyError::Mangled => self.link_mangled(),
            StudyError::TooLarge => self.study_too_large(),
            StudyError::Damaged(cause) => self.study_damaged(cause),
        }
    }
}
