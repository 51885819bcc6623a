//! The names of the ideas behind a gain, and of what can be counted where nothing is gained.

use tavl_protocol::coach::{Idea, Measure};

use super::Lang;

texts! {
    takes_hanging() { en: "A piece is left hanging.", da: "En brik står udækket.", fr: "Une pièce est en prise." }
    plays_shot() {
        en: "A shot: give a piece, which must be taken, and strike back.",
        da: "En kombination: giv en brik, som skal slås, og slå så igen.",
        fr: "Un coup\u{a0}: on donne une pièce, qui doit être prise, et l’on reprend.",
    }
    plays_fork() {
        en: "A fork: two captures are threatened at once.",
        da: "En gaffel: der trues med to slag på én gang.",
        fr: "Une fourchette\u{a0}: deux prises menacent à la fois.",
    }
    traps_king() { en: "The king is trapped.", da: "Dronningen er fanget.", fr: "La dame est piégée." }
    plays_double_mill() { en: "It leads to a double mill.", da: "Det fører til en dobbeltmølle.", fr: "Cela mène à un double moulin." }
    plays_running_mill() { en: "It leads to a running mill.", da: "Det fører til en rendemølle.", fr: "Cela mène à un moulin va-et-vient." }

    leaves_hanging() { en: "That leaves a man hanging.", da: "Det lader en brik stå udækket.", fr: "Ce coup-là laisse une pièce en prise." }
    allows_shot() {
        en: "That allows a shot: a piece is offered, and must be taken.",
        da: "Det tillader en kombination: en brik ofres og skal slås.",
        fr: "Ce coup-là permet un coup\u{a0}: une pièce est offerte, et doit être prise.",
    }
    allows_fork() { en: "That allows a fork.", da: "Det tillader en gaffel.", fr: "Ce coup-là permet une fourchette." }
    loses_king() { en: "That lets the king be trapped.", da: "Det lader dronningen blive fanget.", fr: "Ce coup-là laisse piéger la dame." }
    allows_double_mill() { en: "That allows a double mill.", da: "Det tillader en dobbeltmølle.", fr: "Ce coup-là permet un double moulin." }
    allows_running_mill() { en: "That allows a running mill.", da: "Det tillader en rendemølle.", fr: "Ce coup-là permet un moulin va-et-vient." }

    counted(what: &str, count: u8, instead_of: u8) {
        en: "{what}: {count} instead of {instead_of}.", da: "{what}: {count} i stedet for {instead_of}.", fr: "{what}\u{a0}: {count} au lieu de {instead_of}.",
    }
    safe_replies() {
        en: "It leaves the other side fewer safe answers", da: "Modstanderen får færre sikre svar", fr: "L’adversaire a moins de réponses sûres",
    }
    safe_moves() { en: "It keeps more safe moves in hand", da: "Det beholder flere sikre træk", fr: "Cela garde plus de coups sûrs en réserve" }
    loose_men() { en: "Fewer men stand alone", da: "Færre brikker står alene", fr: "Moins de pions sont isolés" }
    edge_men() { en: "Fewer men stand on the edges", da: "Færre brikker står ude ved kanten", fr: "Moins de pions sont à la bande" }
    centre_men() { en: "More pieces hold the centre", da: "Flere brikker holder midten", fr: "Plus de pièces tiennent le centre" }
    backed_men() { en: "More men have a piece behind them", da: "Flere brikker har en brik i ryggen", fr: "Plus de pions sont soutenus" }
    wing_gap() {
        en: "The two wings differ by fewer men", da: "Forskellen på de to fløje er færre brikker", fr: "L’écart de pions entre les deux ailes est moindre",
    }
    rows_to_crown() {
        en: "The foremost man has fewer rows left to a king", da: "Forreste brik har færre rækker til dronning", fr: "Le pion de tête a moins de rangées à parcourir",
    }
    blocked_men() { en: "It shuts in more of the other side’s men", da: "Det spærrer flere af modstanderens brikker inde", fr: "Cela bloque plus de pions adverses" }
    stuck_men() { en: "Fewer of its own men are shut in", da: "Færre egne brikker er spærret inde", fr: "Moins de ses pions sont bloqués" }
    own_steps() { en: "Its own men have more steps free", da: "Egne brikker har flere frie skridt", fr: "Ses pions ont plus de pas libres" }
    enemy_steps() { en: "The other side’s men have fewer steps free", da: "Modstanderens brikker har færre frie skridt", fr: "Les pions adverses ont moins de pas libres" }
    open_lines() { en: "More lines can still become its mills", da: "Flere linjer kan stadig blive til egne møller", fr: "Plus de lignes peuvent devenir ses moulins" }
    enemy_lines() {
        en: "Fewer lines can still become the other side’s mills", da: "Færre linjer kan blive til modstanderens møller", fr: "Moins de lignes peuvent devenir des moulins adverses",
    }
}

impl Lang {
    /// The idea's name, and then what it wins.
    pub(super) fn with_idea(self, idea: Idea, gain: String) -> String {
        let name = match idea {
            Idea::Plain => return gain,
            Idea::Hanging => self.takes_hanging(),
            Idea::Shot => self.plays_shot(),
            Idea::Fork => self.plays_fork(),
            Idea::TrappedKing => self.traps_king(),
            Idea::DoubleMill => self.plays_double_mill(),
            Idea::RunningMill => self.plays_running_mill(),
        };
        format!("{name} {gain}")
    }

    /// What is lost, and then how.
    pub(super) fn with_punishment(self, idea: Idea, loss: String) -> String {
        let name = match idea {
            Idea::Plain => return loss,
            Idea::Hanging => self.leaves_hanging(),
            Idea::Shot => self.allows_shot(),
            Idea::Fork => self.allows_fork(),
            Idea::TrappedKing => self.loses_king(),
            Idea::DoubleMill => self.allows_double_mill(),
            Idea::RunningMill => self.allows_running_mill(),
        };
        format!("{loss} {name}")
    }

    pub(super) fn comparison(self, measure: Measure, count: u8, instead_of: u8) -> String {
        let what = match measure {
            Measure::SafeReplies => self.safe_replies(),
            Measure::SafeMoves => self.safe_moves(),
            Measure::LooseMen => self.loose_men(),
            Measure::EdgeMen => self.edge_men(),
            Measure::CentreMen => self.centre_men(),
            Measure::BackedMen => self.backed_men(),
            Measure::WingGap => self.wing_gap(),
            Measure::RowsToCrown => self.rows_to_crown(),
            Measure::BlockedMen => self.blocked_men(),
            Measure::StuckMen => self.stuck_men(),
            Measure::OwnSteps => self.own_steps(),
            Measure::EnemySteps => self.enemy_steps(),
            Measure::OpenLines => self.open_lines(),
            Measure::EnemyLines => self.enemy_lines(),
        };
        self.counted(&what, count, instead_of)
    }
}
