//! Labels that a wrong code page has garbled: CP949 or Big5 shown as UTF-8, and the other way round.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use encoding_rs::{BIG5, EUC_KR};

use super::text::Joined;
use crate::base::text::is_hangul;
use crate::detect::kinds;

const LOST: char = char::REPLACEMENT_CHARACTER;
/// Unicode leaves these characters to private use.
const PRIVATE_USE: Range<char> = '\u{e000}'..'\u{f900}';
/// A garbled label has at most this many bytes.
const LONGEST: usize = 60;
/// A text is judged by this many bytes at its start.
const SAMPLE: usize = 4096;

// These words often stand before a label, which changes how the rest is garbled.
const KOREAN_STARTS: [&str; 3] = ["고객", "회원", "은행"];
const CHINESE_STARTS: [&str; 3] = ["客戶", "聯絡", "銀行"];

/// Holds the label for each garbled form. A label by itself wins over one with a word before it.
static LABELS: LazyLock<HashMap<String, Original>> = LazyLock::new(|| {
    let longer = kinds::words().labels().flat_map(|(label, is_personal)| {
        let starts = if label.starts_with(is_hangul) { KOREAN_STARTS } else { CHINESE_STARTS };
        starts.map(|start| (format!("{start}{label}"), is_personal))
    });
    let mut all = by_garbled_form(longer);
    all.extend(by_garbled_form(kinds::words().labels()));
    all
});

/// What a garbled form was before.
enum Original {
    Label {
        label: String,
        is_personal: bool,
    },
    /// A personal label and a harmless one come out the same.
    Ambiguous,
}

impl Original {
    /// Notes another label that comes out the same. The first in the alphabet stands for all.
    fn add(&mut self, other: &str, other_is_personal: bool) {
        let Self::Label { label, is_personal } = self else { return };
        if *is_personal != other_is_personal {
            *self = Self::Ambiguous;
        } else if other < label.as_str() {
            other.clone_into(label);
        }
    }
}

fn by_garbled_form(labels: impl Iterator<Item = (String, bool)>) -> HashMap<String, Original> {
    let mut all = HashMap::<String, Original>::new();
    for (label, is_personal) in labels {
        for encoding in [EUC_KR, BIG5] {
            let (bytes, _, is_lossy) = encoding.encode(&label);
            if is_lossy {
                continue;
            }
            let shown_as_utf8 = String::from_utf8_lossy(&bytes);
            let (shown_in_the_code_page, _) =
                encoding.decode_without_bom_handling(label.as_bytes());
            for form in [key(&shown_as_utf8), key(&shown_in_the_code_page)] {
                if form.chars().any(|c| c != LOST) {
                    all.entry(form)
                        .and_modify(|original| original.add(&label, is_personal))
                        .or_insert_with(|| Original::Label { label: label.clone(), is_personal });
                }
            }
        }
    }
    all
}

/// Programs differ in what they put for bytes that they cannot read, and in how many go into one.
fn key(text: &str) -> String {
    let as_lost = |c: char| if c == '?' || PRIVATE_USE.contains(&c) { LOST } else { c };
    let mut letters = Vec::from_iter(text.chars().map(as_lost));
    letters.dedup_by(|a, b| *a == LOST && *b == LOST);
    String::from_iter(letters).trim_end_matches(LOST).to_owned()
}

/// Returns the text with its garbled labels mended, or `None` if it has no such label.
pub fn join(source: &[u8]) -> Option<Joined> {
    let text = str::from_utf8(source).ok().filter(|text| looks_garbled(text))?;
    let mut joined = Joined::default();
    let mut done = 0;
    let cells = text.split([',', ';', '\t', ':', '"', '\r', '\n', ' ']);
    for cell in cells.filter(|cell| cell.len() <= LONGEST && !cell.is_ascii()) {
        if let Some(Original::Label { label, .. }) = LABELS.get(&key(cell)) {
            let start = cell.as_ptr().addr() - text.as_ptr().addr();
            joined.add(&source[done..start], done..start);
            joined.insert(label.as_bytes());
            done = start + cell.len();
        }
    }
    if done == 0 {
        return None;
    }
    joined.add(&source[done..], done..source.len());
    Some(joined)
}

/// Whether a text has lost characters, or has Chinese ones run together with Hangul or a question mark.
fn looks_garbled(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let is_odd = |(c, next): (char, char)| match c {
        LOST => true,
        '一'..='鿿' => next == '?' || is_hangul(next),
        '?' => next >= '一',
        _ => false,
    };
    !start.is_ascii() && start.chars().zip(start.chars().skip(1)).any(is_odd)
}
