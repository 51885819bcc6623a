//! A file as people save it reads as the clean one does.

use crate::{games, gnubg, ids, mat, morris, only, pdn};

const SAMPLES: [&str; 7] =
    [pdn::SAMPLE, morris::SANMILL, morris::PLAYOK, mat::SAMPLE, gnubg::SGF, gnubg::GAM, ids::SAMPLE];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_line_ends_and_spaces_change_nothing() {
    for clean in SAMPLES {
        let marked = format!("\u{feff}{clean}");
        let saved = [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            marked.into(),
            clean.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \n\n").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean.replace("        ", "\t").into(),
            clean.replace(" \"", " “").replace("\"]", "”]").into(),
            format!("Dear Ida (and Bo),\n10-12 March {{ \"2-0\"!\nRound 1. [draft]\n\n{clean}\u{1a}").into(),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            assert_eq!(games(bytes), games(clean), "form {index} of {clean}");
        }
    }
}

#[test]
fn dashes_letter_case_and_lost_columns_change_no_move() {
    let moves =
        |text: &str| games(text).into_iter().map(|game| (game.game.tokens, game.endings)).collect::<Vec<_>>();
    for clean in &SAMPLES[..6] {
        let tabbed = clean.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join("\t") + "\n");
        for text in [clean.replace('-', "–"), clean.to_uppercase(), clean.to_lowercase(), tabbed.collect()]
        {
            assert_eq!(moves(&text), moves(clean), "{text}");
        }
    }
}

#[test]
fn windows_1251_is_told_from_1252() {
    assert_eq!(
        only(b"[White \"\xc8\xe2\xe0\xed\xee\xe2 \xc0.\"] 1. \xf13\x96d4").game.players[0],
        "Иванов А."
    );
    assert_eq!(only(b"[White \"\xc5se Gr\xf8\xdf\x9a\"] 1. c3\x96d4").game.players[0], "Åse Grøßš");
}

#[test]
fn tags_may_have_loose_quotes() {
    for (tag, name) in [
        (r#"[White "Jan "de Reus" Bos"]"#, r#"Jan "de Reus" Bos"#),
        (r#"[ white  'O'Neill' ]"#, "O'Neill"),
        (r#"[White "C:\"]"#, r"C:\"),
        ("[White \"Ida\nHolm\"]", "Ida Holm"),
        ("[White \"Ida]", "Ida"),
        ("[White \"Ida\"] aged 9 (I think)\n[Black \"Bo\"]", "Ida"),
    ] {
        assert_eq!(only(format!("{tag}\n1. 32-28")).game.players[0], name);
    }
}
