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
/// After one of these, a run does not go on from the one before. They are given without their prefixes.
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

/// Returns the markup that must be left out to join the words of each paragraph.
pub fn seams(text: &[u8]) -> Vec<Range<usize>> {
    let mut seams = Vec::new();
    // This is where the last run's text ended, for as long as the next run could go on from it.
    let mut run_end = None;
    let mut done = 0;
    for open in memchr::memchr_iter(b'<', text) {
        let rest = &text[open + 1..text.len().min(open + LONGEST_TAG)];
        if rest.starts_with(b"!--") && open >= done {
            if let Some(length) = memchr::memmem::find(rest, b"-->") {
                seams.push(open..open + length + "<-->".len());
            }
            continue;
        }
        let Some(length) = memchr::memchr2(b'>', b'<', rest).filter(|at| rest[*at] == b'>') else {
            continue;
        };
        let is_closing = rest[0] == b'/';
        let name = &rest[usize::from(is_closing)..];
        let name = &name[..leading(name, |byte| byte.is_ascii_alphanumeric() || *byte == b':')];
        let local = name.rsplit(|byte| *byte == b':').next().unwrap_or(name);
        let follows_text = || !text[done.min(open)..open].trim_ascii().is_empty();
        if run_end.is_some() && (is_one_of(local, BREAKS) || follows_text()) {
            run_end = None;
        }
        done = open + length + "<>".len();
        // The element `t` holds the text of a run.
        match local {
            b"t" if is_closing => run_end = Some(open),
            b"t" => {
                if let Some(start) = run_end.take() {
                    seams.push(start..done);
                }
            }
            _ if run_end.is_none() && is_one_of(name, INLINE) => seams.push(open..done),
            _ => {}
        }
    }
    seams
}
