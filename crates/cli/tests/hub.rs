//! `tavl hub`, driven line by line.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

struct Hub {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Hub {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
        let mut child = command.arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Sends lines, and gives the next answer that is not a report.
    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        self.next()
    }

    fn next(&mut self) -> String {
        self.answers.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info ")).unwrap()
    }

    fn assert_ends(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

/// A position from the squares of White's men, Black's men and White's kings.
fn position(squares: usize, turn: char, pieces: [&[usize]; 3]) -> String {
    let letter =
        |square| pieces.iter().zip("wbW".chars()).find(|(on, _)| on.contains(&square)).map_or('e', |it| it.1);
    [turn].into_iter().chain((1..=squares).map(letter)).collect()
}

#[test]
fn it_names_its_variants_and_plays_in_each() {
    let mut hub = Hub::start();
    assert!(hub.ask("hub").starts_with("id name=Tavl "));
    assert!(hub.next().ends_with("values=\"normal dam brazilian russian english\""));
    assert!(hub.next().starts_with("param name=level "));
    assert!(hub.next().starts_with("param name=numbering value=pydraughts "));
    assert_eq!(hub.next(), "wait");
    assert_eq!(hub.ask("set-param name=level value=5\nset-param name=book value=false\ninit"), "ready");
    for (variant, moves, capture) in [
        ("normal", "32-28 19-23", "28x19x23"),
        ("dam", "22-18 11-15", "18x11x15"),
        ("brazilian", "10-14 23-19", "14x23x19"),
        ("russian", "10-14 23-19", "14x23x19"),
        ("english", "11-15 22-18", "15x22x18"),
        ("russian\nset-param name=numbering value=plain", "22-18 11-15", "18x11x15"),
        ("english", "11-15 22-18", "15x22x18"),
    ] {
        let answer =
            hub.ask(&format!("set-param name=variant value={variant}\npos moves=\"{moves}\"\ngo think"));
        assert_eq!(
            answer.split(' ').take(2).collect::<Vec<_>>(),
            ["done", &format!("move={capture}")],
            "{variant}"
        );
    }
    hub.assert_ends();
}

#[test]
fn the_pieces_of_a_capture_may_come_in_any_order_and_a_win_is_scored_near_100() {
    let mut hub = Hub::start();
    let start = position(50, 'W', [&[33], &[28, 18, 1], &[]]);
    assert!(
        hub.ask(&format!("pos pos={start}\nlevel depth=3\ngo think")).starts_with("done move=33x13x18x28")
    );
    assert!(hub.ask(&format!("pos pos={start} moves=33x13x28x18\ngo think")).starts_with("done move=1-"));
    writeln!(
        hub.child.stdin.as_mut().unwrap(),
        "pos pos={}\ngo think",
        position(50, 'W', [&[33], &[28], &[]])
    )
    .unwrap();
    let info = hub.answers.next().unwrap().unwrap();
    assert!(info.contains(" score=99.99 ") && info.ends_with(" pv=\"33x22x28\""), "{info}");
    hub.assert_ends();
}

#[test]
fn an_endless_search_answers_pings_and_ends_when_it_is_told_to() {
    let mut hub = Hub::start();
    assert_eq!(hub.ask("level infinite\ngo analyze\nping"), "pong");
    assert!(hub.ask("stop").starts_with("done move="));
    assert_eq!(hub.ask("level move-time=0.001\ngo ponder\nping"), "pong");
    assert!(hub.ask("ponder-hit").starts_with("done move="));
    assert_eq!(hub.ask("level infinite\ngo analyze\nping"), "pong");
    hub.assert_ends();
}

#[test]
fn bad_lines_get_an_error_and_no_move_for_an_older_position() {
    let mut hub = Hub::start();
    for (line, cause) in [
        ("set-param name=variant value=frisian", "no variant frisian"),
        ("set-param name=level value=9", "level"),
        ("level move-time=soon", "move-time=soon"),
        ("pos pos=Wbbb", "has 50 squares"),
        ("pos pos=æ", "begins with W or B"),
        (&format!("pos pos=W{}", "æ".repeat(25)), "a square holds"),
        ("pos moves=\"32-28 32\"", "32 is not a legal move"),
        ("go think", "there is no position"),
        (&format!("pos pos={}\ngo think", position(50, 'B', [&[33], &[], &[]])), ""),
    ] {
        let answer = hub.ask(line);
        assert!(answer.starts_with("error message=\"") && answer.contains(cause), "{line}: {answer}");
    }
    assert_eq!(hub.ask("unknown command\n\nnew-game\nping"), "pong");
    hub.assert_ends();
}
