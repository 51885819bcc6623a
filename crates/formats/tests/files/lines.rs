//! Variations, marks, comments and tags, read and written.

use tavl_formats::{
    Save,
    cause::Cause,
    files::{self, FileGame},
    study::{Chapter, Study},
};
use tavl_rules::{
    Seed, Tree,
    tree::{Ink, Shape},
};

use crate::{assert_sound, only, warnings};

/// The text after the tags, as it is written again.
fn converted(text: &str) -> String {
    let game = only(text).game;
    assert_sound(&game);
    let written = files::write(&game).unwrap().text;
    assert_eq!(files::write(&only(&written).game).unwrap().text, written);
    written.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn nested_variations_keep_their_marks_and_comments() {
    let text = "{Start} 1. 32-28! {Usual} ({Or} 1. 33-28?! $14 18-23 (1... 17-21 {Sharp})) (1. 34-29) 1... 19-23 $140 2. 28x19 *";
    assert_eq!(converted(text), text);
    assert_eq!(only(text).game.tokens, ["32-28", "19-23", "28x19"]);
    let morris = "1. d2 d6 (1... f4!! 2. b4 (2. b6)) 2. f4 {[%csl Rd2] [%cal Gb4b6]} *";
    assert_eq!(converted(morris), morris);
}

#[test]
fn marks_are_read_however_they_are_spelt() {
    assert_eq!(
        converted("1. 32-28 ! 19-23(?!) 2. 28x19*!! $3 14x23 $2 $ $999"),
        "1. 32-28! 19-23?! 2. 28x19 $7 $3 14x23? *"
    );
}

#[test]
fn a_variation_is_spelt_as_freely_as_the_main_line() {
    assert_eq!(
        converted("1. C3D4 (1. е3–f4 best f6-e5 2 f4-g5) f6-e5"),
        "1. c3-d4 (1. e3-f4 {best} 1... f6-e5 2. f4-g5) 1... f6-e5 *"
    );
}

#[test]
fn a_variation_that_replaces_the_next_move_is_found_there() {
    assert_eq!(converted("1. 32-28 (1... 18-23) 19-23"), "1. 32-28 19-23 (1... 18-23) *");
}

#[test]
fn an_illegal_variation_stays_as_text_with_a_warning_and_prose_without_one() {
    let text = "1. 32-28 19-23 (1... 18-23 (1... 18-29 {no}) 2. 33-29) (a classic)";
    assert_eq!(converted(text), "1. 32-28 19-23 {(a classic)} (1... 18-23 {(1... 18-29 ｛no｝)} 2. 33-29) *");
    assert_eq!(warnings(text), [Cause::IllegalVariation]);
    assert_eq!(only(text).warnings[0].written.as_deref(), Some("1. 18-29"));
}

#[test]
fn a_variation_never_lengthens_the_game() {
    assert_eq!(converted("1. 32-28 (1. 32-28 19-23)"), "1. 32-28 (1. 32-28 19-23) *");
}

#[test]
fn shapes_are_read_and_other_commands_are_kept() {
    let text = "1. 32-28 {See [%cal G0510,R2823][%clock 0:10:00] this [%csl B07] [%cal nonsense]}";
    let tree = only(text).game.lines.unwrap();
    let shapes = [
        Shape::new(Ink::Green, "5", "10"),
        Shape::new(Ink::Red, "28", "23"),
        Shape::new(Ink::Blue, "7", "7"),
    ];
    assert_eq!(tree.notes(tree.end(Tree::ROOT)).shapes, shapes);
    let written = files::write(&only(text).game).unwrap().text;
    assert!(written.contains("{See this [%csl B07] [%cal G0510,R2823] [%clock 0:10:00] [%cal nonsense]}"));
}

#[test]
fn every_tag_is_written_again() {
    let text = "[Event \"Cup\"] [Round \"3\"] [white-elo \"2100\"] [Site \"\"] 1. 32-28";
    assert_eq!(converted(text), "1. 32-28 *");
    let written = files::write(&only(text).game).unwrap().text;
    assert!(written.contains("[Round \"3\"]\n[White_elo \"2100\"]\n[Site \"\"]\n"));
}

#[test]
fn a_board_that_its_site_has_turned_is_not_turned_again() {
    let text = "[Site \"playstrategy.org\"] [GameType \"21\"] [FEN \"W:W22:B1\"] 1. 22-18 (1. 22-17)";
    assert_eq!(converted(text), "1... 11-15 (1... 11-16) *");
}

#[test]
fn a_chapter_goes_through_a_file_and_only_such_a_save_needs_the_second_version() {
    let save = |text: &str| Save::parse(&only(text).game.to_save(Seed::from_number(0)).to_text()).unwrap();
    assert!(save("1. 32-28 {plain}").to_text().starts_with(r#"{"version":1"#));
    let annotated = save("[Result \"2-0\"] [Round \"3\"] 1. 32-28! (1. 33-28 {no}) 19-23 2-0");
    assert!(annotated.to_text().starts_with(r#"{"version":2"#));
    let chapter = Chapter {
        name: "One".into(),
        exercise: Some(1),
        flipped: true,
        ..Chapter::of_save(&annotated).unwrap()
    };
    let written = files::write(&FileGame::of_save(&chapter.to_save())).unwrap().text;
    assert!(written.contains("[Result \"2-0\"]"));
    assert_eq!(Chapter::of_save(&save(&written)).unwrap(), chapter);
}

#[test]
fn what_an_earlier_import_kept_as_text_stays_so() {
    let mut game = only("1. 32-28 19-23").game;
    game.comments.push(files::Comment { after: 2, text: "(1... 18-23)".into() });
    let tree = Chapter::of_save(&game.to_save(Seed::from_number(0))).unwrap().tree;
    assert_eq!(
        (tree.nodes().count(), tree.notes(tree.end(Tree::ROOT)).comment.as_str()),
        (3, "(1... 18-23)")
    );
}

#[test]
fn moves_after_a_draw_that_nobody_claimed_are_text_in_a_chapter() {
    let text = format!(
        "[GameType \"20\"] [FEN \"W:WK46,31,32:BK1,6,11\"] {} 46-41! 1-7",
        "46-41 1-7 41-46 7-1 ".repeat(2)
    );
    assert!(converted(&text).ends_with("5. 46-41! 1-7 *"));
    let chapter = Chapter::of_save(&only(&text).game.to_save(Seed::from_number(0))).unwrap();
    assert_eq!(chapter.tree.notes(chapter.tree.end(Tree::ROOT)).comment, "(46-41 1-7)");
    assert!(Study::find(&Study::new(chapter).to_text()).unwrap().is_ok());
}
