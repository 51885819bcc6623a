//! Writes what `index.html` takes from `target/`. Trunk runs it before each build.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    std::fs::create_dir_all("target")?;
    // The home page as static HTML, to show while the wasm loads.
    std::fs::write("target/first-paint.html", tavl_app::first_paint::templates())?;
    let relays = std::env::var("TAVL_RELAYS").unwrap_or_default();
    let list = serde_json::json!({ "relays": relays.split_whitespace().collect::<Vec<_>>() });
    std::fs::write("target/relays.json", format!("{list:#}\n"))
}

#[cfg(target_arch = "wasm32")]
fn main() {}
