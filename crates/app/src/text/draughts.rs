texts! {
    draughts() { en: "Dam", da: "Dam", fr: "Dames" }
    draughts_summary() {
        en: "Draughts, or checkers. Jump the other side’s pieces and crown your own.",
        da: "Slå modstanderens brikker, og gør dine egne til dronninger.",
        fr: "Prenez les pions adverses et menez les vôtres à dame.",
    }
    dam() { en: "Dam (Danish draughts)", da: "Dansk dam", fr: "Dam (dames danoises)" }
    dam_summary() {
        en: "8×8. Men capture backward too, kings fly, and you choose freely among captures.",
        da: "8×8. Brikker slår også baglæns, dronninger går langt, og du vælger frit mellem slag.",
        fr: "8×8. Les pions prennent aussi en arrière, les dames volent, et le choix de la prise est libre.",
    }
    brazilian() { en: "Brazilian draughts", da: "Brasiliansk dam", fr: "Dames brésiliennes" }
    brazilian_summary() {
        en: "Like Dam, but you must take the most pieces.",
        da: "Som dansk dam, men du skal slå flest mulige brikker.",
        fr: "Comme le Dam, mais la prise majoritaire est obligatoire.",
    }
    russian() { en: "Russian draughts", da: "Russisk dam", fr: "Dames russes" }
    russian_summary() {
        en: "Like Dam, but a man is crowned in mid-capture and goes on as a king.",
        da: "Som dansk dam, men en brik bliver dronning midt i et slag og slår videre.",
        fr: "Comme le Dam, mais un pion est promu en pleine rafle et continue en dame.",
    }
    english() { en: "American checkers", da: "Amerikansk dam (checkers)", fr: "Dames anglaises (checkers)" }
    english_summary() {
        en: "Also called English draughts. Men capture forward only, kings move one square, Black starts.",
        da: "Også kaldt engelsk dam. Brikker slår kun fremad, dronninger går ét felt, og sort begynder.",
        fr: "Le jeu américain. Les pions ne prennent qu’en avant, les dames font un pas, Noir commence.",
    }
    international() { en: "International draughts", da: "International dam", fr: "Dames internationales" }
    international_summary() {
        en: "10×10 with twenty men each. Kings fly, and you must take the most pieces.",
        da: "10×10 med tyve brikker hver. Dronninger går langt, og du skal slå flest mulige.",
        fr: "10×10, vingt pions chacun. Les dames volent, et la prise majoritaire est obligatoire.",
    }
    piece() { en: "piece", da: "brik", fr: "pièce" }
    pieces() { en: "pieces", da: "brikker", fr: "pièces" }
    move_piece_task() { en: "move a piece.", da: "flyt en brik.", fr: "déplacez une pièce." }
    capture_task() { en: "capture with a marked piece.", da: "slå med en markeret brik.", fr: "prenez avec une pièce marquée." }
    jump_on_task() { en: "jump on with the same piece.", da: "slå videre med samme brik.", fr: "continuez la rafle." }
    crowned() {
        en: "A man is crowned! A king moves backward too.",
        da: "En brik er blevet dronning! Hun må også gå baglæns.",
        fr: "Un pion devient dame\u{a0}! Elle peut aussi reculer.",
    }
    crowned_to_fly() {
        en: "A man is crowned! A king flies any distance, backward too.",
        da: "En brik er blevet dronning! Hun må gå så langt, hun vil, også baglæns.",
        fr: "Un pion devient dame\u{a0}! Elle vole sur toute la diagonale, même en arrière.",
    }
    king_flew() {
        en: "A king may fly over any number of empty squares.",
        da: "En dronning må gå over så mange tomme felter, hun vil.",
        fr: "Une dame survole autant de cases vides qu’elle veut.",
    }
    capture_is_forced() {
        en: "Whoever can capture must do so.", da: "Den, der kan slå, skal slå.", fr: "Qui peut prendre doit prendre.",
    }
    must_capture() { en: "You must capture.", da: "Du skal slå.", fr: "La prise est obligatoire." }
    must_take_most(most: u8) {
        en: "You must take the most pieces: {most}.",
        da: "Du skal slå flest mulige brikker: {most}.",
        fr: "Il faut prendre le plus de pièces possible\u{a0}: {most}.",
    }
    must_continue() {
        en: "The capture must go on while it can.",
        da: "Slaget skal fortsætte, så længe det kan.",
        fr: "La rafle doit continuer tant que c’est possible.",
    }
    square_taken() { en: "That square is taken.", da: "Det felt er optaget.", fr: "Cette case est occupée." }
    no_backward() {
        en: "A man does not move backward.", da: "En brik må ikke gå baglæns.", fr: "Un pion ne recule pas.",
    }
    cannot_go_there() {
        en: "That piece cannot move there.", da: "Den brik kan ikke flytte derhen.", fr: "Cette pièce ne peut pas aller là.",
    }
}
