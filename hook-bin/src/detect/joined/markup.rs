//! The markup that stands within a paragraph, where a reader of the page sees nothing: HTML's
//! inline elements, and what lies between two runs of Word, PowerPoint, Excel or Hangul.

use std::ops::Range;

use crate::detect::bytes::{is_one_of, leading};

const INLINE: &[&str] = &[
    "a",
    "abbr",
    "b",
    "bdi",
    "big",
    "code",
    "em",
    "font",
    "i",
    "ins",
    "mark",
    "nobr",
    "o:p",
    "s",
    "small",
    "span",
    "strong",
    "sub",
    "sup",
    "text:a",
    "text:span",
    "tspan",
    "tt",
    "u",
    "wbr",
];
/// Without their prefixes. After one of these, a run does not go on from the one before.
const BREAKS: &[&str] = &[
    "p",
    "br",
    "cr",
    "tab",
    "tc",
    "si",
    "is",
    "c",
    "linebreak",
    "drawing",
    "deltext",
    "instrtext",
    "rph",
    "comment",
];
const LONGEST_TAG: usize = 4096;

pub fn seams(text: &[u8]) -> Vec<Range<usize>> {
    let (mut seams, mut run_end, mut done) = (Vec::new(), None, 0);
    for open in memchr::memchr_iter(b'<', text) {
        let rest = &text[open + 1..text.len().min(open + LONGEST_TAG)];
        if rest.starts_with(b"!--") && open >= done {
            seams.extend(memchr::memmem::find(rest, b"-->").map(|length| open..open + length + 4));
            continue;
        }
        let Some(length) = memchr::memchr2(b'>', b'<', rest).filter(|at| rest[*at] == b'>') else {
            continue;
        };
        let is_closing = rest[0] == b'/';
        let name = &rest[usize::from(is_closing)..];
        let name = &name[..leading(name, |byte| byte.is_ascii_alphanumeric() || *byte == b':')];
        let local = name.rsplit(|byte| *byte == b':').next().unwrap_or(name);
        let has_text = || !text[done.min(open)..open].trim_ascii().is_empty();
        run_end = run_end.filter(|_| !is_one_of(local, BREAKS) && !has_text());
        done = open + length + 2;
        match local {
            b"t" if is_closing => run_end = Some(open),
            b"t" => seams.extend(run_end.take().map(|start| start..done)),
            _ if run_end.is_none() && is_one_of(name, INLINE) => seams.push(open..done),
            _ => {}
        }
    }
    seams
}
