//! Columns that are printed one after another, each with its name before it or on the line above.

use super::brackets::quoted;
use super::delimited::{self, Mark};
use super::grid::{Grid, Layout, Span};
use super::lines::{Content, Line, trimmed};
use super::pairs::{LONGEST_LABEL, LONGEST_WITH_MARKUP, Pair};
use crate::base::bytes::leading;

/// It takes so many named lists, each with so many items, to make a table.
const FEWEST_LISTS: usize = 3;
const FEWEST_ITEMS: usize = 3;
/// What stands before and after a label that has a line to itself, in R, PHP and a property list.
const AROUND_A_LABEL: [(&str, &str); 4] =
    [("$`", "`"), ("$", ""), ("[\"", "\"]=>"), ("<key>", "</key>")];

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
pub fn with_commas(text: &[u8], lines: &[Line]) -> Vec<Grid> {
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

/// Lines such as `$ phone <str> 'a', 'b'` and `$ phone: chr "a" "b"`, in which polars and R give a
/// glimpse of each column.
pub fn glimpses(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let is_one = |line: &Line| {
        line.has_any(b"<:") && text[line.body.clone()].trim_ascii_start().starts_with(b"$ ")
    };
    let mut grids = Vec::new();
    for run in lines.split(|line| !is_one(line)).filter(|run| !run.is_empty()) {
        let mut grid = Grid::new(Layout::Lists);
        for line in run {
            let Span { start, end } = trimmed(text, line.body.clone());
            let mark = start + leading(&text[start..end], |byte| !b"<:".contains(byte));
            let label = trimmed(text, start + "$".len()..mark);
            let items = if text[mark] == b':' {
                quoted_items(&text[..end], mark)
            } else {
                let close = mark + leading(&text[mark..end], |byte| *byte != b'>');
                items_between_commas(&text[..end], end.min(close + 1))
            };
            grid.push_with(&items, Some(label), false);
        }
        grids.push(grid);
    }
    grids
}

/// Lists whose names stand on the line above, as `$phone` does above `[1] "a" "b"`.
pub fn below_their_names(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let mut grid = Grid::new(Layout::Lists);
    let mut name = None;
    let mut items = Vec::new();
    let mut end_list = |name: Option<Span>, items: &mut Vec<Span>| {
        // A single value is read as a pair.
        if items.len() > 1 {
            grid.push_with(items, name, false);
        }
        items.clear();
    };
    for line in lines {
        let label = label_alone(text, line);
        // R starts each line of a list with the place of its first item, as in `[3]`.
        let has_items = label.is_none() && line.content == Content::Text && line.has_any(b"[");
        if name.is_some() && has_items {
            items.extend(quoted_items(&text[..line.body.end], line.body.start));
        } else {
            end_list(name, &mut items);
            name = label;
        }
    }
    end_list(name, &mut items);
    if grid.height() == 0 { Vec::new() } else { Vec::from([grid]) }
}

/// The only value of a line, with the label that has the line above to itself.
pub fn pair_in_two_lines(text: &[u8], above: &Line, line: &Line) -> Option<Pair> {
    let label = label_alone(text, above)?;
    let Span { start, end } = trimmed(text, line.body.clone());
    if text.get(start) == Some(&b'<') {
        let open = start + memchr::memchr(b'>', &text[start..end])? + 1;
        let close = open + memchr::memchr(b'<', &text[open..end])?;
        return Some(Pair { label, value: open..close });
    }
    let [value] = &quoted_items(&text[..end], start)[..] else { return None };
    Some(Pair { label, value: value.clone() })
}

/// The label in a line that holds nothing else, such as `$phone` or `<key>phone</key>`.
fn label_alone(text: &[u8], line: &Line) -> Option<Span> {
    let Span { start, end } = trimmed(text, line.body.clone());
    let is_a_glimpse_or_a_prompt = text[start..end].starts_with(b"$ ");
    if end - start > LONGEST_WITH_MARKUP || is_a_glimpse_or_a_prompt {
        return None;
    }
    AROUND_A_LABEL.iter().find_map(|(before, after)| {
        let rest = text[start..end].strip_prefix(before.as_bytes())?;
        let label = rest.strip_suffix(after.as_bytes())?;
        let label_start = start + before.len();
        (!label.is_empty()).then(|| label_start..label_start + label.len())
    })
}

/// What is inside each pair of double quotes, from here to the end of `text`.
fn quoted_items(text: &[u8], mut at: usize) -> Vec<Span> {
    let mut items = Vec::new();
    while let Some(found) = memchr::memchr(b'"', &text[at..]) {
        let Some(inside) = quoted(text, at + found) else { break };
        at = inside.end + 1;
        items.push(inside);
    }
    items
}

/// What stands between the commas from here to the end of `text`, each item without its quotes.
fn items_between_commas(text: &[u8], mut at: usize) -> Vec<Span> {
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
