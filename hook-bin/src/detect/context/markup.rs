//! The cells of HTML tables, as in the body of a mail.

use std::ops::Range;

use super::cue::Cell;
use super::header::{Header, could_be_header};
use super::row::Separator;
use super::words::Words;
use crate::base::mentions;
use crate::detect::bytes::leading;

/// Whether this place is in an attribute that an office program fills in itself, as with a font's name.
pub fn is_the_programs(text: &[u8], at: usize) -> bool {
    let near = &text[at.saturating_sub(400)..at];
    let Some(tag) =
        memchr::memrchr2(b'<', b'>', near).map(|open| &near[open..]).filter(|tag| tag[0] == b'<')
    else {
        return false;
    };
    let has_a_prefix = tag.get(1 + leading(&tag[1..], u8::is_ascii_lowercase)) == Some(&b':');
    let last = tag.rsplitn(3, |byte| *byte == b'"').nth(1).unwrap_or_default();
    has_a_prefix
        && !last.is_empty()
        && !mentions(
            &String::from_utf8_lossy(last).to_lowercase(),
            "author descr title alt displayname userid instr",
        )
}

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
