//! Values inside base64, as in the body of a mail. Only the groups of four that hold a value are
//! hidden, so the rest can still be read.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use memchr::memmem;

use super::is_text;
use crate::detect::bytes::{alphanumeric_and, leading, long_run};
use crate::detect::finding::Finding;
use crate::detect::page::Page;

static ALPHABET: [bool; 256] = alphanumeric_and(b"+/-_");
const ENGINE: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
/// A mobile number takes 15 letters.
const SHORTEST: usize = 15;
/// A line of mail has 76 letters, and a line of PEM 64.
const SHORTEST_FULL_LINE: usize = 40;
/// This many letters are tried before a whole run is decoded.
const SAMPLE: usize = 64;
/// In a header, the `?B?` comes within this many bytes of a word's start, after the name of its
/// charset.
const LONGEST_OPENING: usize = 24;

/// Lines of base64, and the text that they stand for.
struct Run {
    /// Each line is given with where its bytes start in the decoded text.
    lines: Vec<(Range<usize>, usize)>,
    bytes: Vec<u8>,
}

impl Run {
    /// Returns where the group of four letters is that holds this byte of the decoded text.
    fn group_of(&self, byte: usize) -> Range<usize> {
        let index = self.lines.partition_point(|(_, first_byte)| *first_byte <= byte) - 1;
        let (line, first_byte) = &self.lines[index];
        let start = line.start + (byte - first_byte) / 3 * 4;
        start..line.end.min(start + 4)
    }
}

/// Returns what each run of base64 in `text` stands for, where that is text too.
pub fn texts(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut part = 0..text.len();
    std::iter::from_fn(move || next(text, &mut part).map(|run| run.bytes))
}

/// Returns the first run in `part` that stands for text, and moves `part` past it.
fn next(text: &[u8], part: &mut Range<usize>) -> Option<Run> {
    loop {
        let long = long_run(text, part.clone(), &ALPHABET, SHORTEST);
        let before_it = part.start..long.as_ref().map_or(part.end, |long| long.start);
        let first = word_of_a_header(&text[..part.end], before_it).or(long)?;
        let has_capitals = text[first.clone()].iter().take(SAMPLE).any(u8::is_ascii_uppercase);
        if first.len() >= SHORTEST && !has_capitals {
            part.start = first.end;
            continue;
        }
        let lines = lines(&text[..part.end], first);
        part.start = lines.last().map_or(part.end, |last| last.end);
        if let Some(run) = decoded(text, lines) {
            return Some(run);
        }
    }
}

fn decoded(text: &[u8], lines: Vec<Range<usize>>) -> Option<Run> {
    let sample = &text[lines[0].clone()];
    text_of(&sample[..sample.len().min(SAMPLE)])?;
    let mut run = Run { lines: Vec::new(), bytes: Vec::new() };
    for line in lines {
        let bytes = text_of(&text[line.clone()])?;
        run.lines.push((line, run.bytes.len()));
        run.bytes.extend(bytes);
    }
    Some(run)
}

pub fn scan(page: &mut Page, mut part: Range<usize>, inside: impl Fn(&[u8]) -> Vec<Finding>) {
    while let Some(run) = next(&page.text, &mut part) {
        let mut done = 0;
        for finding in inside(&run.bytes) {
            let start = run.group_of(finding.span.start).start.max(done);
            done = run.group_of(finding.span.end - 1).end;
            if start < done {
                page.take(Finding { span: start..done, ..finding });
            }
        }
    }
}

/// Counts the letters of base64 that `text` starts with.
fn letters_at_start(text: &[u8]) -> usize {
    leading(text, |byte| ALPHABET[usize::from(*byte)])
}

/// Returns the letters of the first `=?UTF-8?B?…?=` that starts in this part, however few they are.
fn word_of_a_header(text: &[u8], part: Range<usize>) -> Option<Range<usize>> {
    let mut marks = memchr::memchr_iter(b'?', &text[part.clone()]).map(|at| part.start + at);
    marks.find_map(|mark| {
        let [b'?', b'B' | b'b', b'?', rest @ ..] = &text[mark..] else { return None };
        let start = mark + "?B?".len();
        let length = letters_at_start(rest);
        (length > 1).then_some(start..start + length)
    })
}

/// A long subject is folded into several such words, and a value may be cut between two of them.
fn next_word_of_a_header(text: &[u8], word: &Range<usize>) -> Option<Range<usize>> {
    const WIDEST_FOLD: usize = 200;
    let end = word.end + leading(&text[word.end..], |byte| *byte == b'=');
    let rest = text[end..text.len().min(end + WIDEST_FOLD)].strip_prefix(b"?=")?;
    let gap = &rest[..memmem::find(rest, b"=?")?];
    // A line number may stand before the space that starts the next line.
    let is_indented = matches!(gap, [.., b' ' | b'\t']);
    let has_one_line_break =
        || gap[0].is_ascii_control() && memchr::memchr_iter(b'\n', gap).count() == 1;
    let is_a_fold = is_indented && (gap.len() == 1 || has_one_line_break());
    if !is_a_fold {
        return None;
    }
    let start = end + "?=".len() + gap.len();
    word_of_a_header(text, start..text.len().min(start + LONGEST_OPENING))
}

/// Returns the line of base64 that goes on from this one, which must be full.
fn next_line(text: &[u8], line: &Range<usize>) -> Option<Range<usize>> {
    if line.len() < SHORTEST_FULL_LINE || !line.len().is_multiple_of(4) {
        return None;
    }
    let rest = &text[line.end..];
    let rest = rest.strip_prefix(b"\r").unwrap_or(rest).strip_prefix(b"\n")?;
    let start = text.len() - rest.len();
    let length = letters_at_start(rest);
    let starts_the_next_part_of_a_mail = rest.starts_with(b"--");
    let fills_its_line =
        rest.get(length).is_none_or(|next| next.is_ascii_control() || b"=\"".contains(next));
    (length > 0 && fills_its_line && !starts_the_next_part_of_a_mail)
        .then_some(start..start + length)
}

fn lines(text: &[u8], first: Range<usize>) -> Vec<Range<usize>> {
    let next =
        |line: &Range<usize>| next_line(text, line).or_else(|| next_word_of_a_header(text, line));
    std::iter::successors(Some(first), next).collect()
}

/// Returns what the letters stand for, if it is text in any encoding.
fn text_of(letters: &[u8]) -> Option<Vec<u8>> {
    let standard = |letter: &u8| match letter {
        b'-' => b'+',
        b'_' => b'/',
        other => *other,
    };
    let mut letters: Vec<u8> = letters.iter().map(standard).collect();
    // One letter by itself is less than a byte.
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    let bytes = ENGINE.decode(letters).ok()?;
    bytes.iter().copied().all(is_text).then_some(bytes)
}
