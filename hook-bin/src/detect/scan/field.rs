//! Values that have no shape of their own: whatever stands in a column, or after a label, is offered
//! to the kind that the label names.

use std::ops::Range;

use crate::base::Kind;
use crate::detect::bytes::{is_blank, is_one_of, leading, position, trailing};
use crate::detect::context::{Cue, Labels, label};
use crate::detect::finding::Finding;
use crate::detect::kinds;
use crate::detect::page::Page;
use crate::detect::spec::Field;

/// Room for a cloud provider's session token.
const LONGEST: usize = 4096;
const NOTHING: &[&str] =
    &["false", "n/a", "nan", "nat", "nil", "none", "null", "true", "undefined", "없음"];

pub fn scan(page: &mut Page, part: Range<usize>) {
    // A column of names is read as a whole, and a label in place as any other label.
    let mut cells = Vec::new();
    for (cell, column) in page.tables.cells_in(&part) {
        let Some(cue) = column.cue.filter(|cue| !kinds::of(Kind::Name).is_named_by(*cue)) else {
            continue;
        };
        let has_its_own_label = column.labels == Labels::InPlace && !cue.names(Kind::Address);
        if !has_its_own_label && reader(page, cue).is_some() {
            let is_in_quotes = matches!(page.text.get(cell.span.end), Some(b'"' | b'\'' | b'<'));
            cells.push((cue, cell.span.clone(), is_in_quotes || column.labels != Labels::InPlace));
        }
    }
    for (cue, span, is_whole) in cells {
        if let Some(finding) = offer(page, cue, span, is_whole) {
            page.take(finding);
        }
    }
    // The first value's label may be in the lead.
    let mut at = part.start - trailing(&page.text[..part.start], |byte| *byte != b'\n');
    while let Some(mark) =
        page.text.get(at..part.end).and_then(|rest| memchr::memchr3(b':', b'=', b'>', rest))
    {
        at += mark + 1;
        let Some((cue, span, is_whole)) =
            after_a_label(page, at).filter(|(_, span, _)| span.start >= part.start)
        else {
            continue;
        };
        if let Some(finding) = offer(page, cue, span, is_whole) {
            at = page.take(finding);
        }
    }
}

type Reader = fn(&Page, &Field) -> Option<Finding>;

fn reader(page: &Page, cue: Cue) -> Option<Reader> {
    kinds::ALL
        .iter()
        .find(|spec| spec.field.is_some() && spec.is_named_by(cue))
        .filter(|spec| page.rules.is_on(spec.kind))?
        .field
}

/// Up to any value that is hidden already.
pub fn text_of<'a>(page: &'a Page, span: &Range<usize>) -> Option<&'a str> {
    let text = &page.text[span.clone()];
    let text = &text[..leading(text, |byte| !is_blank(byte))];
    let text = if text.len() < span.len() {
        &text[..text.len() - trailing(text, |byte| b" ,(<".contains(byte))]
    } else {
        text
    };
    let text = text.utf8_chunks().next()?.valid().trim_end();
    (!text.is_empty() && !is_one_of(text.as_bytes(), NOTHING) && !text.contains('\u{fffd}'))
        .then_some(text)
}

fn offer(page: &Page, cue: Cue, span: Range<usize>, is_whole: bool) -> Option<Finding> {
    let field = Field { value: text_of(page, &span)?, start: span.start, cue, is_whole };
    reader(page, cue)?(page, &field)
}

/// What follows the `:`, `=` or opening tag that ends at `at`, and whether its end is marked.
fn after_a_label(page: &Page, at: usize) -> Option<(Cue, Range<usize>, bool)> {
    let (key, is_a_tag) = (&page.text[..at - 1], page.text[at - 1] == b'>');
    let key = &key[..key.len() - trailing(key, |byte| matches!(byte, b'"' | b'\'' | b' ' | b'*'))];
    let tag = key.len()
        - trailing(key, |byte| {
            byte.is_ascii_alphanumeric() || b":_-".contains(byte) || *byte > 0x7f
        });
    if is_a_tag && !key[..tag].ends_with(b"<") || matches!(page.text.get(at), Some(b':' | b'=')) {
        return None;
    }
    let cue = label::of_text(&page.text[..at], key, page.words)
        .filter(|cue| reader(page, *cue).is_some())?;
    let text = &page.text[..page.text.len().min(at + LONGEST)];
    let mut start = at + leading(&text[at..], |byte| b" \t>".contains(byte));
    start += if text[start..].starts_with(b"** ") { 3 } else { 0 };
    let quote = text.get(start).copied().filter(|byte| b"\"'`".contains(byte) && !is_a_tag);
    start += usize::from(quote.is_some());
    let value = &text[start..];
    let line = position(value, |byte| (byte == b'\n') | (byte == b'\r')).unwrap_or(value.len());
    let closer = quote.or(is_a_tag.then_some(b'<'));
    let ends = |at: &usize| match (closer, &value[*at..]) {
        (Some(closer), rest) => rest[0] == closer,
        (None, [b'"' | b'\t' | b'|' | b'<', ..] | [b' ', b' ' | b'/', ..]) => true,
        (None, [b';', rest @ ..]) => {
            rest.first().is_none_or(u8::is_ascii_whitespace) || starts_a_label(rest)
        }
        (None, [b' ', rest @ ..]) => starts_a_label(rest),
        _ => false,
    };
    Some((cue, start..start + (0..line).find(ends).unwrap_or(line), closer.is_some()))
}

fn starts_a_label(text: &[u8]) -> bool {
    text.iter()
        .take(40)
        .find(|byte| b" :=\n".contains(byte))
        .is_some_and(|byte| b":=".contains(byte))
}
