use tavl_formats::{Backup, BackupError, Save};

const SAMPLE: &str = include_str!("data/backup-1.json");

#[test]
fn the_released_backup_is_read_whole_and_written_back_the_same() {
    let backup = Backup::find(SAMPLE).unwrap().unwrap();
    assert!(backup.games.len() >= 11);
    assert!(backup.games.values().all(|text| Save::parse(text).and_then(|save| save.open()).is_ok()));
    let as_json = |text: &str| text.parse::<serde_json::Value>().unwrap();
    assert_eq!(as_json(&backup.to_text()), as_json(SAMPLE));
}

#[test]
fn a_backup_is_found_in_a_message_and_no_piece_of_it_is_taken_for_the_whole() {
    let backup = Backup::new([("a".into(), "{ø}".into())].into(), None);
    let text = backup.to_text();
    assert_eq!(Backup::find(&format!("Here:\r\n{text}\r\nLove, Ida")), Some(Ok(backup)));
    assert!(text.char_indices().all(|(end, _)| !matches!(Backup::find(&text[..end]), Some(Ok(_)))));
    assert_eq!(Backup::find(&text[..text.len() - 3]), Some(Err(BackupError::Damaged)));
    assert_eq!(Backup::find(&text.replace('1', "3")), Some(Err(BackupError::Newer)));
}

#[test]
fn a_lone_save_is_a_backup_and_a_game_with_comments_is_none() {
    let save = include_str!("data/saves-1.jsonl").lines().next().unwrap();
    assert_eq!(Backup::find(save).unwrap().unwrap().games[""], save);
    assert_eq!(Backup::find(r#"1. 32-28 {another "version" has 31-27} *"#), None);
}
