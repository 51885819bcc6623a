//! Trunk, with a compiler that can target wasm and the helpers that it calls.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, command, say};

const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// conda-forge has no wasm target for the oldest compiler that we support.
const CONDA_RUST: &str = "1.96.0";

pub struct Trunk {
    /// Installed tools live here, so that every clone finds them.
    cache: PathBuf,
    /// Folders to search before `PATH`.
    folders: Vec<PathBuf>,
    /// Whether rustup failed to download, so that the compiler is conda-forge's.
    uses_conda_rust: bool,
}

impl Trunk {
    pub fn prepare() -> Result<Self> {
        let cache =
            env::var_os("TAVL_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("tavl")));
        let cache = cache.context("there is no cache folder; set TAVL_CACHE to one")?;
        let mut trunk = Self { cache, folders: Vec::new(), uses_conda_rust: false };
        for tool in [
            format!("trunk-{TRUNK_VERSION}"),
            format!("wasm-bindgen-{}", wasm_bindgen_version()?),
            "binaryen".into(),
        ] {
            trunk.folders.push(trunk.cache.join(tool).join("bin"));
        }
        trunk.find_compiler()?;
        if trunk.version_of("trunk").is_none_or(|version| numbers(&version) < vec![0, 21]) {
            say("Trunk is missing. conda-forge's build is tried first, since compiling it is slow.");
            conda_install(
                &trunk.cache.join(format!("trunk-{TRUNK_VERSION}")),
                &format!("trunk={TRUNK_VERSION}"),
            )
            .or_else(|_| trunk.cargo_install("trunk", TRUNK_VERSION, "trunk --locked"))?;
        }
        if trunk.uses_conda_rust {
            trunk.install_helpers()?;
        }
        Ok(trunk)
    }

    /// Builds the site. Trunk downloads its helpers itself; where it cannot, they are installed here.
    pub fn build(&self) -> Result<()> {
        say("Building the site with Trunk. The first build takes a few minutes.");
        let mut child = self.trunk("build")?.stdout(Stdio::piped()).spawn().context("cannot start Trunk")?;
        let lines = child
            .stdout
            .take()
            .map(BufReader::new)
            .into_iter()
            .flat_map(BufRead::lines)
            .map_while(Result::ok);
        let downloads =
            lines.inspect(|line| eprintln!("{line}")).filter(|line| line.contains("download")).count();
        if child.wait()?.success() {
            return Ok(());
        }
        ensure!(downloads > 0, "`trunk build` failed");
        say("Trunk could not download its helpers.");
        self.install_helpers()?;
        self.trunk("build")?.run()
    }

    /// Builds the npm package's wasm in `target/js`.
    pub fn build_package(&self) -> Result<()> {
        self.trunk("build --config crates/js/Trunk.toml")?.run()
    }

    /// Builds the worker without vector instructions in `target/scalar/worker`, to measure against.
    pub fn build_scalar_worker(&self) -> Result<()> {
        let folder = env::current_dir()?.join("target/scalar");
        let mut trunk = self.trunk("build --config crates/worker/Trunk.toml --dist")?;
        trunk.arg(folder.join("worker")).env("CARGO_TARGET_DIR", folder.join("build"));
        trunk.env("RUSTFLAGS", "-C target-feature=-simd128").run()
    }

    pub fn serve(&self, port: u16, open: bool, relay: &str) -> Result<()> {
        self.build()?;
        say(format_args!("Tavl will be at http://127.0.0.1:{port}/. Ctrl-C stops it."));
        self.trunk(&format!("serve --port {port} --open={open}"))?.env("TAVL_RELAYS", relay).run()
    }

    fn find_compiler(&mut self) -> Result<()> {
        let libraries = command("rustc", &format!("--print target-libdir --target {TARGET}")).read();
        if libraries.is_some_and(|folder| Path::new(&folder).exists()) {
            return Ok(());
        }
        let prefix = self.cache.join(format!("conda-rust-{CONDA_RUST}"));
        if !prefix.join("lib/rustlib").join(TARGET).exists() {
            say("The wasm target is missing.");
            let add_target = format!("target add {TARGET}");
            if command("rustup", &add_target).run().is_ok() {
                return Ok(());
            }
            say("rustup could not add it. Trying conda-forge's compiler.");
            conda_install(
                &prefix,
                &format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST} trunk binaryen"),
            )
            .with_context(|| format!("cannot get the wasm target. Run `rustup {add_target}`"))?;
        }
        say(format_args!("Using the wasm compiler in {}.", prefix.display()));
        self.folders.push(prefix.join("bin"));
        self.uses_conda_rust = true;
        Ok(())
    }

