//! Labels that a wrong code page has garbled: CP949 or Big5 shown as UTF-8, and the other way round.

use std::collections::HashMap;
use std::sync::LazyLock;

use encoding_rs::{BIG5, EUC_KR};

use super::text::Joined;
use crate::detect::kinds;

const LOST: char = char::REPLACEMENT_CHARACTER;
/// In bytes.
const LONGEST: usize = 60;

/// What usually stands before a label, in Korean and in Chinese. It changes how the rest is garbled.
const STARTS: [[&str; 3]; 2] = [["고객", "회원", "은행"], ["客戶", "聯絡", "銀行"]];

static LABELS: LazyLock<HashMap<String, Option<String>>> = LazyLock::new(|| {
    let longer = kinds::words().labels().flat_map(|(label, is_personal)| {
        let starts = STARTS[usize::from(!label.starts_with(|c| ('가'..='힣').contains(&c)))];
        starts.map(|start| (format!("{start}{label}"), is_personal))
    });
    garbled(longer).chain(garbled(kinds::words().labels())).collect()
});

/// `None` where a personal label and a harmless one come out the same.
fn garbled(
    labels: impl Iterator<Item = (String, bool)>,
) -> impl Iterator<Item = (String, Option<String>)> {
    let mut all = HashMap::<String, (bool, Option<String>)>::new();
    for (label, is_personal) in labels {
        for encoding in [EUC_KR, BIG5] {
            let (bytes, _, is_lossy) = encoding.encode(&label);
            let forms = [
                String::from_utf8_lossy(&bytes),
                encoding.decode_without_bom_handling(label.as_bytes()).0,
            ];
            for form in forms
                .iter()
                .map(|form| key(form))
                .filter(|form| !is_lossy && !form.replace(LOST, "").is_empty())
            {
                let (was_personal, known) =
                    all.entry(form).or_insert((is_personal, Some(label.clone())));
                *known = known
                    .take()
                    .filter(|_| *was_personal == is_personal)
                    .map(|known| known.min(label.clone()));
            }
        }
    }
    all.into_iter().map(|(form, (_, label))| (form, label))
}

/// Programs differ in what they put for bytes that they cannot read, and in how many go into one.
fn key(text: &str) -> String {
    let mut letters = Vec::from_iter(
        text.chars()
            .map(|c| if c == '?' || ('\u{e000}'..'\u{f900}').contains(&c) { LOST } else { c }),
    );
    letters.dedup_by(|a, b| *a == LOST && *b == LOST);
    String::from_iter(letters).trim_end_matches(LOST).to_owned()
}

/// `None` if it has no such label.
pub fn join(source: &[u8]) -> Option<Joined> {
    let text = str::from_utf8(source).ok().filter(|text| looks_garbled(text))?;
    let (mut joined, mut done) = (Joined::default(), 0);
    for cell in text
        .split([',', ';', '\t', ':', '"', '\r', '\n', ' '])
        .filter(|cell| cell.len() <= LONGEST && !cell.is_ascii())
    {
        if let Some(Some(label)) = LABELS.get(&key(cell)) {
            let start = cell.as_ptr().addr() - text.as_ptr().addr();
            joined.add(&source[done..start], done..start);
            joined.add(label.as_bytes(), 0..0);
            done = start + cell.len();
        }
    }
    (done > 0).then(|| {
        joined.add(&source[done..], done..source.len());
        joined
    })
}

/// It has lost characters, or Chinese ones run together with Hangul or a question mark.
fn looks_garbled(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(4096)];
    let is_odd = |(a, b): (char, char)| {
        a == LOST
            || ('一'..='鿿').contains(&a) && (b == '?' || ('가'..='힣').contains(&b))
            || a == '?' && b >= '一'
    };
    !start.is_ascii() && start.chars().zip(start.chars().skip(1)).any(is_odd)
}
