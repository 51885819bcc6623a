//! Shows that reading takes time in proportion to the file, whatever repeats in it.

use std::{hint::black_box, time::Instant};

use tavl_formats::files;

const PDN: &str = "[Event \"a\"]\n1. 32-28 ";
const MAT: &str = "Game 1\nA : 0  B : 0\n1) ";
const SGF: &str = "(;FF[4]GM[6]";

/// How a file starts, and the pieces to fill it with.
const SHAPES: [(&str, &[&str]); 7] = [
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
        ],
    ),
    (PDN, &["{[%", "1. 32-28 * ", "\nW:W1:B", " ", "\n", "word ", "1x1 ", "1 ", "é"]),
    (MAT, &["31: ", "8/5 ", ":", "Wins ", "\n; a", "\nGame 1\nA : 0 B : 0\n1) 31: 8/5 6/5\nWins 1"]),
    (MAT, &["2) ", "word ", "\n2) word", "\n1) 31: 8/5 6/5 Wins"]),
    (SGF, &["(", "(;", "[", "\\", "C[a]", ";W[31hefe]", "C[a]CV[2]", "AW[a]", "(;GM[6])"]),
    ("", &["XGID=", "position ", "4HPwATDgc/ABMA\n", "a\n"]),
    ("", &["(\n", " \n", "a "]),
];

fn main() {
    println!("piece: seconds for 25 kB and for 400 kB, which should be about 16 times as many");
    for (start, pieces) in SHAPES {
        for piece in pieces {
            let [short, long] = [25_000, 400_000].map(|bytes| {
                let text = start.to_owned() + &piece.repeat(bytes / piece.len());
                let began = Instant::now();
                black_box(files::read(text.as_bytes(), None)).ok();
                began.elapsed().as_secs_f64()
            });
            println!("{piece:?}: {short:.4}, {long:.4} ({:.0} times)", long / short);
        }
    }
}
