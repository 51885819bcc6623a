use std::time::Instant;

use tavl_formats::files::{self, FileError, MOST_BYTES, MOST_GAMES, MOST_VARIATION_DEPTH};

use crate::outline;

#[test]
fn a_file_too_large_or_without_a_game_is_refused() {
    assert_eq!(files::read(&vec![b' '; MOST_BYTES + 1], None), Err(FileError::TooLarge));
    assert_eq!(
        files::read("Game 1\n:0 :0\n".repeat(MOST_GAMES + 1).as_bytes(), None),
        Err(FileError::TooManyGames)
    );
    for text in [&b""[..], b"Dear Ida,\n3 games on 10-12 March.", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert_eq!(files::read(text, None), Err(FileError::NoGames));
    }
}

#[test]
fn variations_nest_up_to_the_limit() {
    let nested = |depth| format!("1. 32-28 {}{} * 1. 33-28", "(31-27 ".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&nested(MOST_VARIATION_DEPTH)), ["32-28", "33-28"]);
    let refusal = "game 1, line 1: variations are nested more than 100 deep";
    assert_eq!(outline(&nested(MOST_VARIATION_DEPTH + 1)), [refusal, "33-28"]);
    assert_eq!(outline(&nested(100_000)), [refusal, "33-28"]);
}

#[test]
#[ignore = "measures time"]
fn time_is_linear_in_whatever_repeats() {
    const PDN: &str = "[Event \"a\"]\n1. 32-28 ";
    const MAT: &str = "Game 1\nA : 0  B : 0\n1) ";
    let shapes = [
        (
            PDN,
            &[
                "{",
                "{}",
                "{{}",
                "(",
                "[",
                "[a \"",
                "[a \"\" ",
                "[a \"b\"]",
                "{\n[a \"b\"]\n",
                "1x",
                "1 x ",
                "/FEN ",
            ][..],
        ),
        (PDN, &["{[%", "1. 32-28 * ", "\nW:W1:B", " ", "\n"]),
        (MAT, &["31: ", "8/5 ", ":", "Wins ", "\n; a", "\nGame 1\nA : 0 B : 0\n1) 31: 8/5 6/5\nWins 1"]),
        ("", &["XGID=", "position ", "4HPwATDgc/ABMA\n", "a\n"]),
    ];
    for (start, pieces) in shapes {
        for piece in pieces {
            let seconds = |bytes: usize| {
                let (text, began) = (start.to_owned() + &piece.repeat(bytes / piece.len()), Instant::now());
                std::hint::black_box(files::read(text.as_bytes(), None)).ok();
                began.elapsed().as_secs_f64()
            };
            let (short, long) = (seconds(25_000), seconds(400_000));
            println!("{piece:?}: {short:.3} s, {long:.3} s");
            assert!(
                long < 64.0 * short + 0.2,
                "16 times the text of {piece:?} takes {long} s, not {short} s"
            );
        }
    }
}
