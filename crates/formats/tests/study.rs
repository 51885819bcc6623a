use std::collections::BTreeMap;

use tavl_formats::{
    Backup, Setup, envelope,
    study::{Chapter, MOST_MOVES, PREFIX, Study, StudyError},
};
use tavl_rules::Tree;

/// As the first release with studies stored it. Every later one must open it, so it is never edited.
const STORED: &str = include_str!("data/study-1.json");

fn study(moves: &[&str]) -> Study {
    let setup = Setup::new("morris".parse().unwrap(), Vec::new()).seat_people().unwrap();
    Study::new(Chapter { tree: Tree::from_line(moves), ..Chapter::new(&setup) })
}

#[test]
fn a_stored_study_opens_whole() {
    let study = Study::parse(STORED).unwrap();
    assert_eq!(
        study.to_text().parse::<serde_json::Value>().unwrap(),
        STORED.parse::<serde_json::Value>().unwrap()
    );
    assert!(Study::find(STORED).unwrap().is_ok());
}

#[test]
fn a_link_or_a_file_is_found_in_a_message_and_counts_as_received() {
    let (own, sent) = (Study::parse(STORED).unwrap(), |text: &str| Study::find(text).unwrap().unwrap());
    let link = format!("https://tavl.test/{PREFIX}{}/1/4", own.to_link());
    for text in [format!("Homework:\n{}\n{} Bye", &link[..70], &link[70..]), format!("\u{feff}{STORED}\r\n")]
    {
        assert!(sent(&text).received && sent(&text).chapters == own.chapters);
    }
    assert_eq!(Study::find("1. 32-28"), None);
}

#[test]
fn each_fault_is_named() {
    let fault = |text: &str| Study::find(text).unwrap().unwrap_err();
    let (text, link) = (study(&["a1", "d1"]).to_text(), format!("{PREFIX}{}", study(&["a1"]).to_link()));
    assert_eq!(fault(&link[..40]), StudyError::Mangled);
    assert_eq!(fault(&link.replace("/1.", "/2.")), StudyError::Newer(2));
    assert_eq!(fault(&text.replace("study\":1", "study\":2")), StudyError::Newer(2));
    assert_eq!(fault(&text.replace("a1 d1", "a1 d1 <1 a1")).to_string(), "move 2, a1, is not legal");
    for damaged in [
        &text[..60],
        &text.replace("a1 d1", "a1 <2 d1"),
        &text.replace("a1 d1", "a1 agree"),
        r#"{"tavl_study":1,"chapters":[]}"#,
    ] {
        assert!(matches!(fault(damaged), StudyError::Damaged(_)), "{damaged}");
    }
    assert_eq!(fault(&text.replace("a1 d1", &"a1 <1 ".repeat(MOST_MOVES + 1))), StudyError::TooLarge);
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 6 << 20], 1);
    assert_eq!(fault(&format!("{PREFIX}{}", envelope::wrap(1, bomb))), StudyError::TooLarge);
}

#[test]
fn a_study_holds_its_earlier_self_but_not_another_comment() {
    let (earlier, mut later) = (study(&["a1"]), study(&["a1", "d1"]));
    later.chapters[0].tree.notes_mut(Tree::ROOT).comment = "One".into();
    let mut other = later.clone();
    other.chapters[0].tree.notes_mut(Tree::ROOT).comment = "Two".into();
    assert_eq!([later.holds(&earlier), earlier.holds(&later), later.holds(&other)], [true, false, false]);
}

#[test]
fn only_a_backup_with_studies_has_the_second_version() {
    let with = |studies: &[&str]| {
        let studies = studies.iter().map(|&text| ("a".to_owned(), text.to_owned())).collect();
        Backup::new(BTreeMap::new(), None).with_studies(studies)
    };
    assert!(with(&[]).to_text().starts_with(r#"{"tavl_backup":1"#));
    assert!(with(&[STORED]).to_text().starts_with(r#"{"tavl_backup":2"#));
    assert_eq!(Backup::find(&with(&[STORED]).to_text()), Some(Ok(with(&[STORED]))));
}