    fn install_helpers(&self) -> Result<()> {
        let wanted = wasm_bindgen_version()?;
        if self.version_of("wasm-bindgen").is_none_or(|version| numbers(&version) != numbers(&wanted)) {
            // Its own lock file does not always resolve, so this is not --locked.
            self.cargo_install("wasm-bindgen", &wanted, "wasm-bindgen-cli --bin wasm-bindgen")?;
        }
        if self.version_of("wasm-opt").is_none_or(|version| numbers(&version) < vec![116]) {
            conda_install(&self.cache.join("binaryen"), "binaryen")
                .context("cannot install wasm-opt 116 or later. Run `cargo install wasm-opt` or `brew install binaryen`")?;
        }
        Ok(())
    }

    fn cargo_install(&self, tool: &str, version: &str, package: &str) -> Result<()> {
        say(format_args!("Compiling {tool} {version}, once. This takes some minutes."));
        let arguments = format!("install {package} --version {version}");
        let root = self.cache.join(format!("{tool}-{version}"));
        let installed = command("cargo", &arguments).arg("--root").arg(root).run();
        installed.with_context(|| format!("cannot install {tool}. Run `cargo {arguments}`"))
    }

    fn path(&self) -> Result<OsString> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(self.folders.iter().cloned().chain(env::split_paths(&inherited)))?)
    }

    fn find(&self, tool: &str) -> Option<PathBuf> {
        which::which_in(tool, self.path().ok(), ".").ok()
    }

    fn version_of(&self, tool: &str) -> Option<String> {
        command(self.find(tool)?, "--version").read()
    }

    fn trunk(&self, arguments: &str) -> Result<Command> {
        let mut trunk =
            command(self.find("trunk").context("Trunk is not where it was installed")?, arguments);
        // Trunk takes NO_COLOR as a flag, and refuses the customary value 1.
        trunk.env("PATH", self.path()?).env_remove("NO_COLOR");
        if self.uses_conda_rust {
            // Two compilers that share a target folder rebuild each other's work.
            trunk.env("CARGO_TARGET_DIR", env::current_dir()?.join("target/conda-rust"));
            for inherited_from_cargo in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
                trunk.env_remove(inherited_from_cargo);
            }
        }
        Ok(trunk)
    }
}

fn conda_install(prefix: &Path, packages: &str) -> Result<()> {
    let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find(|name| which::which(name).is_ok())
    else {
        bail!("neither micromamba, mamba nor conda is installed");
    };
    command(conda, &format!("create --yes --channel conda-forge {packages} --prefix")).arg(prefix).run()
}

/// The command-line tool must be of exactly the version that the crates link.
fn wasm_bindgen_version() -> Result<String> {
    let lock = fs::read_to_string("Cargo.lock").context("cannot read Cargo.lock")?;
    let mut entry = lock.lines().skip_while(|line| *line != "name = \"wasm-bindgen\"");
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.context("Cargo.lock does not list wasm-bindgen")?.to_owned())
}

/// The first version number in what `--version` prints.
fn numbers(version: &str) -> Vec<u32> {
    let word =
        version.split_whitespace().find(|word| word.starts_with(|letter: char| letter.is_ascii_digit()));
    word.unwrap_or_default().split('.').map_while(|part| part.parse().ok()).collect()
}

#[test]
fn versions_are_read_from_what_tools_print() {
    assert_eq!(numbers("trunk 0.21.14"), [0, 21, 14]);
    assert_eq!(numbers("wasm-opt version 108 (version_108)"), [108]);
    assert!(numbers("no version").is_empty());
}
