//! A name is split where a person would split it, and not at all where they would have to ask.

use garim_names::parts::{latin_spelling, split};

fn shown(name: &str, others: &[&str]) -> String {
    split(name, others).map_or("?".into(), |parts| format!("{}|{}", parts.surname, parts.given))
}

#[track_caller]
fn check(rows: &[(&str, &[&str], &str)]) {
    let results = rows.iter().map(|(name, others, wanted)| (name, shown(name, others), wanted));
    let wrong = Vec::from_iter(results.filter(|(_, got, wanted)| got != *wanted));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_name_in_hangul_or_han_starts_with_its_surname() {
    check(&[
        ("오태양", &[], "오|태양"),
        ("김 솔", &[], "김|솔"),
        ("제갈다온", &[], "제갈|다온"),
        ("남궁빈", &[], "남궁|빈"),
        ("박하늘별", &[], "박|하늘별"),
        ("선우 진", &[], "선우|진"),
        ("陳嘉欣", &[], "陳|嘉欣"),
        ("王\u{3000}芳", &[], "王|芳"),
        ("司徒敏", &[], "司徒|敏"),
        ("張簡雅婷", &[], "張簡|雅婷"),
        ("黃志明 Jimmy Wong", &[], "黃|志明"),
    ]);
}

#[test]
fn a_name_in_latin_letters_is_split_in_either_order() {
    check(&[
        ("TSANG, Wing Yee", &[], "Tsang|Wing Yee"),
        ("O'BRIEN, MAEVE", &[], "O'Brien|Maeve"),
        ("Leung Ka Ho, Jason", &[], "Leung|Jason"),
        ("HO Ka Man", &[], "Ho|Ka Man"),
        ("Camille DUBOIS", &[], "Dubois|Camille"),
        ("Cheung Wai Man", &[], "Cheung|Wai Man"),
        ("Wai Man Cheung", &[], "Cheung|Wai Man"),
        ("Jason Leung Ka Ho", &[], "Leung|Jason"),
        ("Winnie Ho", &[], "Ho|Winnie"),
        ("PARK JIHOON", &[], "Park|Jihoon"),
        ("Ji-hoon Park", &[], "Park|Ji-hoon"),
        ("Choi Seo Yun", &[], "Choi|Seo Yun"),
        ("Huang Yu-Ting", &[], "Huang|Yu-Ting"),
        ("Trần Thị Mai", &[], "Trần|Thị Mai"),
        ("Kim Brewster", &[], "Brewster|Kim"),
        ("Tobias Wrenfield", &[], "Wrenfield|Tobias"),
        ("Tobias J. Wrenfield, Jr.", &[], "Wrenfield|Tobias"),
        ("Anneke van der Molen", &[], "van der Molen|Anneke"),
        ("ROSS MCALLISTER", &[], "McAllister|Ross"),
    ]);
}

#[test]
fn a_doubt_is_settled_by_the_persons_other_names_or_not_at_all() {
    check(&[
        ("Ho Ka Man", &[], "?"),
        ("Ho Ka Man", &["何嘉敏"], "Ho|Ka Man"),
        ("Ho Ka Man", &["文可嘉"], "Man|Ho Ka"),
        ("Ho Ka Man", &["HO, Ka Man"], "Ho|Ka Man"),
        ("Jung Min", &[], "?"),
        ("Jung Min", &["민정"], "?"),
        ("황보람", &[], "?"),
        ("황보람", &["HWANG BORAM"], "황|보람"),
        ("황보람", &["황보", "람"], "황보|람"),
        ("Lucia Moreno Ortega", &[], "?"),
        ("Smith Jennifer", &[], "?"),
        ("陳方美玲", &[], "?"),
        ("Maeve", &[], "?"),
        ("하은", &[], "?"),
        ("김*수", &[], "?"),
    ]);
}

#[test]
fn a_latin_spelling_is_taken_only_if_it_is_this_persons() {
    for (name, others, wanted) in [
        ("오태양", &["OH TAEYANG"][..], Some("OH TAEYANG")),
        ("오태양", &["Taeyang Oh", "OH TAE-YANG", "Sunny Oh"], Some("Taeyang Oh")),
        ("탁은주", &["TAK EUNJOO"], Some("TAK EUNJOO")),
        ("오태양", &["오미경", "OH MIKYUNG"], None),
        ("오태양", &["OH MIKYUNG"], None),
        ("오태양", &["Taeyang"], None),
        ("오태양", &["Grace Han"], None),
        ("陳嘉欣", &["CHAN Ka Yan", "Wong Siu Ming"], Some("CHAN Ka Yan")),
        ("陳嘉欣", &["Karen Chan"], Some("Karen Chan")),
        ("陳嘉欣", &["陳志強", "CHAN Chi Keung"], None),
        ("Maeve O'Brien", &[], Some("Maeve O'Brien")),
    ] {
        assert_eq!(latin_spelling(name, others), wanted, "{name} {others:?}");
    }
}
