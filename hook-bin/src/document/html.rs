//! A web page: as the text that a model is given, and its tables as grids.

use std::ops::Range;
use std::sync::LazyLock;

use htmd::HtmlToMarkdown;
use quick_xml::escape::partial_escape;
use regex::bytes::Regex;

use super::grid::{Table, WIDEST_TABLE};
use super::part::{self, Role};
use super::strand::{self, Strand};
use super::walk::{Purpose, Walk};
use crate::base::splice::splice;
use crate::base::text::TextFile;
use crate::base::{Error, Result, Unreadable};
use crate::detect;

static TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s-u)<!--.*?-->|<(/?[A-Za-z][\w:]*)[^>]*>"));
static SPAN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?i-u)(col|row)span\s*=\s*["']?(\d{1,4})"#));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

pub fn to_markdown(html: &str) -> Result<String> {
    let converter =
        HtmlToMarkdown::builder().skip_tags(vec!["script", "style", "svg", "template"]).build();
    let markdown = converter.convert(html).map_err(|_| Error::Unreadable(Unreadable::Binary))?;
    // Markdown's escapes would split a value.
    Ok(markdown.replace("\\_", "_"))
}

/// Detection reads a plain table in the markup itself. One with merged cells is shown as a grid too.
pub(super) fn visit_tables(walk: &mut Walk, file: &TextFile) -> Result<Option<Vec<u8>>> {
    let may_have_spans = file.is_wide()
        || ["span=", "SPAN=", "Span="]
            .iter()
            .any(|word| memchr::memmem::find(file.source, word.as_bytes()).is_some());
    if walk.purpose == Purpose::Restore || !may_have_spans {
        return Ok(None);
    }
    let page = file.decode();
    if !SPAN.is_match(&page.text) {
        return Ok(None);
    }
    let tables = tables(&page.text);
    let edits = walk.text(tables.to_part(Role::Repeat))?;
    let mut changes = Vec::new();
    for piece in tables.edited(&edits) {
        let text = part::applied(piece.text, &piece.edits);
        let bytes = page.encode(&partial_escape(text)).ok_or(Error::Crash)?;
        changes.push((piece.source, bytes));
    }
    if changes.is_empty() {
        return Ok(None);
    }
    let mut changes = strand::in_order(changes);
    page.to_source(changes.iter_mut().map(|(span, _)| span));
    Ok(Some(splice(file.source, &changes)))
}

/// A table that is being read. HTML may leave out the end tags of its rows and cells.
#[derive(Default)]
struct OpenTable {
    table: Table<()>,
    row: usize,
    next_column: usize,
    /// For each column, the first row that no cell from above reaches into.
    free_from: Vec<usize>,
    cell: Option<(usize, Strand<()>)>,
}

impl OpenTable {
    fn start_row(&mut self) {
        self.end_cell();
        self.row += 1;
        self.next_column = 0;
    }

    fn start_cell(&mut self, tag: &[u8]) {
        self.end_cell();
        let mut columns = 1;
        let mut rows = 1;
        for span in SPAN.captures_iter(tag) {
            let count: usize = String::from_utf8_lossy(&span[2]).parse().unwrap_or(1);
            if span[1].eq_ignore_ascii_case(b"col") {
                columns = count.clamp(1, WIDEST_TABLE);
            } else {
                rows = count.max(1);
            }
        }
        let mut column = self.next_column;
        while self.free_from.get(column).is_some_and(|free| *free > self.row) {
            column += 1;
        }
        self.next_column = column + columns;
        if self.next_column <= WIDEST_TABLE {
            self.free_from.resize(self.free_from.len().max(self.next_column), 0);
            self.free_from[column..self.next_column].fill(self.row + rows);
        }
        self.table.merges.add(self.row, column, rows);
        self.cell = Some((column, Strand::default()));
    }

    fn end_cell(&mut self) {
        if let Some((column, cell)) = self.cell.take() {
            self.table.put(self.row, column, cell);
        }
    }

    fn finish(mut self, text: &mut Strand<()>) {
        self.end_cell();
        self.table.append_to(text);
    }

    /// Each word is a piece of its own, so that the markup around a value stays as it is.
    fn add_text(&mut self, html: &[u8], span: Range<usize>) {
        let Some((_, cell)) = &mut self.cell else { return };
        let mut start = span.start;
        for (at, word) in html[span].split(u8::is_ascii_whitespace).enumerate() {
            let is_after_a_word = cell.text().ends_with(|last: char| !last.is_whitespace());
            if at > 0 && is_after_a_word {
                cell.push(" ");
            }
            if !word.is_empty() {
                let plain = if word.contains(&b'&') { detect::respelt(word) } else { word.into() };
                cell.add(&String::from_utf8_lossy(&plain), start..start + word.len(), ());
            }
            start += word.len() + 1;
        }
    }
}

fn tables(html: &[u8]) -> Strand<()> {
    let mut all = Strand::default();
    let mut open: Vec<OpenTable> = Vec::new();
    let mut done = 0;
    for tag in TAG.captures_iter(html) {
        let whole = tag.get_match();
        if let Some(table) = open.last_mut() {
            table.add_text(html, done..whole.start());
        }
        done = whole.end();
        let name = tag.get(1).map(|name| name.as_bytes().to_ascii_lowercase()).unwrap_or_default();
        match (&name[..], open.last_mut()) {
            (b"table", _) => open.push(OpenTable::default()),
            (b"/table", Some(_)) => {
                if let Some(table) = open.pop() {
                    table.finish(&mut all);
                }
            }
            (b"tr", Some(table)) => table.start_row(),
            (b"td" | b"th", Some(table)) => table.start_cell(whole.as_bytes()),
            (b"/td" | b"/th", Some(table)) => table.end_cell(),
            (b"br" | b"/p" | b"/div" | b"/li", Some(OpenTable { cell: Some((_, cell)), .. })) => {
                cell.end_line();
            }
            _ => {}
        }
    }
    for table in open {
        table.finish(&mut all);
    }
    all
}
