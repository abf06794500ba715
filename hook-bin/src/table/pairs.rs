//! Values that each have their label beside them: JSON, Python's dictionaries and named tuples, YAML,
//! XML, `key=value`, and forms. Labels that come again make them a table.

use super::brackets::quoted;
use super::grid::Span;
use super::lines::{Line, trimmed};
use super::named;
use crate::base::bytes::{is_one_of, leading, position, trailing};

pub(super) const LONGEST_LABEL: usize = 64;
/// A label may stand in markup, as it does in an element with attributes.
pub(super) const LONGEST_WITH_MARKUP: usize = 2 * LONGEST_LABEL;
/// A pair this far from the one before starts another run.
const WIDEST_GAP: usize = 256;

/// These say how a text is laid out, and nothing of what it is.
const LAYOUT_TAGS: &[&str] = &["a", "b", "div", "li", "p", "span", "t", "td", "th", "v"];
/// These may hold anything, and leave it to an attribute to say what. PowerShell writes `S` for a text.
const GENERIC_TAGS: &[&str] = &[
    "attribute",
    "cell",
    "col",
    "column",
    "dt",
    "entry",
    "field",
    "i32",
    "i64",
    "item",
    "property",
    "s",
    "string",
    "value",
];
const NAMING_ATTRIBUTES: &[&str] = &["id", "key", "n", "name"];

#[derive(Clone)]
pub struct Pair {
    pub label: Span,
    pub value: Span,
}

pub fn runs(text: &[u8], lines: &[Line]) -> Vec<Vec<Pair>> {
    let mut runs = Vec::<Vec<Pair>>::new();
    let mut last_end = None;
    let mut add = |pair: Pair| {
        let is_near = last_end.is_some_and(|end| pair.label.start <= end + WIDEST_GAP);
        if !is_near {
            runs.push(Vec::new());
        }
        last_end = Some(pair.value.end);
        if let Some(run) = runs.last_mut() {
            run.push(pair);
        }
    };
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| line.has_any(b":=>\"")) {
        let above = lines[..at].last();
        match above.and_then(|above| named::pair_in_two_lines(text, above, line)) {
            Some(pair) => add(pair),
            None => in_line(&text[..line.body.end], line.body.start, &mut add),
        }
    }
    runs
}

pub fn is_a_labels_mark(byte: u8) -> bool {
    (byte == b':') | (byte == b'=') | (byte == b'>')
}

/// Adds the pairs of the line that begins at `start`. `text` ends with that line.
fn in_line(text: &[u8], start: usize, add: &mut impl FnMut(Pair)) {
    // A value without quotes goes on until the next label.
    let mut unfinished = None::<Pair>;
    // No label starts before this.
    let mut floor = start;
    let mut at = start;
    while let Some(found) = position(&text[at..], is_a_labels_mark) {
        let mark = at + found;
        at = mark + 1;
        // An element's name stands before its attributes, which are pairs too.
        let earliest = if text[mark] == b'>' { start } else { floor };
        let Some(label) = label_before(text, earliest..mark, unfinished.is_some()) else {
            continue;
        };
        let name = &text[label.clone()];
        let is_layout = text[mark] == b'>' && is_one_of(name, LAYOUT_TAGS);
        if is_layout || name.iter().all(u8::is_ascii_digit) {
            continue;
        }
        if let Some(pair) = unfinished.take() {
            add(finished(text, pair, label.start));
        }
        if text[mark..].starts_with(b"=>") {
            at += 1;
        }
        let value_start = at + leading(&text[at..], |byte| *byte == b' ');
        match value_at(text, &label, mark, value_start) {
            Value::Ended(value) => {
                at = value.end;
                add(Pair { label, value });
            }
            Value::Open => unfinished = Some(Pair { label, value: value_start..text.len() }),
            Value::Nested => {}
        }
        floor = at;
    }
    if let Some(pair) = unfinished {
        add(finished(text, pair, text.len()));
    }
}

/// Ends a value without quotes before `end`, and trims the marks that follow it.
fn finished(text: &[u8], pair: Pair, end: usize) -> Pair {
    let start = pair.value.start.min(end);
    let has_a_bracket = text[start..end].contains(&b'(');
    let is_after_it =
        |byte: &u8| b" \t,;|\"'<}&".contains(byte) || (*byte == b')' && !has_a_bracket);
    let rest = trailing(&text[start..end], is_after_it);
    Pair { value: start..end - rest, ..pair }
}

