//! The endgame tables that label self-play, kept on disk between runs.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use tavl_engine::{Endgames, Progress, draughts::Tables};
use tavl_rules::draughts::Variant;

use crate::checkpoint::replace;

/// Reads the parts that `folder` has, and builds and writes the others.
pub fn load(variant: Variant, pieces: u32, folder: &Path) -> Result<Tables> {
    ensure!(pieces == 4 || variant.size() == 8, "the large board has tables of four pieces only");
    let mut tables = Tables::up_to(pieces, variant);
    for part in tables.missing_parts() {
        let path = folder.join(&part);
        if fs::read(&path).is_ok_and(|bytes| tables.import(&part, &bytes).is_ok()) {
            continue;
        }
        eprintln!("building {part}");
        while tables.build_slice() == Progress::Working {}
        let bytes = tables.export(&part).context("the part was not built")?;
        replace(&path, &bytes)?;
    }
    Ok(tables)
}
