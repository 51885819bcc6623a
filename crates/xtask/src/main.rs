//! `cargo xtask`: each command first finds or installs the tools that it needs.

mod browser;
mod relay;
mod shell;
mod site;
mod stamp;
mod trunk;

use std::{
    path::Path,
    process::{Command, ExitCode},
};

use anyhow::Result;
use clap::Parser;

use crate::{
    relay::Relay,
    shell::{Run, say},
    stamp::Stamp,
    trunk::Trunk,
};

/// Tavl's build tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the app and a relay on this machine, and rebuild it when a file changes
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
    /// Build the release site in dist/, with its archive and the npm package
    Dist,
    /// Draw the icons and screenshots anew from the built site
    Pictures,
    /// Measure the engines' speed and strength
    Bench {
        /// Measure the worker and the page in Chromium instead
        #[arg(long)]
        browser: bool,
        /// Passed on: flags for the native benchmark (try `-- --help`), or names of browser benchmarks
        #[arg(last = true)]
        arguments: Vec<String>,
    },
}

fn cargo(arguments: &str) -> Command {
    shell::command("cargo", arguments)
}

fn serve(port: u16, open: bool) -> Result<()> {
    let (trunk, relay) = (Trunk::prepare()?, Relay::start(port.wrapping_add(1))?);
    say(format_args!("Games between browsers go through a relay at {}.", relay.address));
    trunk.serve(port, open, &relay.address)
}

fn test(deep: bool) -> Result<()> {
    cargo("test --workspace").run()?;
    if deep {
        // Tests that lack their outside files are ignored too, and must stay so.
        let lacking = std::env::var_os("TAVL_REFERENCE").is_none().then_some("--skip=real_files");
        cargo("test --workspace --release -- --ignored --nocapture").args(lacking).run()?;
    }
    // The browser tests ask `tavl moves` what is legal, and start relays.
    cargo("build --package tavl-cli --package tavl-relay").run()?;
    if Stamp::of_sources()?.is_built() {
        say("The site in dist/ is up to date.");
    } else {
        dist()?;
    }
    run_in_browser(&mut shell::command("npx", "playwright test"))
}

fn dist() -> Result<Trunk> {
    let trunk = Trunk::prepare()?;
    Stamp::around(|| {
        trunk.build()?;
        trunk.build_package()?;
        site::seal()?;
        site::pack()
    })?;
    Ok(trunk)
}

/// Runs a script that opens the release site in Chromium.
fn run_in_browser(script: &mut Command) -> Result<()> {
    browser::install_packages()?;
    script.envs(browser::variables()?).run()
}

fn lint() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo("clippy --workspace --all-targets -- --deny warnings").run()?;
    browser::install_packages()?;
    shell::command("npx", "eslint --max-warnings 0").run()?;
    shell::command("npx", "tsc").run()
}

fn main() -> ExitCode {
    let Err(error) = perform(Task::parse()) else { return ExitCode::SUCCESS };
    say(format_args!("Error: {error:#}"));
    ExitCode::FAILURE
}

fn perform(task: Task) -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    match task {
        Task::Serve { port, no_open } => serve(port, !no_open),
        Task::Test { deep } => test(deep),
        Task::Lint => lint(),
        Task::Dist => dist().map(drop),
        Task::Pictures => {
            dist().and_then(|_| run_in_browser(&mut shell::command("node", "web/tools/pictures.js")))
        }
        Task::Bench { browser: true, arguments } => {
            cargo("build --release --package tavl-cli --package tavl-relay").run()?;
            dist()?.build_scalar_worker()?;
            run_in_browser(shell::command("node", "web/bench/main.js").args(arguments))
        }
        Task::Bench { arguments, .. } => {
            cargo("run --release --package tavl-train -- bench").args(arguments).run()
        }
    }
}
