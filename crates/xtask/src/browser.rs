//! What the browser tests and the script linters need.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, say};

/// Chromium without its windows, in which the tests run faster.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

pub fn install_packages() -> Result<()> {
    ensure!(
        which::which("npm").is_ok(),
        "npm is missing. Install Node.js 20 or later, for example with `sudo apt-get install nodejs npm` or `brew install node`"
    );
    let (lock, installed) = (fs::read("package-lock.json")?, "node_modules/.tavl-lock.json");
    if fs::read(installed).ok().as_ref() != Some(&lock) {
        say("Installing the npm packages.");
        command("npm", "ci").run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

fn system_chromium() -> Option<PathBuf> {
    let names = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ];
    names.into_iter().find_map(|name| which::which(name).ok())
}

fn has_playwrights_chromium() -> bool {
    let mut ask = command("node", "--print require('@playwright/test').chromium.executablePath()");
    ask.read().is_some_and(|path| Path::new(&path).exists())
}

/// The variables that name the browsers to test in. Playwright's own need none.
pub fn variables() -> Result<Vec<(&'static str, PathBuf)>> {
    let is_chosen = ["TAVL_CHROMIUM", "TAVL_HEADLESS_SHELL"].iter().any(|name| env::var_os(name).is_some());
    let Some(chromium) = find_chromium()? else { return Ok(Vec::new()) };
    let shell = which::which(HEADLESS_SHELL).ok().filter(|_| !is_chosen);
    Ok(shell
        .map(|shell| ("TAVL_HEADLESS_SHELL", shell))
        .into_iter()
        .chain([("TAVL_CHROMIUM", chromium)])
        .collect())
}

fn find_chromium() -> Result<Option<PathBuf>> {
    let found = env::var_os("TAVL_CHROMIUM").map(PathBuf::from).or_else(system_chromium);
    if found.is_some() || has_playwrights_chromium() {
        return Ok(found);
    }
    say("Installing Chromium for the browser tests.");
    let is_root = command("id", "-u").read().as_deref() == Some("0");
    if is_root && which::which("apt-get").is_ok() {
        let apt =
            |arguments: &str| command("apt-get", arguments).env("DEBIAN_FRONTEND", "noninteractive").run();
        if apt("update").and_then(|()| apt("install --yes chromium")).is_ok() {
            // Not every distribution has it.
            let _ = apt(&format!("install --yes {HEADLESS_SHELL}"));
            return Ok(system_chromium());
        }
    }
    command("npx", "playwright install chromium").run().context(
        "cannot install a browser. Run `sudo apt-get install chromium`, or set TAVL_CHROMIUM to a Chrome or Chromium",
    )?;
    Ok(None)
}
