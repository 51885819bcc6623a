//! Why a file or a game was not read, in plain words. Each cause is a clause, to follow a colon.

use tavl_formats::cause::{Cause, Fault, Illegal};

use super::{Lang, isolated};

texts! {
    cause_in_game(game: usize) { en: "Game {game}", da: "Spil {game}", fr: "Partie {game}" }
    cause_on_line(place: &str, line: usize) { en: "{place}, line {line}", da: "{place}, linje {line}", fr: "{place}, ligne {line}" }
    cause_at_move(place: &str, written: &str) {
        en: "{place}, move {written}", da: "{place}, træk {written}", fr: "{place}, coup {written}",
    }
    cause_at(place: &str, cause: &str) { en: "{place}: {cause}", da: "{place}: {cause}", fr: "{place}\u{a0}: {cause}" }

    cause_too_large(megabytes: usize) {
        en: "the file holds more than {megabytes} MB: split it",
        da: "filen rummer mere end {megabytes} MB: del den op",
        fr: "le fichier contient plus de {megabytes}\u{a0}Mo\u{a0}: scindez-le",
    }
    cause_too_many_games(most: usize) {
        en: "the file has more than {most} games: split it",
        da: "filen har mere end {most} spil: del den op",
        fr: "le fichier contient plus de {most} parties\u{a0}: scindez-le",
    }
    cause_no_games() {
        en: "no game found: expected PDN, a morris record, .mat, .gam, .sgf, .xg, a FEN, an XGID or a GNU ID",
        da: "intet spil fundet: Tavl læser PDN, noterede møllespil, .mat, .gam, .sgf, .xg, FEN, XGID og GNU ID",
        fr: "aucune partie trouvée\u{a0}: Tavl lit PDN, les parties de moulin, .mat, .gam, .sgf, .xg, FEN, XGID et GNU ID",
    }
    cause_damaged() {
        en: "the file is damaged, or its end is missing",
        da: "filen er beskadiget, eller slutningen mangler",
        fr: "le fichier est endommagé ou incomplet",
    }

    cause_not_played(what: &str) {
        en: "Tavl does not play {what}", da: "Tavl spiller ikke {what}", fr: "Tavl ne prend pas en charge {what}",
    }
    cause_unknown_variant(name: &str) {
        en: "Tavl does not know the variant “{name}”, so the rules are a guess",
        da: "Tavl kender ikke varianten »{name}«, så reglerne er et gæt",
        fr: "Tavl ne connaît pas la variante «\u{a0}{name}\u{a0}» et a deviné les règles",
    }
    cause_unknown_rules(unfit: usize, games: usize) {
        en: "most games of the file ({unfit} of {games}) fit no rule set that Tavl plays: they may follow other rules, such as Italian or Czech",
        da: "de fleste af filens spil ({unfit} af {games}) passer ikke til nogen af Tavls regler: de følger måske andre, fx italienske eller tjekkiske",
        fr: "la plupart des parties du fichier ({unfit} sur {games}) ne suivent aucune des règles de Tavl\u{a0}: il peut s’agir de dames italiennes ou tchèques",
    }
    cause_other_game() {
        en: "the chosen rules belong to another game",
        da: "de valgte regler hører til et andet spil",
        fr: "les règles choisies sont celles d’un autre jeu",
    }
    cause_beaver() {
        en: "Tavl’s rules have no beavers", da: "Tavls regler har ikke beaver", fr: "les règles de Tavl n’admettent pas le beaver",
    }

    cause_invalid_position(written: &str) {
        en: "invalid position: “{written}”", da: "ugyldig stilling: »{written}«", fr: "position non valide\u{a0}: «\u{a0}{written}\u{a0}»",
    }
    cause_too_many_pieces(most: u8) {
        en: "a side has more than {most} pieces", da: "en side har mere end {most} brikker", fr: "un camp a plus de {most} pièces",
    }
    cause_mid_removal() {
        en: "a man is still to be removed in this position",
        da: "der mangler at blive fjernet en brik i denne stilling",
        fr: "il reste un pion à retirer dans cette position",
    }
    cause_edited() {
        en: "the position was changed by hand", da: "stillingen er ændret i hånden", fr: "la position a été modifiée à la main",
    }

    cause_unclosed_tag() { en: "a tag is not closed", da: "et felt i […] er ikke lukket", fr: "une balise n’est pas fermée" }
    cause_unclosed_comment() {
        en: "a comment is not closed", da: "en kommentar er ikke lukket", fr: "un commentaire n’est pas fermé",
    }
    cause_unclosed_variation() {
        en: "a variation is not closed", da: "en variant er ikke lukket", fr: "une variante n’est pas fermée",
    }
    cause_illegal_variation() {
        en: "the variation cannot be played, and is kept as text",
        da: "varianten kan ikke spilles og er bevaret som tekst",
        fr: "la variante est injouable, et reste sous forme de texte",
    }
    cause_too_deep(most: usize) {
        en: "variations are nested more than {most} deep",
        da: "der er varianter i mere end {most} lag",
        fr: "les variantes s’imbriquent sur plus de {most} niveaux",
    }
    cause_stray_text(written: &str) {
        en: "“{written}” is no move, and was passed over",
        da: "»{written}« er ikke et træk og blev sprunget over",
        fr: "«\u{a0}{written}\u{a0}» n’est pas un coup et a été ignoré",
    }
    cause_unreadable() {
        en: "that cannot be read as a move of this game",
        da: "det kan ikke læses som et træk i dette spil",
        fr: "cela ne se lit pas comme un coup de ce jeu",
    }
    cause_no_play() {
        en: "the throw has no play, though it can be played",
        da: "der står intet træk til slaget, selv om det kan spilles",
        fr: "aucun coup n’est noté pour ce lancer, pourtant jouable",
    }

    cause_game_over() { en: "the game is over", da: "spillet er slut", fr: "la partie est terminée" }
    cause_out_of_turn() { en: "it is the other player’s turn", da: "det er den anden spillers tur", fr: "c’est à l’autre joueur de jouer" }
    cause_no_piece() {
        en: "there is no piece of yours there", da: "du har ingen brik dér", fr: "vous n’avez pas de pièce à cet endroit",
    }
    cause_occupied() { en: "that place is taken", da: "pladsen er optaget", fr: "la place est occupée" }
    cause_unreachable() {
        en: "that piece cannot move there", da: "brikken kan ikke flytte derhen", fr: "cette pièce ne peut pas y aller",
    }
    cause_ambiguous() {
        en: "several moves have those ends",
        da: "flere træk begynder og ender dér",
        fr: "plusieurs coups ont ce départ et cette arrivée",
    }
    cause_must_capture() { en: "you must capture", da: "du skal slå", fr: "la prise est obligatoire" }
    cause_must_take_most(most: u8) {
        en: "you must take the most pieces: {most}",
        da: "du skal slå flest mulige brikker: {most}",
        fr: "il faut prendre le plus de pièces possible\u{a0}: {most}",
    }
    cause_must_continue() { en: "the capture must go on", da: "du skal slå videre", fr: "la rafle doit continuer" }
    cause_removal_due() {
        en: "that closes a mill, so you must remove an enemy man",
        da: "det lukker en mølle, så du skal fjerne en af modstanderens brikker",
        fr: "cela ferme un moulin, il faut donc retirer un pion adverse",
    }
    cause_cannot_remove() {
        en: "that man cannot be removed", da: "den brik kan ikke fjernes", fr: "ce pion ne peut pas être retiré",
    }
    cause_must_enter() {
        en: "a man on the bar must come in first",
        da: "en brik på baren skal ind først",
        fr: "il faut d’abord rentrer la dame qui est sur la barre",
    }
    cause_point_closed() {
        en: "that point is closed by two or more men",
        da: "feltet er lukket af to eller flere brikker",
        fr: "cette flèche est fermée par au moins deux dames",
    }
    cause_wrong_dice() {
        en: "no die shows that distance", da: "ingen terning viser den afstand", fr: "aucun dé n’indique cette distance",
    }
    cause_must_play_all() {
        en: "you must play as much of the throw as you can",
        da: "du skal spille så meget af slaget, som du kan",
        fr: "il faut jouer tout ce que le lancer permet",
    }
    cause_cannot_bear_off() {
        en: "that man cannot be borne off yet", da: "den brik kan ikke tages af endnu", fr: "cette dame ne peut pas encore sortir",
    }
    cause_cannot_double() { en: "you cannot double now", da: "du kan ikke doble nu", fr: "vous ne pouvez pas doubler maintenant" }
    cause_illegal() { en: "the move is illegal", da: "trækket er ulovligt", fr: "ce coup n’est pas permis" }
}

