//! The cells of HTML tables, as in the body of a mail.

use std::ops::Range;

use super::cue::Cell;
use super::header::{Header, could_be_header};
use super::row::Separator;
use super::words::Words;
use crate::detect::bytes::leading;

/// In order.
pub fn cells(text: &[u8], words: &Words) -> Vec<Cell> {
    let (mut found, mut header) = (Vec::new(), None::<Header>);
    // Each cell's first piece of text.
    let mut row = Vec::<Range<usize>>::new();
    let mut tags = memchr::memchr_iter(b'<', text).peekable();
    while let Some(open) = tags.next() {
        let tag = &text[open + 1..tags.peek().copied().unwrap_or(text.len())];
        let is = |name: &[u8]| {
            tag.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
                && matches!(tag.get(name.len()), Some(b'>' | b' ' | b'\r' | b'\n'))
        };
        if is(b"td") || is(b"th") {
            row.push(0..0);
        } else if is(b"/table") || is(b"tr") {
            let names = row.iter().map(|cell| &text[cell.clone()]);
            let is_header = names.clone().all(could_be_header);
            let new =
                is_header.then(|| Header::new(Separator::Mark(""), false, names, words)).flatten();
            match (new, header.as_ref().filter(|header| header.cues.len() == row.len())) {
                (Some(new), old) if old.is_none() || new.known() > 1 => header = Some(new),
                (_, Some(header)) => header.label(&row, &mut found),
                _ => {}
            }
            header.take_if(|_| is(b"/table"));
            row.clear();
        }
        if let Some(cell) = row.last_mut().filter(|cell| cell.start == cell.end)
            && let Some(close) = memchr::memchr(b'>', tag)
        {
            let inside = &tag[close + 1..];
            let start = open + close + 2 + leading(inside, u8::is_ascii_whitespace);
            *cell = start..start + inside.trim_ascii().len();
        }
    }
    found
}
