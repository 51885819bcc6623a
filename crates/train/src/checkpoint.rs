//! What a long run keeps on disk, so that it can be stopped at any moment and go on later.

use std::{fs, path::Path};

use anyhow::{Context, Result};

/// Writes a file whole or not at all, and makes its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        let unfinished = path.with_extension("unfinished");
        fs::write(&unfinished, bytes)?;
        fs::rename(&unfinished, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
