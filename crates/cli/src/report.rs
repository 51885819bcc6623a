//! Errors, as they go to standard error.

use std::{env, io, process::ExitCode};

/// The characters that are kept at each end of a long message.
const KEPT: usize = 250;

/// Libraries and the system quote an argument in full, so a long message loses its middle.
fn brief(message: &str) -> String {
    let chars: Vec<char> = message.chars().collect();
    if chars.len() <= 2 * KEPT {
        return message.to_owned();
    }
    chars[..KEPT].iter().chain(&['…']).chain(&chars[chars.len() - KEPT..]).collect()
}

/// Reports arguments that could not be read, or prints the help that they asked for.
pub fn usage(error: &clap::Error) -> ExitCode {
    let has_long_argument = env::args_os().skip(1).any(|argument| argument.len() > KEPT);
    if !(error.use_stderr() && has_long_argument) {
        error.exit();
    }
    eprint!("{}", brief(&error.to_string()));
    ExitCode::from(error.exit_code() as u8)
}

pub fn failure(error: &anyhow::Error) -> ExitCode {
    // A reader such as `head` that has seen enough is no error.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {}", brief(&format!("{error:#}")));
    ExitCode::FAILURE
}
