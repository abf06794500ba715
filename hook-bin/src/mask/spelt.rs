//! Spells a value for the place where it lands. Claude cannot see what is inside a tag.

use std::ops::Range;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const IN_A_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub type Edit = (Range<usize>, String);

/// What a file's name says of its content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Json,
    Markup,
    /// With its separator.
    Table(char),
}

impl Format {
    /// `start` is the start of its content.
    pub fn of(file: &Path, start: &str) -> Self {
        let header = start.lines().next().unwrap_or_default();
        match &*file.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "json" | "jsonl" | "ndjson" => Self::Json,
            "html" | "htm" | "xml" | "svg" => Self::Markup,
            "tsv" => Self::Table('\t'),
            "csv" => Self::Table(
                [';', '\t', ',']
                    .into_iter()
                    .max_by_key(|mark| header.matches(*mark).count())
                    .unwrap_or(','),
            ),
            _ => Self::Plain,
        }
    }

    pub fn escape(self, value: &str) -> String {
        match self {
            Self::Json => {
                let quoted = serde_json::json!(value).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            }
            Self::Markup => value
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .replace('"', "&quot;"),
            Self::Table(_) | Self::Plain => value.to_owned(),
        }
    }
}

pub fn in_a_link(value: &str) -> String {
    utf8_percent_encode(value, IN_A_LINK).to_string()
}

fn splits_a_cell(value: &str, separator: char) -> bool {
    value.contains([separator, '"', '\n'])
}

/// Adds the quotes that keep each value in its cell. `around` is the rest of the first and the last
/// line, if `text` is only a part of the table. Fails with the number of a value whose cell reaches
/// out of the text.
pub fn in_cells(
    text: &str,
    around: [&str; 2],
    separator: char,
    values: Vec<Edit>,
) -> Result<Vec<Edit>, usize> {
    let (mut edits, mut done, mut quoted_to) = (Vec::new(), 0, 0);
    let mut is_in_quotes = around[0].matches('"').count() % 2 == 1;
    let is_an_end = |c: char| [separator, '\r', '\n'].contains(&c);
    for (at, (span, value)) in values.into_iter().enumerate() {
        is_in_quotes ^= text[done..span.start].matches('"').count() % 2 == 1;
        done = span.end;
        if !is_in_quotes && span.start >= quoted_to && splits_a_cell(&value, separator) {
            let start = text[..span.start].rfind(is_an_end).map(|at| at + 1).or(around[0]
                .chars()
                .last()
                .is_none_or(is_an_end)
                .then_some(0));
            let end = text[span.end..].find(is_an_end).map(|at| span.end + at).or(around[1]
                .chars()
                .next()
                .is_none_or(is_an_end)
                .then_some(text.len()));
            let (start, end) = start
                .zip(end)
                .filter(|(start, end)| !text[*start..*end].contains('"'))
                .ok_or(at)?;
            edits.extend([start, end].map(|at| (at..at, "\"".to_owned())));
            quoted_to = end;
        }
        let is_quoted = is_in_quotes || span.start < quoted_to;
        edits.push((span, if is_quoted { value.replace('"', "\"\"") } else { value }));
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    Ok(edits)
}

/// For a command that writes a table, where a quote may be the shell's: whether this value would
/// stand in a cell with no quotes of its own.
pub fn would_split(text: &str, span: &Range<usize>, value: &str) -> bool {
    let before = text[..span.start].rsplit([',', '\n']).next().unwrap_or_default();
    let after = text[span.end..].split([',', '\n']).next().unwrap_or_default();
    splits_a_cell(value, ',')
        && !(before.contains('"')
            && after.contains('"')
            && (before.starts_with(['"', '\\']) || before.contains(['\'', '\\'])))
}
