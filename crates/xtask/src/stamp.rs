//! Tells whether `dist/` is built from the sources as they are. Trunk would optimise all wasm anew, which takes a minute.

use std::{fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};

const STAMP: &str = "target/dist-sources.sha256";
const SOURCES: [&str; 7] =
    [".cargo", "Cargo.lock", "Cargo.toml", "Trunk.toml", "crates", "index.html", "web"];
/// Folders of these names go into no release.
const LEFT_OUT: [&str; 4] = ["bench", "browsers", "tests", "tools"];

pub struct Stamp(Vec<u8>);

impl Stamp {
    pub fn of_sources() -> Result<Self> {
        let mut hash = Sha256::new();
        for source in SOURCES {
            let entries = walkdir::WalkDir::new(source).sort_by_file_name().into_iter();
            for entry in entries.filter_entry(|entry| !LEFT_OUT.iter().any(|name| entry.file_name() == *name))
            {
                let entry = entry?;
                if entry.file_type().is_file() {
                    hash.update(entry.path().as_os_str().as_encoded_bytes());
                    hash.update(fs::read(entry.path())?);
                }
            }
        }
        Ok(Self(hash.finalize().to_vec()))
    }

    /// `cargo xtask serve` builds in `dist/` too, but leaves no service worker.
    pub fn is_built(&self) -> bool {
        Path::new("dist/service-worker.js").exists() && fs::read(STAMP).is_ok_and(|stamp| stamp == self.0)
    }

    /// Runs `build`, and vouches for it unless it is cut short or a source changes meanwhile.
    pub fn around(build: impl FnOnce() -> Result<()>) -> Result<()> {
        let before = Self::of_sources()?;
        let _ = fs::remove_file(STAMP);
        build()?;
        if before.0 == Self::of_sources()?.0 {
            fs::write(STAMP, before.0)?;
        }
        Ok(())
    }
}
