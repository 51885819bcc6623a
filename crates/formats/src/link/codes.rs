//! A token as a byte or so: its place among the throws, or among the legal actions in sorted order.

use tavl_rules::{Dice, Game};

/// The code of a token that is spelt out. The next 36 are throws, and the rest are listed actions.
const SPELT: usize = 0;
const FIRST_LISTED: usize = 37;

pub(super) fn listed<G: Game>(game: &G) -> Vec<String> {
    game.actions().iter().map(|action| game.action_text(action)).collect()
}

/// Codes from 255 up are written as 255 and the rest.
fn write_code(code: usize, bytes: &mut Vec<u8>) {
    bytes.extend(std::iter::repeat_n(255, code / 255).chain([(code % 255) as u8]));
}

fn read_code(codes: &mut &[u8]) -> Option<usize> {
    let whole = codes.iter().position(|&byte| byte < 255)?;
    let code = 255 * whole + usize::from(codes[whole]);
    *codes = &codes[whole + 1..];
    Some(code)
}

pub(super) fn write_token(token: &str, listed: Vec<String>, bytes: &mut Vec<u8>) {
    if let Some(throw) = Dice::all().position(|dice| dice.to_string() == token) {
        write_code(1 + throw, bytes);
    } else if listed.iter().any(|other| other == token) {
        write_code(FIRST_LISTED + listed.iter().filter(|other| other.as_str() < token).count(), bytes);
    } else {
        write_code(SPELT, bytes);
        write_code(token.len(), bytes);
        bytes.extend(token.bytes());
    }
}

pub(super) fn read_token(codes: &mut &[u8], mut listed: Vec<String>) -> Option<String> {
    match read_code(codes)? {
        SPELT => {
            let length = read_code(codes)?;
            String::from_utf8(codes.split_off(..length)?.to_vec()).ok()
        }
        code @ ..FIRST_LISTED => Dice::all().nth(code - 1).map(|dice| dice.to_string()),
        code => {
            listed.sort_unstable();
            listed.into_iter().nth(code - FIRST_LISTED)
        }
    }
}
