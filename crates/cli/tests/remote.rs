//! `tavl host` and `tavl join`, through real relays on loopback.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};
use tavl_relay::Relay;

struct Tavl {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Tavl {
    fn start(arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
        command
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// The next line that has these words.
    fn line(&mut self, words: &str) -> String {
        self.lines.find(|line| line.as_ref().unwrap().contains(words)).expect(words).unwrap()
    }

    fn types(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    fn result(mut self) -> Value {
        let last = self.lines.by_ref().last().unwrap().unwrap();
        assert!(self.child.wait().unwrap().success());
        last.parse().unwrap()
    }

    fn error(mut self) -> String {
        assert!(!self.child.wait().unwrap().success());
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Tavl {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

fn relay() -> Relay {
    Relay::start(None, None).unwrap()
}

#[test]
fn computers_play_each_game_to_its_end() {
    let (first, second) = (relay(), relay());
    for (game, guests) in [
        ("draughts", 1),
        ("morris --by-turns", 1),
        ("tables/backgammon", 1),
        (r#"myretuen --options {"players":4,"parts":1}"#, 3),
    ] {
        let mut host =
            Tavl::start(&format!("host {game} --level 2 --relay {} --relay {}", first.url(), second.url()));
        let invitation = host.lines.next().unwrap().unwrap();
        let guests: Vec<Tavl> =
            (0..guests).map(|_| Tavl::start(&format!("join {invitation} --level 3"))).collect();
        let result = host.result();
        assert!(result["record"].as_str().unwrap().split(' ').count() > 2, "{result}");
        guests.into_iter().for_each(|guest| assert_eq!(guest.result(), result));
        assert_eq!(Tavl::start(&format!("join {invitation} --watch")).result(), result);
    }
}

#[test]
fn people_play_through_a_restart_of_the_relay() {
    let relay = relay();
    let port = relay.url().rsplit(':').next().unwrap().parse().unwrap();
    let mut host =
        Tavl::start(&format!("host morris --name Ida --site https://tavl.test/ --relay {}", relay.url()));
    let invitation = host.line("https://tavl.test/#/join/1.");
    let mut guest = Tavl::start(&format!("join {invitation} --name Bo"));
    guest.line("Ida (White) to play.");
    host.types("z9\na1");
    host.line("No: ");
    guest.line("Bo (Black) to play. That is you.");
    drop(relay);
    guest.line("No relay answers.");
    guest.types("d1");
    let _relay = Relay::start(Some(port), None).unwrap();
    host.line("Played: d1");
    guest.types("undo");
    host.line("Bo (Black) wants to take back a turn.");
    host.types("yes");
    guest.line("That is you.");
    guest.types("g1\nresign");
    let result = json!({ "record": "a1 g1 resign:2", "winner": 0 });
    assert_eq!([host.result(), guest.result()], [result.clone(), result]);
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("join hello", "not an invitation"),
        ("join #/join/1.AAAAAAAAAA", "cut short or changed"),
        ("join #/join/2.AAAAAAAAAA", "version 2"),
        ("host morris", "--relay"),
        ("host morris --relay example.test", "wss://"),
        ("host myretuen --relay ws://127.0.0.1:1 --options {\"players\":5}", "invalid --options"),
    ] {
        let error = Tavl::start(arguments).error();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_relay_that_is_not_there_is_named() {
    let address = relay().url().to_owned();
    let error = Tavl::start(&format!("host morris --level 1 --relay {address}")).error();
    assert!(error.starts_with(&format!("error: no relay answers: {address}")), "{error}");
}
