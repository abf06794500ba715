//! Values that each have their label beside them: JSON, Python's dictionaries and named tuples, YAML,
//! XML, `key=value`, and forms. Labels that come again make them a table.

use super::brackets::quoted;
use super::delimited::{self, Mark};
use super::grid::{Grid, Layout, Span};
use super::lines::{Line, trimmed};
use crate::base::bytes::{is_one_of, leading, position, trailing};

const LONGEST_LABEL: usize = 64;
/// A pair this far from the one before starts another run.
const WIDEST_GAP: usize = 256;
/// It takes so many named lists, each with so many items, to make a table.
const FEWEST_LISTS: usize = 3;
const FEWEST_ITEMS: usize = 3;

/// These say how a text is laid out, and nothing of what it is.
const LAYOUT_TAGS: &[&str] = &["a", "b", "div", "li", "p", "span", "t", "td", "th", "v"];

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
    for line in lines.iter().filter(|line| line.has_any(b":=>")) {
        in_line(&text[..line.body.end], line.body.start, &mut add);
    }
    runs
}

/// A line such as `phone: a, b, c`.
struct NamedList {
    label: Span,
    items: Span,
    count: usize,
}

impl NamedList {
    fn read(text: &[u8], line: &Line) -> Option<Self> {
        if !line.has_any(b",") || line.has_any(b"=[{") {
            return None;
        }
        let body = &text[line.body.clone()];
        let colon = line.body.start + memchr::memchr(b':', &body[..body.len().min(LONGEST_LABEL)])?;
        let items = colon + 1..line.body.end;
        let count = 1 + memchr::memchr_iter(b',', &text[items.clone()]).count();
        let is_one = count >= FEWEST_ITEMS
            && text.get(colon + 1) == Some(&b' ')
            && !text[items.clone()].contains(&b':');
        is_one.then(|| Self { label: trimmed(text, line.body.start..colon), items, count })
    }

    fn is_right_above(&self, below: &Self) -> bool {
        below.label.start <= self.items.end + "\r\n".len()
    }
}

/// Lines such as `phone: a, b, c` are columns, if several in a row have as many items.
pub fn named_lists(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let lists = Vec::from_iter(lines.iter().filter_map(|line| NamedList::read(text, line)));
    let mut grids = Vec::new();
    let mut cells = Vec::new();
    for run in lists.chunk_by(NamedList::is_right_above).filter(|run| run.len() >= FEWEST_LISTS) {
        let mut grid = Grid::new(Layout::Lists);
        for list in run.iter().filter(|list| list.count == run[0].count) {
            delimited::split(text, list.items.clone(), Mark::Comma, &mut cells);
            grid.push_with(&cells, Some(list.label.clone()), false);
        }
        if grid.height() >= FEWEST_LISTS {
            grids.push(grid);
        }
    }
    grids
}

pub fn is_a_labels_mark(byte: u8) -> bool {
    (byte == b':') | (byte == b'=') | (byte == b'>')
}

/// Lines such as `$ phone <str> 'a', 'b'`, as `glimpse` prints the columns in polars and in R.
pub fn glimpses(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let is_one = |line: &Line| text[line.body.clone()].starts_with(b"$ ") && line.has_any(b"<");
    let mut grids = Vec::new();
    for run in lines.split(|line| !is_one(line)).filter(|run| !run.is_empty()) {
        let mut grid = Grid::new(Layout::Lists);
        for line in run {
            let Span { start, end } = line.body;
            let open = start + leading(&text[start..end], |byte| *byte != b'<');
            let close = open + leading(&text[open..end], |byte| *byte != b'>');
            let label = trimmed(text, start + "$ ".len()..open);
            grid.push_with(&items(&text[..end], end.min(close + 1)), Some(label), false);
        }
        grids.push(grid);
    }
    grids
}

/// What stands between the commas from here to the end of `text`, each item without its quotes.
fn items(text: &[u8], mut at: usize) -> Vec<Span> {
    let mut items = Vec::new();
    loop {
        at += leading(&text[at..], |byte| b", ".contains(byte));
        let inside = match text.get(at) {
            None => return items,
            Some(b'"' | b'\'') => quoted(text, at),
            Some(_) => None,
        };
        let start = at;
        at = inside.as_ref().map_or(at, |inside| inside.end);
        at += leading(&text[at..], |byte| *byte != b',');
        items.push(inside.unwrap_or(start..at));
    }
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
        let Some(label) = label_before(text, floor..mark, unfinished.is_some()) else { continue };
        let name = &text[label.clone()];
        let is_layout = text[mark] == b'>' && is_one_of(name, LAYOUT_TAGS);
        if is_layout || name.iter().all(u8::is_ascii_digit) {
            continue;
        }
        if let Some(pair) = unfinished.take() {
            add(finished(text, pair, label.start));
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
    let floor = before.start.max(end.saturating_sub(LONGEST_LABEL));
    let (&last, rest) = text[floor..end].split_last()?;
    if mark == b'>' {
        let open = floor + memchr::memrchr(b'<', rest)?;
        return name_of_an_element(text, open + 1..end);
    }
    if matches!(last, b'"' | b'\'') {
        return Some(floor + memchr::memrchr(last, rest)? + 1..end - 1);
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
    Some(inside.start + prefix..end)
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
            let length = leading(rest, |byte| !b",}]".contains(byte));
            Value::Ended(trimmed(text, start..start + length))
        }
        _ => Value::Open,
    }
}
