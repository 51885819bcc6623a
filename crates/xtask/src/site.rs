//! Makes a release of what Trunk has built: the service worker, and the two archives.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::shell::say;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// Contents by path, with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

fn read_folder(folder: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// The worker tells a gzipped file by its first bytes.
fn compress_worker() -> Result<()> {
    const FOLDER: &str = "dist/worker";
    for (name, bytes) in read_folder(FOLDER)?.into_iter().filter(|(name, _)| !name.ends_with(".js")) {
        let mut file = GzEncoder::new(fs::File::create(Path::new(FOLDER).join(name))?, Compression::best());
        file.write_all(&bytes)?;
        file.finish()?;
    }
    Ok(())
}

/// Names the release in `dist/` by its contents, and gives it a service worker that lists its files.
pub fn seal() -> Result<()> {
    fs::remove_file("dist/worker/index.html")?;
    compress_worker()?;
    let mut files = read_folder("dist")?;
    // The system keeps its own copies of the icons, and the screenshots are of no use offline.
    // A site's owner edits the list of relays.
    files.retain(|path, _| !path.starts_with("pictures/") && path != "relays.json");
    let script = fs::read_to_string("web/install/service-worker.js")?;
    let all = files.iter().fold(Sha256::new_with_prefix(&script), |all, (path, bytes)| {
        all.chain_update(path).chain_update(bytes)
    });
    let name: String = all.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();

    let page = files.get_mut("index.html").context("Trunk wrote no index.html")?;
    let named = format!("<meta name=\"tavl-release\" content=\"{name}\" /><title>");
    *page = str::from_utf8(page)?.replacen("<title>", &named, 1).into_bytes();
    fs::write("dist/index.html", page)?;

    let integrity = |bytes: &[u8]| format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)));
    let hashes: BTreeMap<&String, String> =
        files.iter().map(|(path, bytes)| (path, integrity(bytes))).collect();
    let release = json!({ "name": name, "files": hashes });
    Ok(fs::write("dist/service-worker.js", format!("const RELEASE = {release};\n{script}"))?)
}

/// Writes the site and the npm package as archives into `dist/`.
pub fn pack() -> Result<()> {
    let site = archive(read_folder("dist")?, "tavl", &format!("dist/tavl-{VERSION}.tar.gz"))?;

    let mut package = read_folder("crates/js/package")?;
    package.extend(read_folder("target/js")?.into_iter().filter(|(path, _)| path != "index.html"));
    let wasm = STANDARD.encode(package.get("tavl-js_bg.wasm").context("the package has no wasm")?);
    package.insert("wasm-base64.js".into(), format!("export default \"{wasm}\";\n").into_bytes());
    let manifest = package.get_mut("package.json").context("the package has no package.json")?;
    *manifest = str::from_utf8(manifest)?.replacen("0.0.0", VERSION, 1).into_bytes();
    let package = archive(package, "package", &format!("dist/tavl-rules-{VERSION}.tgz"))?;
    say(format_args!(
        "The site is in dist/, and as one file in {}. The npm package is {}.",
        site.display(),
        package.display()
    ));
    Ok(())
}

fn archive(mut files: Files, folder: &str, path: &str) -> Result<PathBuf> {
    for licence in LICENCES {
        files.insert(licence.to_owned(), fs::read(licence)?);
    }
    let mut archive = tar::Builder::new(GzEncoder::new(fs::File::create(path)?, Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        // Servers tell a changed file by its time.
        header.set_mtime(now);
        archive.append_data(&mut header, Path::new(folder).join(name), &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(path.into())
}
