//! Values that have no shape of their own, and that only a label or a column gives away: names,
//! street addresses and passwords.

use std::ops::Range;

use super::bytes::{is_cut, is_one_of, leading, trailing};
use super::context::{Cue, Topic, could_end_text_label, label};
use super::{Finding, Page, plain, secret};
use crate::base::Kind;

const KINDS: [Kind; 3] = [Kind::Secret, Kind::Name, Kind::Address];
const LONGEST: usize = 200;
/// Room for a cloud provider's session token.
const LONGEST_SECRET: usize = 4096;
const LONGEST_NAME: usize = 60;
const NOTHING: &[&str] =
    &["false", "n/a", "nan", "nil", "none", "null", "true", "undefined", "없음"];

pub fn scan(page: &mut Page, part: Range<usize>) {
    let cells = page.cells_from(part.start).iter().take_while(|cell| cell.span.start < part.end);
    let in_cells: Vec<_> = cells
        .filter_map(|cell| Some((kind_of(page, cell.cue)?, cell.cue, cell.span.clone())))
        .collect();
    for (kind, cue, span) in in_cells {
        offer(page, kind, cue, span);
    }
    // The first value's label may be in the lead.
    let mut at = part.start - trailing(&page.text[..part.start], |byte| *byte != b'\n');
    while let Some(mark) =
        page.text.get(at..part.end).and_then(|rest| memchr::memchr2(b':', b'=', rest))
    {
        at += mark + 1;
        if let Some((kind, cue, span)) =
            after_a_label(page, at).filter(|(.., span)| span.start >= part.start)
        {
            at = offer(page, kind, cue, span).unwrap_or(at);
        }
    }
    for kind in KINDS {
        if page.remembers(kind) {
            recall(page, kind, part.clone());
        }
    }
}

/// An email is here for its start, when a table cut it off before the `@`.
fn kind_of(page: &Page, cue: Cue) -> Option<Kind> {
    let Topic::Kind(kind) = cue.topic else { return None };
    let is_text = KINDS.contains(&kind) || kind == Kind::Email;
    (is_text && (cue.is_direct || kind == Kind::Secret) && page.rules.is_on(kind)).then_some(kind)
}

/// The value after the `:` or `=` that ends at `at`.
fn after_a_label(page: &Page, at: usize) -> Option<(Kind, Cue, Range<usize>)> {
    let key = &page.text[..at - 1];
    let key = &key[..key.len() - trailing(key, |byte| matches!(byte, b'"' | b'\'' | b' ' | b'*'))];
    if !could_end_text_label(key) || matches!(page.text.get(at), Some(b':' | b'=')) {
        return None;
    }
    let cue = label::before(key)?;
    let kind = kind_of(page, cue)?;
    let longest = if kind == Kind::Secret { LONGEST_SECRET } else { LONGEST };
    let text = &page.text[..page.text.len().min(at + longest)];
    let mut start = at + leading(&text[at..], |byte| b" \t>".contains(byte));
    start += if text[start..].starts_with(b"** ") { 3 } else { 0 };
    let quote = text.get(start).copied().filter(|byte| b"\"'`".contains(byte));
    start += usize::from(quote.is_some());
    let scheme = leading(&text[start..], u8::is_ascii_alphabetic);
    if is_one_of(&text[start..start + scheme], &["basic", "bearer", "token"])
        && text[start + scheme..].starts_with(b" ")
    {
        start += scheme + 1;
    }
    let value = &text[start..];
    let ends = |at: &usize| match (quote, kind, &value[*at..]) {
        (_, _, [b'\n' | b'\r', ..]) => true,
        (Some(quote), _, rest) => rest[0] == quote,
        (None, _, [b'"' | b'\t' | b'|' | b'<' | b';' | b'&', ..]) => true,
        (None, _, [b' ', b' ' | b'/', ..]) => true,
        (None, Kind::Secret | Kind::Email, rest) => {
            !rest[0].is_ascii_graphic() || b",'".contains(&rest[0])
        }
        (None, Kind::Name, rest)
            if b",(".contains(&rest[0]) || rest.starts_with("，".as_bytes()) =>
        {
            true
        }
        // The next label, or a value of another kind.
        (None, _, [b' ', rest @ ..]) => rest
            .iter()
            .find(|byte| b" :=\n".contains(byte))
            .is_some_and(|byte| b":=".contains(byte)),
        (None, _, rest) => plain::is_blank(&rest[0]),
    };
    Some((kind, cue, start..start + (0..value.len()).find(ends).unwrap_or(value.len())))
}

/// Takes the text if it can be of this kind, and returns where it ends.
fn offer(page: &mut Page, kind: Kind, cue: Cue, mut span: Range<usize>) -> Option<usize> {
    span.end = span.start + leading(&page.text[span.clone()], |byte| !plain::is_blank(byte));
    span.end -= trailing(&page.text[span.clone()], |byte| b" ,(<".contains(byte));
    let value = str::from_utf8(&page.text[span.clone()]).ok()?;
    let has_letter = value.chars().any(char::is_alphabetic) && !value.contains('\u{fffd}');
    let fits = match kind {
        _ if is_one_of(value.as_bytes(), NOTHING) => false,
        Kind::Secret if cue.is_direct => secret::could_be_a_password(value.as_bytes()),
        Kind::Secret => secret::could_be_a_token(value.as_bytes()),
        Kind::Name => {
            let is_code =
                value.contains(|c: char| c.is_ascii_digit() || "_/=:{}[]<>@$".contains(c));
            has_letter && !is_code && value.len() <= LONGEST_NAME
        }
        Kind::Address => {
            has_letter
                && !value.contains(['@', '{', '='])
                && value.contains(|c: char| c == ' ' || !c.is_ascii())
        }
        _ => {
            span.end -= trailing(value.as_bytes(), |byte| *byte == b'.');
            span.len() >= 3
                && value.bytes().all(|byte| byte.is_ascii_graphic())
                && is_cut(&page.text[span.end..])
        }
    };
    let normal = String::from_utf8_lossy(&page.text[span.clone()]).into_owned();
    fits.then(|| page.take(Finding { needs_context: true, ..Finding::new(kind, span, normal) }))
}

/// Takes each cell of a table without its header that was hidden when it had one.
fn recall(page: &mut Page, kind: Kind, part: Range<usize>) {
    let mut at = part.start;
    while at < part.end {
        let rest = &page.text[at..part.end.min(at + LONGEST)];
        let is_quoted = at > 0 && page.text[at - 1] == b'"';
        let ends = |at: &usize| match &rest[*at..] {
            [b'"' | b'\n' | b'\r', ..] => true,
            [b',' | b';' | b'\t' | b'|' | b':' | b'=' | b'\'', ..] | [b' ', b' ', ..] => !is_quoted,
            _ => false,
        };
        let length = (0..rest.len()).find(ends).unwrap_or(rest.len());
        let value = rest[..length].trim_ascii();
        let start = at + leading(rest, u8::is_ascii_whitespace);
        let known = str::from_utf8(value)
            .ok()
            .filter(|value| !value.is_empty() && page.recalls(kind, value));
        match known.map(|value| Finding::new(kind, start..start + value.len(), value)) {
            Some(finding) => at = page.take(Finding { needs_context: true, ..finding }),
            // What follows a closing quote is no quoted cell.
            None if is_quoted && length > 0 && b",;\t|: ".contains(&rest[0]) => at += 1,
            None => at += length + 1,
        }
    }
}
