//! Play between devices.

use tavl_live::{Cause, Emote, InvitationError};

use super::Lang;

texts! {
    live() { en: "Live", da: "Direkte", fr: "En direct" }
    by_turns() { en: "By turns", da: "På skift", fr: "En différé" }
    link_way() { en: "By link", da: "Med link", fr: "Par lien" }
    live_explained() { en: "Invite somebody, and play now", da: "Invitér nogen, og spil nu", fr: "Invitez quelqu’un et jouez tout de suite" }
    by_turns_explained() { en: "Invite somebody, and move when it suits", da: "Invitér nogen, og træk, når det passer", fr: "Invitez quelqu’un et jouez à votre rythme" }
    by_turns_leak() {
        en: "By turns, nobody can throw again. But a changed program could see the dice, magnets and parts of its own turn before deciding, even before doubling, and the opening of a match’s next game.",
        da: "På skift kan ingen slå om. Men et ændret program ville kunne se sin egen turs terninger, magneter og dele, før det vælger, også før det dobler, og åbningen af matchens næste spil.",
        fr: "En différé, personne ne peut relancer. Mais un programme modifié pourrait voir les dés, aimants et pièces de son propre tour avant de décider, même avant de doubler, et l’ouverture de la partie suivante d’un match.",
    }
    joint_dice() {
        en: "Two devices make each throw together, from numbers that both fixed before the game. Neither can choose a throw or throw again.",
        da: "To enheder laver hvert slag sammen, ud fra tal, som begge lagde fast før spillet. Ingen af dem kan vælge et slag eller slå om.",
        fr: "Deux appareils font chaque lancer ensemble, à partir de nombres fixés avant la partie. Aucun ne peut choisir un lancer ni relancer.",
    }
    invited() { en: "Invited", da: "Inviteret", fr: "À inviter" }
    coach_far_away() { en: "Hints and warnings far away", da: "Tip og advarsler langt væk", fr: "Conseils et avertissements à distance" }
    with_coach() { en: "Hints allowed", da: "Tip er tilladt", fr: "Conseils permis" }
    without_coach() { en: "No hints", da: "Uden tip", fr: "Sans conseils" }

    choose_relays() { en: "How shall the moves travel?", da: "Hvordan skal trækkene rejse?", fr: "Comment les coups voyagent-ils\u{a0}?" }
    relays_explained() {
        en: "Moves go through relays: computers on the internet that pass messages on.",
        da: "Trækkene går gennem relæer: computere på internettet, der sender beskeder videre.",
        fr: "Les coups passent par des relais\u{a0}: des ordinateurs sur internet qui transmettent des messages.",
    }
    what_a_relay_sees() {
        en: "A relay sees your internet address, when you play and which addresses play together. It cannot read names or moves.",
        da: "Et relæ ser din internetadresse, hvornår du spiller, og hvilke adresser der spiller sammen. Det kan ikke læse navne eller træk.",
        fr: "Un relais voit votre adresse internet, quand vous jouez et quelles adresses jouent ensemble. Il ne peut lire ni les noms ni les coups.",
    }
    public_relays_explained(relays: &str) {
        en: "The public relays {relays} are run by other people, who promise nothing.",
        da: "De offentlige relæer {relays} drives af andre, som ikke lover noget.",
        fr: "Les relais publics {relays} sont tenus par d’autres, qui ne promettent rien.",
    }
    use_public_relays() { en: "Use the public relays", da: "Brug de offentlige relæer", fr: "Utiliser les relais publics" }
    own_relay() { en: "Your own relay", da: "Dit eget relæ", fr: "Votre propre relais" }
    use_own_relay() { en: "Use my own relay", da: "Brug mit eget relæ", fr: "Utiliser mon relais" }
    by_link_instead() { en: "No relay: send each move as a link", da: "Intet relæ: send hvert træk som et link", fr: "Sans relais\u{a0}: un lien par coup" }
    not_a_relay() {
        en: "Type from one to five addresses, such as wss://relay.example.",
        da: "Skriv fra en til fem adresser, for eksempel wss://relay.example.",
        fr: "Saisissez de une à cinq adresses, comme wss://relay.example.",
    }
    relays_unread() {
        en: "This site’s list of relays could not be fetched or read.",
        da: "Denne sides liste over relæer kunne ikke hentes eller læses.",
        fr: "La liste des relais de ce site n’a pas pu être chargée ou lue.",
    }
    relays_chosen(relays: &str) { en: "Through {relays}", da: "Gennem {relays}", fr: "Via {relays}" }
    through_relays(relays: &str) { en: "The moves go through {relays}.", da: "Trækkene går gennem {relays}.", fr: "Les coups passent par {relays}." }

    invites_you(name: &str) { en: "{name} invites you to play.", da: "{name} inviterer dig til at spille.", fr: "{name} vous invite à jouer." }
    you_are_invited() { en: "You are invited to play.", da: "Du er inviteret til at spille.", fr: "On vous invite à jouer." }
    your_name() { en: "Your name", da: "Dit navn", fr: "Votre nom" }
    another_player_here() { en: "One more on this device", da: "En mere på denne enhed", fr: "Un joueur de plus sur cet appareil" }
    join() { en: "Join the game", da: "Vær med", fr: "Rejoindre la partie" }
    only_watch() { en: "Only watch", da: "Se kun på", fr: "Seulement regarder" }
    send_invitation() {
        en: "Send this invitation. The game starts when everybody has joined.",
        da: "Send denne invitation. Spillet begynder, når alle er med.",
        fr: "Envoyez cette invitation. La partie commence quand tout le monde est là.",
    }
    invitation_to_watch() {
        en: "The seats are taken. Whoever opens this link can watch the game.",
        da: "Pladserne er optaget. Den, der åbner dette link, kan se på.",
        fr: "Les places sont prises. Qui ouvre ce lien peut regarder la partie.",
    }
    knocking(host: &str) {
        en: "You get your seat as soon as {host} has Tavl open. You can come back later.",
        da: "Du får din plads, så snart {host} har Tavl åben. Du kan komme tilbage senere.",
        fr: "Vous aurez votre place dès que {host} aura Tavl ouvert. Vous pouvez revenir plus tard.",
    }
    open_seat() { en: "Free seat", da: "Ledig plads", fr: "Place libre" }
    waiting_for_players() { en: "Waiting for players", da: "Venter på spillere", fr: "En attente de joueurs" }
    watching() { en: "The seats are taken, so you are watching.", da: "Pladserne er optaget, så du ser på.", fr: "Les places sont prises\u{a0}: vous regardez." }

    is_here() { en: "here", da: "her", fr: "en ligne" }
    is_away() { en: "away", da: "væk", fr: "hors ligne" }
    all_sent() { en: "sent", da: "sendt", fr: "envoyé" }
    not_sent_yet() { en: "not sent yet", da: "ikke sendt endnu", fr: "pas encore envoyé" }
    no_relay() {
        en: "No relay answers. The game is saved, and goes on by itself when one does.",
        da: "Intet relæ svarer. Spillet er gemt og fortsætter af sig selv, når et gør.",
        fr: "Aucun relais ne répond. La partie est enregistrée et reprendra d’elle-même.",
    }
    waiting_for(name: &str) { en: "Waiting for {name}.", da: "Venter på {name}.", fr: "On attend {name}." }
    needed_for_chance(name: &str) {
        en: "Chance is drawn by two devices together, so {name} must have Tavl open.",
        da: "Tilfældet trækkes af to enheder sammen, så {name} skal have Tavl åben.",
        fr: "Le hasard se tire à deux appareils\u{a0}: {name} doit avoir Tavl ouvert.",
    }
    catching_up() { en: "Catching up…", da: "Indhenter …", fr: "Mise à jour…" }
    catching_up_explained() {
        en: "This copy may be an old one. Play goes on once another player’s device has been heard from.",
        da: "Denne kopi kan være gammel. Spillet fortsætter, når der er hørt fra en anden spillers enhed.",
        fr: "Cette copie est peut-être ancienne. La partie reprend dès que l’appareil d’un autre joueur a répondu.",
    }
    offers_draw(name: &str) { en: "{name} offers a draw.", da: "{name} tilbyder remis.", fr: "{name} propose la nulle." }
    asks_to_take_back(name: &str) { en: "{name} asks to take back a move.", da: "{name} beder om at fortryde et træk.", fr: "{name} demande à reprendre un coup." }
    asks_to_replace(asker: &str, computer: &str, name: &str) {
        en: "{asker} would let {computer} take over from {name}.",
        da: "{asker} vil lade {computer} overtage efter {name}.",
        fr: "{asker} propose que {computer} remplace {name}.",
    }
    asked() { en: "You have asked, and are waiting for the answer.", da: "Du har spurgt og venter på svar.", fr: "Vous avez demandé, et attendez la réponse." }
    agreed(name: &str) {
        en: "It is agreed, and happens as soon as {name} has Tavl open.",
        da: "Det er aftalt og sker, så snart {name} har Tavl åben.",
        fr: "C’est convenu, et se fera dès que {name} aura Tavl ouvert.",
    }
    you_were_replaced() {
        en: "The computer has taken over your seat, and you are watching.",
        da: "Computeren har overtaget din plads, og du ser på.",
        fr: "L’ordinateur a repris votre place, et vous regardez.",
    }
    resign_match_task() {
        en: "give up the whole match? One game can be given up only in your own turn.",
        da: "vil du opgive hele matchen? Et enkelt spil kan kun opgives i din egen tur.",
        fr: "abandonner tout le match\u{a0}? Une seule partie ne s’abandonne qu’à votre tour.",
    }
    take_a_seat() { en: "Take a seat", da: "Tag en plads", fr: "Prendre une place" }
    no_coach_yet() {
        en: "This game is played without hints, so the coach waits until it is over.",
        da: "Dette spil spilles uden tip, så træneren venter, til det er slut.",
        fr: "Cette partie se joue sans conseils\u{a0}: l’entraîneur attend qu’elle soit finie.",
    }
    said_no(name: &str) { en: "{name} says no.", da: "{name} siger nej.", fr: "{name} refuse." }
    replace(name: &str) { en: "Go on without {name}", da: "Fortsæt uden {name}", fr: "Continuer sans {name}" }
    replace_task(name: &str) {
        en: "Which computer shall take over from {name} for good?",
        da: "Hvilken computer skal overtage efter {name} resten af spillet?",
        fr: "Quel ordinateur remplace {name} jusqu’à la fin\u{a0}?",
    }
    wants_rematch(name: &str) { en: "{name} wants to play again.", da: "{name} vil spille igen.", fr: "{name} veut rejouer." }
    to_the_rematch() { en: "To the next game", da: "Til næste spil", fr: "Vers la partie suivante" }

    say_something() { en: "Say something", da: "Sig noget", fr: "Dire un mot" }
    emote_hello() { en: "👋 Hello!", da: "👋 Hej!", fr: "👋 Bonjour\u{a0}!" }
    emote_good_move() { en: "👍 Good move!", da: "👍 Godt træk!", fr: "👍 Bien joué\u{a0}!" }
    emote_oops() { en: "🙈 Oops!", da: "🙈 Ups!", fr: "🙈 Oups\u{a0}!" }
    emote_thinking() { en: "🤔 Let me think", da: "🤔 Lad mig tænke", fr: "🤔 Je réfléchis" }
    emote_good_game() { en: "🤝 Good game!", da: "🤝 Tak for spillet!", fr: "🤝 Belle partie\u{a0}!" }
    emote_thanks() { en: "😊 Thank you!", da: "😊 Tak!", fr: "😊 Merci\u{a0}!" }

    has_stopped() { en: "The game has stopped.", da: "Spillet er standset.", fr: "La partie est arrêtée." }
    go_on_by_link() { en: "Go on by link", da: "Fortsæt med link", fr: "Continuer par lien" }
    sent_illegal_move(name: &str) {
        en: "{name}’s device sent a move that the rules forbid.",
        da: "Enheden hos {name} sendte et træk, som reglerne forbyder.",
        fr: "L’appareil de {name} a envoyé un coup interdit par les règles.",
    }
    sent_wrong_value(name: &str) {
        en: "{name}’s device sent a number for the dice that is not the one it had fixed.",
        da: "Enheden hos {name} sendte et andet tal til terningerne end det, den havde lagt fast.",
        fr: "L’appareil de {name} a envoyé pour les dés un autre nombre que celui qu’il avait fixé.",
    }
    sent_two_histories(name: &str) {
        en: "Two different histories have come from {name}, perhaps from two devices with one backup.",
        da: "Der er kommet to forskellige forløb fra {name}, måske fra to enheder med samme sikkerhedskopi.",
        fr: "Deux historiques différents sont venus de {name}, peut-être de deux appareils avec la même sauvegarde.",
    }
    sent_junk(name: &str) {
        en: "{name}’s device sent moves that cannot be read.",
        da: "Enheden hos {name} sendte træk, der ikke kan læses.",
        fr: "L’appareil de {name} a envoyé des coups illisibles.",
    }
    claimed_early(name: &str) {
        en: "{name}’s device claimed a win on time while there was time left.",
        da: "Enheden hos {name} krævede sejr på tid, mens der var tid tilbage.",
        fr: "L’appareil de {name} a réclamé la victoire au temps alors qu’il en restait.",
    }
    has_newer_version(name: &str) {
        en: "{name} has a newer version of Tavl. Update, and the game goes on.",
        da: "{name} har en nyere version af Tavl. Opdatér, så fortsætter spillet.",
        fr: "{name} a une version plus récente de Tavl. Mettez à jour, et la partie reprendra.",
    }
    too_long_for_relays() {
        en: "It has grown longer than a relay carries.",
        da: "Det er blevet længere, end et relæ kan bære.",
        fr: "Elle est devenue plus longue que ce qu’un relais transporte.",
    }
}

impl Lang {
    pub fn emote(self, emote: Emote) -> String {
        match emote {
            Emote::Hello => self.emote_hello(),
            Emote::GoodMove => self.emote_good_move(),
            Emote::Oops => self.emote_oops(),
            Emote::Thinking => self.emote_thinking(),
            Emote::GoodGame => self.emote_good_game(),
            Emote::Thanks => self.emote_thanks(),
        }
    }

    pub fn stop_cause(self, cause: &Cause, name: &str) -> String {
        match cause {
            Cause::IllegalMove => self.sent_illegal_move(name),
            Cause::WrongValue => self.sent_wrong_value(name),
            Cause::TwoHistories => self.sent_two_histories(name),
            Cause::Unreadable => self.sent_junk(name),
            Cause::EarlyFlag => self.claimed_early(name),
            Cause::Newer => self.has_newer_version(name),
            Cause::Full => self.too_long_for_relays(),
        }
    }

    pub fn invitation_error(self, error: &InvitationError) -> String {
        match error {
            InvitationError::Missing => self.no_link(),
            InvitationError::Newer(_) => self.link_newer(),
            InvitationError::Mangled => self.link_mangled(),
            InvitationError::Impossible(cause) => self.link_impossible(cause),
        }
    }
}
