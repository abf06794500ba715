//! Whatever is found in a table, masking it never fails, and restoring gives the same bytes.

use garim::base::splice::{Disjoint, splice_str};
use garim::base::text::decode;
use garim::mask::{Masker, restore};
use garim::store::{Home, Store};
use proptest::prelude::*;

use super::lists::{List, PLACES, Random};
use super::printers::PRINTERS;
use crate::properties::check;
use crate::sandbox::Sandbox;

#[test]
fn a_masked_table_is_restored_byte_for_byte() {
    let sandbox = Sandbox::new();
    sandbox.write("garim.key", "07".repeat(32));
    let store = Store::open(Home::at(&sandbox.path("")).unwrap()).unwrap();
    let mut random = Random(1);
    for (name, print) in PRINTERS {
        for place in PLACES.repeat(2) {
            let list = List::new(&mut random, place);
            let text = print(&list.headers, &list.texts());
            let mut masker = Masker::for_a_copy(&store).unwrap();
            let masked = masker.file(&decode(text.as_bytes())).unwrap();
            masker.finish().unwrap();
            assert_ne!(masked, text.as_bytes(), "{name}:\n{text}");
            let restored = restore::file(&store, &decode(&masked)).unwrap().text;
            assert_eq!(String::from_utf8(restored).unwrap(), text, "{name}");
        }
    }
}

#[test]
fn an_address_before_a_date_is_masked() {
    let roster = concat!(
        "    성명            휴대폰                       주소        입사일\n",
        "0  오태양  010-5550-7364     부산광역시 해운대구 달빛중앙로 195 2020-07-13\n",
        "1  남새론  010-5550-3748         대전광역시 유성구 달빛로 53 2026-10-08\n",
    );
    let masked = Sandbox::new().mask(roster);
    assert!(masked.contains(" 2020-07-13") && masked.contains(" 2026-10-08"), "{masked}");
    for hidden in ["태양", "5550-7364", "달빛로 53"] {
        assert!(!masked.contains(hidden), "{masked}");
    }
}

#[test]
fn any_spans_become_disjoint_and_cover_the_same_bytes() {
    let spans = prop::collection::vec((0..24_usize, 0..24_usize), 0..6);
    check(2000, ("[a가é]{0,8}", spans), |(mut text, spans)| {
        let edits = Vec::from_iter(spans.iter().map(|(start, end)| (*start..*end, "x".to_owned())));
        let fitted = Disjoint::in_text(text.as_bytes(), edits.clone());
        assert!(fitted.is_sorted_by(|(first, _), (next, _)| first.end <= next.start));
        assert!(fitted.iter().all(|(span, _)| text.get(span.clone()).is_some()));
        for at in edits.iter().flat_map(|(span, _)| span.clone()).filter(|at| *at < text.len()) {
            assert!(fitted.iter().any(|(span, _)| span.contains(&at)));
        }
        splice_str(&mut text, &edits);
        assert_eq!(text.matches('x').count(), fitted.len());
    });
}
