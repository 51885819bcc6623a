//! Imports run one way through the folders, and no page or game leans on another.

use std::{fs, path::Path};

/// From the top down, as `lib.rs` lists them.
const LAYERS: [&str; 10] =
    ["pages", "study", "table", "guide", "library", "games", "board", "widgets", "text", "platform"];

/// Each file's path and its code, without comments and tests.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text
        .lines()
        .take_while(|line| !line.starts_with("#[cfg(test)]"))
        .filter(|line| !line.trim().starts_with("//"));
    vec![(path.display().to_string(), code.collect::<Vec<_>>().join("\n"))]
}

/// The words of each `use` and each `crate::` path.
fn imported(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).chain(code.split("use super::").skip(1));
    let paths = paths.map(|rest| rest.split([';', '(']).next().unwrap());
    paths.flat_map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect()
}

#[test]
fn a_folder_imports_only_from_those_below_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let files = sources(&Path::new("src").join(layer));
        assert!(files.len() > 1, "{layer}");
        for (path, code) in files {
            let above =
                imported(&code).into_iter().find(|name| LAYERS[..depth].contains(name) || *name == "app");
            assert_eq!(above, None, "{path}");
        }
    }
}

#[test]
fn no_page_imports_another() {
    for (path, code) in sources(Path::new("src/pages")) {
        let is_in_a_folder =
            Path::new(&path).parent() != Some(Path::new("src/pages")) && !path.ends_with("mod.rs");
        assert!(!imported(&code).contains(&"pages") && !code.contains("super::super"), "{path}");
        assert!(is_in_a_folder || !code.contains("super::"), "{path}");
    }
}
