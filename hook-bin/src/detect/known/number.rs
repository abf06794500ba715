//! A known number or code.

use secrecy::ExposeSecret;

use super::Sighting;
use crate::detect::bytes::{char_before, trailing};
use crate::detect::context::Topic;
use crate::detect::digits;
use crate::detect::finding::Finding;
use crate::detect::page::Page;

/// With fewer characters, a number turns up by chance.
const SHORTEST_ALONE: usize = 7;
/// An amount is seldom longer.
const LONGEST_AMOUNT: usize = 8;

pub fn locate(page: &Page, Sighting { span, known, .. }: &Sighting) -> Option<Finding> {
    let (text, kind) = (&page.text[..], known.kind);
    let span = span.start - trailing(&text[..span.start], |byte| *byte == b'0')..span.end;
    let (before, typed, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let length = typed.iter().filter(|byte| byte.is_ascii_alphanumeric()).count();
    let is_in_a_longer_one = char_before(text, span.start).is_some_and(|c| c.is_ascii_digit())
        || matches!(before, [.., b'0'..=b'9', b'.'])
        || matches!(after, [b'.', b'1'..=b'9', ..] | [b':', b'0'..=b'9', ..]);
    // Commas part cells, unless they part thousands.
    let spans_cells = typed.iter().any(|byte| b"\t\n".contains(byte))
        || typed.windows(2).any(|pair| pair == b"  ")
        || typed
            .split(|byte| *byte == b',')
            .skip(1)
            .any(|group| group.len() != 3 || length <= LONGEST_AMOUNT);
    if is_in_a_longer_one || spans_cells || digits::date_or_address(typed).is_some() {
        return None;
    }
    let cue = (length <= LONGEST_AMOUNT).then(|| page.cue(&span)).flatten();
    let is_one = match cue {
        Some(cue) if cue.topic.is_personal() => true,
        Some(cue) if cue.is_direct && cue.topic == Topic::Quantity => false,
        _ => {
            length >= SHORTEST_ALONE
                || typed.iter().any(|byte| *byte >= b'A' && *byte != b'_')
                || length > 4 && page.is_alone(&span)
        }
    };
    is_one.then(|| Finding::new(kind, span, known.normal.expose_secret()))
}
