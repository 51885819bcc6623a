texts! {
    morris() { en: "Mølle", da: "Mølle", fr: "Jeu du moulin" }
    morris_summary() {
        en: "Nine men’s morris. Get three in a line, and take one of the other side’s men.",
        da: "Få tre på stribe, og tag en af modstanderens brikker.",
        fr: "Alignez trois pions, et retirez un pion adverse.",
    }
    morris_box() { en: "Mølle (Danish box rules)", da: "Mølle som på æsken", fr: "Moulin (règle danoise)" }
    morris_box_summary() {
        en: "Men only ever slide to the next point, also when three are left.",
        da: "Brikkerne flytter altid kun til nabopunktet, også når der er tre tilbage.",
        fr: "Les pions glissent toujours vers un point voisin, même quand il n’en reste que trois.",
    }
    tournament() { en: "Tournament morris", da: "Turneringsmølle", fr: "Moulin de tournoi" }
    tournament_summary() {
        en: "With three men left, you fly to any empty point.",
        da: "Med tre brikker tilbage må du springe til ethvert ledigt punkt.",
        fr: "Avec trois pions, vous sautez sur n’importe quel point libre.",
    }
    man() { en: "man", da: "brik", fr: "pion" }
    men() { en: "men", da: "brikker", fr: "pions" }
    in_hand(men: u8) { en: "{men} in hand", da: "{men} på hånden", fr: "{men} en main" }
    place_task() { en: "place a man.", da: "sæt en brik.", fr: "posez un pion." }
    slide_task() { en: "slide a man to the next point.", da: "flyt en brik til et nabopunkt.", fr: "glissez un pion vers un point voisin." }
    fly_task() {
        en: "fly a man to any empty point.", da: "spring med en brik til et ledigt punkt.", fr: "sautez sur n’importe quel point libre.",
    }
    remove_task() {
        en: "a mill! Remove one of the marked men.",
        da: "mølle! Tag en af de markerede brikker.",
        fr: "moulin\u{a0}! Retirez un des pions marqués.",
    }
    mill_took(name: &str, point: &str) {
        en: "{name} closed a mill, and took the man on {point}.",
        da: "{name} lukkede en mølle og tog brikken på {point}.",
        fr: "{name} a fermé un moulin et retiré le pion en {point}.",
    }
    may_fly(name: &str) {
        en: "{name} has three men left, and may now fly anywhere.",
        da: "{name} har tre brikker tilbage og må nu springe frit.",
        fr: "{name} n’a plus que trois pions, et peut sauter n’importe où.",
    }
    must_place() {
        en: "Place all your men before you move one.",
        da: "Sæt alle dine brikker, før du flytter en.",
        fr: "Posez tous vos pions avant d’en déplacer un.",
    }
    hand_empty() {
        en: "All your men are placed. Choose one to move.",
        da: "Alle dine brikker er sat. Vælg en, der skal flyttes.",
        fr: "Tous vos pions sont posés. Choisissez celui à déplacer.",
    }
    point_taken() { en: "That point is taken.", da: "Det punkt er optaget.", fr: "Ce point est occupé." }
    not_adjacent() {
        en: "A man slides along a line to the next point.",
        da: "En brik flytter langs en streg til nabopunktet.",
        fr: "Un pion glisse le long d’une ligne jusqu’au point voisin.",
    }
    no_enemy_there() {
        en: "Remove one of the other side’s men.", da: "Tag en af modstanderens brikker.", fr: "Retirez un pion adverse.",
    }
    protected() {
        en: "A man in a mill is safe while another stands outside.",
        da: "En brik i en mølle er fredet, så længe en anden står udenfor.",
        fr: "Un pion dans un moulin est protégé tant qu’il en reste un en dehors.",
    }
}
