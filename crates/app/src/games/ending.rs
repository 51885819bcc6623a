//! How a game ended, in words.

use tavl_play::Ending;

use crate::text::Lang;

/// Who won, and why.
pub fn parts(ending: Ending, names: &[String], lang: Lang) -> (String, String) {
    let (winner, why) = match ending {
        Ending::Played(outcome) => (outcome.winner, lang.why(outcome, names)),
        Ending::OnTime { loser } => (Some(1 - loser), lang.by_time(&names[loser])),
        Ending::Filed { winner } => (winner, lang.by_the_file()),
    };
    (winner.map_or_else(|| lang.drawn(), |winner| lang.wins(&names[winner])), why)
}

pub fn sentence(ending: Ending, names: &[String], lang: Lang) -> String {
    let (who, why) = parts(ending, names, lang);
    lang.addressed(&who, &why)
}
