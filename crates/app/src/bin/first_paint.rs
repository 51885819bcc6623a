//! Writes the home page as static HTML, for `index.html` to show while the wasm loads. Trunk runs it before each build.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    std::fs::create_dir_all("target")?;
    std::fs::write("target/first-paint.html", tavl_app::first_paint::templates())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
