//! One text of a file, and a change to it.

use std::ops::Range;

/// A page, a sheet, a slide, a header, the comments, the properties.
#[derive(Default)]
pub struct Part {
    /// UTF-8, with a tab between the cells of a row.
    pub text: Vec<u8>,
    /// That of a page or a sheet, from 1.
    pub number: Option<usize>,
    /// Its name inside the file, if it has one.
    pub place: String,
    /// It is what the document is about, and nothing beside that.
    pub is_body: bool,
    pub is_a_sheet: bool,
    /// The spaces that stand for a line break inside a cell, in order.
    pub breaks: Vec<usize>,
    /// The cells that are numbers or dates, in order and as they are stored. Only for a copy.
    pub numbers: Vec<(Range<usize>, String)>,
}

impl Part {
    pub fn body(text: String) -> Self {
        Self { is_body: true, ..Self::aside(text) }
    }

    pub fn aside(text: String) -> Self {
        Self { text: text.into_bytes(), ..Self::default() }
    }

    /// Each piece of a span that lies within one cell and one line.
    pub fn unbroken(&self, span: Range<usize>) -> Vec<Range<usize>> {
        let is_a_break = |at: &usize| {
            b"\t\r\n".contains(&self.text[*at]) || self.breaks.binary_search(at).is_ok()
        };
        let (mut pieces, mut start) = (Vec::new(), span.start);
        for end in span.clone().filter(is_a_break).chain([span.end]) {
            pieces.extend((start < end).then_some(start..end));
            start = end + 1;
        }
        pieces
    }
}

/// It lies within one cell and one line.
#[derive(Clone)]
pub struct Edit {
    pub span: Range<usize>,
    pub with: String,
    /// What a sheet stores instead, if the span is a whole cell.
    pub number: Option<String>,
}

/// Those of the sorted `edits` that touch a span, cut to it and counted from its start. Of one that
/// began earlier, only the removal is left.
pub fn within(edits: &[Edit], span: &Range<usize>) -> Vec<Edit> {
    let touching = edits[edits.partition_point(|edit| edit.span.end <= span.start)..]
        .iter()
        .take_while(|edit| edit.span.start < span.end);
    let cut = |edit: &Edit| Edit {
        span: edit.span.start.saturating_sub(span.start)..edit.span.end.min(span.end) - span.start,
        with: if edit.span.start < span.start { String::new() } else { edit.with.clone() },
        number: edit.number.clone().filter(|_| edit.span == *span),
    };
    touching.map(cut).collect()
}

pub fn applied(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    crate::base::splice::splice_str(
        &mut text,
        &Vec::from_iter(edits.iter().map(|edit| (edit.span.clone(), edit.with.clone()))),
    );
    text
}
