use tavl_formats::{
    cause::Cause,
    files::{self, MOST_BYTES, MOST_GAMES, MOST_VARIATION_DEPTH},
};

use crate::outline;

#[test]
fn a_file_too_large_or_without_a_game_is_refused() {
    assert_eq!(files::read(&vec![b' '; MOST_BYTES + 1], None), Err(Cause::TooLarge { megabytes: 20 }));
    assert_eq!(
        files::read("Game 1\n:0 :0\n".repeat(MOST_GAMES + 1).as_bytes(), None),
        Err(Cause::TooManyGames { most: MOST_GAMES })
    );
    for text in [&b""[..], b"Dear Ida,\n3 games on 10-12 March.", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert_eq!(files::read(text, None), Err(Cause::NoGames));
    }
}

#[test]
fn variations_nest_up_to_the_limit() {
    let nested = |depth| format!("1. 32-28 {}{} * 1. 33-28", "(31-27 ".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&nested(MOST_VARIATION_DEPTH)), ["32-28", "33-28"]);
    let refusal = "32-28 | game 1, line 1: variations are nested more than 100 deep";
    assert_eq!(outline(&nested(MOST_VARIATION_DEPTH + 1)), [refusal, "33-28"]);
    assert_eq!(outline(&nested(100_000)), [refusal, "33-28"]);
}