impl Lang {
    /// Such as "Game 2, line 11, move 2. 37-32: you must capture".
    pub fn cause_with_place(self, fault: &Fault) -> String {
        let mut place = self.cause_in_game(fault.game);
        if let Some(line) = fault.line {
            place = self.cause_on_line(&place, line);
        }
        if let Some(written) = &fault.written {
            place = self.cause_at_move(&place, &isolated(written));
        }
        self.cause_at(&place, &self.cause(&fault.cause))
    }

    pub fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::TooLarge { megabytes } => self.cause_too_large(*megabytes),
            Cause::TooManyGames { most } => self.cause_too_many_games(*most),
            Cause::NoGames => self.cause_no_games(),
            Cause::Damaged => self.cause_damaged(),
            Cause::NotPlayed(what) => self.cause_not_played(&isolated(what)),
            Cause::UnknownVariant(name) => self.cause_unknown_variant(&isolated(name)),
            Cause::UnknownRules { unfit, games } => self.cause_unknown_rules(*unfit, *games),
            Cause::OtherGame { .. } => self.cause_other_game(),
            Cause::Beaver => self.cause_beaver(),
            Cause::InvalidPosition(written) => self.cause_invalid_position(&isolated(written)),
            Cause::TooManyPieces(most) => self.cause_too_many_pieces(*most),
            Cause::MidRemoval => self.cause_mid_removal(),
            Cause::Edited => self.cause_edited(),
            Cause::UnclosedTag => self.cause_unclosed_tag(),
            Cause::UnclosedComment => self.cause_unclosed_comment(),
            Cause::IllegalVariation => self.cause_illegal_variation(),
            Cause::UnclosedVariation => self.cause_unclosed_variation(),
            Cause::TooDeep { most } => self.cause_too_deep(*most),
            Cause::StrayText(written) => self.cause_stray_text(&isolated(written)),
            Cause::Unreadable => self.cause_unreadable(),
            Cause::NoPlay => self.cause_no_play(),
            Cause::Illegal(why) => self.cause_of_refusal(*why),
        }
    }

    fn cause_of_refusal(self, why: Illegal) -> String {
        match why {
            Illegal::GameOver => self.cause_game_over(),
            Illegal::OutOfTurn => self.cause_out_of_turn(),
            Illegal::NoPiece => self.cause_no_piece(),
            Illegal::Occupied => self.cause_occupied(),
            Illegal::Unreachable => self.cause_unreachable(),
            Illegal::Ambiguous => self.cause_ambiguous(),
            Illegal::MustCapture => self.cause_must_capture(),
            Illegal::MustTakeMost(most) => self.cause_must_take_most(most),
            Illegal::MustContinue => self.cause_must_continue(),
            Illegal::RemovalDue => self.cause_removal_due(),
            Illegal::CannotRemove => self.cause_cannot_remove(),
            Illegal::MustEnter => self.cause_must_enter(),
            Illegal::PointClosed => self.cause_point_closed(),
            Illegal::WrongDice => self.cause_wrong_dice(),
            Illegal::MustPlayAll => self.cause_must_play_all(),
            Illegal::CannotBearOff => self.cause_cannot_bear_off(),
            Illegal::CannotDouble => self.cause_cannot_double(),
            Illegal::Other => self.cause_illegal(),
        }
    }
}
