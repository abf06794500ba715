//! One text of a file, and a change to it.

use std::ops::Range;

use jiff::civil::{Date, date};

/// The day from which a spreadsheet counts its dates.
const DAY_ZERO: Date = date(1899, 12, 30);
/// How much later a workbook from an old Mac starts to count.
pub const DAYS_TO_1904: i32 = 1462;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// What the document is about.
    Body,
    /// Other running text: comments, headers, notes.
    #[default]
    Aside,
    /// Words of people that stand by themselves, a line for each: properties, links, names of things.
    Field,
    /// What another part says too, here under the labels or headers that belong to it.
    Repeat,
    /// What a program wrote for itself, such as the names of fonts. Nothing is guessed in it.
    Settings,
}

/// A page, a sheet, a slide, a header, the comments, the properties.
#[derive(Default)]
pub struct Part {
    /// UTF-8. A table has a line for each row and a tab between its cells. A merged range has its
    /// text in its first cell, and the cells that it covers are there, and empty.
    pub text: Vec<u8>,
    /// The number of its page or sheet, counted from 1.
    pub number: Option<usize>,
    /// Its name inside the file, if it has one.
    pub place: String,
    pub role: Role,
    pub is_a_sheet: bool,
    /// The spaces that stand for a line break inside a cell, in order.
    pub breaks: Vec<usize>,
    /// The cells that are numbers or dates, in order and as they are stored. Only for a copy.
    pub numbers: Vec<(Range<usize>, String)>,
}

impl Part {
    pub fn new(role: Role, text: String) -> Self {
        Self { text: text.into_bytes(), role, ..Self::default() }
    }

    /// Each piece of a span that lies within one cell and one line.
    pub fn unbroken(&self, span: Range<usize>) -> Vec<Range<usize>> {
        let is_a_break = |at: &usize| {
            b"\t\r\n".contains(&self.text[*at]) || self.breaks.binary_search(at).is_ok()
        };
        let mut pieces = Vec::new();
        let mut start = span.start;
        for end in span.clone().filter(is_a_break).chain([span.end]) {
            if start < end {
                pieces.push(start..end);
            }
            start = end + 1;
        }
        pieces
    }
}

/// A change to a part's text. It lies within one cell and one line.
#[derive(Clone)]
pub struct Edit {
    pub span: Range<usize>,
    pub with: String,
    /// What a sheet stored, if the value that comes back was a number or a date there.
    pub number: Option<String>,
}

impl Edit {
    /// The day that comes back, if a sheet stored it as a date and not as digits such as 850317.
    pub fn date(&self) -> Option<Date> {
        let stored = self.number.as_ref()?;
        let day = Date::strptime("%Y-%m-%d", &self.with).ok()?;
        let Ok(number) = stored.parse::<f64>() else { return Some(day) };
        let offset = serial_of(day) - number as i32;
        if offset == 0 || offset == DAYS_TO_1904 { Some(day) } else { None }
    }
}

/// The number that a spreadsheet stores for a day.
pub fn serial_of(day: Date) -> i32 {
    (day.duration_since(DAY_ZERO).as_hours() / 24) as i32
}

/// Those of the sorted `edits` that touch a span, cut to it and counted from its start. Of one that
/// began earlier, only the removal is left.
pub fn within(edits: &[Edit], span: &Range<usize>) -> Vec<Edit> {
    let first = edits.partition_point(|edit| edit.span.end <= span.start);
    let mut inside = Vec::new();
    for edit in edits[first..].iter().take_while(|edit| edit.span.start < span.end) {
        let end = edit.span.end.min(span.end) - span.start;
        inside.push(match edit.span.start.checked_sub(span.start) {
            Some(start) => Edit { span: start..end, ..edit.clone() },
            None => Edit { span: 0..end, with: String::new(), number: None },
        });
    }
    inside
}

pub fn applied(text: &str, edits: &[Edit]) -> String {
    applied_as(text, edits, |edit| edit.with.clone())
}

/// Applies the edits, each as `spell` writes it.
pub fn applied_as(text: &str, edits: &[Edit], spell: impl Fn(&Edit) -> String) -> String {
    let mut text = text.to_owned();
    let changes = Vec::from_iter(edits.iter().map(|edit| (edit.span.clone(), spell(edit))));
    crate::base::splice::splice_str(&mut text, &changes);
    text
}
