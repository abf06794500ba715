//! Makes the JSON that JavaScript writes acceptable to a strict parser.

use std::borrow::Cow;

/// Drops a byte order mark, and turns half a surrogate pair (an emoji cut in two) and bytes that
/// are not UTF-8 into U+FFFD.
pub fn well_formed(input: &[u8]) -> Cow<'_, str> {
    let mut text = String::from_utf8_lossy(input.strip_prefix(b"\xef\xbb\xbf").unwrap_or(input));
    let mut at = 0;
    while let Some(found) = text.as_bytes().get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        at += match (unit(&text, at), unit(&text, at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => 12,
            (Some(0xd800..0xe000), _) => {
                text.to_mut().replace_range(at..at + 6, r"\ufffd");
                6
            }
            _ => 2,
        };
    }
    text
}

fn unit(text: &str, at: usize) -> Option<u16> {
    u16::from_str_radix(text.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn mends_only_halves() {
        let input = br#""\ud83d\ude00 \ud83d \ude00 \\ud83d \ud83d\ud83d\ude00""#;
        let text: String = serde_json::from_str(&super::well_formed(input)).unwrap();
        assert_eq!(text, "😀 \u{fffd} \u{fffd} \\ud83d \u{fffd}😀");
    }
}
