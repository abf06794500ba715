//! Where a value stands in HTML or XML.

use super::code::{self, Language};
use super::rule::{self, Places, Rule};
use crate::shell::stand_in;

pub fn places(text: &str) -> Places {
    let lower = text.to_ascii_lowercase();
    let mut places = Places::new();
    let mut read_to = 0;
    // Entities mean nothing inside a script or a CDATA section.
    for (at, _) in lower.match_indices('<') {
        let (opener_end, closer) = match &lower[at..] {
            _ if at < read_to => continue,
            rest if rest.starts_with("<script") => (rest.find('>'), "</script"),
            rest if rest.starts_with("<![cdata[") => (Some(0), "]]>"),
            _ => continue,
        };
        let start = at + opener_end.unwrap_or_default();
        let end = lower[start..].find(closer).map_or(text.len(), |length| start + length);
        places.extend(with_entities(&text[read_to..start]));
        places.extend(match closer {
            "]]>" => rule::throughout(&text[start..end], &[Rule::ForbidText("]]>")]),
            _ => code::places(Language::JavaScript, &text[start..end]),
        });
        read_to = end;
    }
    places.extend(with_entities(&text[read_to..]));
    places
}

fn with_entities(text: &str) -> Places {
    let place = |(span, index): (std::ops::Range<usize>, usize)| {
        let before = &text[..span.start];
        let last_sign = before.rfind(['\'', '"', '<', '>']).map_or("", |at| &before[..=at]);
        let signs = if last_sign.ends_with("='") { "&<>\"'" } else { "&<>\"" };
        (index, vec![Rule::Entities(signs)])
    };
    stand_in::find(text).map(place).collect()
}