/// The label that ends with `before`, if the mark after that is one between a label and its value.
fn label_before(text: &[u8], before: Span, is_after_a_value: bool) -> Option<Span> {
    let mark = text[before.end];
    let next = text.get(before.end + 1).copied().unwrap_or(b' ');
    // Most colons in a log are those of a time.
    if mark == b':' && next != b' ' && text[..before.end].last().is_some_and(u8::is_ascii_digit) {
        return None;
    }
    let end = before.end - trailing(&text[before.clone()], |byte| b" *".contains(byte));
    let longest = if mark == b'>' { LONGEST_WITH_MARKUP } else { LONGEST_LABEL };
    let floor = before.start.max(end.saturating_sub(longest));
    let (&last, rest) = text[floor..end].split_last()?;
    if mark == b'>' {
        let open = floor + memchr::memrchr(b'<', rest)?;
        return name_of_an_element(text, open + 1..end);
    }
    if matches!(last, b'"' | b'\'') {
        return Some(floor + memchr::memrchr(last, rest)? + 1..end - 1);
    }
    // PHP prints `[phone] => …`.
    if (last, mark, next) == (b']', b'=', b'>') {
        return Some(floor + memchr::memrchr(b'[', rest)? + 1..end - 1);
    }
    let is_a_mark = match mark {
        b':' => next == b' ' || !last.is_ascii(),
        _ => !b"=>".contains(&next),
    };
    let may_end_a_label = !last.is_ascii_punctuation() || b".)".contains(&last);
    if !is_a_mark || !may_end_a_label {
        return None;
    }
    let phrase = trailing(&text[floor..end], |byte| !b",;|{[\t\"<".contains(byte));
    let mut start = end - phrase;
    // Where nothing parts the label from the value before it, and in `key=value`, it is one word.
    let runs_into_a_value = start == floor && is_after_a_value;
    let is_a_key = mark == b'=' && end == before.end;
    if let Some(gap) = text[start..end].windows(2).rposition(|pair| pair == b"  ") {
        start += gap;
    } else if runs_into_a_value || is_a_key {
        let gaps: &[u8] = if is_a_key { b" (?&" } else { b" (" };
        start = end - trailing(&text[start..end], |byte| !gaps.contains(byte));
    }
    start += leading(&text[start..end], |byte| b" -*".contains(byte));
    (start < end).then_some(start..end)
}

/// The name in what stands between `<` and `>`. An end tag has none.
fn name_of_an_element(text: &[u8], inside: Span) -> Option<Span> {
    if text[inside.start] == b'/' {
        return None;
    }
    let end = inside.start + leading(&text[inside.clone()], |byte| *byte != b' ');
    // What stands before a colon only says whose markup it is.
    let prefix = memchr::memrchr(b':', &text[inside.start..end]).map_or(0, |colon| colon + 1);
    let name = inside.start + prefix..end;
    if is_one_of(&text[name.clone()], GENERIC_TAGS) {
        return naming_attribute(&text[..inside.end], end).or(Some(name));
    }
    Some(name)
}

/// The value of the attribute that names an element, among those from here to the end of `text`.
fn naming_attribute(text: &[u8], mut at: usize) -> Option<Span> {
    loop {
        let equals = at + memchr::memchr(b'=', &text[at..])?;
        if !matches!(text.get(equals + 1), Some(b'"' | b'\'')) {
            return None;
        }
        let value = quoted(text, equals + 1)?;
        if is_one_of(text[at..equals].trim_ascii(), NAMING_ATTRIBUTES) {
            return Some(value);
        }
        at = value.end + 1;
    }
}

enum Value {
    Ended(Span),
    /// Nothing marks its end.
    Open,
    /// It is a list or has pairs of its own.
    Nested,
}

fn value_at(text: &[u8], label: &Span, mark: usize, start: usize) -> Value {
    let rest = &text[start..];
    if text[mark] == b'>' {
        let end = start + leading(rest, |byte| *byte != b'<');
        let is_closed = text[end..].starts_with(b"</");
        return if is_closed { Value::Ended(trimmed(text, start..end)) } else { Value::Nested };
    }
    let name = leading(rest, |byte| byte.is_ascii_alphanumeric() || b"._".contains(byte));
    match (rest.first(), rest.get(name)) {
        (None | Some(b'[' | b'{'), _) => Value::Nested,
        (Some(b'"' | b'\''), _) => quoted(text, start).map_or(Value::Nested, Value::Ended),
        // A call such as `Timestamp('1985-03-17')` is one value.
        (Some(first), Some(b'(')) if first.is_ascii_alphabetic() => {
            let open = start + name + 1;
            let close = open + leading(&text[open..], |byte| !b"()".contains(byte));
            match text.get(open) {
                Some(b'"' | b'\'') => quoted(text, open).map_or(Value::Nested, Value::Ended),
                _ if text[open..close].contains(&b'=') => Value::Nested,
                _ => Value::Ended(start..text.len().min(close + 1)),
            }
        }
        _ if matches!(text[label.end], b'"' | b'\'') => {
            let length = leading(rest, |byte| !b",}]\"".contains(byte));
            Value::Ended(trimmed(text, start..start + length))
        }
        _ => Value::Open,
    }
}
