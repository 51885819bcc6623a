//! Small files with the quirks of real ones.

use std::{fs, path::Path};

use crate::{assert_sound, read};

#[test]
fn odd_files_give_their_listed_values() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/data/odd");
    let rows: Vec<&str> = include_str!("data/odd/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 13);
    for row in rows {
        let [name, count, plies, position, says] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let games: Vec<_> =
            read(fs::read(folder.join(name)).unwrap()).games.into_iter().map(Result::unwrap).collect();
        let endings: Vec<_> = games.iter().flat_map(|game| &game.endings).collect();
        let last = endings.last().unwrap();
        assert_eq!(endings.len().to_string(), count, "{name}");
        match plies.strip_suffix('+') {
            Some(least) => assert!(last.plies >= least.parse().unwrap(), "{name}"),
            None => assert_eq!(
                (last.plies.to_string().as_str(), last.position.as_str()),
                (plies, position),
                "{name}"
            ),
        }
        let cut = games.iter().find_map(|game| game.cut.as_ref()).map(|cut| cut.to_string().to_lowercase());
        assert_eq!(cut.is_none(), says.is_empty(), "{name}: {cut:?}");
        assert!(
            says.split('|').any(|word| cut.as_deref().unwrap_or_default().contains(word)),
            "{name}: {cut:?}"
        );
        assert_eq!(games.iter().any(|game| !game.warnings.is_empty()), name == "stray-text.pdn", "{name}");
        games.iter().for_each(|game| assert_sound(&game.game));
    }
}
