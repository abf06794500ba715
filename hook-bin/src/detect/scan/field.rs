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
use crate::table::is_a_labels_mark;

/// This leaves room for a cloud provider's session token.
const LONGEST: usize = 4096;
const LONGEST_LABEL: usize = 40;
const NOTHING: &[&str] =
    &["false", "n/a", "nan", "nat", "nil", "none", "null", "true", "undefined", "없음"];

/// A place where a label or a header says that a value stands.
struct Slot {
    cue: Cue,
    span: Range<usize>,
    /// Its end is marked, as that of a cell or a quotation is.
    is_whole: bool,
}

pub fn scan(page: &mut Page, part: Range<usize>) {
    for slot in cells(page, &part) {
        if let Some(finding) = offer(page, slot) {
            page.take(finding);
        }
    }
    // The first value's label may be in the lead.
    let mut at = part.start - trailing(&page.text[..part.start], |byte| *byte != b'\n');
    while let Some(mark) =
        page.text.get(at..part.end).and_then(|rest| position(rest, is_a_labels_mark))
    {
        at += mark + 1;
        if let Some(slot) = after_a_label(page, at)
            && slot.span.start >= part.start
            && let Some(finding) = offer(page, slot)
        {
            at = page.take(finding);
        }
    }
}

/// Returns the cells whose columns name a kind that can read them.
fn cells(page: &Page, part: &Range<usize>) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (cell, column) in page.tables.cells_in(part) {
        let Some(cue) = column.cue else { continue };
        // A column of names is read as a whole, and a label in place as any other label.
        let is_a_name = kinds::of(Kind::Name).is_named_by(cue);
        let has_its_own_label = column.labels == Labels::InPlace && !cue.names(Kind::Address);
        if is_a_name || has_its_own_label || reader(page, cue).is_none() {
            continue;
        }
        let is_in_quotes = matches!(page.text.get(cell.span.end), Some(b'"' | b'\'' | b'<'));
        let is_whole = is_in_quotes || column.labels != Labels::InPlace;
        slots.push(Slot { cue, span: cell.span.clone(), is_whole });
    }
    slots
}

type Reader = fn(&Page, &Field) -> Option<Finding>;

fn reader(page: &Page, cue: Cue) -> Option<Reader> {
    kinds::ALL
        .iter()
        .find(|spec| spec.field.is_some() && spec.is_named_by(cue))
        .filter(|spec| page.rules.is_on(spec.kind))?
        .field
}

/// Returns the text of a span, up to any value that is hidden already. Returns `None` if it says
/// nothing or is garbled.
pub fn text_of<'a>(page: &'a Page, span: &Range<usize>) -> Option<&'a str> {
    let mut text = &page.text[span.clone()];
    text = &text[..leading(text, |byte| !is_blank(byte))];
    if text.len() < span.len() {
        text = &text[..text.len() - trailing(text, |byte| b" ,(<".contains(byte))];
    }
    let text = text.utf8_chunks().next()?.valid().trim_end();
    let says_nothing = text.is_empty() || is_one_of(text.as_bytes(), NOTHING);
    (!says_nothing && !text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}

fn offer(page: &Page, Slot { cue, span, is_whole }: Slot) -> Option<Finding> {
    let field = Field { value: text_of(page, &span)?, start: span.start, cue, is_whole };
    reader(page, cue)?(page, &field)
}

/// Returns what follows the `:`, `=` or opening tag that ends at `at`, if that is a label's.
fn after_a_label(page: &Page, at: usize) -> Option<Slot> {
    let is_a_tag = page.text[at - 1] == b'>';
    let key = &page.text[..at - 1];
    let key = &key[..key.len() - trailing(key, |byte| matches!(byte, b'"' | b'\'' | b' ' | b'*'))];
    let is_an_operator = matches!(page.text.get(at), Some(b':' | b'='));
    if is_an_operator || is_a_tag && !ends_in_an_opening_tag(key) {
        return None;
    }
    let cue = label::of_text(&page.text[..at], key, page.words)?;
    reader(page, cue)?;

    let text = &page.text[..page.text.len().min(at + LONGEST)];
    let mut start = at + leading(&text[at..], |byte| b" \t>".contains(byte));
    // Markdown may close a bold label after its colon.
    if text[start..].starts_with(b"** ") {
        start += "** ".len();
    }
    let closer = match text.get(start) {
        _ if is_a_tag => Some(b'<'),
        Some(&quote @ (b'"' | b'\'' | b'`')) => {
            start += 1;
            Some(quote)
        }
        _ => None,
    };
    let span = start..start + value_length(&text[start..], closer);
    Some(Slot { cue, span, is_whole: closer.is_some() })
}

/// Whether `text` ends with `<` and the name of an element.
fn ends_in_an_opening_tag(text: &[u8]) -> bool {
    let name = trailing(text, |byte| {
        byte.is_ascii_alphanumeric() || b":_-".contains(byte) || !byte.is_ascii()
    });
    text[..text.len() - name].ends_with(b"<")
}

/// A value ends with its line at the latest.
fn value_length(text: &[u8], closer: Option<u8>) -> usize {
    let line = position(text, |byte| (byte == b'\n') | (byte == b'\r')).unwrap_or(text.len());
    let is_the_end = |at: &usize| match closer {
        Some(closer) => text[*at] == closer,
        None => ends_a_bare_value(&text[*at..]),
    };
    (0..line).find(is_the_end).unwrap_or(line)
}

/// Whether a value without quotes ends where `text` starts.
fn ends_a_bare_value(text: &[u8]) -> bool {
    match text {
        [b'"' | b'\t' | b'|' | b'<', ..] | [b' ', b' ' | b'/', ..] => true,
        [b';', rest @ ..] => {
            rest.first().is_none_or(u8::is_ascii_whitespace) || starts_a_label(rest)
        }
        [b' ', rest @ ..] => starts_a_label(rest),
        _ => false,
    }
}

fn starts_a_label(text: &[u8]) -> bool {
    let end_of_the_word = text.iter().take(LONGEST_LABEL).find(|byte| b" :=\n".contains(byte));
    matches!(end_of_the_word, Some(b':' | b'='))
}
