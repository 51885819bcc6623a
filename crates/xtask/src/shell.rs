use std::{
    ffi::OsStr,
    fmt::Display,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

pub fn say(message: impl Display) {
    eprintln!("xtask: {message}");
}

/// `arguments` are split at spaces, so add paths with [`Command::arg`].
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    // Windows finds `npx.cmd` only by its full name.
    let mut command = Command::new(which::which(&program).unwrap_or_else(|_| PathBuf::from(&program)));
    command.args(arguments.split_whitespace());
    // `cargo run` describes this package in these, and build scripts that read them would run again.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

pub trait Run {
    /// The command as someone would type it.
    fn line(&self) -> String;

    /// Says what it runs, and fails if that does.
    fn run(&mut self) -> Result<()>;

    /// What the command prints, if it exists and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn line(&self) -> String {
        let program = Path::new(self.get_program()).file_stem();
        program.into_iter().chain(self.get_args()).map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
    }

    fn run(&mut self) -> Result<()> {
        let line = self.line();
        say(format_args!("Running `{line}`"));
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
