use tavl_formats::files::{self, FileGame};

use crate::{only, outline};

pub const SAMPLE: &str = "XGID=--BBB-CBB-aa------bdBbb-c-:1:1:1:31:3:0:0:5:10\n\
    b24BIAPungcAQA:AoHyABAACAAE\n\
    GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                Match ID   : cAkKAAAAAAAE\n\
    4HPwATDgc/ABMA 31\n";

fn ids(game: &FileGame) -> Vec<String> {
    files::position_ids(game).into_iter().map(|id| id.text).collect()
}

#[test]
fn xgids_and_gnu_ids_convert_as_in_gnu_backgammon() {
    let rows: Vec<_> =
        include_str!("data/tables-ids.tsv").lines().skip(1).flat_map(|row| row.split_once('\t')).collect();
    assert_eq!(rows.len(), 32);
    for (xgid, gnu_id) in rows {
        assert_eq!(ids(&only(xgid).game)[..2], [xgid, gnu_id]);
        assert_eq!(only(gnu_id), only(xgid));
    }
}

#[test]
fn ids_are_found_among_diagrams_and_labels() {
    let xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:0:10";
    for text in [
        format!(
            "What would you do? {xgid}.\n\nX:Player 1   O:Player 2\n +13-14-15-16-17-18------19-20-21-22-23-24-+"
        ),
        xgid.replace("XGID=", "xgid = "),
        xgid.replace("XGID=", ""),
        xgid.replace('-', "–"),
        xgid.replace("--", "—"),
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n Match ID   : cAkKAAAAAAAE\n +13-14-15-+".to_owned(),
        "Position ID: 4HPwATDgc/ABMA Match ID: cAkKAAAAAAAE".to_owned(),
        "cAkKAAAAAAAE:4HPwATDgc/ABMA".to_owned(),
    ] {
        assert_eq!(only(&text).game.start.unwrap(), xgid, "{text}");
    }
    assert_eq!(only("4HPwATDgc/ABMA 31").endings[0].position, "4HPwATDgc/ABMA 31");
}

#[test]
fn a_pending_double_survives_both_kinds_of_id() {
    let tokens = ["31", "8/5,6/5", "double"].map(str::to_owned).into();
    let written = ids(&FileGame { tokens, ..FileGame::new("tables/backgammon".parse().unwrap()) });
    assert!(written[0].ends_with(":0:0:-1:D:0:0:0:0:10"));
    assert_eq!(ids(&only(&written[1]).game), written);
}

#[test]
fn a_wrong_id_spoils_only_its_own_line() {
    let outline = outline("XGID=abc:0:0:1:42:0:0:0:0:10\n\n4HPwATDgc/ABMA:cAk\n4HPwATDgc/ABMA");
    assert_eq!(outline[0], "game 1, line 1: invalid position: \"XGID=abc:0:0:1:42:0:0:0:0:10\"");
    assert_eq!(outline[1..], ["game 2, line 3: invalid position: \"cAk\"", ""]);
}
