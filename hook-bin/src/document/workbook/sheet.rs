//! The cells of one sheet, or of what a workbook remembers of a sheet in another.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use quick_xml::escape::partial_escape;

use super::strings::{Strings, edited_text};
use super::styles::Styles;
use crate::base::Result;
use crate::document::grid::Sheet;
use crate::document::part::{self, Edit};
use crate::document::strand::Change;
use crate::document::walk::{Purpose, Walk};
use crate::document::xml::{self, Tag, Token};

/// What the sheets of a workbook have in common.
pub struct Shared {
    pub strings: Strings,
    pub styles: Styles,
    /// The names of the columns of tables, each of which must stay the same as its header cell.
    pub column_names: HashSet<String>,
    /// What each of those cells says in the copy, by its old text in lower case.
    pub headers: HashMap<String, String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sort {
    #[default]
    Number,
    Shared,
    Inline,
    Other,
}

/// With places in the XML.
#[derive(Clone, Default)]
struct Cell {
    whole: Range<usize>,
    /// Between its start tag and its end tag.
    inside: Range<usize>,
    value: Range<usize>,
    formula: Range<usize>,
    style: usize,
    sort: Sort,
}

/// What a changed cell holds.
enum Content<'a> {
    Text(&'a str),
    /// With the style that shows it.
    Number(&'a str, usize),
}

impl Cell {
    fn shared_index(&self, xml: &str) -> Option<usize> {
        if self.sort == Sort::Shared { xml[self.value.clone()].trim().parse().ok() } else { None }
    }

    fn text(&self, xml: &str, shared: &mut Shared) -> Result<String> {
        let stored = &xml[self.value.clone()];
        let string = self.shared_index(xml).and_then(|at| shared.strings.use_in_a_cell(at));
        Ok(match (string, self.sort) {
            (Some(string), _) => string.to_owned(),
            (None, Sort::Inline) if stored.is_empty() => {
                xml::shown(&xml[self.inline_text(xml)])?.text().to_owned()
            }
            (None, Sort::Number) => shared.styles.shown(self.style, stored),
            _ => xml::plain(stored).into_owned(),
        })
    }

    /// The inside of its `<is>`.
    fn inline_text(&self, xml: &str) -> Range<usize> {
        let inside = &xml[self.inside.clone()];
        let start = inside.find("is>").map_or(0, |at| at + "is>".len());
        let end = inside.rfind("is>").and_then(|at| inside[..at].rfind('<')).unwrap_or(0);
        self.inside.start + start..self.inside.start + end.max(start)
    }

    /// The cell with other content. It keeps its address and its formula.
    fn holding(&self, xml: &str, content: Content) -> Result<Change> {
        let start_tag = &xml[self.whole.start..self.inside.start];
        let Some(Token::Open(tag)) = xml::tokens(start_tag).next().transpose()? else {
            return Ok((self.whole.clone(), String::new()));
        };
        let prefix = tag.full_name.strip_suffix(tag.name).unwrap_or_default();
        let formula = &xml[self.formula.clone()];
        let mut cell = format!("<{}", tag.full_name);
        for kept in tag.attributes().filter(|own| !matches!(own.name, "t" | "s")) {
            cell += &format!(" {}", &start_tag[kept.whole]);
        }
        let style = if let Content::Number(_, style) = content { style } else { self.style };
        if style > 0 {
            cell += &format!(r#" s="{style}""#);
        }
        cell += &match content {
            Content::Number(number, _) => format!(">{formula}<{prefix}v>{number}</{prefix}v>"),
            Content::Text(text) if formula.is_empty() && tag.name == "c" => {
                let text = partial_escape(text);
                format!(r#" t="inlineStr"><{prefix}is><{prefix}t>{text}</{prefix}t></{prefix}is>"#)
            }
            Content::Text(text) => {
                format!(r#" t="str">{formula}<{prefix}v>{}</{prefix}v>"#, partial_escape(text))
            }
        };
        Ok((self.whole.clone(), format!("{cell}</{}>", tag.full_name)))
    }

    /// The change to the sheet that these edits need. A shared text is changed where it is kept.
    fn change(&self, xml: &str, edits: Vec<Edit>, shared: &mut Shared) -> Result<Option<Change>> {
        let text = self.text(xml, shared)?;
        let new_text = part::applied(&text, &edits);
        if shared.column_names.contains(&text) {
            shared.headers.insert(text.to_lowercase(), new_text.clone());
        }
        if let [edit] = &edits[..]
            && edit.span == (0..text.len())
            && let Some(change) = self.restored_number(xml, edit, &mut shared.styles)?
        {
            return Ok(Some(change));
        }
        let index = self.shared_index(xml);
        if let Some(at) = index.filter(|at| shared.strings.use_in_a_cell(*at).is_some()) {
            shared.strings.edit(at, edits);
            return Ok(None);
        }
        if self.sort == Sort::Inline && self.value.is_empty() {
            let place = self.inline_text(xml);
            return Ok(Some((place.clone(), edited_text(&xml[place], &edits)?)));
        }
        self.holding(xml, Content::Text(&new_text)).map(Some)
    }

    /// A number comes back as a number. A date comes back as a date, also in a cell that another
    /// program made and gave no format.
    fn restored_number(
        &self,
        xml: &str,
        edit: &Edit,
        styles: &mut Styles,
    ) -> Result<Option<Change>> {
        let stored = edit.number.as_deref().unwrap_or_default();
        let number = stored.parse::<f64>().ok();
        let (number, style) = match (edit.date(), number) {
            (Some(day), _) => {
                let Some(style) = styles.for_a_date(self.style) else { return Ok(None) };
                let time_of_day = number.map_or(0.0, f64::fract);
                ((f64::from(styles.serial(day)) + time_of_day).to_string(), style)
            }
            (None, Some(_)) => (stored.to_owned(), self.style),
            (None, None) => return Ok(None),
        };
        self.holding(xml, Content::Number(&number, style)).map(Some)
    }
}

/// The place that the next cell has, unless it names another.
#[derive(Default)]
struct Cursor {
    /// From 1.
    row: usize,
    /// From 0.
    column: usize,
}

impl Cursor {
    /// Hands over each cell with its row and its column, both from 0.
    fn each_cell(
        &mut self,
        xml: &str,
        mut take: impl FnMut(Cell, usize, usize) -> Result<()>,
    ) -> Result<()> {
        let mut open: Option<Cell> = None;
        for token in xml::tokens(xml) {
            match (token?, &mut open) {
                (Token::Open(tag), None) if tag.name == "row" => {
                    self.row = tag.number("r").unwrap_or(self.row.saturating_add(1));
                    self.column = 0;
                }
                (Token::Open(tag), None) if matches!(tag.name, "c" | "cell") => {
                    open = Some(self.open(&tag));
                }
                (Token::Open(tag), Some(cell)) => match tag.name {
                    "v" => cell.value = tag.place.end..tag.place.end,
                    "f" => cell.formula = tag.place,
                    _ => {}
                },
                (Token::Close("v", end), Some(cell)) => cell.value.end = end.start,
                (Token::Close("f", end), Some(cell)) => cell.formula.end = end.end,
                (Token::Close("c" | "cell", end), Some(cell)) => {
                    cell.inside.end = end.start;
                    cell.whole.end = end.end;
                    take(std::mem::take(cell), self.row.saturating_sub(1), self.column)?;
                    self.column += 1;
                    open = None;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag) -> Cell {
        let inside = tag.place.end..tag.place.end;
        let mut cell = Cell { whole: tag.place.clone(), inside, ..Cell::default() };
        for attribute in tag.attributes() {
            match (attribute.name, &*attribute.value) {
                ("r", address) => self.move_to(address),
                ("s", style) => cell.style = style.parse().unwrap_or(0),
                ("t", "s") => cell.sort = Sort::Shared,
                ("t", "inlineStr") => cell.sort = Sort::Inline,
                ("t", sort) if sort != "n" => cell.sort = Sort::Other,
                _ => {}
            }
        }
        cell
    }

    fn move_to(&mut self, address: &str) {
        self.column = column_of(address);
        self.row = row_of(address).unwrap_or(self.row);
    }
}

/// Reads a sheet in one run or in several.
#[derive(Default)]
pub struct Cells {
    sheet: Sheet,
    cursor: Cursor,
    /// For a copy: where the text of each cell is. A sheet may have millions, so no more is held.
    spans: Vec<Range<u32>>,
}

impl Cells {
    pub fn read(&mut self, xml: &str, purpose: Purpose, shared: &mut Shared) -> Result<()> {
        self.read_merges(xml)?;
        self.cursor.each_cell(xml, |cell, row, column| {
            let text = cell.text(xml, shared)?;
            let span = self.sheet.put(row, column, &text)?;
            if shared.column_names.contains(&text) {
                shared.headers.entry(text.to_lowercase()).or_insert_with(|| text.clone());
            }
            if purpose != Purpose::Read {
                let stored = &xml[cell.value];
                if cell.sort == Sort::Number && stored.parse::<f64>().is_ok() {
                    self.sheet.mark_number(span.clone(), stored);
                }
                self.spans.push(span.start as u32..span.end as u32);
            }
            Ok(())
        })
    }

    /// They are listed after the cells, and so count only in a sheet of one run, as a form is.
    fn read_merges(&mut self, xml: &str) -> Result<()> {
        let list = memchr::memmem::find(xml.as_bytes(), b"mergeCells");
        let Some(start) = list.and_then(|at| xml[..at].rfind('<')) else { return Ok(()) };
        for merge in xml::tags(&xml[start..], "mergeCell")? {
            let range = merge.get("ref").unwrap_or_default();
            if let Some((first, last)) = range.split_once(':')
                && let (Some(top @ 1..), Some(bottom)) = (row_of(first), row_of(last))
            {
                self.sheet.merges.add(top - 1, column_of(first), bottom.saturating_sub(top - 1));
            }
        }
        Ok(())
    }

    /// Shows the visitor the sheet, and returns the changes to the XML of its one run.
    pub fn visit(
        self,
        walk: &mut Walk,
        number: Option<usize>,
        xml: &str,
        shared: &mut Shared,
    ) -> Result<Vec<Change>> {
        let edits = walk.text(self.sheet.into_part(number))?;
        let mut changes = Vec::new();
        if edits.is_empty() {
            return Ok(changes);
        }
        let mut spans = self.spans.into_iter();
        Cursor::default().each_cell(xml, |cell, _, _| {
            let span = spans.next().unwrap_or_default();
            let edits = part::within(&edits, &(span.start as usize..span.end as usize));
            if !edits.is_empty() {
                changes.extend(cell.change(xml, edits, shared)?);
            }
            Ok(())
        })?;
        Ok(changes)
    }
}

/// From 0.
fn column_of(address: &str) -> usize {
    let letters = address.bytes().take(3).take_while(u8::is_ascii_uppercase);
    letters.fold(0, |sum, letter| sum * 26 + usize::from(letter - b'@')).saturating_sub(1)
}

/// From 1.
fn row_of(address: &str) -> Option<usize> {
    address.trim_start_matches(char::is_alphabetic).parse().ok()
}
