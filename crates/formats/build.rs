//! Lets the test runner report the tests of real files as ignored where those files are missing.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_reference)");
    println!("cargo::rerun-if-changed=build.rs");
    // The page is built without the readers, and should not be built again for their sake.
    if std::env::var_os("CARGO_FEATURE_FILES").is_none() {
        return;
    }
    println!("cargo::rerun-if-env-changed=TAVL_REFERENCE");
    if std::env::var_os("TAVL_REFERENCE").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=has_reference");
    }
}
