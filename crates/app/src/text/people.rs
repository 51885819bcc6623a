//! The six characters, and the profiles.

use super::Lang;

texts! {
    level(level: u8) { en: "Level {level}", da: "Niveau {level}", fr: "Niveau {level}" }
    beaten() { en: "beaten", da: "slået", fr: "battu" }
    chick() { en: "Kiki the chick is only just learning", da: "Kyllingen Kiki er lige begyndt", fr: "Kiki le poussin débute à peine" }
    rabbit() {
        en: "Milo the rabbit hops before he looks",
        da: "Kaninen Milo hopper, før han ser sig for",
        fr: "Milo le lapin bondit sans regarder",
    }
    hedgehog() { en: "Otto the hedgehog takes care", da: "Pindsvinet Otto passer på", fr: "Otto le hérisson est prudent" }
    fox() { en: "Vera the fox knows some tricks", da: "Ræven Vera kan nogle kneb", fr: "Vera la renarde a ses ruses" }
    bear() { en: "Bruno the bear is hard to beat", da: "Bjørnen Bruno er svær at slå", fr: "Bruno l’ours est dur à battre" }
    owl() { en: "Ulla the owl plays her very best", da: "Uglen Ulla spiller sit allerbedste", fr: "Ulla la chouette joue de son mieux" }
    who_are_you() { en: "Who are you?", da: "Hvem er du?", fr: "Qui êtes-vous\u{a0}?" }
    who_trains() { en: "Who is training?", da: "Hvem træner?", fr: "Qui s’entraîne\u{a0}?" }
    guest() { en: "Guest", da: "Gæst", fr: "Invité" }
    new_player() { en: "New player", da: "Ny spiller", fr: "Nouveau joueur" }
    edit_player(name: &str) { en: "Change: {name}", da: "Ret: {name}", fr: "Modifier\u{a0}: {name}" }
    remove_player(name: &str) { en: "Remove {name}", da: "Fjern {name}", fr: "Retirer {name}" }
    remove_player_warning() {
        en: "The picture and the help settings are lost. The games and their results stay in My games.",
        da: "Billedet og hjælpevalgene går tabt. Spillene og deres resultater bliver i Mine spil.",
        fr: "L’image et les réglages d’aide seront perdus. Les parties et leurs résultats restent dans Mes parties.",
    }
    name() { en: "Name", da: "Navn", fr: "Nom" }
    name_needed() { en: "Type a name.", da: "Skriv et navn.", fr: "Saisissez un nom." }
    name_taken() {
        en: "Another player here has that name.",
        da: "En anden spiller her hedder det.",
        fr: "Un autre joueur porte déjà ce nom.",
    }
    pictures() {
        en: "Sun|Rocket|Flower|Ball|Moon|Boat|Crown|Heart",
        da: "Sol|Raket|Blomst|Bold|Måne|Båd|Krone|Hjerte",
        fr: "Soleil|Fusée|Fleur|Ballon|Lune|Bateau|Couronne|Cœur",
    }
    read_aloud() { en: "Read aloud", da: "Læs højt", fr: "Lire à voix haute" }
    done() { en: "Done", da: "Færdig", fr: "Terminé" }
}

impl Lang {
    /// The name of a level's character, which is the same in every language.
    pub fn character(self, level: u8) -> String {
        ["Kiki", "Milo", "Otto", "Vera", "Bruno", "Ulla"][usize::from(level.clamp(1, 6) - 1)].to_owned()
    }

    pub fn character_and_level(self, level: u8) -> String {
        format!("{} ({level})", self.character(level))
    }

    pub fn character_described(self, level: u8) -> String {
        [Self::chick, Self::rabbit, Self::hedgehog, Self::fox, Self::bear, Self::owl]
            [usize::from(level.clamp(1, 6) - 1)](self)
    }
}
