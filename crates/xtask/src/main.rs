//! `cargo xtask`: each command first finds or installs the tools that it needs.

mod browser;
mod shell;
mod trunk;

use std::{path::Path, process::Command};

use anyhow::Result;
use clap::Parser;

use crate::{
    shell::{Run, say},
    trunk::Trunk,
};

/// Tavl's build tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the app on this machine, and rebuild it when a file changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Do not open a browser
        #[arg(long)]
        no_open: bool,
    },
    /// Run the Rust tests, then build the site and run the browser tests
    Test {
        /// Also run the slow tests: deep perft and long series of games
        #[arg(long)]
        deep: bool,
    },
    /// Run rustfmt, clippy, ESLint and tsc
    Lint,
    /// Build the release site in dist/
    Dist,
    /// Measure the engines' speed and strength
    Bench {
        /// Passed on to the benchmark; try `-- --help`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn cargo(arguments: &str) -> Command {
    shell::command("cargo", arguments)
}

fn test(deep: bool) -> Result<()> {
    cargo("test --workspace").run()?;
    if deep {
        cargo("test --workspace --release -- --ignored --nocapture").run()?;
    }
    Trunk::prepare()?.build()?;
    browser::install_packages()?;
    let chromium = browser::find_chromium()?;
    // The browser tests ask `tavl moves` what is legal.
    cargo("build --package tavl-cli").run()?;
    let mut playwright = shell::command("npx", "playwright test");
    playwright.envs(chromium.map(|path| ("TAVL_CHROMIUM", path))).run()
}

fn lint() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo("clippy --workspace --all-targets -- --deny warnings").run()?;
    browser::install_packages()?;
    shell::command("npx", "eslint --max-warnings 0").run()?;
    shell::command("npx", "tsc").run()
}

fn main() -> Result<()> {
    let task = Task::parse();
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    match task {
        Task::Serve { port, no_open } => Trunk::prepare()?.serve(port, !no_open),
        Task::Test { deep } => test(deep),
        Task::Lint => lint(),
        Task::Dist => Trunk::prepare()?.build().map(|()| say("The site is in dist/.")),
        Task::Bench { arguments } => {
            cargo("run --release --package tavl-train -- bench").args(arguments).run()
        }
    }
}
