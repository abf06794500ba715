//! Characters for private use, each of which stands for one value while the text around it is read.

use std::ops::Range;

const FIRST: u32 = 0xf_0000;

pub fn of(number: usize) -> char {
    char::from_u32(FIRST + number as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub fn number(c: char) -> Option<usize> {
    (c as u32).checked_sub(FIRST).map(|number| number as usize)
}

pub fn is_one(c: char) -> bool {
    number(c).is_some()
}

/// Each stand-in of a text: where it is, and its number.
pub fn find(text: &str) -> impl Iterator<Item = (Range<usize>, usize)> {
    text.char_indices().filter_map(|(at, c)| Some((at..at + c.len_utf8(), number(c)?)))
}

/// Taiwan's registers write rare characters of names with the same code points, and those must not
/// be taken for stand-ins.
pub fn without_any(text: &str) -> String {
    text.replace(is_one, "\u{fffd}")
}

/// The text with a stand-in for each span. The spans are in order.
pub fn template(text: &str, spans: &[Range<usize>]) -> String {
    let mut template = String::new();
    let mut read_to = 0;
    for (number, span) in spans.iter().enumerate() {
        template += &without_any(&text[read_to..span.start]);
        template.push(of(number));
        read_to = span.end;
    }
    template + &without_any(&text[read_to..])
}
